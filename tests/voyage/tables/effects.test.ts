import { describe, expect, test } from 'vitest';
import { carryOn } from '../../../src/voyage/engine/corrections';
import { outlookOf } from '../../../src/voyage/engine/steps';
import { exhaustionOf, leftOf } from '../../../src/voyage/model/state';
import { after, narrate, stateOf, step, chips } from '../playing';
import { afterRow, days, FAIR, grid, IN_DAYS, last, legs, open, storesOf, when, withEvents } from './tables';

test.each([
  ['`hull: -4d10`', { 'own:hull': [1, 2, 3, 4] }, { hull: 290 }],
  ['`Gold: +2d6 * 10`', { 'own:gold': [2, 3] }, { gold: 150 }],
  ['`hull: −2d1 + 3`', {}, { hull: 295 }],
  ['`gold: +1d1 - 4`', {}, { gold: 100 }],
  ['`morale: = morale * 2 - 7`', {}, { morale: -3 }],
  ['`morale: +20` `morale: -1`', {}, { morale: 9 }],
  ['`gold: -2 * crew` `gold: -6 gp`', {}, { gold: 90 }],
  ['`days: +2` `rations: +1 week`', {}, { rations: 14 }],
  ['`hull: -300` `hull: +50`', {}, { hull: 0 }],
  ['`materials: -1` hull: -5, and `silver: +5`', {}, { hull: 300, gold: 100 }],
])('%s changes the stores', async (cell, rolls, stores) => {
  expect(storesOf(await afterRow(cell, rolls))).toMatchObject(stores);
});

test.each([
  ['Reef `hull: -5`. `gold: +1` Then `dice: 2d1 + morale` gulls.', 'Reef. Then 4 gulls.'],
  ['`encounter: 3: Goblin` `dice: 4d6kh3`', '`encounter: 3: Goblin` `dice: 4d6kh3`'],
  ['`for: everyone` `who` swims.', 'Mira swims. Oru swims.'],
  ['Calm | `gold: +1` Won | Lost', 'Calm · **Pass:** `gold: +1` Won · **Fail:** Lost'],
])('%s reads as %s', async (cells, text) => {
  expect(last(await afterRow(cells)).event).toBe(text);
});

test('a row sees the daily change of a delay above it', async () => {
  const block = FAIR.replace('gold: 100 gp', 'gold: { amount: 100, daily: -10 }');
  const voyage = days(await withEvents(when('day 1 | `days: +2`', 'always | `dice: gold`'), block), 1);
  expect([last(voyage).event, voyage.state.elapsed]).toEqual(['70', 3]);
});

test("a step's days stop at 1,000", async () => {
  expect((await afterRow('`days: +900` `days: +900`')).state.elapsed).toBe(1001);
});

test.each([
  ['Hull | Days', '−5 | +1', { hull: 295, rations: 8 }],
  ['Hull damage | Gold found', '`dice: 2d1\\|avg` (`2d1`) | **5**', { hull: 298, gold: 105 }],
  ['Hull damage | Days lost', '-10 hp | 1d1 days', { hull: 290, rations: 8 }],
  ['Days | Rations', '12 | 5', { rations: 2 }],
  ['Days gained | Morale', '1 | —', { rations: 10, morale: 2 }],
])('the columns %s are effects', async (headings, cells, stores) => {
  const voyage = await afterRow('`dice: [[T]]`', {}, FAIR, {
    T: grid(`d1 | Event | ${headings}`, `1 | Reef | ${cells}`),
  });
  expect([last(voyage).event, storesOf(voyage)]).toMatchObject(['Reef', stores]);
});

test('so are the keys of an event', async () => {
  const voyage = days(await open(`${FAIR}\nevents: [{ day: 1, hull: -4d1, Gold: 2d1 * 10, speed: 50 }]`), 2);
  expect([storesOf(voyage), leftOf(voyage.state)]).toMatchObject([{ hull: 296, gold: 120 }, 1275]);
});

