import { expect, test } from 'vitest';
import { outlookOf, sailOn } from '../../../src/voyage/engine/steps';
import { leftOf } from '../../../src/voyage/model/state';
import { after, chips, narrate, step } from '../../voyage/playing';
import { CREW, days, grid, last, storesOf } from '../../voyage/tables/tables';
import { openOwn, read, ROLES, ruleNote } from './own';

const FAR = 'distance: 1000 km\nrations: 10';
const WATER = `## Stores\n\n${grid('Store | Amount | Daily | Why', '**water** | 9 casks | -1 | Thirst')}`;
const playDays = async (count, block, ...note) => days(await openOwn(block, ruleNote(...note)), count);

test.each([
  ['ship: { speed: 200 km, type: galley }', 'pace: 100 km', 200],
  ['ship: { type: galley }', 'Pace: 50 miles', 80],
  ['ship: { type: galley }', '', 154],
  ['', '', 150],
])('with "%s" and "%s" she sails %i km', async (ship, pace, km) => {
  const voyage = await openOwn(`${FAR}\n${ship}`, ruleNote(['always | Sea.']).replace('pace: 100 km', pace));
  expect(last(days(voyage, 1)).facts.sailed).toBe(km);
});

test.each([
  ['`days: +2`', 3, 7, 6],
  ['`days: -1`', 0, 10, 9],
  ['`days: +2` `days: -1`', 2, 8, 7],
  ['`rations: = 4`', 1, 3, 8],
  ['`rations: -20` `rations: +3`', 1, 2, 8],
  ['`days: +1` `water: = 5`', 2, 8, 4],
])("the day's meal and daily come after %s", async (cells, elapsed, rations, water) => {
  const voyage = await playDays(1, FAR, [`always | ${cells}`], WATER);
  expect({ elapsed: voyage.state.elapsed, ...storesOf(voyage) }).toMatchObject({ elapsed, rations, water });
});

test("Each day changes today's speed, and an event tomorrow's", async () => {
  const block = `${FAR}\nevents: [{ day: 1, speed: 20% }]`;
  const voyage = await playDays(3, block, ['day 1 | `speed: 50% for 2 days`']);
  expect(voyage.entries.slice(1).map(({ facts }) => facts.sailed)).toEqual([50, 10, 100]);
  expect(voyage.state.marks.size).toBe(0);
});

test('off course she makes a near port, and players are not told', async () => {
  const route = 'route: [{ to: Quay, distance: 80 km, port: true }, { to: Home, distance: 500 km }]';
  const near = await playDays(1, route, ['day 1 | `off course: 10`']);
  expect(last(near).outcome.inPort).toBe('Quay');
  expect(narrate(near).tags).toContain('off course');
  expect(JSON.stringify(narrate(near, true))).not.toMatch(/off course/i);
  const strict = await playDays(1, `${route}\nhouse-rules: { landfall: 5 km }`, ['day 1 | `off course: 10`']);
  expect(last(strict).outcome.inPort).toBeUndefined();
});

test.each([FAR, 'days: 1'])('a wreck ends the rows and the sailing, with %j', async (block) => {
  const before = await openOwn(block, ruleNote(['always | `hull: -999`', 'always | Later.']));
  const voyage = days(before, 1);
  expect([voyage.state.status, leftOf(voyage.state), last(voyage).event]).toEqual([
    'wrecked',
    leftOf(before.state),
    undefined,
  ]);
});

test('a delay on the last day puts off the arrival', async () => {
  const voyage = await playDays(1, 'days: 1', ['day 1 | `days: +2`']);
  expect([voyage.state.status, voyage.state.daysLeft]).toEqual(['under way', 2]);
  expect(chips(voyage)).toContain('2 days lost');
  expect(days(voyage, 2).state.status).toBe('arrived');
});

test("a role rolls the best of its checks, with the players' own die", async () => {
  const voyage = await openOwn(`${FAR}\n${CREW}`, ruleNote(['always | `check: navigator, DC 15`'], ROLES));
  expect(outlookOf(voyage).assignments.map(({ check }) => check.modifier)).toEqual([5, 6]);
  expect(last(after(voyage, step({ 'own:check:Oru': [9] }))).checked).toContain('15 against 15');
});

test.each([
  ['Read aloud', 'always | Sea.', 10],
  ['Read aloud', 'day 3 | A whale.', 3],
  ['Read aloud', '100% | A whale.', 1],
  ['For the GM', 'always | Sea.', 1],
])('with weather under %s and the row "%s", Sail on plays %i days', async (column, row, count) => {
  const weather = `## Sky\n\n${grid(`d2 | ${column}`, '1-2 | Blue.')}`;
  const voyage = await openOwn('distance: 1000 km', ruleNote(['always | `dice: [[#Sky]]`', row], weather));
  expect(after(voyage, sailOn).state.steps).toBe(count);
});

test("the block's stores and actions join the note's", async () => {
  const [fish, dance] = [grid('Choice | What', 'Fish | A cod.'), grid('Choice | What', 'Dance | A reel.')];
  const note = ruleNote(['always | Sea.'], WATER, `## Actions\n\n${fish}`, `## More\n\n${dance}`);
  const voyage = await openOwn(`${FAR}\nstores: { water: 2 }\nactions: [[Rules#More]]`, note);
  expect(storesOf(days(voyage, 1)).water).toBe(2);
  expect(outlookOf(voyage).actions).toEqual(['own:Fish', 'own:Dance']);
});

const QUIET = ruleNote(['always | Sea.']);
const withTable = (heading, ...rows) => `${QUIET}\n\n## ${heading}\n\n${grid(...rows)}`;

test.each([
  [QUIET.replace('100 km', '100'), 2, /no unit/],
  [QUIET.replace('100 km', 'brisk'), 2, /brisk/],
  [QUIET.replace('Each day', 'Daily'), 1, /Each day/],
  [withTable('Each day', 'When | What', 'always | More.'), 13, /same heading/],
  [withTable('Roles', 'Role | Check', 'Pilot | Survivl'), 15, /survival/],
  [withTable('Roles', 'Role | Check', 'Pilot | Con save'), 15, /save/],
  [withTable('Roles', 'Role | Check', 'Best | Con'), 15, /means something else/],
  [withTable('Roles', 'Role | Check', 'Pilot | Con', 'pilot | Str'), 16, /twice/],
  [withTable('Stores', 'Store | Amont', 'gold | 5'), 13, /Did you mean amount/],
  [withTable('Stores', 'Store | Amount', 'gold | lots'), 15, /lots/],
  [withTable('Actions', 'd2 | What', '1-2 | Fish.'), 13, /not Choice/],
])('mistake %# names its line', async (note, line, message) => {
  const { mistakes } = await read(`rules: [[Rules]]\n${FAR}`, note);
  expect(mistakes).toMatchObject([{ line, message: expect.stringMatching(message) }]);
});
