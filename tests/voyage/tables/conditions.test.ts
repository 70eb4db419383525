import { expect, test } from 'vitest';
import { correct } from '../../../src/voyage/engine/corrections';
import { after, step } from '../playing';
import { days, eventsOf, FAIR, legs, open, when, withEvents } from './tables';

const ROUTE = FAIR.replace(
  'distance: 1500 km',
  'departs: 30 May\nroute: [{ distance: 200 }, { distance: 900, region: The Ice }]',
);

test.each([
  ['', 'xxxx'],
  ['**Always**', 'xxxx'],
  ['day 3', '..x.'],
  ['not day 3', 'xx.x'],
  ['every 2 days', '.x.x'],
  ['rations <= 8', '.xxx'],
  ['rations - 1 = 3 * crew', '..x.'],
  ['rations ≥ 8 and not day 1', '.x..'],
  ['region is Coast or the ice', '..xx'],
  ['region is not The Ice', 'xx..'],
  ['month is June or July', '..xx'],
  ['new leg', 'x.x.'],
  ['0%', '....'],
  ['6 in 6', 'xxxx'],
])('"%s" holds on %s', async (condition, expected) => {
  const voyage = days(await withEvents(when(`${condition} | x`), ROUTE), 4);
  expect(
    eventsOf(voyage)
      .map((text) => text || '.')
      .join(''),
  ).toBe(expected);
});

test('a chance is rolled on its own die', async () => {
  const voyage = await withEvents(when('2 in 6 | x'));
  expect(eventsOf(after(voyage, step({ 'own:chance': [2] }), step({ 'own:chance': [3] })))).toEqual(['x', '']);
});

test('otherwise looks back as far as an always or another otherwise', async () => {
  const rows = [
    'day 1 | a',
    'otherwise and day 2 | b',
    'otherwise | c',
    'otherwise | d',
    'day 3 | e',
    'always | f',
    'otherwise | g',
  ];
  const voyage = days(await withEvents(when(...rows)), 3);
  expect(eventsOf(voyage).map((text) => text.replaceAll('\n', ''))).toEqual(['adfg', 'bdfg', 'cdefg']);
});

test("a row's day is neither skipped nor repeated", async () => {
  const delayed = await withEvents(when('day 2 | Two', 'day 1 | `days: +2`'));
  expect(eventsOf(days(delayed, 2))).toEqual(['Two', '']);
  const gained = await withEvents(when('day 1 | One `days: -1`'));
  expect(eventsOf(days(gained, 2))).toEqual(['One', '']);
  const passedOver = after(
    await withEvents(when('day 3 | Three', 'always | Daily')),
    correct({ days: 5 }),
    correct({ left: 0 }),
  );
  expect(eventsOf(passedOver).filter(Boolean)).toEqual(['Three']);
});

test("a later event's delay brings on a row's day too", async () => {
  const tables = { W: when('day 3 | Three `dice: [[X]]`', 'always | Daily'), X: when('always | times') };
  const voyage = await open(`${FAIR}\nevents:\n  - [[W]]\n  - { day: 1, days: 3 }`, tables);
  expect(eventsOf(days(voyage, 2))).toEqual(['Daily\n\nThree times', 'Daily']);
});

test('a stay in port tries only the rows for a day or a port', async () => {
  const voyage = await withEvents(when('always | Sea', 'in port | Port', 'day 3 | Fair'), legs());
  const stay = step({}, { action: 'port' });
  expect(eventsOf(after(voyage, step(), stay, step()))).toEqual(['Sea\n\nPort', 'Port\n\nFair', 'Sea']);
});

test('no row happens after a wreck', async () => {
  expect(eventsOf(days(await withEvents(when('always | Rocks `hull: -999`', 'always | Gulls')), 1))).toEqual(['Rocks']);
});
