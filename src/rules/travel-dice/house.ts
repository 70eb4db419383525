import { type HouseOf, field, oneOf } from '../../voyage/model/fields';

export type House = HouseOf<typeof HOUSE>;

export const HOUSE = {
  'travel-die': field(oneOf(['d10', 'd100']), "The players' die. A d100 counts by tens.", ['d10', 'd100']),
  'quiet-journey': field(oneOf(['all', 'day']), 'Whether a 10 is all the days left, or one.', ['all', 'day']),
};
