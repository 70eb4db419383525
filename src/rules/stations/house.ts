import * as v from 'valibot';
import {
  diceExpression,
  type HouseOf,
  field,
  oneOf,
  parsedBy,
  plainText,
  type Schema,
  wholeNumber,
} from '../../voyage/model/fields';
import { parseQuantity } from '../../text/quantities';
import { SUPPLIES } from '../../voyage/model/ship';
import { POINTS_OF_SAIL, type PointOfSail } from './wind';

const looseKeyOf = <Key extends string>(keys: readonly Key[]): v.GenericSchema<string, Key> =>
  v.pipe(
    v.string(),
    v.transform((key): unknown => key),
    oneOf(keys),
  );

const factor = parsedBy((text) => {
  const read = parseQuantity(text);
  if (typeof read === 'string') return read;
  const amount = read.unit === '%' ? read.amount / 100 : read.amount;
  return /^[%x]?$/.test(read.unit) && amount >= 0.01 && amount <= 10
    ? amount
    : `"${text}" is not a share of the ship's speed. Write a number from 0.01 to 10, such as 0.75.`;
});

const pointsOfSail = v.lazy((raw): Schema<readonly PointOfSail[]> => {
  const withFactors = (factorOf: (point: PointOfSail, index: number) => number | undefined): PointOfSail[] =>
    POINTS_OF_SAIL.map((point, index) => ({ ...point, factor: factorOf(point, index) ?? point.factor }));
  if (Array.isArray(raw))
    return v.pipe(
      v.array(factor),
      v.length(POINTS_OF_SAIL.length, 'List five factors, from into the wind to running.'),
      v.transform((factors) => withFactors((_, index) => factors[index])),
    );
  if (typeof raw === 'object')
    return v.pipe(
      v.record(looseKeyOf(POINTS_OF_SAIL.map(({ name }) => name)), factor),
      v.transform((factors) => withFactors(({ name }) => factors[name])),
    );
  return v.pipe(
    oneOf(['standard', 'none']),
    v.transform((kind) => withFactors(() => (kind === 'none' ? 1 : undefined))),
  );
});

const mealsByDie = v.record(looseKeyOf(SUPPLIES.slice(0, -1)), plainText);

export type House = HouseOf<typeof HOUSE>;

export const HOUSE = {
  dc: field(wholeNumber(1, 40), 'The DC of the travel check, on legs without their own.', ['13', '15']),
  'points-of-sail': field(pointsOfSail, "The share of the ship's speed on each point of sail.", [
    'standard',
    'none',
    '{ into the wind: 0.25, running: 1.5 }',
  ]),
  'sailing-die': field(diceExpression, 'The die that an inspiring captain earns.', ['d6', 'd8']),
  carpenter: field(oneOf(['flat', 'graded']), 'Graded work counts again for each full 5 over the DC.', [
    'flat',
    'graded',
  ]),
  meal: {
    help: "What the cook's meal gives: one text, or one for each size of supplies die.",
    samples: ['3 temporary hit points each', '{ d12: A feast, d4: Thin gruel }'],
    schema: v.optional(v.lazy((raw) => (typeof raw === 'object' && !Array.isArray(raw) ? mealsByDie : plainText))),
  },
};
