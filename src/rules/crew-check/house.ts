import { LANDFALL } from '../../voyage/engine/landfall';
import {
  diceExpression,
  type HouseOf,
  field,
  oneOf,
  parseWholeNumber,
  scalar,
  wholeNumber,
} from '../../voyage/model/fields';
import { LIMITS } from '../../voyage/model/setup';
import { looseKey } from '../../text/keys';

const groupDc = scalar<number | 'crew'>((text) => {
  const value = looseKey(text) === 'crew' ? 'crew' : parseWholeNumber(text, 1, LIMITS.sailors);
  return value === 'crew' || typeof value === 'number'
    ? { value }
    : `"${text}" does not fit here. Write crew, or a whole number from 1 to ${LIMITS.sailors}.`;
});

export type House = HouseOf<typeof HOUSE>;

export const HOUSE = {
  'weather-dice': field(diceExpression, "The dice for the day's DC, kept within 5 to 20.", ['3d6+2', '2d6+8']),
  'group-dc': field(groupDc, 'The totals must reach the DC times this. "crew" counts the workers, at least 4.', [
    '7',
    'crew',
  ]),
  landfall: LANDFALL,
  overboard: field(oneOf(['one', 'everyone']), 'Whether one worker or all of them save against going overboard.', [
    'one',
    'everyone',
  ]),
  'repair-dc': field(wholeNumber(1, 40), "The DC of the engineer's check at anchor.", ['10']),
  'repair-dice': field(diceExpression, 'The hull that a repair at anchor mends.', ['1d6']),
};

const SMALLEST_GROUP = 4;

/** How many times the DC the crew's totals must add up to. */
export function groupSize(house: House, workers: number): number {
  const size = house['group-dc'];
  return size === 'crew' ? Math.max(SMALLEST_GROUP, workers) : size;
}
