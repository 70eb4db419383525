import { describe, expect, test } from 'vitest';
import { assignDuty, setFate } from '../../../src/voyage/engine/corrections';
import { exhaustionOf } from '../../../src/voyage/model/state';
import { narrateEntry } from '../../../src/voyage/narration/narrate-entry';
import { projectVoyage } from '../../../src/voyage/players/projection';
import { after, stateOf, sailor, setExhaustion, stats, step, chips } from '../../voyage/playing';
import { all, crewOf, failed, passed, ship } from './helpers';

const lastFacts = (voyage) => voyage.entries.at(-1).facts;
const assignmentOf = ({ game, state }, name) => game.outlook(state).assignments.find((post) => post.name === name);
const illnessesOf = (voyage, name) => stateOf(voyage, name).illnesses.map(({ illness }) => illness);
const fallsIll = (name, faces, days) =>
  step(failed(14, { [`save:${name}`]: [1, 1], [`illness:${name}`]: faces, [`duration:${name}`]: days }));

describe('roles', () => {
  // Modifiers run +0 to +5 from Strength to Charisma, and back down again.
  test.each([
    ['captain', 4, 2, 'water vehicles'],
    ['mate', 5, 0, 'intimidation'],
    ['engineer', 3, 4, "smith's tools"],
    ['navigator', 3, 2, 'nature'],
    ['cook', 4, 3, "brewer's supplies"],
    ['watch', 4, 1, 'survival'],
    ['doctor', 4, 2, 'herbalism kit'],
    ['chaplain', 5, 1, 'druid'],
    ['deck-hand', 1, 5, 'acrobatics'],
  ])('the %s rolls their best ability, and proficiency once', (role, rising, falling, proficiency) => {
    const modifier = (numbers) =>
      assignmentOf(ship({ crew: [sailor('Ana', role, numbers), sailor('Cap', 'captain')] }), 'Ana').check.modifier;
    expect(modifier({ stats: stats(10, 12, 14, 16, 18, 20), proficient: ['stealth'] })).toBe(rising);
    expect(modifier({ stats: stats(20, 18, 16, 14, 12, 10), proficient: [proficiency, proficiency] })).toBe(
      falling + 2,
    );
  });

  test('a skill total replaces the sum with its usual ability, and is proficiency with another', () => {
    const hand = (dex) =>
      assignmentOf(
        ship({
          crew: crewOf({ Wen: { bonus: undefined, stats: stats(10, dex, 10, 10, 10, 10), skills: { athletics: 5 } } }),
        }),
        'Wen',
      );
    expect([hand(10).check.modifier, hand(20).check.modifier]).toEqual([5, 7]);
  });

  test('a bonus holds in another role only for someone without stats', () => {
    const voyage = after(
      ship({ crew: crewOf({ Tam: { stats: stats(10, 10, 8, 10, 8, 10) } }) }),
      assignDuty('Tam', 'cook'),
    );
    expect(['Tam', 'Ives'].map((name) => assignmentOf(voyage, name))).toMatchObject([
      { duty: 'cook', check: { modifier: -1 } },
      { duty: 'watch', check: { modifier: 4 } },
    ]);
  });

  test('the mate stands in for the captain, else the first worker', () => {
    const standIn = (crew) => {
      const voyage = after(ship({ crew }), setFate('Mira', 'adrift'));
      return crew
        .filter(({ name }) => name !== 'Mira' && assignmentOf(voyage, name).duty === 'captain')
        .map(({ name }) => name);
    };
    expect([standIn(crewOf()), standIn(crewOf({ Jory: { role: 'mate' } }))]).toEqual([['Oru'], ['Jory']]);
  });

  test('missing gear is flagged only when the ship lists its gear', () => {
    const flag = (gear) => assignmentOf(ship({ ship: { gear } }), 'Oru').flag;
    expect([flag(undefined), flag(["navigator's tools", 'an old map'])]).toEqual([undefined, undefined]);
    expect(flag(["navigator's tools"])).toContain('or a map');
  });

  test('a resting sailor adds nothing, recovers a level, and makes no save; at level 6 they must', () => {
    const voyage = after(ship(), setExhaustion('Wen', 6), assignDuty('Tam', 'rest'), step(failed(14, all('save', 1))));
    expect(lastFacts(voyage).checks + lastFacts(voyage).saves).not.toMatch(/Wen|Tam/);
    expect(stateOf(voyage, 'Wen').lasting).toBe(5);
  });

  test('a passenger can fall ill, but never goes overboard', () => {
    const voyage = ship({ crew: crewOf({ Wen: { role: 'passenger' } }), house: { overboard: 'everyone' } });
    expect(illnessesOf(after(voyage, fallsIll('Wen', [1], [1])), 'Wen')).toEqual(['seasickness']);
    expect(lastFacts(after(voyage, step(failed(16, { danger: [2] })))).saves).toBe(
      'Mira=20; Oru=20; Tam=20; Ives=20; Bex=20; Jory=20',
    );
  });
});

