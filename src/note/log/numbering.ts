import type { Entry } from '../../voyage/model/entry';
import { isSameEntry } from './entry-codec';
import { type TextEdit, removeItems, replaceSpan, setScalar } from '../yaml/splice';
import { type YamlCollection, findPair } from '../yaml/tree';
import { type Diagnostic, errorAt, type Repair } from '../diagnostic';
import { createRepair } from './repair';

/** The index of the first entry after `from` whose number does not follow on, or the count of entries. */
export function endOfRun(entries: readonly Entry[], from = 0): number {
  const first = entries[from]?.n ?? 0;
  const end = entries.findIndex(({ n }, i) => i > from && n !== first + i - from);
  return end < 0 ? entries.length : end;
}

const describeEntries = (first: number, last: number): string =>
  first === last ? `entry ${first}` : `entries ${first} to ${last}`;

/** What is wrong with the numbers of the entries read from `list`, if anything. */
export function checkNumbering(yaml: string, list: YamlCollection, entries: readonly Entry[]): Diagnostic | undefined {
  const broken = endOfRun(entries);
  const entry = entries[broken];
  const at = list.items[broken]?.at;
  if (!entry || !at) return undefined;
  const first = entries[0]?.n ?? 1;
  const due = first + broken;
  const end = endOfRun(entries, broken);

  const without = (label: string, from: number, to: number): Repair =>
    createRepair(yaml, label, removeItems(yaml, list, list.items.slice(from, to)));
  const renumber = (from: number, to: number, n: number): TextEdit[] =>
    list.items.slice(from, to).flatMap(({ value }, i) => {
      const item = findPair(value, 'n');
      return item ? setScalar('n', item, n + i) : [];
    });

  const sorted = entries.toSorted((a, b) => a.n - b.n);
  if (endOfRun(sorted) === entries.length) {
    const texts = new Map(list.items.map((item, i) => [entries[i], yaml.slice(item.start, item.end)]));
    const edits = list.items.flatMap((item, i) =>
      sorted[i] === entries[i] ? [] : replaceSpan(item, texts.get(sorted[i]) ?? ''),
    );
    const message = `The log's entries are out of order: ${entry.n} follows ${due - 1}. Put them in order.`;
    return errorAt(at, message, [createRepair(yaml, 'Put them in order', edits)]);
  }

  if (entries[broken + 1]?.n === due + 1) {
    const message = `The entry between ${due - 1} and ${due + 1} is numbered ${entry.n}. Number it ${due}.`;
    return errorAt(at, message, [createRepair(yaml, `Number it ${due}`, renumber(broken, broken + 1, due))]);
  }

  if (entry.n > due)
    return errorAt(
      at,
      `The log lacks ${describeEntries(due, entry.n - 1)}. Bring back what was deleted from an earlier version of the note, or go on without it.`,
      [
        createRepair(yaml, 'Go on without it', renumber(broken, end, due)),
        without('Go back to before the gap', broken, entries.length),
      ],
    );

  if (entry.n < first)
    return errorAt(
      at,
      `Entry ${entry.n} follows entry ${due - 1}. Correct whichever number is mistyped.`,

      entry.n > broken ? [createRepair(yaml, 'Renumber those before it', renumber(0, broken, entry.n - broken))] : [],
    );

  const fork = entry.n - first;
  const shared = Math.min(broken - fork, end - broken);
  const doubled = describeEntries(entry.n, entry.n + shared - 1);
  if (entries.slice(fork, fork + shared).every((one, i) => isSameEntry(one, entries[broken + i])))
    return errorAt(
      at,
      `The log holds ${doubled} twice, word for word, as happens when sync merges two copies of a note. Remove the copy.`,
      [without('Remove the copy', broken, broken + shared)],
    );
  return errorAt(
    at,
    `The log holds two versions of ${doubled}, as happens when two devices both play day ${entry.day}. Keep one version.`,
    [without('Keep the first version', broken, end), without('Keep the second version', fork, broken)],
  );
}
