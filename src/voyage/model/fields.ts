import { closest, distance as editDistance } from 'fastest-levenshtein';
import * as v from 'valibot';
import { type Dice, parseDice } from '../../dice/expression';
import { parsePairs, type Pair } from '../../text/pairs';
import { type Distance, parseDistance, parseQuantity } from '../../text/quantities';
import { formatNumber, formatList } from '../../text/format';
import { looseKey } from '../../text/keys';

/** A value as the block gives it: every scalar is still text, so `007` and `no` mean what was typed. */
export type RawValue = string | readonly RawValue[] | { readonly [key: string]: RawValue };

export type Schema<Value = unknown> = v.GenericSchema<unknown, Value>;

/** A key's reader, its line of help and its sample values: the one source for checking, completion and docs. */
export interface Field<Value> {
  readonly help: string;
  readonly samples: readonly string[];
  readonly schema: Schema<Value>;
}

export type Fields<Values> = { readonly [Key in keyof Values]: Field<Values[Key]> };

export type HouseOf<T> = T extends Fields<infer Values> ? Values : never;

export type FactsOf<T extends v.ObjectEntries> = { readonly [Key in keyof T]?: v.InferOutput<T[Key]> };

/** A schema over one scalar. `read` returns `{ value }`, or a sentence with the cause and the fix. */
export const scalar = <Value>(read: (text: string) => { value: Value } | string): Schema<Value> =>
  v.pipe(
    v.union([v.string(), v.number(), v.boolean()], 'This takes a single value, not a list or nested keys.'),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const result = read(String(dataset.value).trim());
      if (typeof result !== 'string') return result.value;
      addIssue({ message: result });
      return NEVER;
    }),
  );

/** A schema from a parser that returns its complaint as a string. */
export const parsedBy = <Value extends object | number>(parse: (text: string) => Value | string): Schema<Value> =>
  scalar((text) => {
    const value = parse(text);
    return typeof value === 'string' ? value : { value };
  });

/** The option that was probably meant, if one is near enough. */
export function closestOption(typed: string, options: readonly string[]): string | undefined {
  const key = looseKey(typed).slice(0, 40);
  const keys = options.map(looseKey);
  const nearest = keys.length ? closest(key, keys) : undefined;
  const isNear = nearest !== undefined && editDistance(key, nearest) <= Math.max(1, Math.round(nearest.length / 3));
  return isNear ? options[keys.indexOf(nearest)] : undefined;
}

/** "Did you mean…?" when one option is near, else the options. */
export function suggestOption(typed: string, options: readonly string[]): string {
  const meant = closestOption(typed, options);
  return meant === undefined ? `Use ${formatList(options, 'or')}.` : `Did you mean ${meant}?`;
}

export function parseWholeNumber(text: string, min: number, max: number, units?: RegExp): number | string {
  const quantity = parseQuantity(text);
  if (typeof quantity === 'string') return quantity;
  const { amount, unit } = quantity;
  if (unit && !units?.test(unit))
    return `"${text}" has a unit that does not fit here. Work out the plain number, and write that.`;
  if (Number.isInteger(amount) && amount >= min && amount <= max) return amount;
  return `"${text}" does not fit here. Write a whole number from ${formatNumber(min)} to ${formatNumber(max)}.`;
}

export const wholeNumber = (min: number, max: number, units?: RegExp): Schema<number> =>
  parsedBy((text) => parseWholeNumber(text, min, max, units));

export const oneOf = <const Option extends string>(options: readonly Option[]): Schema<Option> =>
  scalar((text) => {
    const value = options.find((option) => looseKey(option) === looseKey(text));
    return value === undefined ? `"${text}" is not a choice here. ${suggestOption(text, options)}` : { value };
  });

/** A row of a rule table, as a log names it. Tables change, so one that is not among `ids` is kept as it was stored. */
export const rowId = (ids: readonly string[]): Schema<string> =>
  scalar((text) => ({ value: ids.find((id) => looseKey(id) === looseKey(text)) ?? text }));

export const plainText: Schema<string> = scalar((value) => ({ value }));
export const distance: Schema<Distance> = parsedBy((text) => parseDistance(text));
export const diceExpression: Schema<Dice> = parsedBy(parseDice);

/** A short line of the log, such as `Mira=17; Oru=12`, with each value read by `value`. */
export const pairsOf = <Value>(value: Schema<Value>): Schema<Pair<Value>[]> =>
  v.pipe(
    parsedBy(
      (text) =>
        parsePairs(text)?.map(([name, part]): [string, unknown] => [name, part]) ??
        `"${text}" is not a list of the form Name=value; Name=value.`,
    ),
    v.array(v.tuple([v.string(), value])),
  );

/** A field whose first sample is its default. */
export const field = <Value>(
  schema: Schema<Value>,
  help: string,
  samples: readonly [string, ...string[]],
): Field<Value> => ({ help, samples, schema: v.optional(schema, samples[0]) });
