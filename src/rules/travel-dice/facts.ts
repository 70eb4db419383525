import { type FactsOf, pairsOf, plainText, rowId, wholeNumber } from '../../voyage/model/fields';
import { keysOf } from '../../text/keys';
import { TRAVEL } from './tables';
import { HAZARDS } from './phrases';

const total = wholeNumber(-1e9, 1e9);

export const FACTS = {
  /** The players' die, counted from 1 to 10. */
  travel: total,
  chaos: total,
  result: rowId(TRAVEL.map(({ id }) => id)),
  upshot: rowId(keysOf(HAZARDS)),
  dream: plainText,
  creature: plainText,
  who: pairsOf(plainText),
  dc: total,
  checks: pairsOf(total),
  passive: total,
  trail: total,
};

export type TravelFacts = FactsOf<typeof FACTS>;
