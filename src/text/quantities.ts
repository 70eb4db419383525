import { DASHES } from './dashes';
import { formatNumber } from './format';
import { keysOf, looseKey } from './keys';

// Parsers here return the value, or a sentence that says what is wrong and how to write it.

/** A number as typed, with its unit. */
export interface Quantity {
  readonly amount: number;
  /** What followed the number, as a loose key; empty for a bare number. */
  readonly unit: string;
}

const GROUPED_BY_SPACE = /^\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?$/;
const GROUPED_BY_COMMA = /^[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$/;
const GROUPED_BY_POINT = /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?$/;
const UNGROUPED = /^(?:\d+(?:[.,]\d+)?|[.,]\d+)$/;

function parseDigits(digits: string): number | undefined {
  if (GROUPED_BY_COMMA.test(digits)) return Number(digits.replaceAll(',', ''));
  if (GROUPED_BY_POINT.test(digits)) return Number(digits.replaceAll('.', '').replace(',', '.'));
  if (GROUPED_BY_SPACE.test(digits) || UNGROUPED.test(digits))
    return Number(digits.replace(/[ '’]/g, '').replace(',', '.'));
  return undefined;
}

export function parseQuantity(text: string): Quantity | string {
  // Normalising would turn 10² into 102.
  const plain = text
    .replace(/\p{No}/gu, '?0')
    .normalize('NFKC')
    .replace(DASHES, '-')
    .trim();
  const [, sign, digits = '', unit = ''] = /^([+-]?) ?([\d.,](?:[\d.,'’ ]*\d)?)(\D*)$/.exec(plain) ?? [];
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(digits))
    return `"${text}" could mean ${digits.replace('.', '')} or ${digits.endsWith('0') ? Number(digits) : `${digits}0`}. Write the one you mean.`;
  const amount = parseDigits(digits);
  if (amount === undefined || !Number.isFinite(amount) || /^\s*[-+*?]/.test(unit))
    return `"${text}" is not a number. Write it in digits.`;
  return { amount: sign === '-' && amount ? -amount : amount, unit: unit.includes('%') ? '%' : looseKey(unit) };
}

export const UNITS = {
  km: { km: 1, short: 'km', names: /^(kms?|kilomet(er|re)s?)$/ },
  miles: { km: 1.609344, short: 'mi', names: /^(mi|(statute)?miles?)$/ },
  'nautical miles': { km: 1.852, short: 'nmi', names: /^(nmi?|(nautical|sea)mi(les?)?)$/ },
  leagues: { km: 4.828032, short: 'leagues', names: /^leagues?$/ },
  cm: { km: undefined, short: 'cm', names: /^(cm|centimet(er|re)s?)(onthemap)?$/ },
} as const;
export type Unit = keyof typeof UNITS;

export const unitNamed = (name: string): Unit | undefined =>
  keysOf(UNITS).find((unit) => UNITS[unit].names.test(looseKey(name)));

export interface Distance {
  readonly amount: number;
  readonly unit: Unit;
}

/** How distances are shown: the GM's unit, and the km in a centimetre of their map. */
export interface Scale {
  readonly unit: Unit;
  readonly mapScale: number;
  /** The GM gave the map's scale, so they measure on it. */
  readonly showsCm?: true;
}

export function parseDistance(text: string, bare: Unit = 'km'): Distance | string {
  const quantity = parseQuantity(text);
  if (typeof quantity === 'string') return quantity;
  const unit = quantity.unit ? unitNamed(quantity.unit) : bare;
  if (!unit) return `"${text}" is not a distance. Use km, miles, nautical miles, leagues or cm.`;
  if (quantity.amount < 0) return `"${text}" is below zero. A distance has no sign.`;
  return { amount: quantity.amount, unit };
}

export const toKm = ({ amount, unit }: Distance, mapScale: number): number => amount * (UNITS[unit].km ?? mapScale);

export const fromKm = (km: number, { unit, mapScale }: Scale): number => km / (UNITS[unit].km ?? mapScale);

export function printDistance(km: number, scale: Scale): string {
  const amount = fromKm(km, scale);
  return `${formatNumber(amount, scale.unit === 'cm' || Math.abs(amount) < 10 ? 1 : 0)} ${UNITS[scale.unit].short}`;
}

const COMPASS = 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW'.split(' ');

/** Degrees clockwise from north, from `NW`, `north-west`, `westerly` or `315°`. */
export function parseHeading(text: string): number | string {
  const letters = looseKey(text)
    .replace(/^(from|due)(the)?|(erly|ward)s?$/g, '')
    .replace(/north|east|south|west/g, (word) => word.charAt(0));
  const point = COMPASS.indexOf(letters.toUpperCase());
  if (point >= 0) return point * 22.5;
  const degrees = parseQuantity(text.replace('º', '°'));
  if (
    typeof degrees !== 'string' &&
    /^(deg(rees?)?)?$/.test(degrees.unit) &&
    degrees.amount >= 0 &&
    degrees.amount <= 360
  )
    return degrees.amount % 360;
  return `"${text}" is not a direction. Write a compass point such as NW, or degrees from 0 to 360.`;
}

export const compassPoint = (degrees: number): string => COMPASS[Math.round(degrees / 22.5) % 16] ?? 'N';
