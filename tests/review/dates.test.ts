import { describe, expect, it } from 'vitest';
import { dateOfDay, datesOfDays } from '../../src/voyage/model/dates';

const months = [
  { name: 'Thaw', days: 30 },
  { name: 'Lantern Night', days: 1 },
  { name: 'Frost', days: 20 },
];
const world = { year: 412, era: 'AR', month: 1, day: 29, calendar: { months } };

describe('an ordinary date', () => {
  it.each([
    [{ year: 1721, month: 3, day: 15 }, 1, '15 March 1721'],
    [{ year: 1721, month: 12, day: 31 }, 2, '1 January 1722'],
    [{ year: 1724, month: 2, day: 28 }, 2, '29 February 1724'],
    [{ year: 1700, month: 2, day: 28 }, 2, '1 March 1700'],
    [{ year: 1600, month: 2, day: 28 }, 2, '29 February 1600'],
    [{ year: 12, month: 2, day: 28, era: 'AC' }, 2, '29 February 12 AC'],
    [{ year: -4, month: 2, day: 28 }, 2, '29 February -4'],
    [{ year: 999_999, month: 1, day: 1 }, 366, '1 January 1000000'],
    [{ month: 2, day: 28 }, 2, '1 March'],
    [{ month: 2, day: 29 }, 1, '29 February'],
  ])('from %j, day %i is %s', (departs, day, date) => expect(dateOfDay(departs, day)).toBe(date));
});

describe("a date in the world's calendar", () => {
  it.each([
    [1, '29 Thaw 412 AR'],
    [3, 'Lantern Night 412 AR'],
    [23, '20 Frost 412 AR'],
    [24, '1 Thaw 413 AR'],
    [24 + 51 * 3, '1 Thaw 416 AR'],
  ])('day %i is %s', (day, date) => expect(dateOfDay(world, day)).toBe(date));
});

it.each([
  [2, 2, '30 Thaw 412 AR'],
  [1, 2, '29 to 30 Thaw 412 AR'],
  [2, 5, '30 Thaw to 2 Frost 412 AR'],
  [3, 4, 'Lantern Night to 1 Frost 412 AR'],
  [1, 53, '29 Thaw 412 AR to 30 Thaw 413 AR'],
])('days %i to %i are %s', (first, last, dates) => expect(datesOfDays(world, first, last)).toBe(dates));
