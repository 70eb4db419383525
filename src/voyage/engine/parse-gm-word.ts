// Reads the GM's word as it is typed, in the tracker's form or in a script.
import { FATES, type Outcome } from '../model/entry';
import { parseWholeNumber } from '../model/fields';
import type { Correction } from './corrections';
import { parseDistance, parseHeading, parseQuantity, type Scale, toKm } from '../../text/quantities';
import { movePoint } from '../model/route';
import { SUPPLIES } from '../model/ship';
import { countsDays, leftOf, type State } from '../model/state';
import { addChange, MAX_AMOUNT, storesOf, unitPattern } from '../model/stores';
import { type Pair, parseNames } from '../../text/pairs';

/** What stands in each field of the form. */
type TypedWord = Readonly<Partial<Record<string, string>>>;

const SIGN = /^\s*(?:\+|([\p{Pd}−]))/u;
const MAX_DAYS_LEFT = 1_000_000;
const MAX_DAYS = 10_000;

/** A typed value or its refusal. */
type NumberOrRefusal = number | string;

/** A signed number is a change; a bare one is the new amount. Either way, this gives the change. */
function parseChange(now: number, text: string, parse: (unsigned: string) => NumberOrRefusal): NumberOrRefusal {
  const [sign = '', minus] = SIGN.exec(text) ?? [];
  const amount = parse(text.slice(sign.length));
  if (typeof amount === 'string') return amount;
  return sign ? (minus ? -amount : amount) : amount - now;
}

const parseCount = (text: string): NumberOrRefusal => parseWholeNumber(text, 0, MAX_DAYS_LEFT, /^days?$/);

function parseDays(text: string): NumberOrRefusal {
  const quantity = parseQuantity(text);
  if (typeof quantity === 'string') return quantity;
  const fits = /^(d|days?)?$/.test(quantity.unit) && Math.abs(quantity.amount) <= MAX_DAYS;
  return fits ? quantity.amount : `"${text}" does not fit here. Write a number of days.`;
}

/** The form's field for a store. A store may share its name with another field. */
export const storeField = (name: string): string => `store:${name}`;

/** The GM's word as it stands in the form, with the reason for each field that will not do. */
export function parseGmWord(
  typed: TypedWord,
  state: State,
  scale: Scale,
): { correction: Correction; refusals: TypedWord } {
  const refusals: Record<string, string> = {};
  const read = (key: string, parse: (text: string) => NumberOrRefusal): number | undefined => {
    const text = typed[key]?.trim();
    // A sign alone is a number half typed, not a mistake.
    const value = text?.replace(SIGN, '') ? parse(text) : undefined;
    if (typeof value !== 'string') return value;
    refusals[key] = value;
    return undefined;
  };
  const km = (text: string): NumberOrRefusal => {
    const distance = parseDistance(text, scale.unit);
    return typeof distance === 'string' ? distance : toKm(distance, scale.mapScale);
  };

  let changes: Outcome = {};
  const amounts: Pair<number>[] = [];
  for (const store of storesOf(state.plan)) {
    const [{ name }, units] = [store, unitPattern(store)];
    const key = storeField(name);
    const value = read(key, (text) => parseChange(0, text, (digits) => parseWholeNumber(digits, 0, MAX_AMOUNT, units)));
    if (value === undefined) continue;
    if (SIGN.test(typed[key] ?? '')) changes = addChange(changes, name, value);
    else amounts.push([name, value]);
  }

  const further = read('left', (text) => parseChange(leftOf(state), text, countsDays(state) ? parseCount : km));
  const carried = read('carried', km);
  const heading = parseHeading(typed.heading ?? 'N');
  if (typeof heading === 'string') refusals.heading = heading;
  if (carried !== undefined && further !== undefined) refusals.carried = 'Give this or what is left to go, not both.';
  const { who, exhaustion } = typed;
  const correction: Correction = {
    reason: typed.reason,
    ...changes,
    amounts,
    supplies: SUPPLIES.find((die) => die === typed.supplies),
    days: read('days', parseDays),
    left: further === undefined ? undefined : Math.max(0, leftOf(state) + further),
    position: carried && typeof heading === 'number' ? movePoint(state.position, heading, carried) : undefined,
    sailors: who
      ? {
          names: parseNames(who),
          exhaustion: exhaustion ? Number(exhaustion) : undefined,
          cured: typed.health === 'cured',
          fate: FATES.find((fate) => fate === typed.fate),
        }
      : undefined,
  };
  return { correction, refusals };
}
