import { Composer, type CST, isAlias, isMap, isScalar, Lexer, LineCounter, type ParsedNode, Parser } from 'yaml';
import type { ErrorCode } from 'yaml';
import { looseKey } from '../../text/keys';
import { type LineLocation, pairsIn, textOf, type YamlItem, type YamlNode } from './tree';

export interface YamlError {
  readonly code: ErrorCode | 'TOO_BIG' | 'UNKNOWN_ALIAS';
  readonly message: string;
  /** Into the text that was parsed. */
  readonly offset: number;
  readonly alias?: string;
}

interface ParseOptions {
  readonly locate: (offset: number) => LineLocation;
  /** Moves each position, when the text was cut from a longer one. */
  readonly toOffset?: (offset: number) => number;
  readonly maxDepth: number;
  /** Follows aliases of maps and lists, and `<<`. Not for text that is edited by its spans. */
  readonly expandAliases?: boolean;
}

export interface ParsedYaml {
  /** With errors, as much as could be made out. */
  readonly root: YamlNode;
  readonly errors: readonly YamlError[];
  /** Where anchors and aliases stand. */
  readonly anchorOffsets: readonly number[];
  /** The library's own nodes, for checks of style. */
  readonly contents: ParsedNode | null;
}

/** In values, of which a long text counts for several. */
const MAX_ALIASED_SIZE = 100_000;
const CHARACTERS_PER_VALUE = 20;
const ITEM_OPENERS: readonly string[] = ['seq-item-ind', 'explicit-key-ind', 'map-value-ind', 'anchor', 'tag'];

/** Turns offsets into locations, in a text whose first line is at `start`. */
export function createLocator(text: string, start: LineLocation): ParseOptions['locate'] {
  const lines = new LineCounter();
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) lines.addNewLine(end + 1);
  return (offset) => ({ ...start, line: start.line + lines.linePos(offset).line });
}

function compose(source: string, maxDepth: number): { contents: ParsedNode | null; error?: YamlError } {
  let stop: YamlError | undefined;
  /** Feeds the parser by hand, to stop at runaway nesting before it costs time or stack. */
  function* tokenize(): Generator<CST.Token> {
    const parser = new Parser();
    for (const lexeme of new Lexer().lex(source)) {
      for (const token of parser.next(lexeme)) {
        if (token.type === 'error') stop ??= { code: 'UNEXPECTED_TOKEN', message: token.message, offset: token.offset };
        else yield token;
      }
      if (parser.stack.length > maxDepth)
        stop ??= { code: 'TOO_BIG', message: `It nests more than ${maxDepth} levels deep`, offset: parser.offset };
      if (stop) return;
    }
    yield* parser.end();
  }
  // The library's own check of keys is quadratic, and its error leaves no room for a repair.
  const composer = new Composer({ schema: 'core', resolveKnownTags: false, uniqueKeys: false, keepSourceTokens: true });
  const [first, second] = composer.compose(tokenize(), true, source.length);
  // One slip sets off a run of errors, of which only the first points at it.
  const [slip] = first?.errors ?? [];
  if (slip) stop = { code: slip.code, message: slip.message, offset: slip.pos[0] };
  if (second)
    stop ??= { code: 'MULTIPLE_DOCS', message: 'A line of dots or dashes ends it early', offset: second.range[0] };
  return { contents: first?.contents ?? null, error: stop };
}

/** `<<: *other` gives a map the keys that it lacks. */
function mergeKeys(pairs: readonly YamlItem[]): readonly YamlItem[] {
  const merge = pairs.find(({ key, value }) => key === '<<' && value.kind === 'map');
  if (!merge) return pairs;
  const own = new Set(pairs.map(({ key }) => looseKey(key)));
  return [...pairsIn(merge.value).filter(({ key }) => !own.has(looseKey(key))), ...pairs.filter((p) => p !== merge)];
}

