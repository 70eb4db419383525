// A voyage's entries as one list, and repairs that are made by rearranging that list.
import type { Location, LogReference, NoteEdit, Repair } from '../../note/diagnostic';
import { checksumOf, lineOfEntry, type Summary, writeChange, writeHeader, writeSummary } from '../../note/log';
import { noteName } from '../../note/markdown/note-name';
import { formatCount } from '../../text/format';
import { type Entry, isOver } from '../../voyage/model/entry';
import { fold } from '../../voyage/model/fold';
import { INITIAL_STATE, type State } from '../../voyage/model/state';
import { textOf } from '../../voyage/narration/lines';
import { narrate } from '../../voyage/narration/narrate-entry';
import type { VoyageSources } from '../find/find-voyage';
import { logEdit, summaryOf } from '../notes/note-edits';
import { voyageNameOf } from '../notes/voyage-names';
import type { LogPartInNote } from '../notes/note-snapshot';

/** One entry and the part that holds it. */
export interface LogRow {
  readonly holder: LogPartInNote;
  readonly entry: Entry;
  /** The entry as it is stored now. Absent for one that a repair adds. */
  readonly stored?: Entry;
}

/** A voyage's parts in the order played, whether or not they make one log. */
export interface LogParts {
  readonly sources: VoyageSources;
  readonly parts: readonly LogPartInNote[];
}

export const rowsOf = (parts: readonly LogPartInNote[]): LogRow[] =>
  parts.flatMap((holder) => holder.part.entries.map((entry) => ({ holder, entry, stored: entry })));

export const titleOf = ({ note }: LogPartInNote): string => noteName(note.path);

export function locationOf({ holder: { note, part }, stored }: LogRow): Location {
  return {
    place: 'note',
    path: note.path,
    line: stored && lineOfEntry(note.logs, part.name, part.entries.indexOf(stored)),
  };
}

export const referenceTo = ({ sources: { setupBlock, notes } }: LogParts): LogReference => ({
  setupPath: setupBlock.path,
  name: voyageNameOf(setupBlock),
  paths: notes.map(({ path }) => path),
});

export const changeRow = (row: LogRow, change: Partial<Entry>): LogRow => ({
  ...row,
  entry: { ...row.entry, ...change },
});

export const renumber = (rows: readonly LogRow[], first: number): LogRow[] =>
  rows.map((row, i) => (row.entry.n === first + i ? row : changeRow(row, { n: first + i })));

/** Each row in words. It is folded onto the entry numbered before it, so two versions of a day both read right. */
function describeRows(
  { rules, setup }: VoyageSources,
  rows: readonly LogRow[],
  wanted: (row: LogRow) => boolean,
): string[] {
  const states = new Map<number, State>();
  let after = INITIAL_STATE;
  return rows.flatMap((row) => {
    const { entry } = row;
    const before = states.get(entry.n - 1) ?? after;
    states.set(entry.n, (after = fold(before, entry.kind, entry.outcome)));
    if (!wanted(row)) return [];
    const narration = narrate(rules, { entry, before, after, scale: setup.scale });
    const { title, verdict } = narration;
    return [
      `Day ${entry.day}, in ${titleOf(row.holder)}: ${title}${verdict ? ` (${verdict})` : ''}. ${textOf(narration)}`,
    ];
  });
}

/** Made from the rows themselves, so that a repair can remove nothing unseen. */
function previewOf({ sources, parts }: LogParts, rows: readonly LogRow[]): string {
  const kept = new Set(rows.map(({ stored }) => stored));
  const renumbered = rows.filter(({ entry, stored }) => stored && stored.n !== entry.n);
  const sections = {
    Removes: describeRows(sources, rowsOf(parts), ({ stored }) => !kept.has(stored)),
    Adds: describeRows(sources, rows, ({ stored }) => !stored),
    Changes: [
      ...rows.flatMap(({ holder, entry, stored = entry }) =>
        stored.day === entry.day ? [] : `Day ${stored.day}, in ${titleOf(holder)}, becomes day ${entry.day}.`,
      ),
      ...describeRows(sources, rows, ({ entry, stored = entry }) => stored.outcome !== entry.outcome),
      ...(renumbered.length ? [`The number of ${formatCount(renumbered.length, 'entry', 'entries')}.`] : []),
    ],
  };
  const texts = Object.entries(sections).flatMap(([verb, lines]) =>
    lines.length ? [`${verb}:`, ...lines].join('\n') : [],
  );
  return texts.join('\n\n') || 'Every day stays as it is.';
}

function partEdit(
  { note, part }: LogPartInNote,
  entries: readonly Entry[],
  follows: string | undefined,
  summary: Summary,
): NoteEdit {
  return logEdit(note, ({ text, logs }) => {
    const present = logs.parts.find(({ name }) => name === part.name);
    if (JSON.stringify(present?.entries ?? []) !== JSON.stringify(part.entries))
      throw new Error(`${noteName(note.path)} has changed. Look again.`);
    const header = { ...part, follows };
    const now = present ? writeHeader(text, logs, header) : { text, logs };
    let same = 0;
    while (same < entries.length && entries[same] === part.entries[same]) same++;
    const change = { drop: part.entries.length - same, add: entries.slice(same) };
    if (change.drop || change.add.length) return writeChange(now.text, now.logs, header, change, summary);
    return logs.summary?.name === part.name ? writeSummary(now.text, now.logs, summary) : now;
  });
}

/** One edit for each note: its entries, and the summary that playing them would have left. */
export function rowEdits({ parts }: LogParts, rows: readonly LogRow[], joinsParts = false): NoteEdit[] {
  let state = INITIAL_STATE;
  let previous: readonly Entry[] = [];
  const results = parts.map((holder) => {
    const entries = rows.filter((row) => row.holder === holder).map(({ entry }) => entry);
    // Undo takes an action whole, and stops at the start of a note.
    if (entries[0]?.sameAction) entries[0] = { ...entries[0], sameAction: undefined };
    for (const { kind, outcome } of entries) state = fold(state, kind, outcome);
    const { follows } = holder.part;
    const result = { holder, entries, state, follows: follows && joinsParts ? checksumOf(previous) : follows };
    if (entries.length) previous = entries;
    return result;
  });
  return results.map(({ holder, entries, follows, state: atEnd }) =>
    partEdit(holder, entries, follows, summaryOf(holder.part.name, isOver(state.status) ? state : atEnd)),
  );
}

/** The repair that leaves the voyage with these rows. `joinsParts` accepts that each note goes on from the one before. */
export const rowsRepair = (log: LogParts, label: string, rows: readonly LogRow[], joinsParts = false): Repair => ({
  label,
  preview: previewOf(log, rows),
  edits: rowEdits(log, rows, joinsParts),
  decidesLog: referenceTo(log),
});
