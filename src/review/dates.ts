import { type Calendar, type Departure, MONTHS } from '../voyage/model/setup';

/** Without a year of its own, a voyage sails in a leap year only if it departs on 29 February. */
const [COMMON_YEAR, LEAP_YEAR] = [2001, 2004];

interface CalendarDate {
  /** Absent for a month of one day: a feast is known by its name alone. */
  readonly day?: number;
  readonly month?: string;
  readonly yearsOn: number;
}

function ordinaryDate({ year, month, day }: Departure, daysOn: number): CalendarDate {
  const firstYear = year ?? (month === 2 && day === 29 ? LEAP_YEAR : COMMON_YEAR);
  // Leap years repeat every 400 years, which keeps a world's year 12 or 300,000 within what Date can count.
  const standIn = 2000 + (firstYear % 400);
  const date = new Date(Date.UTC(standIn, month - 1, day + daysOn));
  return { day: date.getUTCDate(), month: MONTHS[date.getUTCMonth()], yearsOn: date.getUTCFullYear() - standIn };
}

function worldDate({ month, day }: Departure, { months }: Calendar, daysOn: number): CalendarDate {
  const daysBefore = (end: number): number => months.slice(0, end).reduce((sum, { days }) => sum + days, 0);
  const yearLength = daysBefore(months.length);
  const sinceNewYear = daysBefore(month - 1) + day - 1 + daysOn;
  const yearsOn = Math.floor(sinceNewYear / yearLength);
  let left = sinceNewYear - yearsOn * yearLength;
  for (const { name, days } of months) {
    if (left < days) return { day: days === 1 ? undefined : left + 1, month: name, yearsOn };
    left -= days;
  }
  return { yearsOn };
}

const calendarDateOf = (departs: Departure, day: number): CalendarDate =>
  departs.calendar ? worldDate(departs, departs.calendar, day - 1) : ordinaryDate(departs, day - 1);

const joinWords = (...parts: (string | number | undefined)[]): string =>
  parts.filter((part) => part !== undefined).join(' ');

/** "1492 DR", or nothing if the departure gives no year. */
export const yearOfDay = (departs: Departure, day: number): string | undefined =>
  departs.year === undefined ? undefined : joinWords(departs.year + calendarDateOf(departs, day).yearsOn, departs.era);

/** "3 Mirtul 1492 DR". Day 1 is the departure. */
export function dateOfDay(departs: Departure, day: number): string {
  const date = calendarDateOf(departs, day);
  return joinWords(date.day, date.month, yearOfDay(departs, day));
}

/** "3 to 5 Mirtul 1492 DR": what the two dates share is said once. */
export function datesOfDays(departs: Departure, firstDay: number, lastDay: number): string {
  const end = dateOfDay(departs, lastDay);
  if (firstDay >= lastDay) return end;
  const [first, last] = [calendarDateOf(departs, firstDay), calendarDateOf(departs, lastDay)];
  if (first.yearsOn !== last.yearsOn) return `${dateOfDay(departs, firstDay)} to ${end}`;
  return `${joinWords(first.day, first.month === last.month ? undefined : first.month)} to ${end}`;
}
