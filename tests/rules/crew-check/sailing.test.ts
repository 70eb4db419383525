import { describe, expect, test } from 'vitest';
import { correct } from '../../../src/voyage/engine/corrections';
import { leftOf } from '../../../src/voyage/model/state';
import { after, stateOf, leg, setExhaustion, step, chips, narrate } from '../../voyage/playing';
import { all, crewOf, failed, passed, ship, weather } from './helpers';

const lastFacts = (voyage) => voyage.entries.at(-1).facts;
const hopeless = crewOf(Object.fromEntries(crewOf().map(({ name }) => [name, { bonus: 0 }])));

describe('the weather table', () => {
  // DC, row, km sailed, drift dice, strain dice, spoilage dice, danger when the d4 is even
  test.each([
    ...[5, 6, 7].map((dc) => [dc, 'fair', 150, 1, 0, 0, undefined]),
    ...[8, 9].map((dc) => [dc, 'choppy', 150, 2, 0, 0, undefined]),
    ...[10, 11].map((dc) => [dc, 'awkward', 150, 3, 0, 0, undefined]),
    ...[12, 13].map((dc) => [dc, 'rain', 150, 4, 0, 0, undefined]),
    ...[14, 15].map((dc) => [dc, 'gales', 135, 5, 1, 0, 'illness']),
    ...[16, 17].map((dc) => [dc, 'thunder', 120, 6, 3, 1, 'overboard']),
    [18, 'storm', 90, 7, 6, 2, 'overboard'],
    [19, 'hurricane', 60, 8, 10, 4, 'overboard'],
    [20, 'becalmed', 0, undefined, 0, 0, 'sunstroke'],
  ])('DC %i is %s', (dc, id, sailed, drift, strain, spoilage, danger) => {
    const voyage = after(ship({ crew: hopeless }), step(failed(dc, { danger: [2] })));
    expect(lastFacts(voyage)).toMatchObject({ dc, weather: id, sailed, drift, danger, needed: 7 * dc });
    expect(voyage.state).toMatchObject({ hull: 300 - strain, rations: 19 - spoilage });
  });

  test('a passed gale is as slow, in proportion for a faster ship', () => {
    expect(leftOf(after(ship({ ship: { speed: 200, type: 'galley' } }), step(passed(14))).state)).toBe(1320);
    expect(leftOf(after(ship({ ship: { type: 'galley' } }), step(passed(14))).state)).toBe(1365);
  });

  test.each([
    ['2d6+8', [1, 1], 10],
    ['1d30', [30], 20],
    ['1d4', [1], 5],
  ])('weather-dice %s is kept within the table', (dice, faces, dc) => {
    expect(lastFacts(after(ship({ house: { 'weather-dice': dice } }), step({ weather: faces }))).dc).toBe(dc);
  });
});

describe('the group check', () => {
  test.each([
    [6, 'passed'],
    [5, 'failed'],
  ])('meeting DC × 7 passes (the last die a %i)', (face, result) => {
    expect(lastFacts(after(ship(), step({ ...weather(10), ...all('check', 6), 'check:Wen': [face] }))).result).toBe(
      result,
    );
  });

  test.each([
    ['crew', 2, 40],
    ['crew', 6, 60],
    ['5', 7, 50],
  ])('group-dc %s with %i workers', (size, workers, needed) => {
    const voyage = ship({ crew: crewOf().slice(0, workers), house: { 'group-dc': size } });
    expect(lastFacts(after(voyage, step(weather(10)))).needed).toBe(needed);
  });

  test('seven workers at +4 pass 70.9% of days, and four 11.5%, with advice', () => {
    const outlook = (workers) => {
      const { game, state } = ship({ crew: crewOf().slice(0, workers) });
      return game.outlook(state);
    };
    expect(outlook(7)).toMatchObject({ odds: { chance: expect.closeTo(0.709, 3) }, advice: undefined });
    expect(outlook(4)).toMatchObject({
      odds: { chance: expect.closeTo(0.115, 3) },
      advice: expect.stringContaining('group-dc: crew'),
    });
  });

  test('the best total stands, and each re-roll costs a level from tomorrow', () => {
    const voyage = after(ship(), step(failed(10, { 'reroll:Wen': [15, 2] }), { choices: { reroll: ['Wen', 'Wen'] } }));
    expect(lastFacts(voyage).checks).toContain('Wen=19');
    expect(stateOf(voyage, 'Wen').lasting).toBe(2);
  });

  test('a re-roll that would bring someone to 6 is refused', () => {
    const voyage = after(
      ship(),
      setExhaustion('Wen', 4),
      step(failed(10), { choices: { reroll: ['Wen', 'Wen', 'Tam'] } }),
    );
    expect(lastFacts(voyage).rerolled).toBe('Wen; Tam');
  });

  test.each([
    ['2014', 7],
    ['2024', 18],
    ['none', 22],
  ])('exhaustion under the %s rule', (exhaustion, total) => {
    const voyage = after(ship({ exhaustion }), setExhaustion('Wen', 2), step(passed(5, { 'check:Wen': [18, 3] })));
    expect(lastFacts(voyage).checks).toContain(`Wen=${total}`);
  });

  test('a spyglass gives the watch advantage, which exhaustion cancels', () => {
    const fresh = ship({ ship: { gear: ['Spyglass'] } });
    const day = step(passed(5, { 'check:Tam': [3, 18] }));
    expect(lastFacts(after(fresh, day)).checks).toContain('Tam=22');
    expect(lastFacts(after(fresh, setExhaustion('Tam', 1), day)).checks).toContain('Tam=7');
  });
});

