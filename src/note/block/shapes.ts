import * as v from 'valibot';
import { type Field, suggestOption } from '../../voyage/model/fields';
import { keysOf, looseKey } from '../../text/keys';
import { commaList, termIn } from '../markdown/links';
import { type Branch, branchNamed, isBlank, type Place, rawOf, textTree, type Tree } from './tree';

/** Collects mistakes, so that reading can go on and show them all at once. */
export interface Checker {
  readonly report: (at: Place, message: string) => undefined;
  /** Where a key that is unknown in a group does belong, if anywhere. */
  readonly homeOf: (key: string, group: string) => string | undefined;
}

/** For a value that is taken if it can be read, and passed over if not. */
export const QUIET: Checker = { report: () => undefined, homeOf: () => '' };

export type Read<Value> = (tree: Tree, checker: Checker) => Value | undefined;

/** One key of the block: a `Field` that knows its lines, and may have keys of its own. */
export interface Key<Value = unknown> extends Pick<Field<Value>, 'help' | 'samples'> {
  readonly read: Read<Value>;
  /** A line of help for a sample that has its own. */
  readonly sampleHelp?: Readonly<Record<string, string>>;
  readonly aliases?: readonly string[];
  /** The chosen rules do not take it. */
  readonly absent?: boolean;
  readonly group?: GroupShape;
}

export interface GroupShape {
  /** "a leg", as messages call it. */
  readonly title: string;
  readonly keys: Readonly<Record<string, Key>>;
  /** The key that a bare value stands for. */
  readonly short?: string;
}

export type Keys<Values> = { readonly [Name in keyof Values]: Key<Values[Name]> };

export type Group<Values> = Partial<Values> & {
  readonly at: Place;
  /** Where each key with a value stands, even if the value could not be read. */
  readonly given: Partial<Record<keyof Values, Place>>;
};

export type ValueOf<Shape> = Shape extends Key<infer Value> ? Value : never;

export const bySchema =
  <Value>(schema: v.GenericSchema<unknown, Value>): Read<Value> =>
  (tree, { report }) => {
    const result = v.safeParse(schema, rawOf(tree));
    return result.success ? result.output : report(tree.at, result.issues[0].message);
  };

export const key = <Value>(read: Read<Value>, help: string, ...samples: string[]): Key<Value> => ({
  read,
  help,
  samples,
});

export const field = <Value>(schema: v.GenericSchema<unknown, Value>, help: string, ...samples: string[]): Key<Value> =>
  key(bySchema(schema), help, ...samples);

export const onlyIf = <Value>(isTaken: boolean, taken: Key<Value>): Key<Value> => ({ ...taken, absent: !isTaken });

export const takenKeys = ({ keys }: Pick<GroupShape, 'keys'>): [string, Key][] =>
  Object.entries(keys).filter(([, { absent }]) => !absent);

/** The proper name of a key, however it was typed. */
export const keyNamed = <Name extends string>(keys: Readonly<Record<Name, Key>>, typed: string): Name | undefined => {
  const loose = looseKey(typed);
  return keysOf(keys).find(
    (name) => !keys[name].absent && (looseKey(name) === loose || keys[name].aliases?.includes(loose)),
  );
};

export function keyUnder(parent: Key | undefined, typed: string): Key | undefined {
  const keys = parent?.group?.keys ?? {};
  return keys[keyNamed(keys, typed) ?? ''];
}

export interface GroupKey<Values> extends Key<Group<Values>> {
  readonly group: GroupShape;
}

