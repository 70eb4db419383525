import { type FactsOf, oneOf, pairsOf, parsedBy, plainText, rowId } from '../../voyage/model/fields';
import { POINTS_OF_SAIL } from './wind';

// The log writes plain decimals, so a block's care over `1.500` would only refuse its own numbers.
const number = parsedBy((text) =>
  text && Number.isFinite(Number(text)) ? Number(text) : `"${text}" is not a number.`,
);
const yes = oneOf(['yes']);

export const FACTS = {
  'set-out': yes,
  wind: plainText,
  'point-of-sail': rowId(POINTS_OF_SAIL.map(({ name }) => name)),
  km: number,
  speed: number,
  factor: number,
  dc: number,
  /** Totals, with the sailing die counted in. */
  checks: pairsOf(number),
  'sailing-die': pairsOf(number),
  carpentry: number,
  drawn: pairsOf(plainText),
  /** Degrees to starboard, or to port if negative. */
  drift: number,
  port: yes,
  encounter: yes,
  /** A sailing die spent between legs. */
  rolled: number,
};

export type LegFacts = FactsOf<typeof FACTS>;
