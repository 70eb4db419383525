import { describe, expect, it } from 'vitest';
import { checkContinuing, readBlockIdentity } from '../../../src/note/block';
import { BASE, CREW, lines, mistakesOf, reading, setupOf } from './reading';

const STATIONS = `rules: stations\n${CREW}`;
const sailor = async (keys: string) => (await setupOf(`${BASE}  - { name: Tam, ${keys} }`)).crew[1];

describe('a block', () => {
  it('gives the voyage it describes', async () => {
    const setup = await setupOf(
      lines(
        'Name: Gull Rock run',
        'from: [[Ports/Port Sable]]',
        'to: [[Gull Rock|the Rock]]',
        'distance: 1,000 miles',
        'ship: Sea Wren',
        'rations: 20 days',
        'seed: 007',
        'crew:',
        '  - { name: Mira, role: Captain, bonus: +5 }',
        '  -',
        '  - { name: , role: }',
        '  - { name: Oru, Role: 1st Mate, bonus: −1, level: }',
        'hands: 1',
        'departs:',
      ),
    );
    expect(setup).toMatchObject({
      name: 'Gull Rock run',
      rules: 'crew-check',
      from: { text: 'Port Sable', link: 'Ports/Port Sable' },
      route: [{ to: { text: 'the Rock', link: 'Gull Rock' }, km: 1609.344 }],
      scale: { unit: 'miles', mapScale: 30 },
      ship: { name: 'Sea Wren', hull: 300, speed: undefined, rowing: 0, gear: undefined },
      rations: 20,
      supplies: undefined,
      seed: '007',
      exhaustion: '2014',
      crew: [
        { name: 'Mira', role: 'captain', bonus: 5 },
        { name: 'Oru', role: 'mate', bonus: -1, proficiency: 2 },
        { name: 'Hand 1', role: 'deck-hand', hand: true },
      ],
    });
  });

  it('measures centimetres by the map scale, and keeps house rules raw under their proper keys', async () => {
    const setup = await setupOf(
      `distance: 50cm\nunits: nm\n${CREW}House Rules: { Map Scale: 10 mi, group_dc: Crew, exhaustion: 2024 }`,
    );
    expect(setup.route[0]?.km).toBeCloseTo(804.672);
    expect(setup.scale.unit).toBe('nautical miles');
    expect(setup.exhaustion).toBe('2024');
    expect(setup.house).toEqual({ 'group-dc': 'Crew' });
  });

  it.each([
    ['{ type: Keelboat }', { type: 'keelboat', hull: 100, speed: undefined }],
    ['{ type: galley, hull: 20 hp, materials: 0 }', { hull: 20, materials: 0 }],
    ['{ speed: 5 knots, rowing: 10 miles a day }', { speed: 222.24, rowing: 16.09344 }],
    ['{ speed: 4 km/h, gear: Spyglass, Navigator’s Tools }', { speed: 96, gear: ['Spyglass', "navigator's tools"] }],
  ])('reads the ship %s', async (typed, ship) => {
    expect((await setupOf(`${BASE}ship: ${typed}`)).ship).toMatchObject(ship);
  });

  it.each([
    '[8, 16, 12, 9, 15, 10]',
    '8, 16, 12, 9, 15, 10',
    '8 16 12 9 15 10',
    '8 (-1) 16 (+3) 12 (+1) 9 (-1) 15 (+2) 10 (+0)',
    '{ Dex: 16, strength: 8, con: 12, int: 9, wis: 15, cha: 10 }',
    'Str 8, Dex 16, Con 12, Int 9, Wis 15, Cha 10',
  ])('reads the stats %s', async (stats) => {
    expect((await sailor(`stats: ${stats}`))?.stats).toEqual({ str: 8, dex: 16, con: 12, int: 9, wis: 15, cha: 10 });
  });

  it('reads proficiencies, totals and level', async () => {
    expect(
      await sailor(
        'proficient: Cartography Tools, vehicles (water), thieves’ tools, lute, skills: { Sleight of Hand: +7 }, saves: [con, { Wisdom: -1 }], level: 9',
      ),
    ).toMatchObject({
      proficient: ["cartographer's tools", 'water vehicles', 'thieves’ tools', 'lute'],
      skills: { 'sleight of hand': 7 },
      saves: { con: 4, wis: -1 },
      proficiency: 4,
    });
  });

  it('takes a key for part of a name in quotes', async () => {
    expect((await setupOf(`${BASE}name: "Back to: Sable"`)).name).toBe('Back to: Sable');
  });

  it('takes keywords as names', async () => {
    const names = ['__proto__', 'null', 'constructor', 'true', '007', '~'];
    const { crew } = await setupOf(BASE + lines(...names.map((name) => `  - ${name}`)));
    expect(crew.slice(1).map(({ name }) => name)).toEqual(names);
  });

  it('reads legs, and ends the last at the destination', async () => {
    const setup = await setupOf(
      `${STATIONS}to: [[Rock]]\nwind: { 270: 3, 90: 1, N: 0, SW: 2 }\nroute:\n` +
        '  - { to: Skerry, distance: 1,5, heading: north-east, wind: westerly, dc: 15, port: yes, nearby: [[A, B]], C }\n' +
        '  - { distance: 300 }',
    );
    expect(setup.wind).toEqual([
      { from: 270, weight: 3 },
      { from: 90, weight: 1 },
      { from: 225, weight: 2 },
    ]);
    expect(setup.supplies).toBe('d12');
    expect(setup.route).toMatchObject([
      {
        km: 1.5,
        heading: 45,
        wind: [{ from: 270, weight: 1 }],
        dc: 15,
        port: true,
        nearby: [{ link: 'A, B' }, { text: 'C' }],
      },
      { to: { link: 'Rock' }, km: 300, heading: undefined, port: false },
    ]);
  });

  it('schedules events', async () => {
    const { events } = await setupOf(
      `${CREW}route: [{ to: Skerry, distance: 100 }, { to: [[Rock]], distance: 100 }]\nevents:\n` +
        lines(
          '  - { day: 3, text: A sail, far off, hull: -5 }',
          '  - { distance: 2 cm, chance: 1 in 4, days: +1 }',
          '  - { leg: rock, chance: 20%, rations: −2 }',
          '  - { leg: 1, text: [[Kraken]] }',
        ),
    );
    expect(events).toMatchObject([
      { day: 3, title: 'A sail, far off', chance: 1 },
      { km: 60, chance: 0.25, title: '' },
      { leg: 1, chance: 0.2 },
      { leg: 0, title: '[[Kraken]]' },
    ]);
    expect(events.slice(0, 3).map(({ parts }) => parts[0].parts.at(-1))).toEqual([
      { type: 'store', name: 'hull', sign: -1, amount: [[5]] },
      { type: 'days', sign: 1, amount: [[1]] },
      { type: 'store', name: 'rations', sign: -1, amount: [[2]] },
    ]);
  });

  it.each([
    ['1721-03-15', { year: 1721, month: 3, day: 15 }],
    ['15th of March, 1721', { year: 1721, month: 3, day: 15 }],
    ['Sept 3, 44 AD', { year: 44, month: 9, day: 3, era: 'AD' }],
    ['29 February', { year: undefined, month: 2, day: 29 }],
    ['31 Long Thaw 1492 DR\ncalendar: { Frost: 30, Long Thaw: 31 }', { year: 1492, month: 2, day: 31, era: 'DR' }],
    ['Feast 12\ncalendar:\n  - Frost: 30\n  - { name: Feast, days: 1 }', { year: 12, month: 2, day: 1 }],
    [
      'Thaw 2\ncalendar:\n  months: Frost 30, Thaw 9',
      {
        calendar: {
          months: [
            { name: 'Frost', days: 30 },
            { name: 'Thaw', days: 9 },
          ],
        },
      },
    ],
  ])('departs %j', async (typed, departs) => {
    expect((await setupOf(`${BASE}departs: ${typed}`)).departs).toMatchObject(departs);
  });

  it('finds its map', async () => {
    const files = { 'Maps/Coast.png': '' };
    expect((await setupOf(`${BASE}map: ![[Coast.png|300]]`, files)).map).toEqual({ image: 'Maps/Coast.png' });
    const laid = await setupOf(`${BASE}map: { image: [[Coast.png]], start: [120.125,340], scale: 1.234 }`, files);
    expect(laid.map?.placement).toEqual({ x: 120.125, y: 340, kmPerPixel: 1.234 });
  });
});

