import { formatList } from '../../text/format';
import { startOfLine, startOfNextLine } from '../markdown/frontmatter';
import type { Fix, Problem } from './problem';
import { removing } from './splice';
import { type Branch, type Item, nameOf, type Tree } from './tree';

/** The items whose key an item before them has too. */
function repeats<Key>(items: readonly Item[], keyOf: (item: Item) => Key): Item[] {
  const seen = new Set<Key>();
  return items.filter((item) => seen.size === seen.add(keyOf(item)).size);
}

/** Keys that `items`, which lie in `map`, hold more than once. */
export function doubledKeys(yaml: string, map: Branch, items = map.items): Problem | undefined {
  const later = repeats(items, nameOf);
  if (!later[0]) return undefined;
  const names = [...new Set(later.map((item) => `"${nameOf(item)}"`))];
  return {
    at: later[0].start,
    message: `${formatList(names)} ${names.length > 1 ? 'are' : 'is'} here more than once, as happens when sync merges two copies of a note. Keep one of each.`,
    fixes: [
      { label: 'Keep the first', edits: removing(yaml, map, later) },
      { label: 'Keep the last', edits: removing(yaml, map, repeats(items.toReversed(), nameOf)) },
    ],
  };
}

/** Moves the voyages of a second log to the end of the first, if they have different ones. */
export function joiningLogs(yaml: string, root: Branch, own: readonly Item[], logs: readonly Item[]): Fix[] {
  const [first, second] = logs.map(({ value }) => value);
  if (logs.length !== 2 || first?.kind !== 'map' || second?.kind !== 'map' || first.brackets || second.brackets)
    return [];
  const voyages = [...first.items, ...second.items];
  if (repeats(voyages, nameOf).length * 2 === voyages.length) return [];
  const text = yaml
    .slice(startOfLine(yaml, second.items[0]?.start ?? second.start), startOfNextLine(yaml, second.end))
    .replace(new RegExp(`(^|\\n) {${second.column}}`, 'g'), `$1${' '.repeat(first.column)}`);
  const at = startOfNextLine(yaml, first.end);
  return [{ label: 'Keep both', edits: [{ start: at, end: at, text }, ...removing(yaml, root, repeats(own, nameOf))] }];
}

/** A key that some map among these items holds twice, by YAML's rule: `1` and `"1"` are different keys. */
export function firstDoubled(items: readonly Item[]): Item | undefined {
  const within = (tree?: Tree): Item | undefined => (tree && 'items' in tree ? firstDoubled(tree.items) : undefined);
  let [doubled] = repeats(items, (item) => (item.key?.kind === 'leaf' ? item.key.value : item));
  for (const { key, value } of items) doubled ??= within(key) ?? within(value);
  return doubled;
}
