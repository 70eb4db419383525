import { describe, expect, test } from 'vitest';
import { figuresOf } from '../../src/ui/forecast/figures';
import { chanceOf, Forecaster, forecastOf } from '../../src/voyage/forecast/forecast';
import { meanOf, percentileOf, sizeOf } from '../../src/voyage/forecast/tally';
import { correct, setFate } from '../../src/voyage/engine/corrections';
import { SUPPLIES } from '../../src/voyage/model/ship';
import { after, leg, sailor, step, voyageOf } from './playing';

const workers = (bonus, count = 7) =>
  Array.from({ length: count }, (_, i) => sailor(`Sailor ${i}`, i ? 'deck-hand' : 'captain', { bonus }));

/** The chance of each total of these dice, worked out here so that the plugin's own odds are not trusted. */
const oddsOf = (count, sides, plus) => {
  let odds = new Map([[plus, 1]]);
  for (let die = 0; die < count; die++) {
    const next = new Map();
    for (const [total, chance] of odds)
      for (let face = 1; face <= sides; face++) next.set(total + face, (next.get(total + face) ?? 0) + chance / sides);
    odds = next;
  }
  return [...odds];
};
const sum = (values) => values.reduce((a, b) => a + b, 0);
const atLeast = (odds, needed) => sum(odds.map(([total, chance]) => (total >= needed ? chance : 0)));

/** Within four standard errors. */
const expectShare = (share, exact, runs) =>
  expect(Math.abs(share - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / runs));

describe('agreement with exact figures', () => {
  test('seven workers at +4 pass 70.9% of first days', () => {
    const passes = (dc) => atLeast(oddsOf(7, 20, 28), 7 * dc);
    const weather = oddsOf(3, 6, 2);
    expect(sum(weather.map(([dc, chance]) => chance * passes(dc)))).toBeCloseTo(0.709, 3);

    // At this speed a passed day arrives, unless becalmed, and a failed one misses.
    const house = { landfall: '0.001 km' };
    const voyage = voyageOf({ crew: workers(4), route: [leg(150)], ship: { speed: 1000 }, house });
    const exact = sum(weather.map(([dc, chance]) => (dc < 20 ? chance * passes(dc) : 0)));
    expectShare(forecastOf(voyage, 100_000).arrivals.get(1) / 100_000, exact, 100_000);
  });

  test('a travel-dice trip takes its exact expected length, and halts as often as it should', () => {
    const storm = (ways) => ways / 360;
    // The chance, the days taken and the delay of each result that does not halt.
    const results = [
      [storm(4) + 0.025, 1, 1],
      [storm(3) + 0.025, 1, 2],
      [0.025, 1, 3],
      [storm(6), 1, -2],
      [storm(21) + 0.025 + 0.4, 1, 0],
      ...[2, 3, 4, Infinity].map((days) => [0.1, days, 0]),
    ];
    let atSea = [[12, 0, 1]];
    let [arrived, days] = [0, 0];
    for (let roll = 0; roll < 60; roll++) {
      const next = new Map();
      for (const [left, day, chance] of atSea)
        for (const [odds, spell, delay] of results) {
          const taken = Math.min(spell, left);
          const key = `${left - taken + delay} ${day + taken}`;
          if (left - taken + delay > 0) next.set(key, (next.get(key) ?? 0) + chance * odds);
          else [arrived, days] = [arrived + chance * odds, days + chance * odds * (day + taken)];
        }
      atSea = [...next].map(([key, chance]) => [...key.split(' ').map(Number), chance]);
    }

    const forecast = forecastOf(voyageOf({ rules: 'travel-dice', days: 12, crew: [sailor('Mira', 'crew')] }), 100_000);
    expect(Math.abs(meanOf(forecast.arrivals) - days / arrived)).toBeLessThan(0.025);
    expectShare(chanceOf(forecast, 'halted'), 1 - arrived, 100_000);
  });

  test('three stations at +2 get lost on two legs as often as they should', () => {
    const crew = ['lookout', 'bosun', 'pilot'].map((role) => sailor(role, role, { bonus: 2 }));
    const passes = atLeast(oddsOf(1, 20, 2), 13);
    const onCourse = passes ** 3 + 3 * passes ** 2 * (1 - passes);
    const forecast = forecastOf(voyageOf({ rules: 'stations', supplies: 'd12', crew, route: [leg(100), leg(100)] }));
    expectShare(chanceOf(forecast, 'lost'), 1 - onCourse ** 2, 10_000);
    expect(sizeOf(forecast.supplies)).toBe(10_000);
  });
});

test("the voyage's seed makes no difference, and nor does slicing the work", () => {
  const seeded = (seed) => voyageOf({ crew: workers(4), rations: 15, seed });
  const sliced = new Forecaster(seeded('other'), 500);
  while (!sliced.isDone) sliced.play(3);
  expect(sliced.forecast).toEqual(forecastOf(seeded('one'), 500));
});