describe('mistakes', () => {
  it('show all at once, in order', async () => {
    expect(
      await mistakesOf(
        'distance: 1.500\nrattions: 20\ncrew:\n  - name: Mira\n    role: captian\n    proficient: perseption',
      ),
    ).toEqual([
      'Block, line 1: "1.500" could mean 1500 or 1.5. Write the one you mean.',
      'Block, line 2: "rattions" is not a key of the block. Did you mean rations?',
      'Block, line 5: "captian" is not a role in crew-check. Did you mean captain?',
      'Block, line 6: "perseption" is not a skill, tool or class. Did you mean perception?',
    ]);
  });

  it.each([
    ['rules: station', /line 4: .*Did you mean stations\?/],
    ['Distance: 20', /line 4: distance is given twice, here and on line 1/],
    ['route: [{ distance: 3 }]', /line 4: distance and route/],
    ['supplies: d8', /line 4: .*for stations, and this voyage uses crew-check. Remove it, or write rules: stations/],
    ['days: 10', /line 4: .*rules: travel-dice/],
    ['house-rules: { sailing-die: d8 }', /rules: stations/],
    ['house-rules: { weather-dice: lots }', /line 4: "lots" is not a dice expression/],
    ['tables: { dreams: [[Dreams]] }', /rules: travel-dice/],
    ['role: mate', /belongs under crew/],
    ['ship: { rations: 3 }', /belongs at the start of a line/],
    ['__proto__: 1', /"__proto__" is not a key/],
    ['ship: [Wren, Gull]', /Write the ship as keys/],
    ['ship: { speed: 30 ft }', /not a ship's speed/],
    ['rations: 2.5', /whole number/],
    ['  - { name: Oru bonus: 3 }', /runs into the key bonus/],
    ['events: [{ text: Reef hull: -5 }]', /runs into the key hull/],
    ['  - mira', /line 4: Two of the crew are called mira/],
    ['  - Hand 2\nhands: 2', /called Hand 2, one of them a hand/],
    ['  - { name: Oru, role: captain }', /line 4: Mira and Oru share the role captain/],
    ['  - { role: cook }', /line 4: This sailor has no name/],
    ['  - { name: Oru, stats: [1, 2, 3] }', /six scores, not 3/],
    ['  - { name: Oru, stats: { str: , dex: 1, con: 1, int: 1, wis: 1, cha: 1 } }', /Add one for str/],
    ['  - { name: Oru, skills: { boats: 3 } }', /"boats" is not a skill/],
    ['events: [{ day: 1 }]', /Nothing happens/],
    ['events: [{ day: 1, leg: 1, text: x }]', /one of day, distance and leg/],
    ['events: [{ leg: 2, text: x }]', /no leg 2/],
    ['events: [{ distance: 2000, text: x }]', /past the end of the route/],
    ['events: [{ chance: 20, text: x }]', /like 20% or 1 in 6/],
    ['departs: 01/02/1721', /reads two ways/],
    ['departs: 29 February 1700', /from 1 to 28/],
    ['departs: 3 Hammer 1492', /add a calendar/],
    ['calendar: { Frost: 30 }', /departs: 1 Frost/],
    ['map: [[Coast.png]]', /no image "Coast.png"/],
  ])('name the cause and the fix of %j', async (added, message) => {
    expect(await mistakesOf(BASE + added)).toEqual([expect.stringMatching(message)]);
  });

  it.each([
    [CREW, /no length. Add distance or route/],
    ['distance: 10\ncrew: [Mira]', /line 2: The crew has no captain/],
    ['distance: 10\ncrew: 5', /hands: 5/],
    [`${CREW}route:\n  - to: Skerry`, /line 4: This leg has no length/],
    [`${STATIONS}distance: 10\nwind: { W: 1, west: 2 }`, /direction twice/],
    ['rules: travel-dice\ndays: 3\ncrew: [Mira]\nevents: [{ leg: 1, text: x }]', /has no route/],
  ])('include %j', async (source, message) => {
    expect(await mistakesOf(source)).toEqual([expect.stringMatching(message)]);
  });
});

describe('a voyage after another', () => {
  const earlier = () =>
    setupOf(
      `${STATIONS}  - { name: Tam, role: rigger }\nto: [[Rock]]\ndistance: 9 miles\nship: Wren\nhands: 2\nsupplies: d8\n` +
        'house-rules: { dc: 15, carpenter: graded, exhaustion: none }\ndeparts: 1 Frost\ncalendar: { Frost: 30 }',
    );

  it('inherits what it leaves out, and says which keys are its own', async () => {
    const after = await earlier();
    expect(
      await reading('after: [[Prep]]\nDistance: 5\nhouse-rules: { dc: 12 }\ndeparts: 9 Frost', {}, after),
    ).toMatchObject({
      own: new Set(['after', 'distance', 'house-rules', 'departs']),
      setup: {
        rules: 'stations',
        from: { link: 'Rock' },
        ship: after.ship,
        crew: after.crew,
        supplies: 'd8',
        scale: { unit: 'miles' },
        exhaustion: 'none',
        house: { dc: '12', carpenter: 'graded' },
        departs: { day: 9, calendar: after.departs?.calendar },
      },
    });
  });

  it('finds the crew roles under other rules', async () => {
    const setup = await setupOf('rules: crew-check\ndistance: 5\nhands: 0', {}, await earlier());
    expect(setup.crew.map(({ role }) => role)).toEqual(['captain', 'deck-hand']);
    expect([setup.house, setup.supplies]).toEqual([{}, undefined]);
  });
});

describe('a heading', () => {
  it.each([
    ['\n# nothing yet', { empty: true }],
    ['Name: Run #2', { empty: false, name: 'Run #2' }],
    ['name: Run\ncrew: [{', { empty: false, name: 'Run' }],
    ['\ncontinues: [[Prep#Way home|prep]]', { empty: false, continues: { link: 'Prep', voyage: 'Way home', line: 2 } }],
    ['after: [[#Way out]]', { empty: false, after: { link: '', voyage: 'Way out', line: 1 } }],
  ])('is read from %j', (source, heading) => {
    expect(readBlockIdentity(source)).toEqual(heading);
  });

  it('is all that a continuing block may hold', () => {
    expect(checkContinuing('continues: [[Prep]]\nname: Run')).toEqual([]);
    expect(checkContinuing('continues: [[Prep]]\nrations: 3')).toEqual([
      {
        severity: 'error',
        place: 'block',
        line: 2,
        message: expect.stringContaining('the block that set the voyage up'),
      },
    ]);
  });
});
