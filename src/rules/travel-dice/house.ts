import { type Fields, fieldWithDefault, oneOf } from '../../voyage/model/fields';

export interface House {
  readonly 'travel-die': 'd10' | 'd100';
  readonly 'quiet-journey': 'all' | 'day';
}

export const HOUSE: Fields<House> = {
  'travel-die': fieldWithDefault(oneOf(['d10', 'd100']), "The players' die. A d100 counts by tens.", ['d10', 'd100']),
  'quiet-journey': fieldWithDefault(oneOf(['all', 'day']), 'Whether a 10 is all the days left, or one.', [
    'all',
    'day',
  ]),
};
