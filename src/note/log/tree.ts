import { Composer, type CST, isAlias, isMap, isScalar, Lexer, type ParsedNode, Parser } from 'yaml';

export interface Span {
  readonly start: number;
  /** After the last character that counts: trailing comments and line breaks lie outside. */
  readonly end: number;
}

export interface Leaf extends Span {
  readonly kind: 'leaf';
  /** As typed, so that `007` and `no` stay what they were. */
  readonly text: string;
  readonly value: string | number | boolean | null;
  readonly isBlock: boolean;
}

/** A map or a list, as far as adding to it and taking from it needs. */
export interface Shelf<Place extends Span = Span> {
  /** Where the brackets stand, if it is in flow style. */
  readonly brackets?: Span;
  readonly column: number;
  readonly items: readonly Place[];
}

/** A pair with its key, or a list's item with its dash. */
export interface Item extends Span {
  readonly key?: Tree;
  readonly value: Tree;
}

export interface Branch extends Span, Shelf<Item> {
  readonly kind: 'map' | 'list';
}

/** `borrowed` is an alias of a map or a list, whose text lies elsewhere. */
export type Tree = Leaf | Branch | (Span & { readonly kind: 'borrowed' });

export interface Parsed {
  readonly root?: Tree;
  /** Where anchors and aliases stand. */
  readonly ties: readonly number[];
}

export class Unreadable extends Error {
  constructor(
    reason: string,
    readonly at: number,
  ) {
    super(reason);
  }
}

export const nameOf = ({ key }: Item): string => (key?.kind === 'leaf' ? key.text : '');

export const itemNamed = ({ items }: Branch, name: string): Item | undefined =>
  items.find((item) => nameOf(item) === name);

export const spanOf = ({ start, end }: Span): Span => ({ start, end });

export const shelfOf = ({ brackets, column, items }: Shelf): Shelf => ({ brackets, column, items: items.map(spanOf) });

export const isEmpty = (tree: Tree): boolean =>
  tree.kind === 'leaf' ? tree.value === null || tree.value === '' : tree.kind !== 'borrowed' && !tree.items.length;

const DEEPEST_NESTING = 100;
const MOST_ALIASED_CHARACTERS = 2_000_000;
const ITEM_OPENERS: readonly string[] = ['seq-item-ind', 'explicit-key-ind', 'map-value-ind', 'anchor', 'tag'];

/** Feeds the parser by hand, to stop at runaway nesting before it costs time or stack. */
function* tokensOf(source: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error') throw new Unreadable(token.message, token.offset);
      yield token;
    }
    if (parser.stack.length > DEEPEST_NESTING)
      throw new Unreadable(`It nests more than ${DEEPEST_NESTING} levels deep`, parser.offset);
  }
  yield* parser.end();
}

function contentsOf(source: string): ParsedNode | null {
  // YAML counts this as a line break, the library does so only in places, and an editor turns it into one.
  const strayReturn = source.search(/\r(?!\n)/);
  if (strayReturn >= 0) throw new Unreadable('This line holds a stray carriage return', strayReturn);
  // The library's own check of keys is quadratic, and its error leaves no room for a repair.
  const composer = new Composer({ schema: 'core', resolveKnownTags: false, uniqueKeys: false, keepSourceTokens: true });
  const [first, second] = composer.compose(tokensOf(source), true, source.length);
  const error = first?.errors[0];
  if (error) throw new Unreadable(error.message, error.pos[0]);
  if (second) throw new Unreadable('A line of dots or dashes ends it early', second.range[0]);
  return first?.contents ?? null;
}

/** Parses YAML into values and their positions, or throws `Unreadable`. `placed` moves each position. */
export function parseTree(source: string, placed: (offset: number) => number): Parsed {
  const anchors = new Map<string, { tree: Tree; size: number }>();
  const ties: number[] = [];
  let aliased = 0;

  function nothingAt(offset: number): Leaf {
    while (source[offset - 1] === ' ' || source[offset - 1] === '\t') offset--;
    return { kind: 'leaf', start: placed(offset), end: placed(offset), text: '', value: null, isBlock: false };
  }

  function itemOf(token: CST.CollectionItem | undefined, value: Tree, key?: Tree): Item {
    const opener = token?.start.find(({ type }) => ITEM_OPENERS.includes(type));
    return { start: opener ? placed(opener.offset) : (key ?? value).start, end: value.end, key, value };
  }

  function bare(node: ParsedNode): Tree {
    const [from, to] = node.range;
    const span = { start: placed(from), end: placed(to) };
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor) throw new Unreadable(`The alias *${node.source} has no finished anchor before it`, from);
      aliased += anchor.size;
      if (aliased > MOST_ALIASED_CHARACTERS) throw new Unreadable('Its aliases repeat too much text', from);
      ties.push(span.start);
      return anchor.tree.kind === 'leaf' ? { ...anchor.tree, ...span, isBlock: false } : { kind: 'borrowed', ...span };
    }
    if (isScalar(node)) {
      if (from === to) return nothingAt(from);
      const { source: text, value: read } = node;
      const value = read === null || typeof read === 'number' || typeof read === 'boolean' ? read : text;
      const isBlock = node.srcToken?.type === 'block-scalar';
      const end = isBlock ? placed(to - (/\r?\n$/.exec(source.slice(from, to))?.[0].length ?? 0)) : span.end;
      return { kind: 'leaf', start: span.start, end, text, value, isBlock };
    }
    const token = node.srcToken;
    const items = isMap(node)
      ? node.items.map((pair) => {
          const key = treeOf(pair.key);
          return itemOf(pair.srcToken, pair.value ? treeOf(pair.value) : nothingAt(pair.key.range[1]), key);
        })
      : node.items.map((item, i) => itemOf(token?.items[i], treeOf(item)));
    const kind = isMap(node) ? 'map' : 'list';
    const column = token?.indent ?? 0;
    if (node.flow) return { kind, ...span, brackets: span, column, items };
    return { kind, start: span.start, end: items.at(-1)?.end ?? span.end, column, items };
  }

  function treeOf(node: ParsedNode): Tree {
    if (isAlias(node) || !node.anchor) return bare(node);
    anchors.delete(node.anchor);
    const aliasedBefore = aliased;
    const tree = bare(node);
    anchors.set(node.anchor, { tree, size: 1 + tree.end - tree.start + aliased - aliasedBefore });
    ties.push(tree.start);
    return tree;
  }

  const contents = contentsOf(source);
  return { root: contents ? treeOf(contents) : undefined, ties };
}
