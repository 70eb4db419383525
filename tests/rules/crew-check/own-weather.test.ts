import { expect, test } from 'vitest';
import { outlookOf, sailOn } from '../../../src/voyage/engine/steps';
import { leftOf } from '../../../src/voyage/model/state';
import { mistakesOf } from '../../note/block/reading';
import { after, narrate, stateOf, step } from '../../voyage/playing';
import { days, FAIR, grid, last, open, storesOf } from '../../voyage/tables/tables';

const WEATHER = 'tables: { weather: [[Skies]] }';
const under = (Skies, block = FAIR, tables = {}) => open(`${block}\n${WEATHER}`, { Skies, ...tables });
const always = (words, dc = 5) => grid('dice: 1d1 | Read aloud | DC', `1 | ${words} | ${dc}`);
const when = (...rows) => grid('When | Read aloud | DC', ...rows);
const dcsOf = ({ entries }) => entries.slice(1).map(({ facts }) => facts.dc);
const FAILING = FAIR.replace('group-dc: 1', 'group-dc: 20');

test("the row's DC picks the consequences, and its words replace the built-in ones", async () => {
  const voyage = days(await under(always('**Ash storm.** Cinders on the wind.', 'DC 18')), 1);
  expect(leftOf(voyage.state)).toBe(1410);
  expect(last(voyage)).toMatchObject({ title: 'Ash storm', aloud: 'Cinders on the wind.', facts: { dc: 18 } });
  const { title, icon, ...rest } = narrate(voyage);
  expect([title, icon]).toEqual(['Ash storm', 'zap']);
  expect(JSON.stringify(rest)).not.toMatch(/Day-long storm|At sea/);
  expect(rest.story).not.toBe(narrate(days(await under(always('', 18)), 1)).story);
});

test('a row without words keeps the built-in ones', async () => {
  expect(narrate(days(await under(always('', 18)), 1)).title).toBe('Day-long storm');
});

test('it goes by region and month, and the usual dice serve where no row holds', async () => {
  const route = 'route: [{ distance: 300 km }, { distance: 900 km, region: Ice }]\ndeparts: 28 October 1721';
  const table = when('region is Ice | Floes. | 9', 'month is November | Sleet. | 11');
  expect(dcsOf(days(await under(table, FAIR.replace('distance: 1500 km', route)), 5))).toEqual([5, 5, 9, 9, 11]);
});

test('a secret store is its memory', async () => {
  const block = FAIR.replace('stores: {', 'stores: { sky: { amount: 1, max: 3, secret: true },');
  const Sea = grid('dice: sky | Read aloud | DC', '1-2 | Fair. | 4 + sky', '3 | Foul. | 12');
  const voyage = days(await under(when('always | `sky: +1` `dice: [[Sea]]`'), block, { Sea }), 3);
  expect(dcsOf(voyage)).toEqual([6, 12, 12]);
});

test("its effects add to the day's own losses", async () => {
  const voyage = await under(always('`hull: -10` `rations: -2` `days: +1` `gold: +1`', 16), FAILING);
  const rolls = { strain: [2, 2, 2], spoilage: [3], danger: [1], 'check:Mira': [1], 'check:Oru': [1] };
  const stormy = after(voyage, step(rolls));
  expect(storesOf(stormy)).toMatchObject({ hull: 284, rations: 3, gold: 101 });
  expect(stormy.state.elapsed).toBe(2);
});

test('its speed bears on the same day', async () => {
  const voyage = await under(when('day 1 | `speed: 50% for 2 days` | 5', 'day 4 | `speed: 0%` | 5'));
  expect([1, 2, 3, 4, 5].map((count) => leftOf(days(voyage, count).state))).toEqual([1425, 1350, 1200, 1200, 1050]);
});

test('whoever it puts overboard makes no check, and with nobody left she lies at anchor', async () => {
  const one = days(await under(always('`for: Oru` `overboard`')), 1);
  expect([stateOf(one, 'Oru').fate, last(one).facts.checks]).toEqual(['adrift', expect.not.stringContaining('Oru')]);
  const all = days(await under(always('`for: everyone` `overboard`')), 1);
  expect([leftOf(all.state), all.state.rations, all.state.elapsed]).toEqual([1500, 9, 1]);
});

test('Sail on goes through its words, and stops for an event', async () => {
  const block = `${FAIR}\nevents: [{ day: 4, text: A whale. }]`;
  expect(after(await under(always('**Fair.** A breeze.'), block), sailOn).state.elapsed).toBe(4);
});

test('the odds are those of the table', async () => {
  const block = FAIR.replace('group-dc: 1', 'group-dc: 2');
  const table = grid('d2 | DC', '1 | 5', '2 | 19');
  const oddsIn = async (Skies) => outlookOf(await under(Skies, block)).odds.chance;
  const [easy, hard, either] = [await oddsIn(always('', 5)), await oddsIn(always('', 19)), await oddsIn(table)];
  expect(easy - hard).toBeGreaterThan(0.5);
  expect(either).toBeCloseTo((easy + hard) / 2, 1);
});

test('a DC column is text in a table that a row with its own DC calls', async () => {
  const Hazards = grid('d1 | Hazard | DC', '1 | A loose cask | 25');
  const voyage = days(await under(always('`dice: [[Hazards]]`', 7), FAIR, { Hazards }), 1);
  expect(last(voyage)).toMatchObject({ aloud: expect.stringContaining('25'), facts: { dc: 7 } });
});

test.each([
  [always('Fog', 21), /Skies.*3.*21.*5 to 20/],
  [always('Fog', 'hard'), /Skies.*3.*hard/],
  [grid('d2 | Sky | DC', '1 | Fair | 5', '2 | Fog | '), /Skies.*4.*no DC. Give it one from 5 to 20/],
  [grid('d1 | Sky', '1 | Fair'), /No row of Skies gives a DC. Add a column/],
])('a missing or impossible DC is a mistake (%#)', async (table, message) => {
  expect(await mistakesOf(`${FAIR}\n${WEATHER}`, { 'Skies.md': table })).toEqual([expect.stringMatching(message)]);
});
