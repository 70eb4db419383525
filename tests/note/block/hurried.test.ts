import { describe, expect, it } from 'vitest';
import { BASE, CREW, mistakesOf, reading, setupOf } from './reading';

const FILES = { 'Fenn.md': '---\nbonus: 2\n---', 'Tam (old).md': '---\nbonus: 3\n---' };
const sailor = async (typed: string) => (await setupOf(`${BASE}  - ${typed}`, FILES)).crew[1];

async function warningsOf(source: string) {
  const read = await reading(source);
  return 'setup' in read ? read.warnings.map(({ message }) => message) : read.mistakes;
}

describe('a sailor', () => {
  it.each([
    'Oru, navigator, +6',
    'Oru, +6, Navigator',
    'Oru, navigator, 6',
    'Oru (navigator, +6)',
    'Oru (navigator) +6',
    'Oru (+6) navigator',
    'Oru - navigator - +6',
    'Oru, navigator +6',
    'Oru navigator +6',
    'Oru as navigator, bonus +6',
    'Oru: navigator, +6',
    'Navigator: Oru, +6',
    'Oru:\n      role: navigator\n      bonus: +6',
    'name: Oru (navigator)\n    bonus: +6',
    'Name: Oru, Role: navigator, Bonus: +6',
    'name: Oru, role: navigator, stats: [9, 9, 9, 9, 9, 9], bonus: +6 # our best',
  ])('may be typed %j', async (typed) => {
    expect(await sailor(typed)).toMatchObject({ name: 'Oru', role: 'navigator', bonus: 6 });
  });

  it.each([
    ['[[Fenn]] (watch)', { name: 'Fenn', link: 'Fenn', role: 'watch', bonus: 2 }],
    ['[[Fenn]]: watch', { name: 'Fenn', link: 'Fenn', role: 'watch' }],
    ['[Fenn](Fenn.md) (watch, -1)', { name: 'Fenn', role: 'watch', bonus: -1 }],
    ['[Tam](Tam%20(old).md)', { name: 'Tam', link: 'Tam (old).md', bonus: 3 }],
    ['{ name: [Tam](<Tam (old).md>), role: cook }', { name: 'Tam', bonus: 3, role: 'cook' }],
    ['Bo the cook', { name: 'Bo the cook', role: 'cook' }],
    ['Mira, the Red, cook', { name: 'Mira, the Red', role: 'cook' }],
  ])('is read from %j', async (typed, expected) => expect(await sailor(typed)).toMatchObject(expected));

  it.each([
    'James Cook',
    'Tam (the Younger)',
    'Sailor 2',
    'Bo (62)',
    'Level Best',
    'Jan van der Berg',
    '"Oru, navigator"',
    '"4 hands"',
  ])('keeps the whole name %s', async (typed) => {
    expect(await sailor(typed)).toMatchObject({ name: typed.replaceAll('"', ''), role: 'deck-hand', bonus: undefined });
    expect(await warningsOf(`${BASE}  - ${typed}`)).toEqual([]);
  });

  it.each(['\n  Mira: captain, +5\n  mate: Oru', 'Mira (captain, +5), Oru (mate)', '[Mira (captain, +5), Oru (mate)]'])(
    'is one of %j',
    async (typed) => {
      const { crew } = await setupOf(`distance: 9\ncrew: ${typed}`);
      expect(crew).toMatchObject([{ name: 'Mira', role: 'captain', bonus: 5 }, { role: 'mate' }]);
    },
  );

  it.each(['[+1, +3, 0, +2, +4, -1]', '1 3 0 2 4 −1', 'Str +1, Dex +3, Con +0, Int +2, Wis +4, Cha -1'])(
    'has the modifiers %s',
    async (stats) => {
      const { stats: scores } = (await sailor(`name: Tam\n    stats: ${stats}`))!;
      expect(scores).toEqual({ str: 12, dex: 16, con: 10, int: 14, wis: 18, cha: 8 });
    },
  );
});

it.each(['4 hands', '4 deck hands', '4x Sailors', 'hands: 4', 'hands x4', '4 crew'])(
  'takes - %s for hands',
  async (typed) => {
    const { crew } = await setupOf(`${BASE}  - ${typed}`);
    expect(crew.map(({ name }) => name)).toEqual(['Mira', 'Hand 1', 'Hand 2', 'Hand 3', 'Hand 4']);
  },
);

