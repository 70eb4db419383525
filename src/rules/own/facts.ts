import { type FactsOf, oneOf, wholeNumber } from '../../voyage/model/fields';

const total = wholeNumber(0, 1e9);

/** How she sailed, in whole km and degrees. A day that is only counted has none of these. */
export const FACTS = { sailed: total, drift: total, side: oneOf(['port', 'starboard']) };

export type DayFacts = FactsOf<typeof FACTS>;