describe('movement', () => {
  test('drift turns the line to port or starboard', () => {
    const drifted = (side) => after(ship(), step(failed(10, { drift: [10, 10, 10], side: [side] }))).state.position;
    expect([drifted(1), drifted(2)]).toEqual([
      { x: 129.904, y: 75 },
      { x: 129.904, y: -75 },
    ]);
  });

  test('the navigator wins some back, but never makes it worse', () => {
    const navigator = { 'check:Oru': [20], 'prevent:Oru': [7] };
    expect(leftOf(after(ship(), step(failed(10, { drift: [10, 10, 10], ...navigator }))).state)).toBeCloseTo(1370, 0);
    expect(leftOf(after(ship(), step(passed(20, { current: [90], ...navigator }))).state)).toBe(1440);
    expect(leftOf(after(ship(), step(passed(20, { current: [270], ...navigator }))).state)).toBe(1553);
  });

  test('becalmed, the ship rows and the current carries it', () => {
    const voyage = after(ship({ ship: { rowing: 25 } }), step(failed(20, { current: [360] })));
    expect(voyage.state.position).toEqual({ x: 25, y: 60 });
  });

  test('a day runs through waypoints, which count as passed even off course', () => {
    const route = [leg(100, { heading: 0, to: { text: 'Skerry' } }), leg(400)];
    expect(after(ship({ route }), step(passed(5))).state).toMatchObject({ position: { x: 50, y: 100 }, leg: 1 });
    const blown = after(ship({ route }), step(failed(10)));
    expect([blown.state.leg, chips(blown)[2]]).toEqual([1, 'Passed Skerry']);
  });

  test.each([
    [170, failed(10), {}, 'arrived'],
    [170, failed(10), { landfall: '10 km' }, 'under way'],
    [170, failed(10), { landfall: '1 cm' }, 'arrived'],
    [170, passed(10), {}, 'under way'],
    [150.4, passed(10), {}, 'arrived'],
  ])('landfall from %d km (%#)', (km, rolls, house, status) => {
    expect(after(ship({ route: [leg(km)], house }), step(rolls)).state.status).toBe(status);
  });

  test('a wreck comes before arrival, and ends the voyage', () => {
    const wreck = after(ship({ route: [leg(50)], ship: { hull: 10 } }), step(failed(19)));
    expect(wreck.state.status).toBe('wrecked');
    expect(() => after(wreck, step())).toThrow('wrecked');
  });
});

describe('at anchor', () => {
  const repair = (face) => step({ 'check:Jory': [face, face], repair: [4, 4] }, { action: 'anchor' });
  const damaged = (setup = {}) =>
    after(ship(setup), correct({ hull: -10 }), setExhaustion('Wen', 2), setExhaustion('Jory', 1));

  test('the engineer works while the others rest, and the ship stays put', () => {
    const voyage = after(damaged({ ship: { materials: 2 } }), repair(6));
    expect(voyage.state).toMatchObject({ hull: 294, rations: 19, materials: 1, elapsed: 1, position: { x: 0, y: 0 } });
    expect(['Wen', 'Jory'].map((name) => stateOf(voyage, name).lasting)).toEqual([1, 1]);
  });

  test.each([
    [{}, 5, 290],
    [{ ship: { materials: 0 } }, 20, 290],
    [{ house: { 'repair-dc': '15' } }, 10, 290],
    [{ house: { 'repair-dice': '2d6+5' } }, 6, 300],
  ])('repairs with %j and a %i', (setup, face, hull) => {
    expect(after(damaged(setup), repair(face)).state.hull).toBe(hull);
  });

  test.each([
    [20, -9, 'DC 10 · passed', 'Hull −5'],
    [1, 3, 'DC 10 · failed', 'Hull +3'],
  ])("a %i is told apart from an event's %i hull", (face, hull, ...lines) => {
    const voyage = after(damaged({ events: [{ chance: 1, text: 'A whale.', hull }] }), repair(face));
    expect([narrate(voyage).verdict, chips(voyage)[0]]).toEqual(lines);
  });

  test('with no workers, the day is spent there', () => {
    const voyage = after(ship(), step({}, { resting: crewOf().map(({ name }) => name) }));
    expect(lastFacts(voyage)).toEqual({ weather: 'at anchor' });
  });
});