it.each([
  ['warship', { name: undefined, type: 'warship', hull: 500 }],
  ['a Sailing Ship', { name: undefined, type: 'sailing ship' }],
  ['Sea Wren (keelboat)', { name: 'Sea Wren', hull: 100 }],
  ['{ name: Warship, type: rowboat }', { name: 'Warship', hull: 50 }],
  ['the warship Sea Wren', { name: 'Sea Wren', hull: 500 }],
  ['Sea Wren (galley, 200 hp, speed 90 km)', { name: 'Sea Wren', type: 'galley', hull: 200, speed: 90 }],
  ['"Warship"', { name: 'Warship', hull: 300 }],
])('reads the ship %s', async (typed, ship) => {
  expect((await setupOf(`${BASE}ship: ${typed}`)).ship).toMatchObject(ship);
});

it.each([
  ['2 weeks', 14],
  ["3 weeks' worth of food", 21],
  ['1.5 tendays', 15],
  ['1 fortnight', 14],
])('counts rations of %s in days', async (typed, days) => {
  expect((await setupOf(`${BASE}rations: ${typed}`)).rations).toBe(days);
});

describe('a bare distance', () => {
  it('is in the units given', async () => {
    const { route, ship, events, scale } = await setupOf(
      `${CREW}distance: 900\nunits: leagues\nship: { speed: 30 a day, rowing: 20 km }\n` +
        'events: [{ distance: 100, text: x }]\nhouse-rules: { map-scale: 10 }',
    );
    const leagues = [route[0]?.km, ship.speed, events[0]?.km, scale.mapScale].map((km) => Math.round(km! / 4.828032));
    expect([...leagues, ship.rowing]).toEqual([900, 30, 100, 10, 20]);
  });

  it('is in cm only along the route', async () => {
    const { route, ship } = await setupOf(`${CREW}distance: 50\nunits: cm\nship: { speed: 120 }`);
    expect([route[0]?.km, ship.speed]).toEqual([1500, 120]);
  });
});

it.each([
  [`${CREW}distance: 900 miles\nship: { speed: 90 }`, /speed: 90 has no unit, so it is read as km/],
  [`${BASE}events: [{ days: 3, text: Rats }]`, /happens on every step/],
  [`${BASE}  - Oru, Tam`, /read as one sailor's name/],
  [`${BASE}  - Oru (mate) and Tam`, /read as one sailor's name/],
  [`${BASE}  - Oru, +6, mate, +2`, /read as one sailor's name/],
  [`${BASE}  - cook`, /read as one sailor's name/],
])('warns of %j', async (source, message) => {
  expect(await warningsOf(source)).toEqual([expect.stringMatching(message)]);
});

it.each([
  'events: [{ days: 3, chance: 100% }, { days: 3, day: 1 }, { text: Gulls }]\nship: { speed: 90 }',
  'name: The long way\n  to the north',
  'name: Voyage Days: A Memoir',
  'events:\n  - day: 1\n    text: A sail on the\n      day 3 watch, far in the\n      distance',
  'events:\n  - day: 1\n    text: |\n      Reef\n      hull -10',
])('has nothing to say of %j', async (added) => expect(await warningsOf(BASE + added)).toEqual([]));

it.each([
  ['  - 3 marines', /reads as a head count/],
  ['  - 4 hands\nhands: 2', /hands is given twice/],
  ['  - Oru, pilot, +6', /"pilot" is not a role/],
  ['  - Oru\n  - +6', /"\+6" is not a name/],
  ['  - { Name: Oru Role: mate }', /runs into the key Role/],
  ['ship: Wren, Hull: 200', /runs into the key Hull/],
  ['events: [{ day: 1, text: Reef! Hull: -5 }]', /runs into the key Hull/],
  ['  - { name: Oru, stats: [1, 3, 1, 2, 4, 2] }', /scores or modifiers/],
  ['  - { name: Oru, stats: [16, +3, 12, 10, 10, 10] }', /scores or modifiers/],
  ['  - name: Oru\n      role captian', /line 5: role has no colon/],
  ['crew: [Oru (captain)]', /Join the two into one/],
  ['rations: 2 months', /how many days/],
])('names what is in doubt in %j', async (added, message) => {
  expect(await mistakesOf(BASE + added)).toEqual([expect.stringMatching(message)]);
});
