// The parts that block-keys.ts is built from: a key, a group of keys and a list.
import * as v from 'valibot';
import { closestOption, type Field, suggestOption } from '../../voyage/model/fields';
import { keysOf, looseKey } from '../../text/keys';
import type { Repair } from '../diagnostic';
import { splitCommaList, parseTerm } from '../markdown/links';
import {
  type YamlItem,
  findLoosePair,
  isBlank,
  type LineLocation,
  pairOf,
  toRawValue,
  scalarNode,
  type YamlNode,
} from '../yaml/tree';
import { spellingRepairs } from './repairs';
import { PROSE_KEYS } from './strict-yaml';

/** Collects errors and warnings, so that reading can go on and show them all at once. A repair edits the block's source. */
export interface Checker {
  readonly report: (at: LineLocation, message: string, repairs?: readonly Repair[]) => undefined;
  readonly warn: Checker['report'];
  /** Where a key that is unknown in a group does belong, if anywhere. */
  readonly explainMisplacedKey: (key: string, group: string) => string | undefined;
}

/** For a value that is taken if it can be read, and passed over if not. */
export const SILENT_CHECKER: Checker = {
  report: () => undefined,
  warn: () => undefined,
  explainMisplacedKey: () => '',
};

export type ValueReader<Value> = (node: YamlNode, checker: Checker) => Value | undefined;

/** One key of the block: a `Field` that knows its lines, and may have keys of its own. */
export interface KeySchema<Value = unknown> extends Pick<Field<Value>, 'help' | 'samples'> {
  readonly read: ValueReader<Value>;
  /** A line of help for a sample that has its own. */
  readonly sampleHelp?: Readonly<Record<string, string>>;
  readonly aliases?: readonly string[];
  /** The chosen rules do not take it. */
  readonly absent?: boolean;
  readonly group?: GroupSchema;
  readonly isList?: boolean;
  /** Spells out a group that is written in short, as `read` does. */
  readonly expand?: (node: YamlNode) => YamlNode;
  /** A list's items, where they can be written in more ways than `listValues` knows. */
  readonly itemsIn?: (node: YamlNode) => readonly YamlItem[];
  /** The value under each name, where the names are the GM's own. */
  readonly each?: KeySchema;
}

export interface GroupSchema {
  /** "a leg", as messages call it. */
  readonly title: string;
  readonly keys: Readonly<Record<string, KeySchema>>;
  /** The key that a bare value stands for. */
  readonly short?: string;
}

export type KeySchemas<Values> = { readonly [Name in keyof Values]: KeySchema<Values[Name]> };

export type Group<Values> = Partial<Values> & {
  readonly at: LineLocation;
  /** Where each key with a value stands, even if the value could not be read. */
  readonly given: Partial<Record<keyof Values, LineLocation>>;
};

export type ValueOf<Shape> = Shape extends KeySchema<infer Value> ? Value : never;

export const bySchema =
  <Value>(schema: v.GenericSchema<unknown, Value>): ValueReader<Value> =>
  (node, { report }) => {
    const result = v.safeParse(schema, toRawValue(node));
    return result.success ? result.output : report(node.at, result.issues[0].message);
  };

export const key = <Value>(read: ValueReader<Value>, help: string, ...samples: string[]): KeySchema<Value> => ({
  read,
  help,
  samples,
});

export const field = <Value>(
  schema: v.GenericSchema<unknown, Value>,
  help: string,
  ...samples: string[]
): KeySchema<Value> => key(bySchema(schema), help, ...samples);

export const onlyIf = <Value>(isTaken: boolean, taken: KeySchema<Value>): KeySchema<Value> => ({
  ...taken,
  absent: !isTaken,
});

export const acceptedKeys = ({ keys }: Pick<GroupSchema, 'keys'>): [string, KeySchema][] =>
  Object.entries(keys).filter(([, { absent }]) => !absent);

/** The proper name of a key, however it was typed. */
export const keyNamed = <Name extends string>(
  keys: Readonly<Record<Name, KeySchema>>,
  typed: string,
): Name | undefined => {
  const loose = looseKey(typed);
  return keysOf(keys).find(
    (name) => !keys[name].absent && (looseKey(name) === loose || keys[name].aliases?.includes(loose)),
  );
};

export function keyUnder(parent: KeySchema | undefined, typed: string): KeySchema | undefined {
  const keys = parent?.group?.keys ?? {};
  return parent?.each ?? keys[keyNamed(keys, typed) ?? ''];
}

export interface GroupKey<Values> extends KeySchema<Group<Values>> {
  readonly group: GroupSchema;
}

