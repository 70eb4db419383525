// Stage 4 of 4: splices a move's entries into the note, in one write.
import { type NoteWithLogs, writeChange, writeHeader, writeSummary } from '../../note/log';
import { noteName } from '../../note/markdown/note-name';
import { isOver } from '../../voyage/model/entry';
import { type MoveResult, refusal } from '../act/apply-move';
import { lastDayOf } from '../join/check-missing-days';
import { mayHoldBlock } from '../notes/block-location';
import { fingerprintOf } from '../notes/fingerprint';
import type { NoteCache } from '../notes/note-cache';
import { summaryOf } from '../notes/note-edits';
import { NoteSnapshot } from '../notes/note-snapshot';
import { writeNote } from './write-note';

export interface SavedMove extends MoveResult {
  /** As written. */
  readonly note: NoteSnapshot;
}

export function spliceMove(note: NoteSnapshot, { before: { header }, change, after }: MoveResult): NoteWithLogs {
  // A step that stops at a choice logs nothing.
  if (!change.drop && !change.add.length) return note;
  const part = note.logs.parts.find(({ name }) => name === header.name);
  // A log that has been undone to nothing may start again under other rules, or join one begun on another device.
  const isOurs = part && (part.id === header.id || !part.entries.length);
  const { text, logs } = isOurs ? writeHeader(note.text, note.logs, header) : note;
  return writeChange(text, logs, header, change, summaryOf(header.name, after.state));
}

/** Whether the note's log is as it was before the move, as when an editor has saved over the write. */
function lacksMove({ logs }: NoteSnapshot, { before: { header, entriesHere } }: MoveResult): boolean {
  if (logs.faults.some(({ voyage = header.name }) => voyage === header.name)) return false;
  return fingerprintOf(logs.parts.find(({ id }) => id === header.id)?.entries ?? []) === fingerprintOf(entriesHere);
}

/** `play` is given the note as it is at the moment of writing. */
export async function saveMove(
  cache: NoteCache,
  path: string,
  play: (note: NoteSnapshot) => MoveResult,
): Promise<SavedMove> {
  let result: SavedMove | undefined;
  await writeNote(
    cache,
    path,
    (note) => {
      // The app can name the wrong note for a block, such as a new one with a renamed note's old title.
      if (!mayHoldBlock(note.text)) throw refusal(`This block is not in ${noteName(path)}. Open its note again.`);
      const move = play(note);
      const written = spliceMove(note, move);
      result = { ...move, note: new NoteSnapshot(path, written.text, written.logs) };
      return written;
    },
    (note) => (result && lacksMove(note, result) ? spliceMove(note, result) : note.text),
  );
  if (!result) throw new Error('The note was not written.');
  return result;
}

/**
 * A voyage's end, or its undoing, also goes into its earlier notes, which Bases would otherwise show as under way. From
 * then on they follow each undo, since a summary that is ahead of the log is taken for a sign of lost days.
 */
export async function updateEarlierSummaries(cache: NoteCache, { before, after }: MoveResult): Promise<void> {
  const [was, now] = [before.voyage.state.status, after.state.status];
  const isEnding = was !== now && (isOver(was) || isOver(now));
  for (const { note, part } of before.parts) {
    const { summary } = note.logs;
    if (note.path === before.sources.path || summary?.name !== part.name) continue;
    if (isEnding || summary.day > lastDayOf(after.entries))
      await writeNote(cache, note.path, ({ text, logs }) =>
        writeSummary(text, logs, summaryOf(part.name, after.state)),
      );
  }
}
