import { randomToken } from '../../dice/faces';
import { type Diagnostic, errorAt, type Repair, THIS_NOTE } from '../../note/diagnostic';
import { setHeaderValue } from '../../note/log';
import { noteName } from '../../note/markdown/note-name';
import { logEdit, removePartRepair } from '../notes/note-edits';
import type { LogPartInNote } from '../notes/note-snapshot';
import { isContinuation } from '../notes/voyage-names';

const titleOf = ({ note }: LogPartInNote): string => noteName(note.path);

const separateRepair = (copy: LogPartInNote): Repair => ({
  label: `Make ${titleOf(copy)} a voyage of its own`,
  preview: `${titleOf(copy)} keeps its entries and gets a new id. Days played in session notes stay with the other note.`,
  edits: [logEdit(copy.note, ({ text, logs }) => setHeaderValue(text, logs, copy.part.name, 'id', randomToken()))],
});

function copyError(a: LogPartInNote, b: LogPartInNote, what: string, repair: typeof separateRepair): Diagnostic {
  const message = `${titleOf(a)} and ${titleOf(b)} both hold ${what} of this voyage, so one may be a copy. Delete the copy, or choose below.`;
  return errorAt(THIS_NOTE, message, [repair(b), repair(a)]);
}

/** Finds an entry that these parts, in order, hold twice or not at all. */
export function checkSequence(parts: readonly LogPartInNote[]): Diagnostic[] {
  const [beginning, another] = parts.filter(({ part }) => !isContinuation(part));
  if (beginning && another) return [copyError(beginning, another, 'the beginning', separateRepair)];
  let previous: LogPartInNote | undefined;
  for (const next of parts) {
    const first = next.part.entries[0]?.n;
    if (first === undefined) continue;
    const expected = (previous?.part.entries.at(-1)?.n ?? 0) + 1;
    if (previous && first < expected) return [copyError(previous, next, `entry ${first}`, removePartRepair)];
    if (first > expected) {
      const missing = first - expected > 1 ? `Entries ${expected} to ${first - 1} are` : `Entry ${expected} is`;
      const where = `${previous ? `after those in ${titleOf(previous)} and ` : ''}before those in ${titleOf(next)}`;
      const message = `${missing} missing from this voyage, ${where}. Restore the note that held them, or let it finish syncing.`;
      return [errorAt(THIS_NOTE, message)];
    }
    previous = next;
  }
  return [];
}
