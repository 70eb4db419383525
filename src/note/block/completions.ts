import { looseKey } from '../../text/keys';
import { rulesIn } from './identity';
import { LINK } from '../markdown/links';
import { blockKey } from './block-keys';
import { type KeySchema, keyNamed, keyUnder, acceptedKeys } from './key-schema';
import { splitLine, strictLead, type Tabs } from './strict-yaml';
import { parseBlockYaml } from './block-yaml';

export interface Completions {
  /** The column from which an item replaces what is typed, up to the cursor. */
  readonly from: number;
  readonly items: readonly { readonly text: string; readonly help: string }[];
  /** What is typed is a whole value already, such as `N` beside `NE`, so Enter should not pick another. */
  readonly isFinished: boolean;
}

/** Where the cursor is: among the keys under `path`, or in the value at it. */
interface CursorContext {
  readonly path: readonly string[];
  readonly isValue: boolean;
  /** The keys that stand beside it already. */
  readonly beside: readonly string[];
  readonly from: number;
}

const FLOW_MARKS = new RegExp(`${LINK.source}|"[^"]*"|[{}[\\],:]`, 'g');

interface IndentedLine {
  readonly column: number;
  readonly key?: string;
  readonly isItem: boolean;
}

function parseIndentedLine(text: string, tabs: Tabs): IndentedLine[] {
  const { lead, key } = splitLine(text);
  return /^\s*(#|$)/.test(text) ? [] : [{ column: strictLead(lead, tabs).length, key, isItem: !!lead.trim() }];
}

/** The keys of the lines that carry on the same map, going away from the cursor. */
function siblingKeys(lines: readonly IndentedLine[], column: number, isUpwards: boolean): string[] {
  const keys: string[] = [];
  for (const line of lines) {
    const startsMap = line.column === column && line.isItem;
    if (line.column < column || (startsMap && !isUpwards)) break;
    if (line.column === column && line.key) keys.push(line.key);
    if (startsMap) break;
  }
  return keys;
}

/** Goes by indentation and brackets alone, since a block being typed seldom parses. */
function findCursorContext(lines: readonly string[], index: number, cursor: number): CursorContext {
  const before = (lines[index] ?? '').slice(0, cursor);
  const { lead, key } = splitLine(before);
  const { tabs } = parseBlockYaml([...lines.slice(0, index), `${lead}key:`].join('\n'));
  const parseLine = (text: string): IndentedLine[] => parseIndentedLine(text, tabs);
  const column = strictLead(lead, tabs).length;
  const above = lines.slice(0, index).flatMap(parseLine).reverse();
  let path: string[] = [];
  let inner = column;
  for (const line of above) {
    if (line.column >= inner) continue;
    inner = line.column;
    if (line.key) path.unshift(line.key);
  }
  let beside = [
    ...(lead.trim() ? [] : siblingKeys(above, column, true)),
    ...siblingKeys(lines.slice(index + 1).flatMap(parseLine), column, false),
  ];
  let from = key === undefined ? lead.length : before.indexOf(':', lead.length + key.length) + 1 || before.length;
  let valueKey = key;
  const open: { path: string[]; beside: string[]; valueKey?: string; mark?: string }[] = [];
  const start = from;
  for (const { 0: mark, index: at } of before.slice(start).matchAll(FLOW_MARKS)) {
    if (mark === '{' || mark === '[') {
      open.push({ path, beside, valueKey, mark });
      if (mark === '{') [path, beside, valueKey] = [valueKey ? [...path, valueKey] : path, [], undefined];
    } else if (mark === '}' || mark === ']') ({ path, beside, valueKey } = open.pop() ?? { path, beside, valueKey });
    else if (mark === ':' && valueKey === undefined) beside.push((valueKey = before.slice(from, start + at).trim()));
    else if (mark !== ',') continue;
    else if (open.at(-1)?.mark === '{') valueKey = undefined;
    from = start + at + 1;
  }
  return {
    path: valueKey ? [...path, valueKey] : path,
    isValue: !!valueKey,
    beside,
    from: from + before.slice(from).search(/\S|$/),
  };
}

/** The keys or values that may be typed at a place in a block. `line` counts from 1, and `column` from 0. */
export function completionsAt(source: string, line: number, column: number, rules = rulesIn(source)): Completions {
  const lines = source.split('\n');
  const { path, isValue, beside, from } = findCursorContext(lines, line - 1, column);
  const schema = path.reduce<KeySchema | undefined>(keyUnder, blockKey(rules));
  const group = isValue ? undefined : schema?.group;
  const text = lines[line - 1] ?? '';
  const taken = new Set(beside.map((key) => group && keyNamed(group.keys, key)));
  const gap = text[from - 1] === ':' ? ' ' : '';
  const all = group
    ? acceptedKeys(group)
        .filter(([name]) => !taken.has(name))
        .map(([name, { help }]) => ({ text: `${name}: `, help }))
    : (schema?.samples ?? []).map((sample) => ({
        text: gap + sample,
        help: schema?.sampleHelp?.[sample] ?? schema?.help ?? '',
      }));
  const typed = text.slice(from, column);
  // Obsidian completes links itself, and a comment takes nothing.
  if (/\[\[[^\]]*$|(^|\s)#\s|^\s*#|[\]}]\s*$/.test(text.slice(0, column)))
    return { from, items: [], isFinished: false };
  const matchIndex = (item: { text: string }): number => looseKey(item.text).indexOf(looseKey(typed));
  const items = all.filter((item) => item.text !== typed && matchIndex(item) >= 0);
  const isFinished = !group && (/^[+-]?\d/.test(typed) || all.some(({ text }) => looseKey(text) === looseKey(typed)));
  return { from, isFinished, items: items.sort((a, b) => Math.sign(matchIndex(a)) - Math.sign(matchIndex(b))) };
}
