// Checks that entries which are numbered in order also tell one history.
import { type Diagnostic, errorAt, THIS_NOTE } from '../../note/diagnostic';
import { checksumOf, findUnknownReference } from '../../note/log';
import { dayOf, elapsedAfter } from '../../voyage/model/state';
import type { LogPartInNote } from '../notes/note-snapshot';
import { changeRow, locationOf, type LogParts, rowsOf, rowsRepair, titleOf } from './log-rows';

/** Finds a note whose days were played on from another version of the note before it. */
export function checkFollows(log: LogParts): Diagnostic[] {
  let previous: LogPartInNote | undefined;
  for (const next of log.parts.filter(({ part }) => part.entries.length)) {
    const { follows, entries } = next.part;
    if (previous && follows && follows !== checksumOf(previous.part.entries)) {
      const rows = rowsOf(log.parts);
      const message = `The days in ${titleOf(previous)} have changed since ${titleOf(next)} went on from them, as happens when two devices both play, or an entry is edited by hand. Restore ${titleOf(previous)} as it was, or choose below.`;
      return [
        errorAt(THIS_NOTE, message, [
          rowsRepair(log, 'Join them as they are', rows, true),
          rowsRepair(log, `Go back to the end of ${titleOf(previous)}`, rows.slice(0, (entries[0]?.n ?? 1) - 1), true),
        ]),
      ];
    }
    previous = next;
  }
  return [];
}

/** Finds an entry whose `day` is not what the days before it add up to. */
export function checkDays(log: LogParts): Diagnostic[] {
  let elapsed = 0;
  // A note or a reveal stays with the day that it is about.
  const newDays = new Map<number, number>();
  const rows = rowsOf(log.parts).map((row) => {
    const { kind, day, outcome } = row.entry;
    elapsed = elapsedAfter(elapsed, outcome);
    if (kind !== 'note') newDays.set(day, dayOf(elapsed));
    const due = newDays.get(day) ?? day;
    return due === day ? row : changeRow(row, { day: due });
  });
  const wrong = rows.find(({ entry, stored }) => entry !== stored);
  if (!wrong) return [];
  const { entry, stored, holder } = wrong;
  const message = `Entry ${entry.n}, in ${titleOf(holder)}, says day ${stored?.day}, but the days up to it add up to day ${entry.day}. Correct its "day" or an entry's "days", or choose below.`;
  return [
    errorAt(locationOf(wrong), message, [
      rowsRepair(log, 'Count the days again', rows, true),
      rowsRepair(log, 'Go back to before it', rows.slice(0, entry.n - 1), true),
    ]),
  ];
}

/** Finds an outcome for a sailor or a leg that the voyage does not have, which folding would pass over. */
export function checkReferences(log: LogParts): Diagnostic[] {
  const unknown = findUnknownReference(log.parts.flatMap(({ part }) => part.entries));
  const rows = unknown ? rowsOf(log.parts) : [];
  const row = unknown && rows[unknown.n - 1];
  if (!row) return [];
  const mended = rows.map((one) => (one === row ? changeRow(row, { outcome: unknown.without }) : one));
  return [errorAt(locationOf(row), unknown.message, [rowsRepair(log, 'Leave that out of the entry', mended, true)])];
}
