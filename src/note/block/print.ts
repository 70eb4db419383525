import type { RawValue } from '../../voyage/model/fields';
import { isLink } from '../markdown/links';
import { BLOCK_START } from './block-yaml';
import { listNode, mapNode, pairOf, scalarNode, type YamlNode } from '../yaml/tree';

const WIDTH = 100;
const PLAIN = /^(?:[\p{L}\p{N}+]|-\d)[\p{L}\p{M}\p{N} .'’%+/()°!?-]*$/u;
const INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\u200B\uFEFF]/gu;

const isList = (raw: RawValue): raw is readonly RawValue[] => Array.isArray(raw);

export function toNode(raw: RawValue): YamlNode {
  const at = BLOCK_START;
  if (typeof raw === 'string') return scalarNode(raw, at);
  if (isList(raw)) return listNode(raw.map(toNode), at);
  return mapNode(
    Object.entries(raw).map(([key, value]) => pairOf(key, toNode(value))),
    at,
  );
}

function printText(text: string): string {
  const isPlain = text === text.trim() && text.search(INVISIBLE) < 0 && (PLAIN.test(text) || isLink(text));
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return isPlain ? text : JSON.stringify(text).replace(INVISIBLE, escaped);
}

export function printFlow(node: YamlNode): string {
  if (node.kind === 'scalar') return printText(node.text);
  if (node.kind === 'map')
    return `{ ${node.items.map(({ key, value }) => `${printText(key)}: ${printFlow(value)}`).join(', ')} }`;
  const items = node.items.map(({ value }) => printFlow(value)).join(', ');
  // Two brackets together would open a link.
  return items.startsWith('[') ? `[ ${items} ]` : `[${items}]`;
}

/** The value on one line, if it fits there and need not be `spread` over several. */
function printOnOneLine(node: YamlNode, spread: boolean): string | undefined {
  const flow = printFlow(node);
  const isEmpty = /^[[{]\s*[\]}]$/.test(flow);
  return node.kind === 'scalar' || isEmpty || (!spread && flow.length <= WIDTH) ? flow : undefined;
}

const indentLine = (line: string): string => `  ${line}`;

/** A value's lines, given what stands before it: `key:`, or `-` for an item of a list. */
export function printUnder(head: string, node: YamlNode, spread = false): string[] {
  const line = printOnOneLine(node, spread);
  if (line !== undefined) return [`${head} ${line}`];
  const lines = printLines(node).map(indentLine);
  return head === '-' ? lines.map((text, index) => (index ? text : `- ${text.trimStart()}`)) : [head, ...lines];
}

export const printHead = (key: string): string => `${printText(key)}:`;

export function printLines(node: YamlNode, spread = false): string[] {
  if (node.kind === 'scalar') return [printText(node.text)];
  if (node.kind === 'list') return node.items.flatMap(({ value }) => printUnder('-', value));
  return node.items.flatMap(({ key, value }) => printUnder(printHead(key), value, spread));
}

/** A tidy block, without its fences, that reads back as the same values. */
export const printBlock = (raw: RawValue): string => printLines(toNode(raw), true).join('\n');
