import { looseKey } from '../../text/keys';
import { LINK } from '../markdown/links';

/** One line as typed. `lead` is its indent with any list dashes. */
export interface TypedLine {
  readonly lead: string;
  readonly key?: string;
  readonly rest: string;
}

const LEAD = /^(?:\s|[-–—•*](?=\s|$)|-(?=[\p{L}[{]))*/u;
const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[“„][^„“”]*[”“"]|‘[^‘]*?’(?!\p{L})/u;
/** A colon ends a key if a space follows, or if the key is plainly one: `rations:20`, but not `Dawn at 5:30`. */
const KEY = new RegExp(
  `^(${QUOTED.source}|${LINK.source}|[^\\s"'[\\]{},#&*!|>\`:](?:[^:[\\]{},#])*)\\s?:(?=\\s|$)|^([\\p{L}_ -]+|\\w+|"\\w+")[:：](?!//)`,
  'u',
);
const WHOLLY_QUOTED = new RegExp(`^(${QUOTED.source})(?=\\s*$|\\s+#)`, 'u');
const QUOTED_ITEM = new RegExp(`^(?:${QUOTED.source})(?=\\s*(?:[,\\]}#]|$))`, 'u');
const STARTS_WITH_LINK = new RegExp(`^(?:${LINK.source})`);
const LINK_OR_HASH = new RegExp(`${LINK.source}|\`[^\`]*\`|(?:^|\\s)#`, 'g');

const flowValue = (commas: string): RegExp => new RegExp(`^(?:${LINK.source}|${commas}[^,[\\]{}])+`);
const NO_KEY_FOLLOWS = '(?![^,:[\\]{}]*:|\\s*(?:}|$))';
const LIST_ITEM = flowValue(String.raw`\([^()[\]{}]*\)|`);
const MAP_VALUE = flowValue(`,(?=\\d)${NO_KEY_FOLLOWS}|`);
const MAP_VALUE_WITH_COMMAS = flowValue(`,${NO_KEY_FOLLOWS}|`);

export const PROSE_KEYS = /^(text|encounter)$/;
export const NAMING_KEYS = /^(name|from|to|ship|crew|text|encounter|nearby|gear|seed|)$/;
const KEYS_WITH_COMMAS = /^(proficient|gear|stats|nearby|text|encounter)$/;
/** An anchor, or a tag such as the `!!int` that generated stat blocks have. */
const PROPERTY = /^(&\S+|!!\w+)(\s+|$)/;
const MAX_NESTING = 30;
const TAB_STOP = 4;
/** The keys that open a sailor, a leg or an event, which may be typed on one line without its braces. */
const ITEM_KEYS = /^(name|role|to|day|distance|leg|chance)$/;
const NEXT_KEY = /,\s*[\p{L}-]+\s?:/u;

export function splitLine(text: string): TypedLine {
  const lead = LEAD.exec(text)?.[0] ?? '';
  const [whole = '', spaced, tight] = KEY.exec(text.slice(lead.length)) ?? [];
  return { lead, key: (spaced ?? tight)?.trim(), rest: text.slice(lead.length + whole.length).trim() };
}

/** A tab is one level of two spaces, or it reaches to the next of the editor's tab stops. */
export type Tabs = 'levels' | 'stops';

const expandTabs = (lead: string, tabs: Tabs): string =>
  lead
    .split('\t')
    .reduce((left, right) => left + ' '.repeat(tabs === 'levels' ? 2 : TAB_STOP - (left.length % TAB_STOP)) + right);

export const withoutDashes = (lead: string): string => lead.replace(/\S$/, '$& ').replace(/\S/g, ' ');

/** A lead as YAML wants it. Its length is the column of what follows. */
export const strictLead = (lead: string, tabs: Tabs): string =>
  expandTabs(lead, tabs).replace(/\s/g, ' ').replace(/\S/g, '-').replace(/-$/, '- ');

/** Where a comment starts. In a name, `#2` and `#tag` are part of it. */
function commentAt(value: string, key = ''): number {
  const isName = NAMING_KEYS.test(looseKey(key));
  for (const { 0: found, index } of value.matchAll(LINK_OR_HASH)) {
    if (!found.endsWith('#')) continue;
    const after = value.slice(index + found.length);
    const isText = isName ? /^(\S|\s\d+$)/.test(after) : /^\d/.test(after) && /^\p{L}/u.test(value);
    if (!isText) return index;
  }
  return value.length;
}

/** The comment after a value on its line, with the space before it. */
export function commentIn(value: string, key?: string): string {
  const closed = opensFlow(value) ? /^.*?[\]}](?=\s+#[^"]*$|$)/.exec(value) : WHOLLY_QUOTED.exec(value);
  const at = closed ? closed[0].length : value.slice(0, commentAt(value, key)).trimEnd().length;
  return value.slice(at).replace(/^#/, ' #');
}

const straightenQuotes = (quoted: string): string =>
  /^["']/.test(quoted) ? quoted : JSON.stringify(quoted.slice(1, -1));

/** Plain text in quotes, if YAML would read it as anything else. The tag `!` says that it was typed without. */
function quoteIfNeeded(plain: string): string {
  if (/^(\*[\w-]+|(?!-(\s|$))[\p{L}\p{N}+-][^:#,[\]{}]*|)$/u.test(plain)) return plain;
  return `! ${JSON.stringify(plain)}`;
}

const withoutTag = (property: string): string => (property.startsWith('&') ? property : '');

const strictKey = (key: string): string => (WHOLLY_QUOTED.test(key) ? straightenQuotes(key) : quoteIfNeeded(key));

/** A line of `{…}` or `[…]`. `open` holds the brackets not yet closed, and is carried to the next line. */
function strictFlow(text: string, open: string[]): string {
  const strict: string[] = [];
  let key: string | undefined;
  let rest = text;
  const take = (typed: string, written = typed): void => {
    if (written) strict.push(written);
    rest = rest.slice(typed.length).trimStart();
  };
  while (rest && open.length <= MAX_NESTING && !/^#(\s|$)/.test(rest)) {
    const inMap = open.at(-1) === '{';
    const [typedKey, spaced, tight] = (key === undefined && KEY.exec(rest)) || [];
    const quoted = QUOTED_ITEM.exec(rest)?.[0];
    const anchor = PROPERTY.exec(rest)?.[0];
    if (typedKey) {
      key = (spaced ?? tight ?? '').trim();
      take(typedKey, `${strictKey(key)}: `);
    } else if (quoted) take(quoted, straightenQuotes(quoted));
    else if (anchor) take(anchor, withoutTag(anchor));
    else if (/^[,[\]{}]/.test(rest) && !STARTS_WITH_LINK.test(rest)) {
      const mark = rest.charAt(0);
      if ('[{'.includes(mark)) open.push(mark);
      else if (mark !== ',') open.pop();
      key = undefined;
      const isEmptyItem = mark === ',' && /^[,[{]$/.test(strict.at(-1) ?? '');
      take(mark, isEmptyItem ? '' : mark);
      if (!open.length) return strict.join('') + (rest.startsWith('#') ? '' : ` ${rest}`);
    } else {
      const pattern = !inMap
        ? LIST_ITEM
        : KEYS_WITH_COMMAS.test(looseKey(key ?? ''))
          ? MAP_VALUE_WITH_COMMAS
          : MAP_VALUE;
      const plain = pattern.exec(rest)?.[0] ?? rest;
      // A # before a comma or a closing bracket cannot have been meant as a comment.
      const end = plain.length < rest.length ? plain.length : commentAt(plain, key);
      take(plain, quoteIfNeeded(plain.slice(0, end).trim()));
    }
  }
  return strict.join('');
}

const opensFlow = (value: string): boolean =>
  /^[[{]/.test(value) && !STARTS_WITH_LINK.test(value) && !/^\{\{|^\[[^[\]"']*\]\s*[^\s#]/.test(value);

function strictScalar(value: string, key: string | undefined, continues: boolean): string {
  const quoted = WHOLLY_QUOTED.exec(value)?.[1];
  if (quoted) return straightenQuotes(quoted);
  const isYamlAlready = /^[|>][-+\d]*(\s+#|$)|^"[^"]*$/.test(value) || (continues && /^["'\p{L}\p{N}]/u.test(value));
  return isYamlAlready ? value : quoteIfNeeded(value.slice(0, commentAt(value, key)).trim());
}

/** `Mira, role: captain` after `- name:`, in the braces that it lacks. */
function addBraces(key: string, value: string): string | undefined {
  const text = value.slice(0, commentAt(value, key));
  const isRunOn =
    ITEM_KEYS.test(looseKey(key)) && !WHOLLY_QUOTED.test(value) && NEXT_KEY.test(text.replace(LINK_OR_HASH, ''));
  return isRunOn ? `{ ${key}: ${text} }` : undefined;
}

export const isFilled = (text: string): boolean => /^\s*[^\s#]/.test(text);

/**
 * YAML as people type it in Obsidian, made strict line for line: tabs, bare links, curly quotes, a `#` or a colon in a
 * name. Returns the line at fault if its brackets never close or it nests without end.
 */
export function toStrictYaml(source: string, tabs: Tabs): string | { line: number; message: string } {
  const indentOf = (text: string): number => strictLead(/^\s*/.exec(text)?.[0] ?? '', tabs).length;
  const lines = source.replace(/[\u200B\uFEFF]/g, '').split(/\r\n?|\n/);
  const open: string[] = [];
  const strict: string[] = [];
  let openedOn = 0;
  // Lines indented past this column carry on a text, and stay as they are.
  let textColumn = Infinity;
  let parentColumn = 0;
  for (const [index, text] of lines.entries()) {
    const indent = ' '.repeat(indentOf(text));
    if (open.length) strict.push(`${indent} ${strictFlow(text.trim(), open)}`);
    else if (!isFilled(text) || indent.length > textColumn) strict.push(indent + text.trimStart());
    else if (/^(---|\.\.\.)\s*$/.test(text)) strict.push('');
    else if (text.startsWith('```'))
      return { line: index + 1, message: 'A second code fence is inside the block. Remove it.' };
    else {
      const typed = splitLine(text);
      const start = strictLead(typed.lead, tabs);
      const isWholeItem = start.includes('-') && indentOf(lines[index + 1] ?? '') <= start.lastIndexOf('-');
      const braced = isWholeItem && addBraces(typed.key ?? '', typed.rest);
      const { key, rest }: Omit<TypedLine, 'lead'> = braced ? { rest: braced } : typed;
      const anchor = PROPERTY.exec(rest)?.[0] ?? '';
      const value = rest.slice(anchor.length);
      if (key !== undefined || start.includes('-'))
        parentColumn = key === undefined ? start.lastIndexOf('-') : start.length;
      const continues = indentOf(lines[index + 1] ?? '') > parentColumn && isFilled(lines[index + 1] ?? '');
      const isFlow = opensFlow(value);
      const isComment = value.startsWith('#') && continues;
      const written = isFlow ? strictFlow(value, open) : isComment ? '' : strictScalar(value, key, continues);
      textColumn = written && !isFlow ? parentColumn : Infinity;
      openedOn = index + 1;
      strict.push(start + (key === undefined ? '' : `${strictKey(key)}: `) + withoutTag(anchor) + written);
      if (start.length > MAX_NESTING * 4) return { line: openedOn, message: NESTS_TOO_DEEP };
    }
    if (open.length > MAX_NESTING) return { line: openedOn, message: NESTS_TOO_DEEP };
  }
  const [unclosed] = open;
  if (!unclosed) return strict.join('\n');
  return {
    line: openedOn,
    message: `A ${unclosed} here is never closed. End it with ${unclosed === '{' ? '}' : ']'}.`,
  };
}

export const NESTS_TOO_DEEP = 'This nests or repeats far more than a voyage can need. Write the values out plainly.';
