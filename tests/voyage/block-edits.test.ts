import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quietStepsBefore } from '../../src/ui/tracker/latest-entries';
import { addNote, correct } from '../../src/voyage/engine/corrections';
import { parseGmWord, storeField } from '../../src/voyage/engine/parse-gm-word';
import { sailOn } from '../../src/voyage/engine/steps';
import { amountOf } from '../../src/voyage/model/stores';
import { logEntries, openVoyage } from '../../src/voyage/model/voyage';
import { crewOf, passed, ship } from '../rules/crew-check/helpers';
import { after, leg, sailor, step, voyageOf, chips } from './playing';

const edited = (voyage, setup) => openVoyage({ ...voyage, setup: { ...voyage.setup, ...setup } });
const fair = step(passed(5));
const note = addNote(1, 'Whales.');
const mistypedAndMended = (voyage, ...slips) =>
  edited(
    slips.reduce((now, slip) => after(edited(now, slip), note), voyage),
    voyage.setup,
  );
const gold = (amount, more = {}) => ({ stores: [{ name: 'gold', amount, unit: '', min: 0, secret: false, ...more }] });
const hold = (hull, materials) => ({ ship: { hull, rowing: 0, materials } });

test('mending any mistyped or deleted numbers brings every store back as it was', () => {
  const spent = correct({ hull: -150, rations: -9, materials: -3, stores: [['gold', -60]] });
  const voyage = after(ship({ ...hold(300, 5), ...gold(100, { max: 120 }) }), fair, spent);
  const amounts = ({ state }) => ['hull', 'rations', 'materials', 'gold'].map((name) => amountOf(state, name));
  const slip = fc
    .tuple(fc.integer({ min: 1, max: 900 }), fc.nat(50), fc.nat(9), fc.nat(120), fc.nat(100))
    .map(([hull, rations, materials, coin, room]) => ({
      rations,
      ...hold(hull, materials),
      ...gold(coin, { max: coin + room }),
    }));
  fc.assert(
    fc.property(fc.array(slip, { minLength: 1, maxLength: 3 }), (slips) => {
      expect(amounts(mistypedAndMended(voyage, ...slips))).toEqual([150, 10, 2, 40]);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(amounts(mistypedAndMended(voyage, { rations: undefined, stores: [], ...hold(300) }))).toEqual([
    150, 10, 2, 40,
  ]);
});

test("the GM's word settles an amount, and edits count from there", () => {
  const emptied = after(edited(after(ship(), fair, fair, fair, fair, fair), { rations: 2 }), note);
  expect(emptied.state.rations).toBe(0);
  expect(edited(after(emptied, correct({ rations: 4 })), { rations: 12 }).state.rations).toBe(14);
});

test('cutting the days or the distance to where the ship is brings her in, and mending them does not', () => {
  const counted = voyageOf({ rules: 'travel-dice', days: 10, crew: [sailor('Mira', 'crew')] });
  const sailed = after(counted, step({ travel: [8], chaos: [1] }));
  expect(edited(sailed, { days: 1 }).state).toMatchObject({ status: 'arrived', daysLeft: 0 });
  expect(mistypedAndMended(sailed, { days: 1 }).state).toMatchObject({ status: 'under way', daysLeft: 6 });
  const oneDay = after(ship(), fair);
  expect(edited(oneDay, { route: [leg(150)] }).state.status).toBe('arrived');
  expect(mistypedAndMended(oneDay, { route: [leg(150)] }).state.status).toBe('under way');
});

test('a new amount for the hull is that amount, while damage falls on temporary hull first', () => {
  const shoredUp = after(ship(), (voyage) =>
    logEntries(voyage, [{ kind: 'gm', day: 0, outcome: { temporaryHull: 6 }, facts: {} }]),
  );
  const typed = (text) =>
    after(
      shoredUp,
      correct(parseGmWord({ [storeField('hull')]: text }, shoredUp.state, shoredUp.setup.scale).correction),
    ).state;
  expect(typed('255')).toMatchObject({ hull: 255, temporaryHull: 6 });
  expect(typed('-45')).toMatchObject({ hull: 261, temporaryHull: 0 });
});

test('Sail on stops as the rations run low, as they run out, and on every day of hunger', () => {
  const house = { 'weather-dice': '1d1+4', 'group-dc': '1' };
  let voyage = voyageOf({ crew: crewOf(), rations: 6, house });
  const stops = Array.from({ length: 4 }, () => {
    voyage = after(voyage, sailOn);
    return [voyage.state.elapsed, quietStepsBefore(voyage, voyage.entries.length - 1, false), chips(voyage).at(-1)];
  });
  expect(stops).toEqual([
    [3, 'Days 1–2 passed quietly: 300 km made good, 2 rations eaten.', 'Rations −1, only 3 days left'],
    [6, 'Days 4–5 passed quietly: 300 km made good, 2 rations eaten.', 'Rations −1, none left'],
    [7, '', 'No food for 1 day'],
    [8, '', 'No food for 1 day'],
  ]);
});
