// Reads the `departs` key: a date, in the forms that GMs and calendar plugins write.
import { DASHES } from '../../text/dashes';
import { type Calendar, daysInMonth, GREGORIAN } from '../../voyage/model/calendar';
import { suggestOption } from '../../voyage/model/fields';
import type { Departure } from '../../voyage/model/setup';
import { looseKey } from '../../text/keys';
import { parseNameOrLink } from '../markdown/links';
import { splitMonthName } from './calendar';

type DateParts = Partial<Record<string, string>>;

const DAY = String.raw`(?<day>\d{1,3}|1000)(?:st|nd|rd|th|\.)?`;
const MONTH = String.raw`(?<month>\p{L}.*?)`;
const ERA = String.raw`\s*(?<era>\p{L}\D*)?`;
const NUMBERED_YEAR = String.raw`(?<year>-?\d{1,6})`;
const YEAR = String.raw`(?:(?:,\s?|\s)(?:in\s|of\s)?(?:(?:the\s)?year\s)?${NUMBERED_YEAR}${ERA})?`;
const toForm = (form: string): RegExp => new RegExp(`^${form}$`, 'iu');
/** A date may fit two of these, as `12-March-5` and `01/02/1721` do. */
const JOINED_FORMS = [
  `${NUMBERED_YEAR}[-/.]${MONTH}[-/.]${DAY}${ERA}`,
  `${DAY}[-/.]${MONTH}(?:[-/.]${NUMBERED_YEAR}${ERA})?`,
  String.raw`${DAY}[-/.](?<month>\d{1,3})[-/.](?<year>\d{3,6})${ERA}`,
  String.raw`(?<month>\d{1,3})[-/.]${DAY}[-/.](?<year>\d{3,6})${ERA}`,
].map(toForm);
const FORMS = [
  String.raw`(?<year>-?\d{3,6})[-/.](?<month>\d{1,3})[-/.]${DAY}${ERA}`,
  String.raw`(?:the\s)?${DAY}\s(?:(?:day\s)?of\s(?:the\smonth\sof\s)?)?${MONTH}${YEAR}`,
  String.raw`${MONTH}\s${DAY}${YEAR}`,
  String.raw`${MONTH}\sthe\s${DAY}${YEAR}`,
  `${MONTH}${YEAR}`,
  String.raw`(?<year>-?\d{3,6}),?\s${MONTH}\s${DAY}${ERA}`,
].map(toForm);
/** Any name before a comma, or a word that is plainly a weekday. The day of the week is not kept. */
const WEEKDAY = /^(?:[\p{L}'’ -]+,\s?|(?:\p{L}+day|mon|tues?|wed|thu|thurs?|fri|sat|sun)\.?\s|\p{L}+\s(?=the\s\d))/iu;

/** From 1, or 0 if there is none. */
function findMonth(typed: string, calendar?: Calendar): number {
  if (/^\d+$/.test(typed)) return Number(typed);
  const { months } = calendar ?? GREGORIAN;
  // A byname that the calendar lacks is passed over, but never a number.
  const keys = [typed, ...(/\d/.test(typed) ? [] : splitMonthName(typed).slice(0, 1))].map(looseKey);
  const numbers = keys.flatMap((key) => [
    months.findIndex(({ name }) =>
      calendar || key.length < 3 ? looseKey(name) === key : looseKey(name).startsWith(key),
    ),
    months.findIndex(({ bynames }) => bynames?.map(looseKey).includes(key)),
  ]);
  return (numbers.find((index) => index >= 0) ?? -1) + 1;
}

function departureFrom(parts: DateParts, text: string, calendar?: Calendar): Departure | string {
  const year = parts.year === undefined ? undefined : Number(parts.year);
  const { months } = calendar ?? GREGORIAN;
  const month = findMonth(parts.month ?? '', calendar);
  const found = months[month - 1];
  if (!found) {
    const names = months.map(({ name }) => name);
    return `"${text}" has no month that is known. ${suggestOption(parts.month ?? '', names)}${calendar ? '' : ' For other months, add a calendar.'}`;
  }
  const days = daysInMonth(found, year);
  if (!days) return `${year} is not a leap year, so it has no ${found.name}. Change the year or the day.`;
  // A feast day is a month of one day, and needs no number.
  const day = Number(parts.day ?? (days === 1 || found.days === 1 ? 1 : 0));
  if (day < 1 || day > days) return `"${text}" needs a day of ${found.name}. Write one from 1 to ${days}.`;
  return { year, month, day, era: parts.era?.trim(), calendar };
}

export function parseDeparture(text: string, calendar?: Calendar): Departure | string {
  const plain = parseNameOrLink(text.slice(0, 200)).text.replace(DASHES, '-');
  const matchAll = (forms: readonly RegExp[]): DateParts[] =>
    [...new Set([plain, plain.replace(WEEKDAY, '')])].flatMap((date) =>
      forms.flatMap<DateParts>((form) => form.exec(date)?.groups ?? []),
    );
  const read = (parts: DateParts): Departure | string => departureFrom(parts, text, calendar);
  const isDate = (result: Departure | string): result is Departure => typeof result !== 'string';

  const [one, other] = matchAll(JOINED_FORMS).map(read).filter(isDate);
  if (one && other && one.day !== other.day)
    return `"${text}" reads two ways. Write the day, the month's name and the year, as in 15 March 1721.`;
  const matches = matchAll([...FORMS, ...JOINED_FORMS]);
  // Of the forms that fail, one that found its month has the message that helps.
  const nearest = matches.find(({ month = '' }) => findMonth(month, calendar)) ?? matches[0];
  return (
    matches.map(read).find(isDate) ??
    (nearest && read(nearest)) ??
    `"${text}" is not a date in a known form. Name the month or start with the year: 15 March 1721, or 1721-03-15.`
  );
}
