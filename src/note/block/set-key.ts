import type { RawValue } from '../../voyage/model/fields';
import { rulesIn } from './identity';
import { printHead, printLines, printUnder, toNode } from './print';
import { blockKey } from './block-keys';
import { listValues, type KeySchema, keyNamed, keyUnder } from './key-schema';
import { commentIn, splitLine, withoutDashes } from './strict-yaml';
import { BLOCK_START, type BlockYaml } from './block-yaml';
import { parseBlock } from './parse-block';
import {
  pairsIn,
  findLoosePair,
  isBlank,
  listNode,
  mapNode,
  pairOf,
  toRawValue,
  type YamlItem,
  type YamlNode,
} from '../yaml/tree';

/** Keys, and places in lists counted from 0. */
export type KeyPath = readonly (string | number)[];

/** Under any spelling of its key, or another name for it. */
const findKey = (node: YamlNode, name: string, schema?: KeySchema): YamlItem | undefined =>
  findLoosePair(node, name) ?? pairsIn(node).find(({ key }) => keyNamed(schema?.group?.keys ?? {}, key) === name);

/** The node with a value set or removed. Nothing is left of a map or a list that this empties. */
function updateNode(
  node: YamlNode | undefined,
  [step, ...rest]: KeyPath,
  value: RawValue | undefined,
  schema?: KeySchema,
): YamlNode | undefined {
  if (step === undefined) return value === undefined ? undefined : toNode(value);
  const at = BLOCK_START;
  if (typeof step === 'number') {
    const items = node ? [...listValues(node)] : [];
    const item = updateNode(items[step], rest, value, schema);
    items.splice(step, 1, ...(item ? [item] : []));
    return items.length ? listNode(items, at) : undefined;
  }
  // `ship: Sea Wren` is short for `ship: { name: Sea Wren }`.
  const short = schema?.group?.short;
  if (node?.kind === 'scalar' && step === short) return updateNode(node, rest, value);
  const map = node && node.kind === 'scalar' && short && !isBlank(node) ? mapNode([pairOf(short, node)], at) : node;
  const entries = map ? [...pairsIn(map)] : [];
  const old = map && findKey(map, step, schema);
  const next = updateNode(old?.value, rest, value, keyUnder(schema, step));
  if (!old && !next) return node;
  entries.splice(old ? entries.indexOf(old) : entries.length, 1, ...(next ? [pairOf(old?.key ?? step, next)] : []));
  return entries.length ? mapNode(entries, at) : undefined;
}

const isBlockStyle = (node: YamlNode): boolean => node.kind !== 'scalar' && !node.brackets;

/** Edits the lines of a map or a list that is written one key or item to a line. */
function editLines(
  lines: string[],
  lastLineOf: BlockYaml['lastLineOf'],
  node: YamlNode,
  [step = '', ...rest]: KeyPath,
  value: RawValue | undefined,
  schema?: KeySchema,
): void {
  const isItem = typeof step === 'number';
  const children = isItem ? listValues(node).map((item) => pairOf('', item)) : pairsIn(node);
  const found = isItem ? children[step] : findKey(node, step, schema);
  // A key merged in by `<<` stands somewhere above.
  const child = found && found.at.line >= node.at.line ? found : undefined;
  const inner = isItem ? schema : keyUnder(schema, step);
  const next = updateNode(found?.value, rest, value, inner);
  if (
    child &&
    next &&
    rest.length &&
    isBlockStyle(child.value) &&
    (child.value.kind === 'list') === (typeof rest[0] === 'number')
  )
    return editLines(lines, lastLineOf, child.value, rest, value, inner);

  const first = (child ?? node).at.line - 1;
  const typed = lines[first] ?? '';
  const { lead, key, rest: typedValue } = splitLine(typed);
  const count = child ? lastLineOf(child.value) - first : 0;
  if (!next) {
    lines.splice(first, count);
    // The first key of an item carries its dash, which passes to the next.
    const second = children[1];
    if (!isItem && child && second && lead.trim()) {
      const index = second.at.line - 1 - count;
      lines[index] = lead + (lines[index] ?? '').trimStart();
    }
    return;
  }

  const spread = !lead && (!child || child.value.kind === 'scalar' || isBlockStyle(child.value));
  const anchor = child && !isItem ? (/^&\S+/.exec(typedValue)?.[0] ?? '') : '';
  const head = isItem ? '-' : `${child && key !== undefined ? `${key}:` : printHead(step)} ${anchor}`.trim();
  const [top = '', ...below] = printUnder(head, next, spread && !isItem);
  const ownLead = isItem ? lead.replace(/\S\s*$/, '') : lead;
  const indent = withoutDashes(ownLead);
  const comment = child && (!isItem || count === 1) ? commentIn(typedValue, key) : '';
  // After a name, a comment must not read as more of the name.
  const gap = comment && !commentIn(`x${comment}`, key) ? ' #' : '';
  const written = [(child ? ownLead : indent) + top + gap + comment, ...below.map((line) => indent + line)];
  lines.splice(child ? first : lastLineOf(node), count, ...written);
}

