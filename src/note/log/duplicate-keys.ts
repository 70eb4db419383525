import { formatList } from '../../text/format';
import { startOfLine, startOfNextLine } from '../markdown/frontmatter';
import { removeItems } from '../yaml/splice';
import type { YamlCollection, YamlItem, YamlNode } from '../yaml/tree';
import { type Diagnostic, errorAt, type Repair } from '../diagnostic';
import { createRepair } from './repair';

/** The items whose key an item before them has too. */
function findRepeats(items: readonly YamlItem[], keyOf = (item: YamlItem): unknown => item.key): YamlItem[] {
  const seen = new Set();
  return items.filter((item) => seen.size === seen.add(keyOf(item)).size);
}

/** Keys that `items`, which lie in `map`, hold more than once. */
export function checkDuplicateKeys(yaml: string, map: YamlCollection, items = map.items): Diagnostic | undefined {
  const later = findRepeats(items);
  if (!later[0]) return undefined;
  const names = [...new Set(later.map((item) => `"${item.key}"`))];
  return errorAt(
    later[0].at,
    `${formatList(names)} ${names.length > 1 ? 'are' : 'is'} here more than once, as happens when sync merges two copies of a note. Keep one of each.`,
    [
      createRepair(yaml, 'Keep the first', removeItems(yaml, map, later)),
      createRepair(yaml, 'Keep the last', removeItems(yaml, map, findRepeats(items.toReversed()))),
    ],
  );
}

/** Moves the voyages of a second log to the end of the first, if they have different ones. */
export function offerToJoinLogs(
  yaml: string,
  root: YamlCollection,
  own: readonly YamlItem[],
  logs: readonly YamlItem[],
): Repair[] {
  const [first, second] = logs.map(({ value }) => value);
  if (logs.length !== 2 || first?.kind !== 'map' || second?.kind !== 'map' || first.brackets || second.brackets)
    return [];
  const voyages = [...first.items, ...second.items];
  if (findRepeats(voyages).length * 2 === voyages.length) return [];
  const text = yaml
    .slice(startOfLine(yaml, second.items[0]?.start ?? second.start), startOfNextLine(yaml, second.end))
    .replace(new RegExp(`(^|\\n) {${second.column}}`, 'g'), `$1${' '.repeat(first.column)}`);
  const at = startOfNextLine(yaml, first.end);
  return [
    createRepair(yaml, 'Keep both', [{ start: at, end: at, text }, ...removeItems(yaml, root, findRepeats(own))]),
  ];
}

/** A key that some map among these items holds twice, by YAML's rule: `1` and `"1"` are different keys. */
export function findDuplicateKey(items: readonly YamlItem[]): YamlItem | undefined {
  const within = (tree?: YamlNode): YamlItem | undefined =>
    tree && 'items' in tree ? findDuplicateKey(tree.items) : undefined;
  let [duplicate] = findRepeats(items, (item) => (item.keyNode?.kind === 'scalar' ? item.keyNode.value : item));
  for (const { keyNode, value } of items) duplicate ??= within(keyNode) ?? within(value);
  return duplicate;
}
