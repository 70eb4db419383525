import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { carryOn, correct } from '../../src/voyage/engine/corrections';
import { resolve } from '../../src/voyage/engine/steps';
import { countsDays, dayOf } from '../../src/voyage/model/state';
import { applyChange, openVoyage, undo } from '../../src/voyage/model/voyage';
import { passed, ship } from '../rules/crew-check/helpers';
import { isles, sail, stray } from '../rules/stations/helpers';
import { result, travel } from '../rules/travel-dice/helpers';
import { after, eventOf, leg, step, chips } from './playing';

const event = (text, given) => ({ text, chance: 1, ...given });
const fair = step(passed(5));
const days = (days) => correct({ days });
const toGo = (left) => correct({ left });
const happened = ({ entries }) => entries.flatMap(({ event }) => event?.split('\n\n') ?? []);
const edited = (voyage, changes) =>
  openVoyage({ ...voyage, setup: { ...voyage.setup, ...changes, events: changes.events.map(eventOf) } });

describe.each([
  ['crew-check', ship, fair],
  ['stations', (given) => isles({ ...given, route: Array(6).fill(leg(100)), ship: { speed: 100 } }), sail()],
  ['travel-dice', travel, result(4)],
])('under %s, an event for a day', (_, voyageWith, day) => {
  const rocks = () => voyageWith({ events: [event('Rocks', { day: 2, hull: -7 })] });

  test("that the GM's word passes happens on the next step", () => {
    const waiting = after(rocks(), day, days(3));
    expect([happened(waiting), happened(after(waiting, day, day))]).toEqual([[], ['Rocks']]);
  });

  test('does not happen again when the GM takes days back', () => {
    expect(happened(after(rocks(), day, day, days(-2), day, day, day))).toEqual(['Rocks']);
  });

  test('happens with a word that ends the voyage, and is undone with it', () => {
    const waiting = after(rocks(), day, days(3));
    const arrived = after(waiting, toGo(0));
    expect([happened(arrived), arrived.state.hull, arrived.state.status]).toEqual([['Rocks'], 293, 'arrived']);
    expect(chips(arrived)).toContain('Hull −7, to 293');
    expect(after(arrived, undo).entries).toEqual(waiting.entries);
  });
});

test('a delay that was passed over puts off an arrival by word, once', () => {
  const voyage = after(travel({ events: [event('Ice', { day: 2, days: 1 })] }), days(3), toGo(0));
  expect([voyage.state.status, voyage.state.daysLeft]).toEqual(['under way', 1]);
  expect(happened(after(voyage, result(4)))).toEqual(['Ice']);
});

test('"To go" neither skips nor repeats an event for a leg', () => {
  const voyage = ship({ route: [leg(300), leg(900)], events: [event('Cape', { leg: 0 })] });
  expect(happened(after(voyage, toGo(800), fair))).toEqual(['Cape']);
  expect(happened(after(voyage, fair, fair, toGo(1000), fair, fair))).toEqual(['Cape']);
});

describe("a leg's encounter under stations", () => {
  const route = ['A', 'B', 'C'].map((text) => leg(100, { encounter: { text } }));

  test('is neither skipped nor repeated', () => {
    expect(happened(after(isles({ route }), toGo(100), sail()))).toEqual(['A', 'B', 'C']);
    expect(happened(after(isles({ route }), sail(), toGo(0)))).toEqual(['A', 'B', 'C']);
    expect(happened(after(isles({ route }), sail(), stray(), toGo(300), sail(), sail()))).toEqual(['A', 'B']);
  });
});

describe('editing the block under way', () => {
  test('plays events for the days to come, and none for a day already played', () => {
    const voyage = after(ship({ events: [event('Old', { day: 1 })] }), fair, fair);
    const events = [event('Late', { day: 2 }), event('Reworded', { day: 1 }), event('New', { day: 3 })];
    expect(happened(after(edited(voyage, { events }), fair, fair))).toEqual(['Old', 'New']);
  });

  test('does not repeat the event of a leg that has a new number', () => {
    const to = (text, km) => leg(km, { to: { text } });
    const voyage = after(
      ship({ route: [to('Cape', 150), to('Home', 900)], events: [event('Cape', { leg: 0 })] }),
      fair,
    );
    const route = [to('Buoy', 50), to('Cape', 100), to('Home', 900)];
    expect(happened(after(edited(voyage, { route, events: [event('Cape', { leg: 1 })] }), fair))).toEqual(['Cape']);
  });
});

test.each([
  ['crew-check', ship],
  ['stations', isles],
  ['travel-dice', travel],
])('under %s, any steps and corrections bring each event that was reached exactly once', (rules, voyageWith) => {
  const delay = fc.integer({ min: -2, max: 2 });
  const move = fc.oneof(
    fc.constant(resolve()),
    fc.constantFrom(undo, carryOn, step({}, { action: 'anchor' }), step({}, { action: 'drain' })),
    fc.integer({ min: -5, max: 5 }).map(days),
    fc.nat(6).map((sixths) => (voyage) => toGo(sixths * (countsDays(voyage.state) ? 2 : 150))(voyage)),
  );
  const play = (voyage, move) => {
    const change = move(voyage);
    return typeof change === 'string' ? voyage : applyChange(voyage, change);
  };
  const histories = [
    fc.nat(),
    fc.array(delay, { minLength: 12, maxLength: 12 }),
    fc.array(move, { maxLength: 20, size: 'max' }),
  ] as const;
  fc.assert(
    fc.property(...histories, (seed, delays, moves) => {
      const events = delays.map((days, i) => event(`day ${i + 1}`, { day: i + 1, days }));
      const legs = rules === 'travel-dice' ? [] : [0, 1, 2];
      events.push(...legs.flatMap((i) => [event(`leg ${i}`, { leg: i }), event(`km ${i}`, { km: i * 400 })]));
      const encounters = rules === 'stations' ? legs.map((i) => `encounter ${i}`) : [];
      const route = legs.map((i) => leg(300, { encounter: encounters[i] && { text: encounters[i] } }));
      const start = voyageWith({ seed: String(seed), events, route, ship: { hull: 100_000 } });
      let voyage = moves.reduce(play, start);
      while (voyage.state.status !== 'arrived') voyage = after(voyage, toGo(0));

      const texts = happened(voyage);
      expect(texts).toEqual([...new Set(texts)]);
      const arrival = voyage.states.findLastIndex(({ status }) => status !== 'arrived') + 1;
      const reached = events.filter(({ day = 0 }) => day <= dayOf(voyage.states[arrival].elapsed));
      expect(texts).toEqual(expect.arrayContaining([...reached.map(({ text }) => text), ...encounters]));
    }),
    { seed: 13, numRuns: 300 },
  );
});
