import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type ParsedNode,
  parseDocument,
  type YAMLError,
} from 'yaml';
import type { RawValue } from '../../voyage/model/fields';
import { LIMITS } from '../../voyage/model/setup';
import { looseKey } from '../../text/keys';
import { type Diagnostic, errorAt, type Location } from '../diagnostic';
import { BARE_TAG, NESTS_TOO_DEEP, strictYaml } from './strict-yaml';

export type Place = Location & { readonly line: number };

/** A value with where it was typed. Every scalar is text, and a map keeps its order and its doubled keys. */
export type Tree = { readonly at: Place; readonly lastLine: number; readonly inline: boolean } & (
  | { readonly text: string; readonly bare?: boolean }
  | { readonly items: readonly Tree[] }
  | { readonly entries: readonly Branch[] }
);

export interface Branch {
  readonly key: string;
  readonly at: Place;
  readonly value: Tree;
}

export const BLOCK_START: Place = { place: 'block', line: 1 };

/** More than a block of the greatest size can hold without aliases. */
const MAX_VALUES = 60_000;
const MAX_DEPTH = 20;
const UNCLOSED_QUOTE = /closing .quote/;
const MISALIGNED =
  'This line does not fit with those around it. Line it up with its neighbours, as key: value or - item.';

export const textTree = (text: string, at: Place): Tree => ({ text, at, lastLine: at.line, inline: true });

export const mapTree = (entries: readonly Branch[], at: Place): Tree => ({
  entries,
  at,
  lastLine: at.line,
  inline: false,
});

export const isBlank = (tree: Tree): boolean => 'text' in tree && !tree.text.trim();

export const branchesOf = (tree: Tree): readonly Branch[] => ('entries' in tree ? tree.entries : []);

export const branchNamed = (tree: Tree, name: string): Branch | undefined =>
  branchesOf(tree).find(({ key }) => looseKey(key) === looseKey(name));

export function rawOf(tree: Tree): RawValue {
  if ('text' in tree) return tree.text;
  if ('items' in tree) return tree.items.map(rawOf);
  return Object.fromEntries(tree.entries.map(({ key, value }) => [key, rawOf(value)]));
}

function explained({ code, message }: YAMLError): string {
  if (code === 'BAD_DQ_ESCAPE') return "A \\ in double quotes starts an escape. Write \\\\, or use 'single quotes'.";
  if (UNCLOSED_QUOTE.test(message)) return 'A quotation mark is never closed. Add the second one.';
  return /flow/i.test(message)
    ? 'A comma or a bracket is missing or astray. Write { key: value, key: value }.'
    : MISALIGNED;
}

function parsed(yaml: string, lineCounter: LineCounter): Document.Parsed | undefined {
  try {
    return parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter });
  } catch {
    // Thousands of missing commas nest until the parser runs out of stack.
    return undefined;
  }
}

/** Where an error began, which for these two is not where the parser noticed it. */
function offsetOf({ code, message, pos: [offset] }: YAMLError, yaml: string): number {
  if (code === 'BLOCK_AS_IMPLICIT_KEY') return Math.max(offset, yaml.indexOf('\n', offset) + 1);
  const quote = UNCLOSED_QUOTE.test(message) ? yaml.search(/(: |- )"[^"\n]*$/m) : -1;
  return quote < 0 ? offset : quote;
}

