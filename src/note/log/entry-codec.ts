import * as v from 'valibot';
import type { Entry } from '../../voyage/model/entry';
import { closestOption, suggestOption } from '../../voyage/model/fields';
import type { RuleSet } from '../../voyage/model/rule-set';
import { keysOf } from '../../text/keys';
import { TRAILING_FIELDS, type FieldCodecs, LEADING_FIELDS, OUTCOME_FIELDS, PLAN_FIELDS } from './entry-fields';
import { checkDuplicateKeys } from './duplicate-keys';
import { type ScalarValue, printScalar } from '../yaml/print';
import { removeItems, replaceSpan } from '../yaml/splice';
import { type Diagnostic, errorAt, type Repair } from '../diagnostic';
import { createRepair } from './repair';
import { findPair, textOf, type YamlCollection, type YamlItem, type YamlScalar } from '../yaml/tree';

/** The keys that any entry may have, which no rule set can use for a fact. */
export const ENTRY_KEYS: ReadonlySet<string> = new Set(
  [...Object.values({ ...LEADING_FIELDS, ...OUTCOME_FIELDS, ...TRAILING_FIELDS }), ...Object.values(PLAN_FIELDS)].map(
    ([key]) => key,
  ),
);

function printFields<Values>(
  fields: FieldCodecs<Values>,
  values: Partial<Values>,
): [string, ScalarValue | undefined][] {
  return keysOf<keyof Values & string>(fields).map((field) => {
    const [key, { print }] = fields[field];
    const value = values[field];
    return [key, value === undefined ? undefined : print(value)];
  });
}

/** An entry as the flat map that is stored. */
export function printEntry(entry: Entry): Map<string, ScalarValue> {
  const clash = Object.keys(entry.facts).find((key) => ENTRY_KEYS.has(key));
  if (clash) throw new Error(`The entry cannot be saved: its rules use the log's own key "${clash}".`);
  const pairs = [
    ...printFields(LEADING_FIELDS, entry),
    ...Object.entries(entry.facts),
    ...printFields(PLAN_FIELDS, entry.outcome.plan ?? {}),
    ...printFields(OUTCOME_FIELDS, entry.outcome),
    ...printFields(TRAILING_FIELDS, entry),
  ];
  return new Map(pairs.filter((pair): pair is [string, ScalarValue] => pair[1] !== undefined));
}

/** Offers the number that was meant, when a letter stands for the digit it looks like or a stray mark crept in. */
function offerNumber(yaml: string, scalar: YamlScalar, schema: v.GenericSchema): Repair[] {
  const digits = scalar.text
    .replace(/[oO]/g, '0')
    .replace(/[lI]/g, '1')
    .replace(/\p{Pd}+ */gu, '-')
    .replace(/,(?=\d\d?$)/, '.')
    .replace(/[\s,.;'`]$/, '');
  if (!/\d/.test(scalar.text) || !/^[+-]?\d+(\.\d+)?$/.test(digits) || !v.is(schema, Number(digits))) return [];
  return [createRepair(yaml, `Change it to ${Number(digits)}`, [replaceSpan(scalar, printScalar(Number(digits)))])];
}

export function unknownKeyError(
  yaml: string,
  map: YamlCollection,
  item: YamlItem,
  known: readonly string[],
): Diagnostic {
  const closest = closestOption(item.key, known);
  const meant = closest && !findPair(map, closest) ? closest : undefined;
  const fix = meant ? suggestOption(item.key, known) : 'Correct its spelling or remove it.';
  return errorAt(item.at, `The log has no key "${item.key}". ${fix}`, [
    ...(meant && item.keyNode ? [createRepair(yaml, `Change it to ${meant}`, [replaceSpan(item.keyNode, meant)])] : []),
    createRepair(yaml, 'Remove it', removeItems(yaml, map, [item])),
  ]);
}

/** The inverse of `printEntry`, or all that is wrong with the stored map. */
export function readEntry(yaml: string, { at, value: map }: YamlItem, rules: RuleSet): Entry | Diagnostic[] {
  if (map.kind !== 'map')
    return [errorAt(at, 'This is not an entry, which has keys such as n, day and kind. Remove it.')];
  const pairs = new Map(map.items.map((item) => [item.key, item]));
  const duplicate = pairs.size < map.items.length && checkDuplicateKeys(yaml, map);
  if (duplicate) return [duplicate];
  const errors = new Map<YamlItem, Diagnostic>();

  function read<Value>(
    item: YamlItem,
    schema: v.GenericSchema<unknown, Value>,
    input: string | number,
  ): Value | undefined {
    const { value: scalar } = item;
    const result = scalar.kind === 'scalar' && v.safeParse(schema, input);
    if (result && result.success) return result.output;
    const cause = result ? result.issues[0].message : 'This takes a single value, not a list or nested keys.';
    const repairs = scalar.kind === 'scalar' ? offerNumber(yaml, scalar, schema) : [];
    errors.set(item, errorAt(item.at, `The log's "${item.key}" cannot be read. ${cause}`, repairs));
    return undefined;
  }

  function readFields<Values>(fields: FieldCodecs<Values>): Partial<Values> {
    const values: Partial<Values> = {};
    for (const field of keysOf<keyof Values & string>(fields)) {
      const [key, { schema }] = fields[field];
      const item = pairs.get(key);
      if (item) values[field] = read(item, schema, textOf(item.value) ?? '');
    }
    return values;
  }

  const { n, day, kind, ...leading } = readFields(LEADING_FIELDS);
  const plan = readFields(PLAN_FIELDS);
  const outcome = { ...(Object.keys(plan).length ? { plan } : {}), ...readFields(OUTCOME_FIELDS) };
  const trailing = readFields(TRAILING_FIELDS);
  const facts: Record<string, string | number> = {};
  for (const [key, item] of pairs) {
    if (ENTRY_KEYS.has(key)) continue;
    const schema = Object.hasOwn(rules.facts, key) ? rules.facts[key] : undefined;
    if (!schema) {
      errors.set(item, unknownKeyError(yaml, map, item, [...ENTRY_KEYS, ...Object.keys(rules.facts)]));
      break;
    }
    const fact =
      item.value.kind === 'scalar' && typeof item.value.value === 'number'
        ? item.value.value
        : (textOf(item.value) ?? '');
    read(item, schema, fact);
    facts[key] = fact;
  }
  if (errors.size) return map.items.flatMap((item) => errors.get(item) ?? []);
  if (n !== undefined && day !== undefined && kind) return { n, day, kind, ...leading, outcome, facts, ...trailing };
  const missing = n === undefined ? 'n' : day === undefined ? 'day' : 'kind';
  return [errorAt(at, `This entry has no "${missing}". Add it, as the other entries have it.`)];
}

/** Whether two entries that were read from a note say the same. */
export const isSameEntry = (a: Entry, b: Entry | undefined): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);