describe('prevention', () => {
  const storm = (successes, more = {}) =>
    failed(16, {
      strain: [4, 4, 4],
      spoilage: [5],
      ...Object.fromEntries(
        successes.flatMap((name) => [
          [`check:${name}`, [12]],
          [`prevent:${name}`, [3]],
        ]),
      ),
      ...more,
    });

  test.each([
    [['Tam', 'Jory'], 294, 14],
    [['Mira'], 288, 17],
    [['Ives'], 288, 17],
    [['Mira', 'Ives'], 288, 19],
    [['Bex', 'Wen'], 288, 14],
  ])('by %j', (successes, hull, rations) => {
    expect(after(ship(), step(storm(successes))).state).toMatchObject({ hull, rations });
  });

  test('the captain saves the hull when rations are not tracked, or when told to', () => {
    expect(after(ship({ rations: undefined }), step(storm(['Mira']))).state.hull).toBe(291);
    expect(after(ship(), step(storm(['Mira']), { choices: { 'prevent:Mira': 'hull' } })).state.hull).toBe(291);
  });

  test('those who missed by least are spared first, ties as listed, unless the table says otherwise', () => {
    const saves = { 'save:Mira': [2], 'save:Oru': [9], 'save:Tam': [9], 'prevent:Bex': [1] };
    expect(lastFacts(after(ship(), step(storm(['Bex'], saves)))).spared).toBe('Oru');
    expect(lastFacts(after(ship(), step(storm(['Bex'], saves), { choices: { spared: ['Mira'] } }))).spared).toBe(
      'Mira',
    );
    expect(lastFacts(after(ship(), step(storm(['Bex', 'Ives'], saves)))).prevented).toBe(
      'Bex=1 illness; Ives=2 illness',
    );
  });

  test('is told with its arithmetic', () => {
    const voyage = after(ship(), step(storm(['Tam'], { 'save:Oru': [1], 'illness:Oru': [1], 'duration:Oru': [2] })));
    expect(narrateEntry(voyage, 1)).toMatchObject({
      verdict: 'DC 16 · 46 of 112, failed',
      workings: expect.arrayContaining([
        ['Course', '120 km sailed, 6° to port'],
        ['Hull', '12, less 3 by Tam: 9 lost'],
        ['Rations', '5 lost'],
      ]),
      rollResults: expect.arrayContaining([
        ['save:Oru', '+0 = 1, failed'],
        ['prevent:Tam', '3 hull'],
      ]),
      heroes: ['Tam'],
    });
    expect(chips(voyage)).toEqual([
      '119 km made good',
      'Off course',
      'No short rests',
      'Hull −9',
      'Rations −6',
      'Seasickness: Oru, 2 days',
    ]);
    expect(JSON.stringify(narrateEntry(projectVoyage(voyage), 1))).not.toMatch(/DC|112|against/);
  });

  test("is told apart from the GM's events", () => {
    const events = [{ chance: 1, text: 'A wreck to plunder.', hull: -5, rations: 10 }];
    expect(narrateEntry(after(ship({ events }), step(storm(['Tam']))), 1).workings.slice(2)).toEqual([
      ['Hull', '12, less 3 by Tam: 9 lost; −5 from other causes'],
      ['Rations', '5 lost; +10 from other causes'],
    ]);
  });

  test('the last ration can spoil', () => {
    expect(narrateEntry(after(ship({ rations: 1 }), step(storm([]))), 1).workings).toContainEqual([
      'Rations',
      '5: 1 lost',
    ]);
  });
});

