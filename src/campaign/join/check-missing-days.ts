// A log that has lost its last days is still numbered in order. These checks find such a loss by other evidence.
import { type Diagnostic, errorAt, type Repair, THIS_NOTE } from '../../note/diagnostic';
import { checksumOf, type LogPart } from '../../note/log';
import { noteName } from '../../note/markdown/note-name';
import { formatCount } from '../../text/format';
import type { Entry } from '../../voyage/model/entry';
import { sortParts } from '../find/log-notes';
import type { NoteSnapshot } from '../notes/note-snapshot';
import { referenceTo, type LogParts, type LogRow, renumber, rowEdits, rowsOf, rowsRepair, titleOf } from './log-rows';

/** The highest day that the log reaches. The GM's word can take days back, so it need not be the last. */
export const lastDayOf = (entries: readonly Entry[]): number =>
  entries.reduce((most, { day }) => Math.max(most, day), 0);

const acceptRepair = (log: LogParts, label: string): Repair => ({
  label,
  edits: rowEdits(log, rowsOf(log.parts)),
  decidesLog: referenceTo(log),
});

/** The same for an entry whose numbers were corrected by hand, and different for one that was played anew. */
const identify = (entry: Omit<Entry, 'n'>): string =>
  `${entry.kind} ${entry.rolls ?? `${checksumOf([{ ...entry, n: 0 }])} ${entry.text ?? entry.reveals}`}`;

function checkSavedPart(log: LogParts, note: NoteSnapshot, saved: LogPart): Diagnostic[] {
  const present = log.parts.find((one) => one.note === note);
  const entries = present?.part.entries ?? [];
  if (saved.entries.every((entry, i) => entry === entries[i])) return [];
  const others = [...entries];
  // A step that was rolled afresh on another device is still there, as an earlier take.
  const keys = others.map((entry) => [entry, ...(entry.replaced ?? [])].map(identify));
  const matches = saved.entries.map((entry) => {
    const key = identify(entry);
    const index = keys.findIndex((takes) => takes.includes(key));
    if (index >= 0) keys.splice(index, 1);
    return index < 0 ? undefined : others.splice(index, 1)[0];
  });
  const lost = saved.entries.filter((_, i) => !matches[i]);
  if (!lost.length) return [];

  // New entries of the kind `note` are always kept. Other new entries are kept only if they come after the saved ones.
  const last = saved.entries.at(-1)?.n ?? 0;
  const isForked = others.some(({ n, kind }) => n <= last && kind !== 'note');
  const holder = { note, part: { ...saved, name: present?.part.name ?? saved.name, entries } };
  const own: LogRow[] = [
    ...saved.entries.map((entry, i) => ({ holder, entry: matches[i] ?? entry, stored: matches[i] })),
    ...others.filter(({ kind }) => kind === 'note' || !isForked).map((entry) => ({ holder, entry, stored: entry })),
  ];
  const first = saved.entries[0]?.n ?? 1;
  const parts = sortParts([...log.parts.filter((one) => one !== present), holder], (one) =>
    one === holder ? first : one.part.entries[0]?.n,
  );
  const rows = parts.flatMap((one) => (one === holder ? renumber(own, first) : rowsOf([one])));
  const message = `The note "${titleOf(holder)}" has lost ${formatCount(lost.length, 'entry', 'entries')} saved here, up to day ${lastDayOf(lost)}. An edit, an undo in the editor or a sync can do that.`;
  const putBack = rowsRepair({ ...log, parts }, 'Put them back', rows);
  // It needs no confirming unless it would take something out.
  const preview = isForked ? putBack.preview : undefined;
  return [errorAt(THIS_NOTE, message, [{ ...putBack, preview }, acceptRepair(log, 'Leave them out')])];
}

/** Finds entries that were saved on this device, and have gone again though nobody undid them here. */
export function checkSavedEntries(log: LogParts): Diagnostic[] {
  const { notes, lastSeen } = log.sources;
  const isOurs = (id: string): boolean =>
    log.parts.some(({ part }) => part.id === id) ||
    (id === lastSeen.lastPart?.id && !notes.some(({ logs }) => logs.parts.some((part) => part.id === id)));
  return notes.flatMap((note) =>
    (lastSeen.savedNote(note)?.logs.parts ?? [])
      .filter(({ id }) => isOurs(id))
      .flatMap((saved) => checkSavedPart(log, note, saved)),
  );
}

/** Finds that the voyage's last note is gone: this device has seen it, or a summary speaks of a later day. */
export function checkLastNote(log: LogParts): Diagnostic[] {
  const { notes, lastSeen } = log.sources;
  const day = lastDayOf(log.parts.flatMap(({ part }) => part.entries));
  const error = (cause: string, fix: string): Diagnostic[] => [
    errorAt(
      THIS_NOTE,
      `${cause}, but the log that can be found ends on day ${day}. ${fix}, or let it finish syncing.`,
      [acceptRepair(log, `Go on from day ${day}`)],
    ),
  ];
  const seen = lastSeen.lastPart;
  const holdsSeen = ({ path, logs }: NoteSnapshot): boolean =>
    logs.parts.some(({ id, entries }) => id === seen?.id && (path === seen.path || (entries[0]?.n ?? 0) >= seen.first));
  if (seen && !notes.some(holdsSeen))
    return error(
      `This voyage was played up to day ${seen.day} in ${noteName(seen.path)}`,
      `Restore ${noteName(seen.path)}`,
    );
  const ahead = log.parts.find(
    ({ note: { logs }, part }) => logs.summary?.name === part.name && logs.summary.day > day,
  );
  return ahead
    ? error(
        `The properties of ${titleOf(ahead)} say day ${ahead.note.logs.summary?.day}`,
        'Restore the note with the later days',
      )
    : [];
}