export function group<Values extends object>(
  title: string,
  help: string,
  keys: KeySchemas<Values> & GroupSchema['keys'],
  short?: keyof Values & string,
): GroupKey<Values> {
  const typed: KeySchemas<Values> = keys;
  const names = acceptedKeys({ keys }).map(([name]) => name);

  /** Catches `ship: Wren, hull: 200` without its braces, or `{ name: Mira role: mate }` without its comma. */
  function checkRunOn({ key, value }: YamlItem, ownKeys: GroupSchema['keys'], { report }: Checker): void {
    if (value.kind !== 'scalar' || value.isQuoted || value.isBlock || !value.text.includes(':')) return;
    const words = value.text
      .replace(/`[^`]*`|\[\[[^[\]]*\]\]/g, '_')
      .matchAll(/([,;] ?)?\b([a-z-]+)(?=:( ?[+\-−]?\d)?)/gi);
    // A capital is as likely to be part of a title, unless something else marks the word as a key.
    const isKey = ({ 1: comma, 2: word = '', 3: number, index }: RegExpExecArray): boolean =>
      word === word.toLowerCase() ||
      (PROSE_KEYS.test(looseKey(key))
        ? /[+\-−]/.test(number ?? '')
        : !!index && (!!(comma ?? number) || key !== key.toLowerCase()));
    const swallowed = [...words].find(
      (match) => keyNamed({ ...keys, ...ownKeys }, match[2] ?? '') && isKey(match),
    )?.[2];
    if (swallowed)
      report(
        value.at,
        `"${value.text}" runs into the key ${swallowed}. Give each key its own line, or write { key: value, key: value }. If it is all one text, put it in quotes.`,
      );
  }

  function read(node: YamlNode, checker: Checker): Group<Values> | undefined {
    const { at } = node;
    const pairs = node.kind === 'map' ? node.items : short && node.kind === 'scalar' && [pairOf(short, node)];
    if (!pairs) return checker.report(at, `Write ${title} as keys with values, such as ${names[0] ?? 'key'}: …`);
    const values: Partial<Values> = {};
    const given: Partial<Record<keyof Values, LineLocation>> = {};
    for (const pair of pairs) {
      const name = keyNamed<keyof Values & string>(typed, pair.key);
      if (name === undefined) {
        const hint = keyNamed(typed, `${pair.key}s`) ? undefined : checker.explainMisplacedKey(pair.key, title);
        const fix = hint ?? (names.length ? suggestOption(pair.key, names) : 'Remove it.');
        checker.report(
          pair.at,
          `"${pair.key}" is not a key of ${title}. ${fix}`,
          hint === undefined ? spellingRepairs(pair.at, pair.key, closestOption(pair.key, names)) : [],
        );
      } else if (!isBlank(pair.value)) {
        const first = given[name];
        const fix = typed[name].isList || typed[name].group ? 'Join the two into one' : 'Keep one';
        if (first) checker.report(pair.at, `${name} is given twice, here and on line ${first.line}. ${fix}.`);
        given[name] ??= pair.at;
        checkRunOn(pair, typed[name].group?.keys ?? {}, checker);
        values[name] = typed[name].read(pair.value, checker);
      }
    }
    return { ...values, at, given };
  }

  return { help, samples: [], read, group: { title, keys, short } };
}

/** A list's items without its empty rows. Text is a list with commas, and a lone map is a list of one. */
export function listValues(node: YamlNode): readonly YamlNode[] {
  if (node.kind === 'scalar') return splitCommaList(node.text).map((text) => ({ ...node, text }));
  return (node.kind === 'list' ? node.items.map(({ value }) => value) : [node]).filter((item) => !isBlank(item));
}

/** A template leaves rows whose keys have no values. */
export const isEmptyRow = (row: YamlNode): boolean =>
  row.kind === 'map' && row.items.every(({ value }) => isBlank(value));

export const listOf = <Value>(item: KeySchema<Value>, limit: number, plural: string): KeySchema<Value[]> => ({
  ...item,
  isList: true,
  read(node, checker) {
    const items = listValues(node).filter((row) => !isEmptyRow(row));
    if (items.length > limit)
      return checker.report(node.at, `This is past the limit of ${limit} ${plural}. List fewer.`);
    return items.flatMap((each) => {
      const value = item.read(each, checker);
      return value === undefined ? [] : [value];
    });
  },
});

/** Names with values, in the order written: `{a: 1}`, `[{a: 1}]`, `[{name: a, desc: 1}]` or `a 1, b 2`. */
export function namedValues(node: YamlNode): YamlItem[] {
  const pairs = listValues(node).flatMap((item): readonly YamlItem[] => {
    const { at } = item;
    if (item.kind === 'list') {
      const [name, value, another] = item.items.map((one) => one.value);
      return [name?.kind === 'scalar' && value && !another ? pairOf(name.text, value, at) : pairOf('[…]', item)];
    }
    if (item.kind === 'scalar') {
      const split = item.text.search(/[\s:(][+\-−–]? ?\d\S{0,9}( days)?\)?$|$/);
      return [pairOf(item.text.slice(0, split), scalarNode(item.text.slice(split + 1), at))];
    }
    const name = findLoosePair(item, 'name');
    const [value, another] = item.items.filter((pair) => pair !== name);
    return name && name.value.kind === 'scalar' && !another
      ? [pairOf(name.value.text, value?.value ?? scalarNode('', at), at)]
      : item.items;
  });
  return pairs.map((pair) => ({ ...pair, key: parseTerm(pair.key) }));
}