/**
 * The block with one key set, or removed if `value` is undefined. Other lines and their comments stay as they are.
 * Throws if the block cannot be parsed.
 */
export function setKey(source: string, path: KeyPath, value: RawValue | undefined): string {
  const { tree: node, errors, lastLineOf } = parseBlock(source);
  const [error] = errors;
  if (error) throw new Error(error.message);
  const schema = blockKey(rulesIn(source));
  const lines = source ? source.split('\n') : [];
  if (node.kind === 'map' && isBlockStyle(node)) editLines(lines, lastLineOf, node, path, value, schema);
  else {
    const next = updateNode(node, path, value, schema);
    const written = next && !isBlank(next) ? printLines(next, true) : [];
    if (isBlank(node)) lines.push(...written);
    else lines.splice(node.at.line - 1, lastLineOf(node) - node.at.line + 1, ...written);
  }
  return lines.join('\n');
}

/** The block with an item put into one of its lists, before the item now at `index`. */
export function insertItem(source: string, key: string, index: number, value: RawValue): string {
  const list = findLoosePair(parseBlock(source).tree, key)?.value;
  const items = list ? listValues(list) : [];
  if (!list || index >= items.length) return setKey(source, [key, index], value);
  const next = list.kind === 'list' && isBlockStyle(list) && list.items.find((item) => item.value === items[index]);
  if (!next) return setKey(source, [key], items.map(toRawValue).toSpliced(index, 0, value));
  const lines = source.split('\n');
  const indent = /^\s*/.exec(lines[next.at.line - 1] ?? '')?.[0] ?? '';
  lines.splice(next.at.line - 1, 0, ...printUnder('-', toNode(value), false).map((line) => indent + line));
  return lines.join('\n');
}

/** Puts the items of a top-level list in this order, each with the comments above it. One in brackets stays as it is. */
export function reorderList(source: string, key: string, order: readonly number[]): string {
  const { tree, lastLineOf } = parseBlock(source);
  const pair = findLoosePair(tree, key);
  if (pair?.value.kind !== 'list' || pair.value.brackets) return source;
  const lines = source.split('\n');
  const ends = [pair.at.line, ...listValues(pair.value).map(lastLineOf)];
  const items = order.flatMap((index) => lines.slice(ends[index], ends[index + 1]));
  return lines.toSpliced(pair.at.line, items.length, ...items).join('\n');
}

/** Renames a key of a top-level map where it stands, if it has a line of its own. */
export function renameKey(source: string, [parent, key]: readonly [string, string], name: string): string {
  const map = findLoosePair(parseBlock(source).tree, parent)?.value;
  const line = map && isBlockStyle(map) && findLoosePair(map, key)?.at.line;
  const rename = (text: string): string => text.replace(/[^\s:][^:]*:/, () => printHead(name));
  return source
    .split('\n')
    .map((text, index) => (index + 1 === line ? rename(text) : text))
    .join('\n');
}
