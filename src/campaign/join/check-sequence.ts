// Finds the first entry whose number does not follow on, in whichever note, and works out what may have happened.
import { type Diagnostic, errorAt } from '../../note/diagnostic';
import { isSameEntry } from '../../note/log';
import { formatCount } from '../../text/format';
import type { Entry } from '../../voyage/model/entry';
import { planOf } from '../../voyage/model/plan';
import { dayOf, roundDays } from '../../voyage/model/state';
import { sortParts } from '../find/log-notes';
import { changeRow, locationOf, type LogParts, type LogRow, rowsOf, rowsRepair, titleOf } from './log-rows';
import { recountLegs } from './recount-legs';

const printRange = (first: number, last: number): string =>
  first === last ? `entry ${first}` : `entries ${first} to ${last}`;

const isWhole = (rows: readonly LogRow[]): boolean => rows.every(({ entry }, i) => entry.n === i + 1);

const daysIn = (rows: readonly LogRow[]): number => rows.reduce((sum, { entry }) => sum + (entry.outcome.days ?? 0), 0);

/** The rows with their parts in order, which a changed number can alter. */
function inPlayOrder(log: LogParts, rows: readonly LogRow[]): LogRow[] {
  const rowsIn = (holder: LogRow['holder']): LogRow[] => rows.filter((row) => row.holder === holder);
  return sortParts(log.parts, (holder) => rowsIn(holder)[0]?.entry.n).flatMap(rowsIn);
}

/** If one number is all that keeps the log from being whole, and the days agree. */
function checkMistyped(log: LogParts, rows: readonly LogRow[]): Diagnostic | undefined {
  const numbers = rows.map(({ entry }) => entry.n);
  const present = new Set(numbers);
  const [due, another] = rows.flatMap((_, i) => (present.has(i + 1) ? [] : i + 1));
  if (due === undefined || another !== undefined) return undefined;
  const seen = new Set<number>();
  const wrong = numbers.find((n) => n > rows.length || seen.size === seen.add(n).size);
  for (const row of rows.filter(({ entry }) => entry.n === wrong)) {
    const mended = inPlayOrder(
      log,
      rows.map((one) => (one === row ? changeRow(row, { n: due }) : one)),
    );
    const fitsDay = row.entry.kind === 'note' || dayOf(daysIn(mended.slice(0, due))) === row.entry.day;
    const isCopy = rows.some((other) => other !== row && isSameEntry(row.entry, other.entry));
    if (!isWhole(mended) || !fitsDay || isCopy) continue;
    const sorted = { ...log, parts: [...new Set([...mended.map(({ holder }) => holder), ...log.parts])] };
    // A deleted entry that took no time, such as a change of course, looks just the same.
    const doubt =
      due === rows.length && wrong === due + 1 ? ', unless the entry before it was deleted: then bring that back' : '';
    const message = `Entry ${due}, of day ${row.entry.day} in ${titleOf(row.holder)}, is numbered ${wrong}. Number it ${due}${doubt}.`;
    return errorAt(locationOf(row), message, [rowsRepair(sorted, `Number it ${due}`, mended)]);
  }
  return undefined;
}

/** What stands for missing entries. It takes up their days and their dice, so that no later day is renamed or repeated. */
function gapEntry({ sources }: LogParts, before: readonly LogRow[], after: readonly LogRow[], missing: number): Entry {
  const dated = after.findIndex(({ entry }) => entry.kind !== 'note');
  const elapsed = daysIn(before);
  const known = elapsed + daysIn(after.slice(0, dated + 1));
  const days = Math.max(0, (after[dated]?.entry.day ?? 0) - dayOf(known));
  const entry = { n: before.length + 1, day: dayOf(elapsed + days), facts: {} };
  const outcome = { days: roundDays(days) || undefined, steps: before.length ? missing : missing - 1 };
  if (!before.length) return { ...entry, kind: 'set-up', outcome: { ...outcome, plan: planOf(sources.setup) } };
  return { ...entry, kind: 'gm', outcome, text: `The log lacks ${formatCount(missing, 'entry', 'entries')} here` };
}

