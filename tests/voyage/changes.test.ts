import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assignDuty, correct, keepAsRenamed } from '../../src/voyage/engine/corrections';
import { parsePairs, printPairs } from '../../src/text/pairs';
import { leftOf } from '../../src/voyage/model/state';
import { sailOn } from '../../src/voyage/engine/steps';
import { narrateEntry } from '../../src/voyage/narration/narrate-entry';
import { openVoyage, undo } from '../../src/voyage/model/voyage';
import { crewOf, failed, passed, ship } from '../rules/crew-check/helpers';
import { after, gmTable, stateOf, cure, leg, sailor, setExhaustion, step, voyageOf, chips } from './playing';

const edited = (voyage, setup) => openVoyage({ ...voyage, setup: { ...voyage.setup, ...setup } });
const fair = step(passed(5));
const to = (text, km, heading?) => leg(km, { to: { text }, heading });

test('any names survive a short line of the log', () => {
  const part = fc.string({ unit: fc.constantFrom('a', ' ', ';', '=', '"', '\\', '\n', '\t', 'é', '\u2028') });
  fc.assert(
    fc.property(fc.array(fc.tuple(part, part)), (pairs) => void expect(parsePairs(printPairs(pairs))).toEqual(pairs)),
    { seed: 1, numRuns: 500 },
  );
});

describe("the GM's word", () => {
  test('keeps hull and rations within bounds, and is undone like any entry', () => {
    const voyage = after(ship(), fair, correct({ hull: 50, rations: -99, days: 3, reason: 'A stay in port' }));
    expect(voyage.state).toMatchObject({ hull: 300, rations: 0, elapsed: 4 });
    expect([narrateEntry(voyage, 2).reason, narrateEntry(voyage, 2).story, ...chips(voyage)]).toEqual([
      'A stay in port.',
      '3 days passed.',
      'Rations −19, none left',
    ]);
    expect(after(voyage, undo).state).toEqual(voyage.states[1]);
  });

  test('can wreck a ship and raise it again', () => {
    const wreck = after(ship(), fair, correct({ hull: -400 }));
    expect([wreck.state.status, after(wreck, correct({ hull: 5 })).state.status]).toEqual(['wrecked', 'under way']);
  });

  test('puts the ship anywhere on the route', () => {
    const voyage = after(ship({ route: [to('A', 300, 0), to('B', 300)] }), fair);
    expect(after(voyage, correct({ left: 100 })).state).toMatchObject({ position: { x: 200, y: 300 }, leg: 1 });
    expect(after(voyage, correct({ left: 0 })).state.status).toBe('arrived');
    expect(after(voyage, correct({ left: 0 }), correct({ left: 500 })).state).toMatchObject({
      status: 'under way',
      leg: 0,
    });
  });

  test('cures, and refuses what changes nothing', () => {
    const cured = after(ship(), step(failed(14, { 'save:Oru': [1] })), cure('Oru'));
    expect(stateOf(cured, 'Oru').illnesses).toEqual([]);
    expect(cure('Oru')(cured)).toBe('That changes nothing.');
  });
});

describe('a changed block', () => {
  const underWay = after(ship({ route: [to('A', 100, 0), to('B', 400), to('C', 100)] }), setExhaustion('Oru', 2), fair);

  test('people join and leave, and a renamed sailor can keep their conditions', () => {
    const renamed = edited(underWay, { crew: crewOf({ Oru: { name: 'Orun' } }) });
    expect(narrateEntry(renamed, 3).story).toBe('Orun came aboard. Oru left the ship.');
    expect(stateOf(after(renamed, fair), 'Orun').lasting).toBe(0);
    expect(stateOf(after(renamed, keepAsRenamed), 'Orun').lasting).toBe(2);
  });

  test('a duty picked in the tracker stands until the block gives it away', () => {
    const swapped = after(underWay, assignDuty('Wen', 'mate'));
    expect(stateOf(edited(swapped, { crew: [...crewOf(), sailor('New', 'chaplain')] }), 'Wen').duty).toBe('mate');
    expect(stateOf(edited(swapped, { crew: [...crewOf(), sailor('New', 'mate')] }), 'Wen').duty).toBe('deck-hand');
    const resting = after(underWay, assignDuty('Tam', 'deck-hand'));
    expect(stateOf(edited(resting, { crew: [...crewOf(), sailor('New', 'deck-hand')] }), 'Tam').duty).toBe('deck-hand');
  });

  test.each([
    [[to('A', 100, 0), to('B', 600), to('C', 100)], 650],
    [[to('A', 100, 0), to('Detour', 250), to('B', 100), to('C', 100)], 400],
    [[to('A', 100, 0), to('C', 100)], 50],
  ])('a new route leaves the ship and its track where they were (%#)', (route, left) => {
    const rerouted = edited(underWay, { route });
    expect([rerouted.state.position, leftOf(rerouted.state)]).toEqual([{ x: 50, y: 100 }, left]);
    expect(after(rerouted, fair).states.slice(0, 3)).toEqual(underWay.states);
  });

  test.each([
    [400, 0],
    [100, 1],
  ])('a waypoint put in at %i km is made for only if it lies ahead', (km, leg) => {
    const firstDay = after(ship({ route: [to('B', 900)] }), fair);
    expect(edited(firstDay, { route: [to('A', km), to('B', 500, 0)] }).state.leg).toBe(leg);
  });

  test('a leg added after arrival puts the voyage under way again', () => {
    const arrived = after(ship({ route: [to('A', 100)] }), fair);
    expect(edited(arrived, { route: [to('A', 100), to('B', 70)] }).state).toMatchObject({
      status: 'under way',
      leg: 1,
    });
  });
});

