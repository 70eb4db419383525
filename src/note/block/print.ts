import type { RawValue } from '../../voyage/model/fields';
import { isLink } from '../markdown/links';
import { BLOCK_START, mapTree, textTree, type Tree } from './tree';

const WIDTH = 100;
const PLAIN = /^(?:[\p{L}\p{N}+]|-\d)[\p{L}\p{M}\p{N} .'’%+/()°!?-]*$/u;
const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\u200B\uFEFF]/gu;

const isList = (raw: RawValue): raw is readonly RawValue[] => Array.isArray(raw);

export function treeOf(raw: RawValue): Tree {
  const at = BLOCK_START;
  if (typeof raw === 'string') return textTree(raw, at);
  if (isList(raw)) return { at, lastLine: at.line, inline: false, items: raw.map(treeOf) };
  return mapTree(
    Object.entries(raw).map(([key, value]) => ({ key, at, value: treeOf(value) })),
    at,
  );
}

function printText(text: string): string {
  const isPlain = text === text.trim() && text.search(INVISIBLE) < 0 && (PLAIN.test(text) || isLink(text));
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return isPlain ? text : JSON.stringify(text).replace(INVISIBLE, escaped);
}

function printFlow(tree: Tree): string {
  if ('text' in tree) return printText(tree.text);
  if ('entries' in tree)
    return `{ ${tree.entries.map(({ key, value }) => `${printText(key)}: ${printFlow(value)}`).join(', ')} }`;
  const items = tree.items.map(printFlow).join(', ');
  // Two brackets together would open a link.
  return items.startsWith('[') ? `[ ${items} ]` : `[${items}]`;
}

/** The value on one line, if it fits there and need not be `spread` over several. */
function oneLine(tree: Tree, spread: boolean): string | undefined {
  const flow = printFlow(tree);
  const isEmpty = /^[[{]\s*[\]}]$/.test(flow);
  return 'text' in tree || isEmpty || (!spread && flow.length <= WIDTH) ? flow : undefined;
}

const indented = (line: string): string => `  ${line}`;

/** A value's lines, given what stands before it: `key:`, or `-` for an item of a list. */
export function printUnder(head: string, tree: Tree, spread = false): string[] {
  const line = oneLine(tree, spread);
  if (line !== undefined) return [`${head} ${line}`];
  const lines = printLines(tree).map(indented);
  return head === '-' ? lines.map((text, index) => (index ? text : `- ${text.trimStart()}`)) : [head, ...lines];
}

export const printHead = (key: string): string => `${printText(key)}:`;

export function printLines(tree: Tree, spread = false): string[] {
  if ('text' in tree) return [printText(tree.text)];
  if ('items' in tree) return tree.items.flatMap((item) => printUnder('-', item));
  return tree.entries.flatMap(({ key, value }) => printUnder(printHead(key), value, spread));
}

/** A tidy block, without its fences, that reads back as the same values. */
export const printBlock = (raw: RawValue): string => printLines(treeOf(raw), true).join('\n');
