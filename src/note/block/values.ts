import type * as v from 'valibot';
import { parsedBy, parseWholeNumber, scalar, suggestOption } from '../../voyage/model/fields';
import {
  type Distance,
  parseDistance,
  parseHeading,
  parseQuantity,
  unitNamed,
  type Unit,
  UNITS,
} from '../../text/quantities';
import type { NameOrLink, Wind } from '../../voyage/model/setup';
import { SUPPLIES, type Supplies } from '../../voyage/model/ship';
import { formatNumber, formatList } from '../../text/format';
import { looseKey } from '../../text/keys';
import { parseNameOrLink } from '../markdown/links';
import { bySchema, namedValues, type ValueReader } from './key-schema';
import { isBlank, type LineLocation } from '../yaml/tree';

type Schema<Value> = v.GenericSchema<unknown, Value>;

const MAX_DISTANCE = 1_000_000;
const MAX_WEIGHT = 1000;
const HOURS_A_DAY = 24;

export const nameOrLink: Schema<NameOrLink> = parsedBy((text) => {
  const name = parseNameOrLink(text);
  return name.text ? name : `"${text}" shows no name. Write one.`;
});

/** A link that is followed once the whole block is read. Its brackets may be left off. */
export interface LocatedLink {
  readonly link: string;
  readonly at: LineLocation;
}

export const locatedLink: ValueReader<LocatedLink> = (node, checker) => {
  const name = bySchema(nameOrLink)(node, checker);
  return name && { link: name.link ?? name.text, at: node.at };
};

/** The words that may follow a number of these. */
export const DAYS = /^(d|days?)$/;
export const HULL = /^(hp|hitpoints|points|hull)$/;
export const RATIONS = /^(d|days?(worth)?(of)?)?(rations?|food)?$/;

const DAYS_IN: Partial<Record<string, number>> = { week: 7, wk: 7, tenday: 10, fortnight: 14 };

/** A number of days, which may be given in weeks. `units` are the words that may follow it, as days. */
export const dayCount = (min: number, max: number, units: RegExp): Schema<number> =>
  parsedBy((text) => {
    const quantity = parseQuantity(text);
    if (typeof quantity === 'string') return quantity;
    const [, span = '', rest = ''] = /^(?:(week|wk|tenday|fortnight)s?)?(.*)/.exec(quantity.unit) ?? [];
    if (quantity.unit && !units.test(span ? `days${rest}` : rest))
      return `"${text}" is not a number of days. Work out how many days it is, and write it like 14 days.`;
    return parseWholeNumber(span ? `${quantity.amount * (DAYS_IN[span] ?? 1)}` : text, min, max, units);
  });

export const yesOrNo: Schema<boolean> = scalar((text) => {
  const [, yes, no] = /^(?:(true|yes|y|on)|(false|no|n|off))$/i.exec(text) ?? [];
  return yes || no ? { value: !no } : `"${text}" is neither true nor false. Write one of those.`;
});

export const unit: Schema<Unit> = scalar((text) => {
  const value = unitNamed(text);
  return value ? { value } : `"${text}" is not a unit. ${suggestOption(text, Object.keys(UNITS))}`;
});

function checkRange(distance: Distance | string, text: string, least: number): Distance | string {
  if (typeof distance === 'string' || (distance.amount >= least && distance.amount <= MAX_DISTANCE)) return distance;
  return `"${text}" does not fit here. Write a distance ${least ? 'above' : 'from'} 0, up to ${formatNumber(MAX_DISTANCE)}.`;
}

export const length: Schema<Distance> = parsedBy((text) => checkRange(parseDistance(text), text, 0.001));
export const lengthOrZero: Schema<Distance> = parsedBy((text) => checkRange(parseDistance(text), text, 0));

/** A day's sailing. A speed by the hour is kept up all day. */
function parseSpeed(text: string): Distance | string {
  const quantity = parseQuantity(text);
  if (typeof quantity === 'string') return quantity;
  const spelled = quantity.unit
    .replace(/^(knots?|kts?|kn)$/, 'nmih')
    .replace(/^mph$/, 'mih')
    .replace(/^km?ph$/, 'kmh');
  const [, name = '', hourly] = /^(.*?)(?:(?:per|an?)?(?:(h|hr|hour)|d|day))?$/.exec(spelled) ?? [];
  const unit = name || hourly ? unitNamed(name) : 'km';
  if (!unit) return `"${text}" is not a ship's speed. Write it like 150 km, 90 miles a day or 4 knots.`;
  return { amount: quantity.amount * (hourly ? HOURS_A_DAY : 1), unit };
}

export const speed = (least: number): Schema<Distance> => parsedBy((text) => checkRange(parseSpeed(text), text, least));

/** Km to one centimetre or one pixel of a map. */
export const kmPer = (per: RegExp): Schema<number> =>
  parsedBy((text) => {
    // No map has thousands of km to the unit, so 1.234 is not in doubt here.
    const written = text.replace(per, '').replace(/^(\d+\.\d{3})(?![\d.,])/, (digits) => `${digits}0`);
    const distance = checkRange(parseDistance(written), text, 1e-6);
    if (typeof distance === 'string') return distance;
    const { km } = UNITS[distance.unit];
    return km ? distance.amount * km : `"${text}" is not a distance at sea. Write it like 30 km.`;
  });

export const heading: Schema<number> = parsedBy(parseHeading);

export const wind: ValueReader<Wind> = (node, checker) => {
  const point = node.kind === 'scalar' ? parseHeading(node.text) : undefined;
  if (typeof point === 'number') return [{ from: point, weight: 1 }];
  const rose = namedValues(node).map(({ key, at, value }) => {
    const from = parseHeading(key);
    const weight = isBlank(value) ? 1 : bySchema(windWeight)(value, checker);
    return typeof from === 'string' ? checker.report(at, from) : weight === undefined ? undefined : { from, weight };
  });
  if (!rose.every((direction) => direction !== undefined)) return undefined;
  const total = rose.reduce((sum, { weight }) => sum + weight, 0);
  if (new Set(rose.map(({ from }) => from)).size < rose.length)
    return checker.report(node.at, 'The wind rose has a direction twice. Keep one.');
  return total && total <= MAX_WEIGHT
    ? rose.filter(({ weight }) => weight)
    : checker.report(
        node.at,
        `The weights add up to ${formatNumber(total)}. Keep their sum from 1 to ${formatNumber(MAX_WEIGHT)}.`,
      );
};

const windWeight: Schema<number> = parsedBy((text) => parseWholeNumber(text, 0, MAX_WEIGHT, /^%$/));

export const supplies: Schema<Supplies> = scalar((text) => {
  const value = SUPPLIES.find((size) => size === looseKey(text).replace(/^(1?d)?(?=\d)/, 'd'));
  return value ? { value } : `"${text}" is not a supplies die. Use ${formatList(SUPPLIES, 'or')}.`;
});

export const chance: Schema<number> = parsedBy((text) => {
  const [, times, outOf] = /^(\d+)[\s-]*(?:in|\/|out of)[\s-]*(\d+)$/i.exec(text) ?? [];
  const quantity = parseQuantity(text);
  let share = Number(times) / Number(outOf);
  if (typeof quantity !== 'string') {
    if (/^(%|percent)$/.test(quantity.unit)) share = quantity.amount / 100;
    else if (!quantity.unit && quantity.amount < 1) share = quantity.amount;
  }
  // The roll is a d100, so a smaller chance would never come up.
  return share === 0 || (share >= 0.005 && share <= 1)
    ? share
    : `"${text}" is not a chance from 1% to 100%. Write it like 20% or 1 in 6.`;
});
