import type { RawValue } from '../../voyage/model/fields';
import { rulesIn } from './identity';
import { printHead, printLines, printUnder, treeOf } from './print';
import { blockKey } from './schema';
import { itemsOf, type Key, keyUnder } from './shapes';
import { commentIn, splitLine } from './strict-yaml';
import { BLOCK_START, branchesOf, branchNamed, isBlank, mapTree, parseTree, type Tree } from './tree';

/** Keys, and places in lists counted from 0. */
export type KeyPath = readonly (string | number)[];

/** The tree with a value set or removed. Nothing is left of a map or a list that this empties. */
function updated(
  tree: Tree | undefined,
  [step, ...rest]: KeyPath,
  value: RawValue | undefined,
  shape?: Key,
): Tree | undefined {
  if (step === undefined) return value === undefined ? undefined : treeOf(value);
  const at = BLOCK_START;
  if (typeof step === 'number') {
    const items = tree ? [...itemsOf(tree)] : [];
    const item = updated(items[step], rest, value, shape);
    items.splice(step, 1, ...(item ? [item] : []));
    return items.length ? { at, lastLine: at.line, inline: false, items } : undefined;
  }
  // `ship: Sea Wren` is short for `ship: { name: Sea Wren }`.
  const short = shape?.group?.short;
  const map = tree && 'text' in tree && short && !isBlank(tree) ? mapTree([{ key: short, at, value: tree }], at) : tree;
  const entries = map ? [...branchesOf(map)] : [];
  const old = map && branchNamed(map, step);
  const next = updated(old?.value, rest, value, keyUnder(shape, step));
  if (!old && !next) return tree;
  entries.splice(
    old ? entries.indexOf(old) : entries.length,
    1,
    ...(next ? [{ key: old?.key ?? step, at, value: next }] : []),
  );
  return entries.length ? mapTree(entries, at) : undefined;
}

const withoutDashes = (lead: string): string => lead.replace(/\S$/, '$& ').replace(/\S/g, ' ');

/** Edits the lines of a map or a list that is written one key or item to a line. */
function edit(
  lines: string[],
  tree: Tree,
  [step = '', ...rest]: KeyPath,
  value: RawValue | undefined,
  shape?: Key,
): void {
  const isItem = typeof step === 'number';
  const children = isItem ? itemsOf(tree).map((item) => ({ at: item.at, value: item })) : branchesOf(tree);
  const found = isItem ? children[step] : branchNamed(tree, step);
  // A key lent by `<<` stands somewhere above.
  const child = found && found.at.line >= tree.at.line ? found : undefined;
  const inner = isItem ? shape : keyUnder(shape, step);
  const next = updated(found?.value, rest, value, inner);
  if (child && next && rest.length && !child.value.inline && 'items' in child.value === (typeof rest[0] === 'number'))
    return edit(lines, child.value, rest, value, inner);

  const first = (child ?? tree).at.line - 1;
  const typed = lines[first] ?? '';
  const { lead, key, rest: typedValue } = splitLine(typed);
  const count = child ? child.value.lastLine - first : 0;
  if (!next) {
    lines.splice(first, count);
    // The first key of an item carries its dash, which passes to the next.
    const heir = children[1];
    if (!isItem && child && heir && lead.trim()) {
      const index = heir.at.line - 1 - count;
      lines[index] = lead + (lines[index] ?? '').trimStart();
    }
    return;
  }

  const spread = !lead && (!child?.value.inline || 'text' in child.value);
  const anchor = child && !isItem ? (/^&\S+/.exec(typedValue)?.[0] ?? '') : '';
  const head = isItem ? '-' : `${child && key !== undefined ? `${key}:` : printHead(step)} ${anchor}`.trim();
  const [top = '', ...below] = printUnder(head, next, spread && !isItem);
  const ownLead = isItem ? lead.replace(/\S\s*$/, '') : lead;
  const indent = withoutDashes(ownLead);
  const comment = child && (!isItem || count === 1) ? commentIn(typedValue, key) : '';
  // After a name, a comment must not read as more of the name.
  const gap = comment && !commentIn(`x${comment}`, key) ? ' #' : '';
  const written = [(child ? ownLead : indent) + top + gap + comment, ...below.map((line) => indent + line)];
  lines.splice(child ? first : tree.lastLine, count, ...written);
}

/**
 * The block with one key set, or removed if `value` is undefined. Other lines and their comments stay as they are.
 * Throws if the block cannot be parsed.
 */
export function setKey(source: string, path: KeyPath, value: RawValue | undefined): string {
  const { tree, mistakes } = parseTree(source);
  const [mistake] = mistakes;
  if (mistake) throw new Error(mistake.message);
  const shape = blockKey(rulesIn(source));
  const lines = source ? source.split('\n') : [];
  if ('entries' in tree && !tree.inline) edit(lines, tree, path, value, shape);
  else {
    const next = updated(tree, path, value, shape);
    const written = next && !isBlank(next) ? printLines(next, true) : [];
    if (isBlank(tree)) lines.push(...written);
    else lines.splice(tree.at.line - 1, tree.lastLine - tree.at.line + 1, ...written);
  }
  return lines.join('\n');
}