describe("the GM's events", () => {
  const eventsOf = (voyage) => voyage.entries.slice(1).map(({ event }) => event);

  test('happen once, on their day, distance or leg', () => {
    const events = [
      { day: 2, text: 'Day', chance: 1 },
      { km: 100, text: 'Distance', chance: 1 },
      { leg: 0, text: 'Leg', chance: 1 },
    ];
    const astern = step(failed(20, { current: [270] }));
    const voyage = after(ship({ route: [leg(300), leg(900)], events }), fair, astern, fair, fair, fair);
    expect(eventsOf(voyage)).toEqual(['Distance', 'Day', undefined, 'Leg', undefined]);
  });

  test('roll a table by chance, with its dice and effects', () => {
    const table = gmTable({ text: 'Gulls.' }, { text: '`dice: 1d4` sharks.', hull: -7, rations: 2, days: 1 });
    const voyage = ship({ events: [{ chance: 0.2, table }] });
    const rolled = (chance) =>
      after(voyage, step(passed(5, { 'event:1:chance': [chance], 'event:1': [2], 'event:1:dice': [3] })));
    expect([eventsOf(rolled(21)), eventsOf(rolled(20))]).toEqual([[undefined], ['3 sharks.']]);
    expect(rolled(20).state).toMatchObject({ hull: 293, rations: 20, elapsed: 2 });
  });

  test('a delay on the last day of a voyage counted in days puts off arrival', () => {
    const voyage = voyageOf({
      rules: 'travel-dice',
      days: 1,
      crew: [sailor('Mira', 'crew')],
      events: [{ day: 1, chance: 1, text: 'Ice.', days: 2 }],
    });
    expect(after(voyage, step({ travel: [3], chaos: [1] })).state).toMatchObject({ status: 'under way', daysLeft: 2 });
  });

  test('a day spent in port brings its event', () => {
    const crew = [sailor('Mira', 'captain', { bonus: 20 })];
    const voyage = voyageOf({
      rules: 'stations',
      supplies: 'd12',
      route: [leg(150, { port: true }), leg(150)],
      crew,
      events: [{ day: 2, chance: 1, text: 'A fair.' }],
    });
    expect(eventsOf(after(voyage, step(), step({}, { action: 'port' })))).toEqual([undefined, 'A fair.']);
  });

  test.each([
    [{ events: [{ day: 3, text: 'A sail.', chance: 1 }] }, 3],
    [{ rations: 5 }, 2],
    [{ route: [leg(600)] }, 4],
  ])('Sail on stops for %j', (setup, day) => {
    const crew = crewOf().map((one) => ({ ...one, bonus: 20 }));
    expect(after(ship({ crew, house: { 'weather-dice': '5' }, ...setup }), sailOn).state.elapsed).toBe(day);
  });
});

describe('Sail on', () => {
  /** The tags of each day that one click plays, and how the voyage then stands. */
  const sailed = (seed) => {
    const voyage = after(ship({ seed, rations: undefined }), sailOn);
    return {
      days: voyage.entries.slice(1).map((_, i) => narrateEntry(voyage, i + 1).tags),
      status: voyage.state.status,
    };
  };

  // With each seed, that harm comes alone.
  test.each([
    ['damage', 's22'],
    ['illness', 's20'],
    ['overboard', 's393'],
  ])('stops for %s', (tag, seed) => {
    expect(sailed(seed)).toEqual({ days: [[], [], [], ['off course', tag]], status: 'under way' });
  });

  test('does not stop for being off course alone', () => {
    const { days, status } = sailed('s143');
    expect([days[3], days.length, status]).toEqual([['off course'], 11, 'arrived']);
  });
});
