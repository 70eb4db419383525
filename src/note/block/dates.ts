import { DASHES } from '../../text/dashes';
import { suggestOption, wholeNumber } from '../../voyage/model/fields';
import { type Calendar, type Departure, MONTHS } from '../../voyage/model/setup';
import { looseKey } from '../../text/keys';
import { bySchema, namedValues, type ValueReader } from './key-schema';
import { pairsIn, findLoosePair, isBlank } from '../yaml/tree';

const LEAP_YEAR = 2000;
const monthLength = bySchema(wholeNumber(1, 1000, /^days?$/));

export const calendar: ValueReader<Calendar> = (node, checker) => {
  const listed = (pairsIn(node).length === 1 && findLoosePair(node, 'months')?.value) || node;
  const months = namedValues(listed).map(({ key, at, value }) => ({
    name: key,
    days: isBlank(value)
      ? checker.report(at, `${key} has no length. Write it like ${key}: 30.`)
      : monthLength(value, checker),
  }));
  if (!months.length) return checker.report(node.at, 'The calendar has no months. List them like Thaw: 30.');
  return { months: months.map(({ name, days = 1000 }) => ({ name, days })) };
};

const DAY = String.raw`(?<day>\d+)(?:st|nd|rd|th|\.)?`;
const ERA = String.raw`\s*(?<era>\p{L}\D*)?`;
const YEAR = String.raw`(?:,?\s(?<year>-?\d{1,6})${ERA})?`;
const FORMS = [
  String.raw`(?<year>-?\d{3,6})[-/.](?<month>\d{1,3})[-/.]${DAY}${ERA}`,
  String.raw`(?:the\s)?${DAY}\s(?:of\s)?(?<month>\p{L}.*?)${YEAR}`,
  String.raw`(?<month>\p{L}.*?)\s${DAY}${YEAR}`,
  String.raw`(?<month>\p{L}.*?)${YEAR}`,
].map((form) => new RegExp(`^${form}$`, 'iu'));

/** The Gregorian calendar repeats every 400 years, and `Date` takes years under 100 for the 1900s. */
const ordinaryMonths = (year = LEAP_YEAR): Calendar['months'] =>
  MONTHS.map((name, index) => ({
    name,
    days: new Date(Date.UTC(LEAP_YEAR + (year % 400), index + 1, 0)).getUTCDate(),
  }));

function departureFrom(parts: Partial<Record<string, string>>, text: string, calendar?: Calendar): Departure | string {
  const year = parts.year === undefined ? undefined : Number(parts.year);
  const months = calendar?.months ?? ordinaryMonths(year);
  const typed = looseKey(parts.month ?? '');
  const named = months.findIndex(({ name }) =>
    calendar || typed.length < 3 ? looseKey(name) === typed : looseKey(name).startsWith(typed),
  );
  const month = /^\d+$/.test(typed) ? Number(typed) : named + 1;
  const found = months[month - 1];
  if (!found) {
    const names = months.map(({ name }) => name);
    return `"${text}" has no month that is known. ${suggestOption(typed, names)}${calendar ? '' : ' For other months, add a calendar.'}`;
  }
  // A feast day is a month of one day, and needs no number.
  const day = Number(parts.day ?? (found.days === 1 ? 1 : 0));
  if (day < 1 || day > found.days) return `"${text}" needs a day of ${found.name}. Write one from 1 to ${found.days}.`;
  return { year, month, day, era: parts.era?.trim(), calendar };
}

export function parseDeparture(text: string, calendar?: Calendar): Departure | string {
  const plain = text.slice(0, 200).replace(/\s+/g, ' ').replace(DASHES, '-');
  const results = FORMS.flatMap((form) => {
    const parts = form.exec(plain)?.groups;
    return parts ? [departureFrom(parts, text, calendar)] : [];
  });
  return (
    results.find((result) => typeof result !== 'string') ??
    results[0] ??
    `"${text}" is not a date in a known form. Name the month or start with the year: 15 March 1721, or 1721-03-15.`
  );
}
