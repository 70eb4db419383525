import type { Dice } from '../../dice/expression';
import {
  diceExpression,
  distance,
  type Fields,
  fieldWithDefault,
  oneOf,
  parseWholeNumber,
  scalar,
  wholeNumber,
} from '../../voyage/model/fields';
import type { Distance } from '../../text/quantities';
import { LIMITS } from '../../voyage/model/setup';
import { looseKey } from '../../text/keys';

export interface House {
  readonly 'weather-dice': Dice;
  readonly 'group-dc': number | 'crew';
  readonly landfall: Distance;
  readonly overboard: 'one' | 'everyone';
  readonly 'repair-dc': number;
  readonly 'repair-dice': Dice;
}

const groupDc = scalar<number | 'crew'>((text) => {
  const value = looseKey(text) === 'crew' ? 'crew' : parseWholeNumber(text, 1, LIMITS.sailors);
  return value === 'crew' || typeof value === 'number'
    ? { value }
    : `"${text}" does not fit here. Write crew, or a whole number from 1 to ${LIMITS.sailors}.`;
});

export const HOUSE: Fields<House> = {
  'weather-dice': fieldWithDefault(diceExpression, "The dice for the day's DC, kept within 5 to 20.", [
    '3d6+2',
    '2d6+8',
  ]),
  'group-dc': fieldWithDefault(
    groupDc,
    'The totals must reach the DC times this. "crew" counts the workers, at least 4.',
    ['7', 'crew'],
  ),
  landfall: fieldWithDefault(distance, 'An off-course day that ends this near the destination arrives.', ['30 km']),
  overboard: fieldWithDefault(
    oneOf(['one', 'everyone']),
    'Whether one worker or all of them save against going overboard.',
    ['one', 'everyone'],
  ),
  'repair-dc': fieldWithDefault(wholeNumber(1, 40), "The DC of the engineer's check at anchor.", ['10']),
  'repair-dice': fieldWithDefault(diceExpression, 'The hull that a repair at anchor mends.', ['1d6']),
};

const SMALLEST_GROUP = 4;

/** How many times the DC the crew's totals must add up to. */
export function groupSize(house: House, workers: number): number {
  const size = house['group-dc'];
  return size === 'crew' ? Math.max(SMALLEST_GROUP, workers) : size;
}
