import { daysInMonth, GREGORIAN } from './calendar';
import type { Departure } from './setup';

interface CalendarDate {
  /** Absent for a month of one day: a feast is known by its name alone. */
  readonly day?: number;
  readonly month: string;
  readonly yearsOn: number;
}

function calendarDateOf({ year, month, day, calendar = GREGORIAN }: Departure, voyageDay: number): CalendarDate {
  let left = day + voyageDay - 1;
  for (let yearsOn = 0; ; yearsOn++) {
    for (const [index, each] of calendar.months.slice(yearsOn ? 0 : month - 1).entries()) {
      // Without a year, the only leap day is one that the voyage departs on.
      const days =
        year === undefined ? Math.max(each.days, yearsOn || index ? 0 : day) : daysInMonth(each, year + yearsOn);
      if (left <= days) return { day: daysInMonth(each) === 1 ? undefined : left, month: each.name, yearsOn };
      left -= days;
    }
  }
}

const joinWords = (...parts: (string | number | undefined)[]): string =>
  parts.filter((part) => part !== undefined).join(' ');

export const monthOfDay = (departs: Departure, day: number): string => calendarDateOf(departs, day).month ?? '';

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
