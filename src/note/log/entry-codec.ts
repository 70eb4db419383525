import * as v from 'valibot';
import type { Entry } from '../../voyage/model/entry';
import { suggestOption } from '../../voyage/model/fields';
import type { RuleSet } from '../../voyage/model/rule-set';
import { keysOf } from '../../text/keys';
import { CLOSING, type Columns, OPENING, OUTCOME, PLAN } from './columns';
import { doubledKeys } from './doubled-keys';
import { type Cell, printCell } from './print';
import type { Fix, Problem } from './problem';
import { removing, replacing } from './splice';
import { type Branch, type Item, itemNamed, type Leaf, nameOf } from './tree';

/** The keys that any entry may have, which no rule set can use for a fact. */
export const ENTRY_KEYS: ReadonlySet<string> = new Set(
  [...Object.values({ ...OPENING, ...OUTCOME, ...CLOSING }), ...Object.values(PLAN)].map(([key]) => key),
);

function printColumns<Values>(columns: Columns<Values>, values: Partial<Values>): [string, Cell | undefined][] {
  return keysOf<keyof Values & string>(columns).map((field) => {
    const [key, { print }] = columns[field];
    const value = values[field];
    return [key, value === undefined ? undefined : print(value)];
  });
}

/** An entry as the flat map that is stored. */
export function printEntry(entry: Entry): Map<string, Cell> {
  const clash = Object.keys(entry.facts).find((key) => ENTRY_KEYS.has(key));
  if (clash) throw new Error(`The entry cannot be saved: its rules use the log's own key "${clash}".`);
  const cells = [
    ...printColumns(OPENING, entry),
    ...Object.entries(entry.facts),
    ...printColumns(PLAN, entry.outcome.plan ?? {}),
    ...printColumns(OUTCOME, entry.outcome),
    ...printColumns(CLOSING, entry),
  ];
  return new Map(cells.filter((pair): pair is [string, Cell] => pair[1] !== undefined));
}

/** Offers the number that was meant, when a letter stands for the digit it looks like or a stray mark crept in. */
function retyping(leaf: Leaf, schema: v.GenericSchema): Fix[] {
  const digits = leaf.text
    .replace(/[oO]/g, '0')
    .replace(/[lI]/g, '1')
    .replace(/\p{Pd}+ */gu, '-')
    .replace(/,(?=\d\d?$)/, '.')
    .replace(/[\s,.;'`]$/, '');
  if (!/\d/.test(leaf.text) || !/^[+-]?\d+(\.\d+)?$/.test(digits) || !v.is(schema, Number(digits))) return [];
  return [{ label: `Change it to ${Number(digits)}`, edits: [replacing(leaf, printCell(Number(digits)))] }];
}

export function unknownKey(yaml: string, map: Branch, item: Item, known: readonly string[]): Problem {
  const name = nameOf(item);
  const hint = suggestOption(name, known);
  const meant = known.find((key) => hint === `Did you mean ${key}?` && !itemNamed(map, key));
  const renaming = meant && item.key ? [{ label: `Change it to ${meant}`, edits: [replacing(item.key, meant)] }] : [];
  return {
    at: item.start,
    message: `The log has no key "${name}". ${meant ? hint : 'Correct its spelling or remove it.'}`,
    fixes: [...renaming, { label: 'Remove it', edits: removing(yaml, map, [item]) }],
  };
}

/** The inverse of `printEntry`, or all that is wrong with the stored map. */
export function readEntry(yaml: string, { start, value: map }: Item, rules: RuleSet): Entry | Problem[] {
  if (map.kind !== 'map')
    return [{ at: start, message: 'This is not an entry, which has keys such as n, day and kind. Remove it.' }];
  const cells = new Map(map.items.map((item) => [nameOf(item), item]));
  const doubled = cells.size < map.items.length && doubledKeys(yaml, map);
  if (doubled) return [doubled];
  const problems: Problem[] = [];

  function read<Value>(item: Item, schema: v.GenericSchema<unknown, Value>, input: string | number): Value | undefined {
    const { start: at, value: leaf } = item;
    const result = leaf.kind === 'leaf' && v.safeParse(schema, input);
    if (result && result.success) return result.output;
    const cause = result ? result.issues[0].message : 'This takes a single value, not a list or nested keys.';
    const fixes = leaf.kind === 'leaf' ? retyping(leaf, schema) : [];
    problems.push({ at, message: `The log's "${nameOf(item)}" cannot be read. ${cause}`, fixes });
    return undefined;
  }

  const textOf = ({ value }: Item): string => (value.kind === 'leaf' ? value.text : '');

  function readColumns<Values>(columns: Columns<Values>): Partial<Values> {
    const values: Partial<Values> = {};
    for (const field of keysOf<keyof Values & string>(columns)) {
      const [key, { schema }] = columns[field];
      const item = cells.get(key);
      if (item) values[field] = read(item, schema, textOf(item));
    }
    return values;
  }

  const { n, day, kind, ...opening } = readColumns(OPENING);
  const plan = readColumns(PLAN);
  const outcome = { ...(Object.keys(plan).length ? { plan } : {}), ...readColumns(OUTCOME) };
  const closing = readColumns(CLOSING);
  const facts: Record<string, string | number> = {};
  for (const [key, item] of cells) {
    if (ENTRY_KEYS.has(key)) continue;
    const schema = Object.hasOwn(rules.facts, key) ? rules.facts[key] : undefined;
    if (!schema) {
      problems.push(unknownKey(yaml, map, item, [...ENTRY_KEYS, ...Object.keys(rules.facts)]));
      break;
    }
    const fact = item.value.kind === 'leaf' && typeof item.value.value === 'number' ? item.value.value : textOf(item);
    read(item, schema, fact);
    facts[key] = fact;
  }
  if (problems.length) return problems.sort((a, b) => a.at - b.at);
  if (n !== undefined && day !== undefined && kind) return { n, day, kind, ...opening, outcome, facts, ...closing };
  const missing = n === undefined ? 'n' : day === undefined ? 'day' : 'kind';
  return [{ at: start, message: `This entry has no "${missing}". Add it, as the other entries have it.` }];
}

/** Whether two entries that were read from a note say the same. */
export const isSameEntry = (a: Entry, b: Entry | undefined): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);
