import * as v from 'valibot';
import type { Entry, ReplacedTake, Plan } from '../../voyage/model/entry';
import { closestOption, suggestOption } from '../../voyage/model/fields';
import type { RuleSet } from '../../voyage/model/rule-set';
import { keysOf } from '../../text/keys';
import { TRAILING_FIELDS, type FieldCodecs, LEADING_FIELDS, OUTCOME_FIELDS, PLAN_FIELDS } from './entry-fields';
import { checkDuplicateKeys } from './duplicate-keys';
import { type ScalarValue, printScalar, type YamlData } from '../yaml/print';
import { removeItems, replaceSpan } from '../yaml/splice';
import { type Diagnostic, errorAt, type Repair } from '../diagnostic';
import { createRepair } from './repair';
import { findPair, textOf, type YamlCollection, type YamlItem, type YamlScalar } from '../yaml/tree';

const REPLACED_KEY = 'replaced';

/** An entry, or one of its earlier takes, which has no number. */
type EntryOrTake = ReplacedTake & Partial<Entry>;

/** The keys that any entry may have, which no rule set can use for a fact. */
export const ENTRY_KEYS: ReadonlySet<string> = new Set(
  [...Object.values({ ...LEADING_FIELDS, ...OUTCOME_FIELDS, ...TRAILING_FIELDS }), ...Object.values(PLAN_FIELDS)]
    .map(([key]) => key)
    .concat(REPLACED_KEY),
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

/** An entry as the map that is stored, which is flat but for its earlier takes. */
export function printEntry(entry: EntryOrTake): Map<string, YamlData> {
  const clash = Object.keys(entry.facts).find((key) => ENTRY_KEYS.has(key));
  if (clash) throw new Error(`The entry cannot be saved: its rules use the log's own key "${clash}".`);
  const pairs: [string, YamlData | undefined][] = [
    ...printFields(LEADING_FIELDS, entry),
    ...Object.entries(entry.facts),
    ...printFields<Required<Plan>>(PLAN_FIELDS, entry.outcome.plan ?? {}),
    ...printFields(OUTCOME_FIELDS, entry.outcome),
    ...printFields(TRAILING_FIELDS, entry),
    [REPLACED_KEY, entry.replaced?.map(printEntry)],
  ];
  return new Map(pairs.filter((pair): pair is [string, YamlData] => pair[1] !== undefined));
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

const missingKeyError = (at: YamlItem['at'], key: string): Diagnostic =>
  errorAt(at, `This entry has no "${key}". Add it, as the other entries have it.`);

/** The inverse of `printEntry`, or all that is wrong with the stored map. */
export function readEntry(yaml: string, item: YamlItem, rules: RuleSet): Entry | Diagnostic[] {
  const entry = readEntryOrTake(yaml, item, rules);
  if (Array.isArray(entry)) return entry;
  return entry.n === undefined ? [missingKeyError(item.at, 'n')] : { ...entry, n: entry.n };
}

function readEntryOrTake(yaml: string, { at, value: map }: YamlItem, rules: RuleSet): EntryOrTake | Diagnostic[] {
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

  function readTakes(item: YamlItem): ReplacedTake[] {
    const takes =
      item.value.kind === 'list'
        ? item.value.items.map((one) => readEntryOrTake(yaml, one, rules))
        : [[errorAt(item.at, `The log's "${REPLACED_KEY}" is not a list of earlier takes. Remove it.`)]];
    const [error] = takes.find((take) => Array.isArray(take)) ?? [];
    if (error) errors.set(item, error);
    return takes.flatMap((take) => (Array.isArray(take) ? [] : [take]));
  }

  const { day, kind, ...leading } = readFields(LEADING_FIELDS);
  const plan = readFields(PLAN_FIELDS);
  const outcome = { ...(Object.keys(plan).length ? { plan } : {}), ...readFields(OUTCOME_FIELDS) };
  const takes = pairs.get(REPLACED_KEY);
  const trailing = { ...readFields(TRAILING_FIELDS), ...(takes && { replaced: readTakes(takes) }) };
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
  if (day !== undefined && kind) return { day, kind, ...leading, outcome, facts, ...trailing };
  return [missingKeyError(at, day === undefined ? 'day' : 'kind')];
}

/** Whether two entries that were read from a note say the same. */
export const isSameEntry = (a: Entry, b: Entry | undefined): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);