describe('illness', () => {
  test.each([
    [[1], ['seasickness']],
    [[2], ['malnutrition']],
    [[3], ['dehydration']],
    [
      [4, 3, 4, 3, 1],
      ['dehydration', 'seasickness'],
    ],
  ])('the d4 shows %j', (faces, illnesses) => {
    const voyage = after(ship(), fallsIll('Wen', faces, [1, 1]));
    expect([illnessesOf(voyage, 'Wen'), exhaustionOf(stateOf(voyage, 'Wen'))]).toEqual([illnesses, illnesses.length]);
  });

  test('sunstroke is dehydration, with no d4', () => {
    const voyage = after(ship(), step(failed(20, { 'save:Wen': [19], 'illness:Wen': [1] })));
    expect(illnessesOf(voyage, 'Wen')).toEqual(['dehydration']);
  });

  test('runs from tomorrow, and a second bout keeps the longer without stacking', () => {
    const daysIll = (voyage) => (illnessesOf(voyage, 'Wen').length ? 1 + daysIll(after(voyage, step(passed(5)))) : 0);
    const ill = after(ship(), fallsIll('Wen', [1], [3]));
    expect([ill, after(ill, fallsIll('Wen', [1], [1])), after(ill, fallsIll('Wen', [1], [4]))].map(daysIll)).toEqual([
      3, 2, 4,
    ]);
    expect(exhaustionOf(stateOf(after(ill, fallsIll('Wen', [1], [4])), 'Wen'))).toBe(1);
  });

  test('blocks abilities: another is used, or the sailor rests, and a save fails outright', () => {
    const crew = crewOf({ Wen: { bonus: undefined, stats: stats(18, 12, 10, 10, 10, 10) } });
    expect(assignmentOf(after(ship({ crew }), fallsIll('Wen', [2], [2])), 'Wen').check.modifier).toBe(1);
    expect(assignmentOf(after(ship(), fallsIll('Oru', [2], [2])), 'Oru').duty).toBe('rest');
    expect(lastFacts(after(ship(), fallsIll('Wen', [3], [2]), step(failed(14)))).saves).toContain('Wen=0');
  });

  test('a stand-in who cannot use Int or Wis totals 0, and may not roll again', () => {
    const crew = [sailor('Mira', 'captain'), sailor('Wen', 'mate', { bonus: 9 })];
    const ill = after(ship({ crew }), fallsIll('Wen', [4, 2, 3], [4, 4]), setFate('Mira', 'adrift'));
    expect(lastFacts(after(ill, step(passed(5), { choices: { reroll: ['Wen'] } })))).toMatchObject({
      checks: 'Wen=0',
      rerolled: undefined,
    });
  });
});

describe('overboard', () => {
  const swept = (more) => failed(16, { danger: [4], who: [3], 'save:Tam': [15], ...more });
  const crew = crewOf({ Bex: { stats: stats(16, 8, 10, 10, 10, 10) }, Wen: { stats: stats(16, 20, 10, 10, 10, 10) } });

  test('the strongest swims, and the two totals must reach twice the DC', () => {
    const voyage = after(ship({ crew }), step(swept({ 'rescue:Tam': [14, 15], 'swim:Tam': [14, 14] })));
    expect(lastFacts(voyage)).toMatchObject({ tries: 'Tam=31; Tam=32', rescued: 'Tam=Bex' });
    expect(stateOf(voyage, 'Tam').fate).toBe('aboard');
  });

  test('the same rescuer throws with Dexterity, and after three tries the swimmer is adrift with no duty', () => {
    const voyage = after(
      ship({ crew }),
      step(swept({ 'rescue:Tam': [9, 9, 9, 20], 'swim:Tam': [9, 9, 9, 20] }), { choices: { rescue: 'throw' } }),
    );
    expect(lastFacts(voyage).tries).toBe('Tam=17; Tam=17; Tam=17');
    expect(stateOf(voyage, 'Tam').fate).toBe('adrift');
    expect(lastFacts(after(voyage, step(passed(5)))).checks).not.toContain('Tam');
  });

  test('the table may send someone else, and try a fourth time', () => {
    const rolls = swept({ 'rescue:Tam': [1, 1, 1, 20], 'swim:Tam': [1, 1, 1, 20] });
    expect(lastFacts(after(ship({ crew }), step(rolls, { choices: { rescuer: 'Oru' } }))).rescued).toBe('Tam=Oru');
  });

  test("a deck-hand's success keeps them aboard", () => {
    expect(lastFacts(after(ship(), step(swept({ 'check:Wen': [12] }))))).toMatchObject({
      spared: 'Tam',
      tries: undefined,
    });
  });

  test('with everyone in the water, nobody is left to help', () => {
    const voyage = after(ship({ house: { overboard: 'everyone' } }), step(swept(all('save', 1))));
    expect(voyage.state.crew.map(({ fate }) => fate)).toEqual(Array(7).fill('adrift'));
  });
});