function gapError(log: LogParts, rows: readonly LogRow[], at: number, next: LogRow): Diagnostic {
  const [before, after] = [rows.slice(0, at), rows.slice(at)];
  const previous = before.at(-1)?.holder;
  const missing = next.entry.n - at - 1;
  const range = `${missing > 1 ? `Entries ${at + 1} to ${next.entry.n - 1} are` : `Entry ${at + 1} is`} missing`;
  const message =
    previous === next.holder
      ? `${range} from this voyage, before day ${next.entry.day} in ${titleOf(next.holder)}. Bring back what was deleted from an earlier version of the note, or go on without it.`
      : `${range} from this voyage, ${previous ? `after those in ${titleOf(previous)} and ` : ''}before those in ${titleOf(next.holder)}. Restore the note that held them, let it finish syncing, or go on without it.`;
  const filler = { holder: next.holder, entry: gapEntry(log, before, after, missing) };
  const closed = after.map((row) =>
    missing > 1 && row.entry.n >= next.entry.n ? changeRow(row, { n: row.entry.n - missing + 1 }) : row,
  );
  return errorAt(locationOf(next), message, [
    rowsRepair(log, 'Go on without it', recountLegs([...before, filler, ...closed], at), true),
    rowsRepair(log, 'Go back to before the gap', before, true),
  ]);
}

function overlapError(log: LogParts, rows: readonly LogRow[], at: number, next: LogRow): Diagnostic {
  const fork = next.entry.n - 1;
  let end = at + 1;
  while (rows[end]?.holder === next.holder && rows[end]?.entry.n === next.entry.n + end - at) end++;
  const shared = Math.min(at - fork, end - at);
  const without = (from: number, to: number): LogRow[] => [...rows.slice(0, from), ...rows.slice(to)];
  const range = printRange(next.entry.n, fork + shared);
  const error = (message: string, ...repairs: ReturnType<typeof rowsRepair>[]): Diagnostic =>
    errorAt(locationOf(next), message, repairs);

  const first = rows[fork]?.holder ?? next.holder;
  if (first !== next.holder)
    return error(
      `${titleOf(first)} and ${titleOf(next.holder)} both hold ${range} of this voyage, from day ${next.entry.day}. One may be a copy, or both were played. Choose which note gives them up.`,
      rowsRepair(log, `Take these days out of ${titleOf(next.holder)}`, without(at, at + shared), true),
      rowsRepair(log, `Take these days out of ${titleOf(first)}`, without(fork, at), true),
    );
  if (rows.slice(fork, fork + shared).every(({ entry }, i) => isSameEntry(entry, rows[at + i]?.entry)))
    return error(
      `The log holds ${range} twice, word for word, as happens when sync merges two copies of a note. Remove the copy.`,
      rowsRepair(log, 'Remove the copy', without(at, at + shared)),
    );
  return error(
    `The log holds two versions of ${range}, as happens when two devices both play day ${next.entry.day}. Keep one version.`,
    rowsRepair(log, 'Keep the first version', without(at, end)),
    rowsRepair(log, 'Keep the second version', without(fork, at)),
  );
}

export function checkSequence(log: LogParts): Diagnostic[] {
  let count = 0;
  if (log.parts.every(({ part }) => part.entries.every(({ n }) => n === ++count))) return [];
  const rows = rowsOf(log.parts);
  const at = count - 1;
  const next = rows[at];
  if (!next) return [];

  const mistyped = checkMistyped(log, rows);
  if (mistyped) return [mistyped];
  const own = rows.filter(({ holder }) => holder === next.holder);
  if (next.entry.n > count && own.some(({ entry }) => entry.n === count)) {
    const sorted = own.toSorted((a, b) => a.entry.n - b.entry.n);
    const message = `The entries in ${titleOf(next.holder)} are out of order: ${next.entry.n} comes before ${count}. Put them in order.`;
    const start = rows.findIndex(({ holder }) => holder === next.holder);
    const inOrder = rows.map((row, i) => sorted[i - start] ?? row);
    return [errorAt(locationOf(next), message, [rowsRepair(log, 'Put them in order', inOrder)])];
  }
  return [next.entry.n > count ? gapError(log, rows, at, next) : overlapError(log, rows, at, next)];
}