describe('the next sailing', () => {
  test('is scaled by every change of speed that still holds, and a day at anchor uses none up', async () => {
    const start = await withEvents(when('day 1 | `speed: 50% for 2 days`', 'day 2 | `speed: 20%`'));
    const voyage = after(start, step(), step(), step({}, { action: 'anchor' }), step(), step());
    expect(voyage.states.slice(1).map(leftOf)).toEqual([1350, 1275, 1275, 1260, 1110]);
    expect(outlookOf(days(start, 1)).effects).toMatchObject([{ text: '50% for 2 days', secret: true }]);
    expect(voyage.state.marks.size).toBe(0);
  });

  test('is turned once', async () => {
    const turned = days(await afterRow('`off course: 90`', { 'own:side': [1] }), 1);
    expect([turned.state.position, turned.state.marks.size]).toEqual([{ x: 150, y: 150 }, 0]);
  });

  test.each([
    ['`speed: 50% for 9 days`', 4],
    ['`speed: 0% for 3 days`', 5],
    ['`off course: 60`', 4],
  ])('is the next leg under stations: %s', async (cell, length) => {
    const voyage = days(await afterRow(cell, {}, legs()), 1);
    expect([last(voyage).outcome.days, voyage.state.status]).toEqual([length, 'arrived']);
  });

  test("is not a table of ships' business", async () => {
    const voyage = await afterRow('`dice: [[T]]`', {}, IN_DAYS, { T: grid('d1 | Ship | Speed', '1 | Cog | 4 mph') });
    expect(last(voyage).event).toBe('**Ship:** Cog · **Speed:** 4 mph');
  });
});

describe('people', () => {
  test('one character is picked for the row and the tables that it calls', async () => {
    const voyage = await afterRow('`dice: [[T]]` `who` `exhaustion: +2` `overboard`', { 'own:who': [2, 1] }, FAIR, {
      T: '- `who` slips.',
    });
    expect([last(voyage).event, stateOf(voyage, 'Oru')]).toMatchObject([
      'Oru slips. Oru',
      { lasting: 2, fate: 'adrift' },
    ]);
    expect(chips(voyage, true).slice(-2)).toEqual(['Adrift: Oru', 'Exhaustion +2: Oru']);
  });

  test('exhaustion for some days wears off, and the longer spell stands', async () => {
    const tired = await afterRow('`for: Mira` `exhaustion: +1 for 2 days` `exhaustion: +1 for 1 day`');
    expect([0, 1, 2].map((count) => exhaustionOf(stateOf(days(tired, count), 'Mira')))).toEqual([1, 1, 0]);
  });

  test('a name stays text', async () => {
    const voyage = await afterRow('`for: captain` `who`', {}, FAIR.replace('Mira', '"<b>*M*"'));
    expect(last(voyage).event).toBe('\\<b\\>\\*M\\*');
  });

  test('a dream is about the dreamer', async () => {
    const voyage = await open(`${IN_DAYS}\ntables: { dreams: [[T]] }`, { T: '- `who` wakes.' });
    expect(last(after(voyage, step({ chaos: [1], travel: [4], who: [2], 'own:who': [1] }))).event).toBe('Oru wakes.');
  });
});

describe('a halt', () => {
  test('comes once the day is over', async () => {
    const voyage = days(await withEvents(when('always | `halt`', 'always | `days: +1`')), 1);
    expect(voyage.state).toMatchObject({ status: 'halted', elapsed: 2 });
  });

  test('does not undo an arrival', async () => {
    expect((await afterRow('`halt`', {}, FAIR.replace('1500', '100'))).state.status).toBe('arrived');
  });

  test('leaves a lost ship lost', async () => {
    const voyage = await afterRow('`halt`', {}, legs().replace('dc: 1', 'dc: 50'));
    expect([voyage.state.status, narrate(voyage).title]).toEqual(['halted', 'Lost on the way to Port']);
    expect(after(voyage, carryOn).state.status).toBe('lost');
  });
});
