// The one YAML tree, which blocks, linked notes and the log are all read from.
import { looseKey } from '../../text/keys';
import type { RawValue } from '../../voyage/model/fields';
import type { Location } from '../diagnostic';

export type LineLocation = Location & { readonly line: number };

export interface Span {
  readonly start: number;
  /** After the last character that counts: trailing comments and line breaks lie outside. */
  readonly end: number;
}

interface LocatedSpan extends Span {
  readonly at: LineLocation;
}

export interface YamlScalar extends LocatedSpan {
  readonly kind: 'scalar';
  /** As typed, so that `007` and `no` stay what they were. */
  readonly text: string;
  readonly value: string | number | boolean | null;
  readonly isBlock?: boolean;
  /** In quotes, and without the tag `!` that marks text as typed bare. */
  readonly isQuoted?: boolean;
}

/** As much of a map or a list as adding and removing items needs. */
export interface CollectionLayout<Item extends Span = Span> {
  /** Where the brackets stand, if it is in flow style. */
  readonly brackets?: Span;
  readonly column: number;
  readonly items: readonly Item[];
}

/** A map's pair, or a list's item with its dash and an empty key. */
export interface YamlItem extends LocatedSpan {
  readonly key: string;
  readonly keyNode?: YamlNode;
  readonly value: YamlNode;
}

/** A map keeps its order and its duplicate keys. An `alias` is a collection left unexpanded, and has no items. */
export interface YamlCollection extends LocatedSpan, CollectionLayout<YamlItem> {
  readonly kind: 'map' | 'list' | 'alias';
}

export type YamlNode = YamlScalar | YamlCollection;

export const spanOf = ({ start, end }: Span): Span => ({ start, end });

const NO_SPAN: Span = { start: 0, end: 0 };

export function scalarNode(text: string, at: LineLocation): YamlNode {
  return { kind: 'scalar', text, value: text, at, ...NO_SPAN };
}

export const pairOf = (key: string, value: YamlNode, at = value.at): YamlItem => ({ key, value, at, ...NO_SPAN });

export function mapNode(items: readonly YamlItem[], at: LineLocation): YamlCollection {
  return { kind: 'map', items, column: 0, at, ...NO_SPAN };
}

export function listNode(values: readonly YamlNode[], at: LineLocation): YamlCollection {
  const items = values.map((value) => pairOf('', value));
  return { ...mapNode(items, at), kind: 'list' };
}

export const isBlank = (node: YamlNode): boolean => node.kind === 'scalar' && !node.text.trim();

export const isEmpty = (node: YamlNode): boolean =>
  node.kind === 'scalar' ? node.value === null || node.value === '' : node.kind !== 'alias' && !node.items.length;

export const pairsIn = (node?: YamlNode): readonly YamlItem[] => (node?.kind === 'map' ? node.items : []);

export const findPair = (node: YamlNode | undefined, name: string): YamlItem | undefined =>
  pairsIn(node).find(({ key }) => key === name);

/** Whatever the key's case and spacing. */
export const findLoosePair = (node: YamlNode, name: string): YamlItem | undefined =>
  pairsIn(node).find(({ key }) => looseKey(key) === looseKey(name));

export const textOf = (node?: YamlNode): string | undefined => (node?.kind === 'scalar' ? node.text : undefined);

export function toRawValue(node: YamlNode): RawValue {
  if (node.kind === 'scalar') return node.text;
  if (node.kind === 'list') return node.items.map(({ value }) => toRawValue(value));
  return Object.fromEntries(node.items.map(({ key, value }) => [key, toRawValue(value)]));
}
