import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dateOfDay } from '../../../src/voyage/model/dates';
import { BASE, mistakesOf, RUNS, setupOf } from './reading';

const WORLD = `calendar:
  Hammer (Deepwinter): 30
  Ches (The Claw of the Sunsets): 30
  Midsummer: 1
  Shieldmeet: 1 every 4 years
  Eleasis: 30`;

const blockOf = (departs: string, calendar: string) => `${BASE}departs: ${departs}\n${calendar}`;
const dateOf = async (departs: string, calendar = WORLD, day = 1) =>
  dateOfDay((await setupOf(blockOf(departs, calendar))).departs!, day);

describe('a date', () => {
  it.each([
    '1491-Ches-20',
    '1491/ches/20',
    '20-Ches-1491',
    '1491 Ches 20',
    '[[1491-Ches-20]]',
    'Tideday, 20th of Ches, 1491',
    'Tideday 20 Ches 1491',
    'Fifth Day, Ches 20, 1491',
    'Sul the 20th of Ches 1491',
    'Tideday, 1491-Ches-20',
    'Ches the 20th, 1491',
    '20th day of Ches, 1491',
    'the 20th day of the month of Ches, in the year 1491',
    '20 The Claw of the Sunsets 1491',
    '20 Ches (The Claw of the Sunsets) 1491',
    '20 Ches, the Claw of Sunsets, 1491',
    '1491-Ches (The Claw of the Sunsets)-20',
  ])('may be written %s', async (typed) => expect(await dateOf(typed)).toBe('20 Ches 1491'));

  it.each(['Saturday, 15 March 1721', 'Sat Mar 15 1721', '1721-Mar-15', 'March 15,1721', '15.03.1721', '3/15/1721'])(
    'may be written %s without a calendar',
    async (typed) => expect(await dateOf(typed, '')).toBe('15 March 1721'),
  );

  it('keeps the whole names of months that share a first name', async () => {
    expect(await dateOf('2 Rain (late)', 'calendar: { Rain (early): 9, Rain (late): 9 }')).toBe('2 Rain (late)');
  });

  it.each([
    ['12-Ches-5', WORLD, /reads two ways/],
    ['Tideday, 31 Ches 1491', WORLD, /from 1 to 30/],
    ['1491-Chess-20', WORLD, /Did you mean Ches\?/],
    ['Late Ches 20', WORLD, /no month that is known/],
    ['20 Ches (1491)', WORLD, /no month that is known/],
    ['Shieldmeet 1491', WORLD, /1491 is not a leap year/],
    ['1 Thaw', 'calendar: { Thaw: 30, Leap: every so often }', /not a leap rule/],
    ['Leap', 'calendar: { Leap: 1 every 4 years }', /no months that come every year/],
  ])('is refused as %s', async (typed, calendar, message) => {
    expect(await mistakesOf(blockOf(typed, calendar))).toEqual([expect.stringMatching(message)]);
  });
});

describe('a leap day', () => {
  it.each([
    ['Midsummer 1492 DR', WORLD, 'Shieldmeet 1492 DR'],
    ['Midsummer 1491 DR', WORLD, '1 Eleasis 1491 DR'],
    ['Shieldmeet 1492', WORLD, '1 Eleasis 1492'],
    ['Midsummer', WORLD, '1 Eleasis'],
    ['Shieldmeet', WORLD, '1 Eleasis'],
    ['9 Thaw 11', 'calendar: { Thaw: 9 days + 1 day every 8th year from 3 }', '10 Thaw 11'],
    ['9 Thaw 8', 'calendar: { Thaw: 9 days + 1 day every 8th year from 3 }', '1 Thaw 9'],
  ])('follows %s only in its year', async (typed, calendar, next) => {
    expect(await dateOf(typed, calendar, 2)).toBe(next);
  });

  it('can follow the Gregorian rule, as Date counts it', async () => {
    const calendar = 'calendar: { January: 31, February: 28 + 1 every 4 years except 100 unless 400, Rest: 306 }';
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 16, max: 24 }), fc.nat(4000), async (century, daysOn) => {
        const year = century * 100 - 1;
        const date = new Date(Date.UTC(year, 0, 1 + daysOn));
        const printed = date.toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
        const rest = (date.getTime() - Date.UTC(date.getUTCFullYear(), 2, 0)) / 86_400_000;
        expect(await dateOf(`1 January ${year}`, '', daysOn + 1)).toBe(printed);
        expect(await dateOf(`1 January ${year}`, calendar, daysOn + 1)).toBe(
          rest > 0 ? `${rest} Rest ${date.getUTCFullYear()}` : printed,
        );
      }),
      RUNS,
    );
  });
});