export function group<Values extends object>(
  title: string,
  help: string,
  keys: Keys<Values> & GroupShape['keys'],
  short?: keyof Values & string,
): GroupKey<Values> {
  const typed: Keys<Values> = keys;
  const names = takenKeys({ keys }).map(([name]) => name);

  /** Catches `name: Mira, role: mate` without its braces, or `{ name: Mira role: mate }` without its comma. */
  function checkRunOn(value: Tree, { report }: Checker): void {
    if (!('text' in value) || !value.bare) return;
    const words = value.text.replace(/`[^`]*`|\[\[[^[\]]*\]\]/g, '').match(/\b[a-z-]+(?=:)/g) ?? [];
    const swallowed = words.find((word) => names.includes(word));
    if (swallowed)
      report(
        value.at,
        `"${value.text}" runs into the key ${swallowed}. Give each key its own line, or write { key: value, key: value }. If it is all one text, put it in quotes.`,
      );
  }

  function read(tree: Tree, checker: Checker): Group<Values> | undefined {
    const { at } = tree;
    const branches = 'entries' in tree ? tree.entries : short && 'text' in tree && [{ key: short, at, value: tree }];
    if (!branches) return checker.report(at, `Write ${title} as keys with values, such as ${names[0] ?? 'key'}: …`);
    const values: Partial<Values> = {};
    const given: Partial<Record<keyof Values, Place>> = {};
    for (const branch of branches) {
      const name = keyNamed<keyof Values & string>(typed, branch.key);
      if (name === undefined) {
        const home = keyNamed(typed, `${branch.key}s`) ? undefined : checker.homeOf(branch.key, title);
        const fix = home ?? (names.length ? suggestOption(branch.key, names) : 'Remove it.');
        checker.report(branch.at, `"${branch.key}" is not a key of ${title}. ${fix}`);
      } else if (!isBlank(branch.value)) {
        const first = given[name];
        if (first) checker.report(branch.at, `${name} is given twice, here and on line ${first.line}. Keep one.`);
        given[name] ??= branch.at;
        checkRunOn(branch.value, checker);
        values[name] = typed[name].read(branch.value, checker);
      }
    }
    return { ...values, at, given };
  }

  return { help, samples: [], read, group: { title, keys, short } };
}

/** A list's items without its empty rows. Text is a list with commas, and a lone map is a list of one. */
export function itemsOf(tree: Tree): readonly Tree[] {
  if ('text' in tree) return commaList(tree.text).map((text) => ({ ...tree, text }));
  return ('items' in tree ? tree.items : [tree]).filter((item) => !isBlank(item));
}

export const listOf = <Value>(item: Key<Value>, limit: number, plural: string): Key<Value[]> => ({
  ...item,
  read(tree, checker) {
    // A template leaves rows whose keys have no values.
    const items = itemsOf(tree).filter(
      (row) => !('entries' in row && row.entries.every(({ value }) => isBlank(value))),
    );
    if (items.length > limit)
      return checker.report(tree.at, `This is past the limit of ${limit} ${plural}. List fewer.`);
    return items.flatMap((each) => {
      const value = item.read(each, checker);
      return value === undefined ? [] : [value];
    });
  },
});

/** Names with values, in the order written: `{a: 1}`, `[{a: 1}]`, `[{name: a, desc: 1}]` or `a 1, b 2`. */
export function namedValues(tree: Tree): Branch[] {
  const branches = itemsOf(tree).flatMap((item): readonly Branch[] => {
    const { at } = item;
    if ('items' in item) {
      const [name, value] = item.items;
      return [
        name && value && 'text' in name && !item.items[2]
          ? { key: name.text, at, value }
          : { key: '[…]', at, value: item },
      ];
    }
    if ('text' in item) {
      const split = item.text.search(/[\s:(][+\-−–]? ?\d\S{0,9}( days)?\)?$|$/);
      return [{ key: item.text.slice(0, split), at, value: textTree(item.text.slice(split + 1), at) }];
    }
    const name = branchNamed(item, 'name');
    const [value, another] = item.entries.filter((branch) => branch !== name);
    return name && 'text' in name.value && !another
      ? [{ key: name.value.text, at, value: value?.value ?? textTree('', at) }]
      : item.entries;
  });
  return branches.map((branch) => ({ ...branch, key: termIn(branch.key) }));
}