export function parseYaml(source: string, options: ParseOptions): ParsedYaml {
  const { locate, toOffset = (offset) => offset, maxDepth, expandAliases } = options;
  const { contents, error } = compose(source, maxDepth);
  const errors = error ? [error] : [];
  const anchors = new Map<string, { node: YamlNode; size: number }>();
  const anchorOffsets: number[] = [];
  let size = 0;
  let aliasedSize = 0;

  function emptyAt(offset: number): YamlNode {
    while (source[offset - 1] === ' ' || source[offset - 1] === '\t') offset--;
    const start = toOffset(offset);
    return { kind: 'scalar', start, end: start, at: locate(start), text: '', value: null };
  }

  function toItem(token: CST.CollectionItem | undefined, value: YamlNode, keyNode?: YamlNode): YamlItem {
    const opener = token?.start.find(({ type }) => ITEM_OPENERS.includes(type));
    const start = opener ? toOffset(opener.offset) : (keyNode ?? value).start;
    const at = keyNode?.at ?? locate(start);
    return { start, end: value.end, at, key: textOf(keyNode) ?? '', keyNode, value };
  }

  function convert(parsed: ParsedNode): YamlNode {
    const [from, to] = parsed.range;
    const span = { start: toOffset(from), end: toOffset(to) };
    const at = locate(span.start);
    if (isAlias(parsed)) {
      const alias = parsed.source;
      const { node, size: repeated = 0 } = anchors.get(alias) ?? {};
      if (aliasedSize > MAX_ALIASED_SIZE) return emptyAt(from);
      // The alias itself has been counted as one.
      size += repeated - 1;
      aliasedSize += repeated;
      anchorOffsets.push(span.start);
      const message = node
        ? 'Its aliases repeat too much text'
        : `The alias *${alias} has no finished anchor before it`;
      if (!node || aliasedSize > MAX_ALIASED_SIZE) {
        errors.push({ code: node ? 'TOO_BIG' : 'UNKNOWN_ALIAS', message, offset: from, alias });
        return emptyAt(from);
      }
      if (node.kind === 'scalar') return { ...node, ...span, at, isBlock: false };
      return { ...node, ...span, at, brackets: span, ...(!expandAliases && { kind: 'alias', items: [] }) };
    }
    if (isScalar(parsed)) {
      if (from === to) return emptyAt(from);
      size += Math.floor((to - from) / CHARACTERS_PER_VALUE);
      const { source: text, value: read, tag, type = '' } = parsed;
      const value = read === null || typeof read === 'number' || typeof read === 'boolean' ? read : text;
      const isBlock = parsed.srcToken?.type === 'block-scalar';
      const end = isBlock ? toOffset(to - (/\r?\n$/.exec(source.slice(from, to))?.[0].length ?? 0)) : span.end;
      return {
        kind: 'scalar',
        start: span.start,
        end,
        at,
        text,
        value,
        isBlock,
        isQuoted: type.startsWith('QUOTE') && tag !== '!',
      };
    }
    const token = parsed.srcToken;
    const own = isMap(parsed)
      ? parsed.items.map(({ key, value, srcToken }) => {
          const keyNode = toNode(key);
          return toItem(srcToken, value ? toNode(value) : emptyAt(key.range[1]), keyNode);
        })
      : parsed.items.map((item, i) => toItem(token?.items[i], toNode(item)));
    const kind = isMap(parsed) ? 'map' : 'list';
    const column = token?.indent ?? 0;
    const items = expandAliases ? mergeKeys(own) : own;
    if (parsed.flow) return { kind, ...span, at, brackets: span, column, items };
    return { kind, start: span.start, end: own.at(-1)?.end ?? span.end, at, column, items };
  }

  function toNode(parsed: ParsedNode): YamlNode {
    const sizeBefore = size++;
    if (isAlias(parsed) || !parsed.anchor) return convert(parsed);
    anchors.delete(parsed.anchor);
    const node = convert(parsed);
    anchors.set(parsed.anchor, { node, size: size - sizeBefore });
    anchorOffsets.push(node.start);
    return node;
  }

  return { root: contents ? toNode(contents) : emptyAt(0), errors, anchorOffsets, contents };
}