/** Reads YAML whose first line is at `start`. With mistakes, the tree is as much as could be made out. */
export function parseTree(source: string, start: Place = BLOCK_START): { tree: Tree; mistakes: Diagnostic[] } {
  const placeOf = (line: number): Place => ({ ...start, line: start.line + line - 1 });
  const refused = (line: number, message: string): { tree: Tree; mistakes: Diagnostic[] } => ({
    tree: textTree('', start),
    mistakes: [errorAt(placeOf(line), message)],
  });
  if (new TextEncoder().encode(source).length > LIMITS.blockBytes)
    return refused(1, 'This is past the limit of 100 KB. Move long texts into notes, and link to them.');
  const strict = strictYaml(source);
  if (typeof strict !== 'string') return refused(strict.line, strict.message);
  const yaml: string = strict;

  const lineCounter = new LineCounter();
  const document = parsed(yaml, lineCounter);
  if (!document) return refused(1, NESTS_TOO_DEEP);
  const placeAt = (offset: number): Place => placeOf(lineCounter.linePos(offset).line);
  const mistakes: Diagnostic[] = [];
  const report = (offset: number, message: string): void => void mistakes.push(errorAt(placeAt(offset), message));
  // One slip sets off a run of YAML errors, of which only the first points at it.
  const [error] = document.errors;
  if (error) report(offsetOf(error, yaml), explained(error));

  const anchors = new Map<string, { tree: Tree; size: number }>();
  let size = 0;
  let runsAway = false;

  function grow(node: ParsedNode | null, offset: number, depth: number): Tree {
    runsAway ||= ++size > MAX_VALUES || depth > MAX_DEPTH;
    if (!node || runsAway) return textTree('', placeAt(offset));
    const sizeBefore = size;
    const tree = treeOf(node, depth);
    if (node.anchor) anchors.set(node.anchor, { tree, size: size - sizeBefore });
    return tree;
  }

  function treeOf(node: ParsedNode, depth: number): Tree {
    const [from, to] = node.range;
    const at = placeAt(from);
    const typed = yaml.slice(from, to).trimEnd();
    const span = { at, lastLine: placeAt(from + typed.length).line, inline: true };
    if (isAlias(node)) {
      const anchored = anchors.get(node.source);
      size += anchored?.size ?? 0;
      if (!anchored) report(from, `*${node.source} repeats an &${node.source} that is not above it. Put it in quotes.`);
      return { ...(anchored?.tree ?? { text: '' }), ...span };
    }
    if (isScalar(node)) {
      // YAML would fold a stray item or key into the text above it.
      const stray = node.type === 'PLAIN' ? typed.search(/\n\s*(- |[\w-]+:)/) : -1;
      if (stray >= 0 && !error) report(from + stray + 1, MISALIGNED);
      size += Math.floor(typed.length / 20);
      return { ...span, text: node.source, bare: node.tag === BARE_TAG };
    }
    const inline = node.flow ?? false;
    if (isSeq(node)) {
      const items = node.items.map((item) => grow(item, from, depth + 1));
      return { ...span, lastLine: inline ? span.lastLine : (items.at(-1)?.lastLine ?? at.line), inline, items };
    }
    const entries = (isMap(node) ? node.items : []).map(({ key, value }): Branch => {
      const name = isScalar(key) ? key.source : '';
      const offset = key.range[0];
      if (!value && !error)
        report(offset, `"${name}" has no colon and value. If it is part of a name, put the name in quotes.`);
      return { key: name, at: placeAt(offset), value: grow(value, offset, depth + 1) };
    });
    const lastLine = inline ? span.lastLine : (entries.at(-1)?.value.lastLine ?? at.line);
    return { ...span, lastLine, inline, entries: merged(entries) };
  }

  const tree = grow(document.contents, 0, 0);
  return runsAway || size > MAX_VALUES ? refused(1, NESTS_TOO_DEEP) : { tree, mistakes };
}

/** YAML's `<<: *other` lends a map the keys that it lacks. */
function merged(entries: readonly Branch[]): readonly Branch[] {
  const lender = entries.find(({ key, value }) => key === '<<' && 'entries' in value);
  if (!lender) return entries;
  const own = new Set(entries.map(({ key }) => looseKey(key)));
  const lent = branchesOf(lender.value).filter(({ key }) => !own.has(looseKey(key)));
  return [...lent, ...entries.filter((entry) => entry !== lender)];
}
