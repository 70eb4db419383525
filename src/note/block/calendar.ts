// Reads the `calendar` key: a world's months, with their bynames and leap days.
import type { Calendar, Month } from '../../voyage/model/calendar';
import { parsedBy, parseWholeNumber } from '../../voyage/model/fields';
import { bySchema, namedValues, type ValueReader } from './key-schema';
import { pairsIn, findLoosePair, isBlank } from '../yaml/tree';

const MAX_DAYS = 1000;
const NUMBER = String.raw`[1-9]\d{0,3}`;
const LEAP_RULE = new RegExp(
  `^(?:(?<days>${NUMBER}) ?(?:\\+|plus|and) ?)?(?<extra>${NUMBER})? ?every (?<every>${NUMBER})` +
    `(?: except (?:every )?(?<except>${NUMBER})(?: unless (?:every )?(?<unless>${NUMBER}))?)?(?: from (?<from>-?\\d{1,6}))?$`,
);

/** `30`, `1 every 4 years`, or in full `28 + 1 every 4 years except 100 unless 400 from 2`. */
function parseMonthLength(text: string): Pick<Month, 'days' | 'leaps'> | string {
  if (!/every|leap/i.test(text)) {
    const days = parseWholeNumber(text, 1, MAX_DAYS, /^days?$/);
    return typeof days === 'string' ? days : { days };
  }
  const words = text.toLowerCase().replace(/\b(days?|years?)\b|(st|nd|rd|th)\b|[,()]/g, ' ');
  const parts = LEAP_RULE.exec(words.replace(/\s+/g, ' ').trim())?.groups;
  if (!parts) return `"${text}" is not a leap rule. Write it like 1 every 4 years, or 28 + 1 every 4 years.`;
  const { days = 0, extra = 1, every, except, unless, from = 0 } = parts;
  const cycles = [every, except, unless].flatMap((years, index) =>
    years ? [{ years: Number(years), isSkipped: index === 1 }] : [],
  );
  return { days: Number(days), leaps: [{ days: Number(extra), cycles, from: Number(from) }] };
}

const monthLength = bySchema(parsedBy(parseMonthLength));

/** `Hammer (Deepwinter)` is Hammer, then Deepwinter. */
export const splitMonthName = (text: string): string[] =>
  text.split(/[(),]|\s[-–—/]\s/).flatMap((name) => name.trim() || []);

export const calendar: ValueReader<Calendar> = (node, checker) => {
  const listed = namedValues((pairsIn(node).length === 1 && findLoosePair(node, 'months')?.value) || node);
  const uses = new Map<string | undefined, number>();
  for (const [name] of listed.map(({ key }) => splitMonthName(key))) uses.set(name, (uses.get(name) ?? 0) + 1);
  const months = listed.map(({ key, at, value }): Month => {
    const length = isBlank(value)
      ? checker.report(at, `${key} has no length. Write it like ${key}: 30.`)
      : monthLength(value, checker);
    const [name = key, ...bynames] = splitMonthName(key);
    // `Rain (early)` and `Rain (late)` need their whole names.
    const names = bynames.length && uses.get(name) === 1 ? { name, bynames: [key, ...bynames] } : { name: key };
    return { ...names, ...(length ?? { days: MAX_DAYS }) };
  });
  return months.some(({ days }) => days)
    ? { months }
    : checker.report(node.at, 'The calendar has no months that come every year. List them like Thaw: 30.');
};
