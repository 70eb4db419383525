import type { Diagnostic, Repair } from '../../note/diagnostic';
import { setupLinksIn } from '../../note/log';
import { logIdsOf, type LogSources } from '../find/log-notes';
import type { NoteSnapshot } from '../notes/note-snapshot';
import { isSameName, voyageNameOf } from '../notes/voyage-names';

/** Gives a repair the note that it is for, and says in words what that note would then hold. */
function placeRepair(note: NoteSnapshot, repair: Repair, tellsDays: boolean): Repair {
  const edits = repair.edits.map((edit) => ({ ...edit, path: note.path }));
  const logs =
    tellsDays && repair.preview ? note.with(edits.reduce((text, edit) => edit.apply(text), note.text)).logs.parts : [];
  const lines = logs.flatMap(({ name, entries }) => {
    const [first, last] = [entries[0]?.day, entries.at(-1)?.day];
    return first === undefined
      ? []
      : `The note then holds ${first === last ? `day ${first}` : `days ${first} to ${last}`} of ${name}.`;
  });
  return { ...repair, edits, preview: repair.preview && [...lines, repair.preview].join('\n\n') };
}

/** The faults in a note's frontmatter that may hide days of this voyage. */
export function checkFrontmatter(sources: LogSources, note: NoteSnapshot): Diagnostic[] {
  const { setupBlock, via, links, lastSeen } = sources;
  const { faults, parts } = note.logs;
  if (!faults.length) return [];
  const ids = logIdsOf(sources);
  const isSetupNote = note.path === setupBlock.path;
  // A log with a fault has no header to go by, so its note is judged by its text.
  const isMentioned =
    note.path === lastSeen.lastPart?.path ||
    (ids.length
      ? ids.some((id) => note.text.includes(id))
      : setupLinksIn(note.text).some((link) => links.resolve(link, note.path) === setupBlock.path));
  if (!isSetupNote && !isMentioned && !via.includes(note.path)) return [];
  const mayHidePart = !isSetupNote && isMentioned && !parts.some(({ id }) => ids.includes(id));
  return faults
    .filter(({ voyage }) => voyage === undefined || mayHidePart || isSameName(voyage, voyageNameOf(setupBlock)))
    .map((fault) => ({
      ...fault,
      path: note.path,
      repairs: fault.repairs?.map((repair) => placeRepair(note, repair, faults.length === 1)),
    }));
}
