// Stage 4 of 4: splices a move's entries into the note, in one write.
import { type NoteWithLogs, setHeaderValue, setSetupLink, writeChange, writeSummary } from '../../note/log';
import { noteName } from '../../note/markdown/note-name';
import { isOver } from '../../voyage/model/entry';
import { type MoveResult, refusal } from '../act/apply-move';
import { summaryOf } from '../join/load-voyage';
import { mayHoldBlock } from '../notes/block-location';
import { fingerprintOf } from '../notes/fingerprint';
import type { NoteCache } from '../notes/note-cache';
import type { NoteSnapshot } from '../notes/note-snapshot';
import { writeNote } from './write-note';

function spliceMove(note: NoteSnapshot, { before: { header, sources }, change, after }: MoveResult): NoteWithLogs {
  const { name, setupLink } = header;
  const part = note.logs.parts.find((one) => one.name === name);
  let now: NoteWithLogs = note;
  // A log that has been undone to nothing may start again under other rules, or join one begun on another device.
  for (const key of ['id', 'rules'] as const)
    if (part && !part.entries.length && part[key] !== header[key])
      now = setHeaderValue(now.text, now.logs, name, key, header[key]);
  // A rename outside Obsidian leaves this link behind.
  if (setupLink && part?.setupLink && sources.links.resolve(part.setupLink, note.path) !== sources.setupBlock.path)
    now = setSetupLink(now.text, now.logs, name, setupLink);
  return writeChange(now.text, now.logs, header, change, summaryOf(name, after));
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
): Promise<MoveResult> {
  let result: MoveResult | undefined;
  await writeNote(
    cache,
    path,
    (note) => {
      // The app can name the wrong note for a block, such as a new one with a renamed note's old title.
      if (!mayHoldBlock(note.text)) throw refusal(`This block is not in ${noteName(path)}. Open its note again.`);
      result = play(note);
      return spliceMove(note, result);
    },
    (note) => (result && lacksMove(note, result) ? spliceMove(note, result) : note.text),
  );
  if (!result) throw new Error('The note was not written.');
  return result;
}

/** A voyage's end, or its undoing, also goes into its earlier notes, which Bases would otherwise show as under way. */
export async function updateEarlierSummaries(cache: NoteCache, { before, after }: MoveResult): Promise<void> {
  const [was, now] = [before.voyage.state.status, after.state.status];
  if (was === now || !(isOver(was) || isOver(now))) return;
  for (const { note, part } of before.parts.filter(({ note }) => note.path !== before.sources.path))
    await writeNote(cache, note.path, ({ text, logs }) =>
      logs.summaryName === part.name ? writeSummary(text, logs, summaryOf(part.name, after)) : text,
    );
}