describe('rations', () => {
  const fair = { crew: workers(20), house: { 'weather-dice': '5' } };

  test.for([
    { rations: 3, hunger: 1 },
    { rations: 10, hunger: 0 },
    { rations: undefined, hunger: 0 },
  ])('ten fair days need ten, with $rations aboard', ({ rations, hunger }) => {
    const forecast = forecastOf(voyageOf({ ...fair, rations }), 100);
    expect([...forecast.rations.keys()]).toEqual([10]);
    expect(chanceOf(forecast, 'hunger')).toBe(hunger);
  });

  test('food found on day 8 does not feed day 7', () => {
    const events = [{ text: 'A whale.', day: 8, chance: 1, rations: 20 }];
    const forecast = forecastOf(voyageOf({ ...fair, rations: 5, events }), 10);
    expect([...forecast.rations.keys()]).toEqual([7]);
    expect(chanceOf(forecast, 'hunger')).toBe(1);
  });

  test("untracked, they count spoilage, while the captain's dice still go to the hull", () => {
    const stormy = {
      crew: [sailor('Mira', 'captain', { bonus: 20 })],
      house: { 'weather-dice': '16' },
      route: [leg(300)],
    };
    const [tracked, untracked] = [1, undefined].map((rations) => forecastOf(voyageOf({ ...stormy, rations })));
    expect(Math.abs(meanOf(untracked.rations) - meanOf(tracked.rations))).toBeLessThan(0.5);
    expect(meanOf(untracked.rations)).toBeGreaterThan(meanOf(untracked.arrivals) + 2);
    expect(meanOf(untracked.damage)).toBeLessThan(meanOf(tracked.damage) - 5);
  });
});

describe('from the present state', () => {
  const fair = voyageOf({ crew: workers(2), house: { 'weather-dice': '5', 'group-dc': '4' } });

  test('days count from the start of the voyage', () => {
    expect(percentileOf(forecastOf(after(fair, correct({ days: 30, left: 300 })), 100).arrivals, 0.5)).toBe(32);
  });

  test('someone adrift already is recovered, and not counted', () => {
    expect(forecastOf(after(fair, setFate('Sailor 1', 'adrift')), 100)).toEqual(forecastOf(fair, 100));
  });

  test('a lone sailor left adrift is counted, and sails on', () => {
    const alone = voyageOf({ crew: workers(0, 1), ship: { hull: 100_000 } });
    const forecast = forecastOf(alone, 200);
    expect(chanceOf(forecast, 'adrift')).toBeGreaterThan(0.1);
    expect(sizeOf(forecast.arrivals)).toBe(200);
  });

  test('a halted voyage stays halted', () => {
    const voyage = voyageOf({ rules: 'travel-dice', days: 5, crew: [sailor('Mira', 'crew')] });
    expect(chanceOf(forecastOf(after(voyage, step({ travel: [10], chaos: [1], storm: [1, 1] })), 10), 'halted')).toBe(
      1,
    );
  });

  test('a ship with nobody at work never finishes, and that is counted', () => {
    const forecast = forecastOf(voyageOf({ crew: [sailor('Mira', 'passenger')] }), 5);
    expect(forecast).toMatchObject({ runs: 5, unfinished: 5, mostSteps: 1000, arrivals: new Map() });
  });
});

describe('the figures shown', () => {
  const shown = (figures) => figures.map(({ title, text, hint }) => [title, text, hint].filter(Boolean));
  const figuresFor = (voyage) => figuresOf(forecastOf(voyage, 50), voyage);
  /** One run for each of the hundred values from `first`, highest first. */
  const hundredFrom = (first) => new Map(Array.from({ length: 100 }, (_, i) => [first + 99 - i, 1]));
  const nothing = {
    unfinished: 0,
    risks: new Map(),
    damage: new Map(),
    rations: new Map(),
    supplies: new Map(),
    stores: [],
  };

  test('are the 50th, 90th and 95th of a hundred, and shares of all the runs', () => {
    const forecast = {
      ...nothing,
      runs: 125,
      arrivals: hundredFrom(1),
      rations: hundredFrom(101),
      damage: hundredFrom(201),
      risks: new Map(Object.entries({ wrecked: 25, hunger: 5, illness: 50 })),
    };
    const { amounts, chances } = figuresOf(forecast, voyageOf({ crew: workers(4), rations: 20 }));
    expect(shown(amounts)).toEqual([
      ['Likely arrival', 'Day 50', '80% arrive'],
      ['Late arrival', 'Day 90', '1 in 10 takes longer'],
      ['Rations to pack', '195', 'Enough for 95%'],
      ['Likely damage', '250', '1 in 10: 290 or more'],
    ]);
    expect(shown(chances)).toEqual([
      ['A wreck', '20%'],
      ['Running out', '4%'],
      ['Illness', '40%'],
      ['Someone adrift', '0%'],
    ]);
  });

  test('name the middling supplies die, and that of the worst run in twenty', () => {
    const runs = { d12: 49, d10: 1, d8: 44, d6: 1, d4: 5 };
    const supplies = new Map(Object.entries(runs).map(([die, count]) => [SUPPLIES.indexOf(die), count]));
    const forecast = { ...nothing, runs: 100, arrivals: hundredFrom(1), supplies };
    const { amounts } = figuresOf(forecast, voyageOf({ rules: 'stations', supplies: 'd12', crew: workers(4, 1) }));
    expect(shown(amounts).at(-1)).toEqual(['Supplies left', 'd10', '1 in 20: d6']);
  });

  test('give a certain wreck no day of arrival', () => {
    const voyage = voyageOf({ crew: workers(-20), ship: { hull: 1 }, house: { 'weather-dice': '19' } });
    const { amounts, chances } = figuresFor(voyage);
    expect(amounts.map(({ title }) => title)).toEqual(['Likely damage']);
    expect(shown(chances)).toContainEqual(['A wreck', '100%']);
  });

  test('tell a certain illness from the other risks', () => {
    // A failed day of gales brings illness, and never puts anyone overboard.
    const crew = workers(-20).map((one) => ({ ...one, saves: { con: -20 } }));
    const voyage = voyageOf({ crew, route: [leg(300)], ship: { hull: 100_000 }, house: { 'weather-dice': '15' } });
    expect(shown(figuresFor(voyage).chances)).toEqual([
      ['A wreck', '0%'],
      ['Illness', '100%'],
      ['Someone adrift', '0%'],
    ]);
  });
});
