import { describe, expect, it } from 'vitest';
import { carryOn, setFate } from '../../../src/voyage/engine/corrections';
import { exhaustionOf } from '../../../src/voyage/model/state';
import { after, stateOf, hands, sailor, setExhaustion, stats, narrate, chips } from '../../voyage/playing';
import { CREW, travel, facts, fog, pirates, progress, result, storm } from './helpers';

describe('storms', () => {
  const holdOn = { 'check:Mira': [20], 'check:Jory': [20] };

  it.each([
    [2, 'capsized', 'halted', 9, 1],
    [3, 'mast on fire', 'under way', 9, 1],
    [4, 'high seas', 'under way', 9, 0],
    [5, 'torn mainsail', 'under way', 10, 0],
    [6, 'violently ill', 'under way', 9, 0],
    [7, 'fair winds', 'under way', 7, 0],
    [8, 'mild storm', 'under way', 9, 0],
    [9, 'hold on fire', 'under way', 9, 1],
    [10, 'cracked mainmast', 'under way', 11, 0],
    [11, 'huge wave', 'under way', 9, 0],
    [12, 'whirlpool', 'halted', 9, 1],
  ])('%i is %s', (total, upshot, status, left, prompts) => {
    const voyage = after(travel(), storm(total, holdOn));
    expect([facts(voyage).upshot, ...progress(voyage)]).toEqual([upshot, status, 1, left]);
    expect(narrate(voyage).prompts).toHaveLength(prompts);
  });

  it('delay a ship on her last day, and gain no more days than are left', () => {
    expect(progress(after(travel({ days: 1 }), storm(10)))).toEqual(['under way', 1, 2]);
    const early = after(travel({ days: 2 }), storm(7));
    expect([...progress(early), chips(early)[0]]).toEqual(['arrived', 1, 0, '1 day gained']);
  });

  it('halt a ship before she arrives', () => {
    const halted = after(travel({ days: 1 }), storm(12));
    expect(result(4)(halted)).toContain('halted');
    expect(after(halted, carryOn).state.status).toBe('arrived');
  });

  it('exhaust the violently ill for the next day only', () => {
    const ill = after(travel(), storm(6, { who: [2] }));
    expect([ill, after(ill, result(4))].map((voyage) => exhaustionOf(stateOf(voyage, 'Jory')))).toEqual([1, 0]);
  });

  const strong = { stats: stats(16, 10, 10, 10, 10, 10), proficient: ['athletics'], bonus: 9 };
  const crew = [sailor('Mira', 'crew', strong), CREW[1], sailor('Pell', 'passenger'), ...hands(1, 'crew')];

  it('send nobody to the hatches by Auto', () => {
    expect(facts(after(travel({ crew }), storm(4))).checks).toBeUndefined();
  });

  it('sweep off those at the hatches who miss DC 20, and leave their fate to the GM', () => {
    const rolls = { 'check:Mira': [15], 'check:Pell': [19] };
    const voyage = after(travel({ crew }), storm(4, rolls, { choices: { deck: ['Mira', 'Pell'] } }));
    expect(facts(voyage).checks).toBe('Mira=20; Pell=19');
    expect(narrate(voyage)).toMatchObject({
      heroes: ['Mira'],
      overboard: ['Pell'],
      story: expect.stringContaining('Pell'),
    });
    expect(stateOf(voyage, 'Pell').fate).toBe('aboard');
  });

  it('let someone at the hatches roll plain Strength', () => {
    const choices = { deck: ['Mira'], hold: 'strength' };
    expect(facts(after(travel({ crew }), storm(4, { 'check:Mira': [15] }, { choices }))).checks).toBe('Mira=18');
  });

  it('have all but passengers roll Strength at DC 18 against a huge wave', () => {
    const voyage = after(travel({ crew }), storm(11, { 'check:Mira': [15], 'check:Jory': [17], 'check:Hand 1': [1] }));
    expect(facts(voyage).checks).toBe('Mira=18; Jory=17; Hand 1=3');
    expect(narrate(voyage).chips).toContainEqual(
      expect.objectContaining({ text: 'Overboard: Jory and a hand', details: ['Jory', 'Hand 1'] }),
    );
    expect([narrate(voyage).verdict, narrate(voyage, true).verdict]).toEqual([
      'DC 18 · 1 of 3 held on',
      '1 of 3 held on',
    ]);
  });

  it('count exhaustion against the wave, and spare the resting and the adrift', () => {
    const wave = storm(11, { 'check:Mira': [15, 2] }, { resting: ['Jory'] });
    const voyage = after(travel({ crew }), setExhaustion('Mira', 1), setFate('Hand 1', 'adrift'), wave);
    expect(facts(voyage).checks).toBe('Mira=5');
  });
});

describe('pirates', () => {
  it.each([
    [1, 50, 'attack', 1],
    [1, 49, 'sheered off', 0],
    [2, 50, 'a glimpse', 0],
    [3, 50, 'shadowed', 0],
    [4, 49, 'night raid', 1],
    [5, 50, 'a glimpse', 0],
    [6, 50, 'attack', 1],
    [6, 49, 'sheered off', 0],
  ])('%i, with %i on the d100, is %s', (face, confirm, upshot, prompts) => {
    const voyage = after(travel(), pirates(face, { confirm: [confirm] }));
    expect([facts(voyage).upshot, narrate(voyage).prompts.length, voyage.state.daysLeft]).toEqual([upshot, prompts, 9]);
  });

  const chase = ({ game, state }) => game.outlook(state).effects.find(({ secret }) => secret)?.text;

  it('are shown for as long as they follow, which only the GM knows', () => {
    const shadowed = after(travel(), pirates(3, { trail: [3] }));
    expect([shadowed, after(shadowed, result(7)), after(shadowed, result(8))].map(chase)).toEqual([
      'They give up in 3 days.',
      'They give up in 1 day.',
      undefined,
    ]);
    expect(chips(shadowed)).toContain('They follow for 3 days');
    expect(JSON.stringify(narrate(shadowed, true))).not.toContain('3 days');
  });

  it('keep to the longer of two chases', () => {
    expect(chase(after(travel(), pirates(3, { trail: [4] }), pirates(3, { trail: [1] })))).toContain('3 days');
  });

  it('are heard at night by all who share the best passive Perception', () => {
    const crew = [
      sailor('Mira', 'crew', { bonus: 9 }),
      sailor('Tam', 'crew', { stats: stats(10, 10, 10, 10, 14, 10), proficient: ['perception'] }),
      sailor('Pell', 'passenger', { skills: { perception: 4 } }),
    ];
    const voyage = after(travel({ crew }), pirates(4));
    expect(facts(voyage)).toMatchObject({ who: 'Tam; Pell', passive: 14 });
    expect(narrate(voyage).prompts[0]).toContain('heard only by Tam and Pell');
  });
});

describe('fog', () => {
  const carpenters = (count) => Array.from({ length: count }, (_, i) => ({ ...CREW[1], name: `Chips ${i + 1}` }));

  it.each([
    [1, 'course held', 9],
    [2, 'reef', 12],
    [3, 'off course', 11],
    [4, 'at anchor', 10],
  ])('%i is %s', (face, upshot, left) => {
    const voyage = after(travel({ crew: [CREW[0]] }), fog(face));
    expect([facts(voyage).upshot, voyage.state.daysLeft]).toEqual([upshot, left]);
  });

  it('names the captain, if there is one', () => {
    expect(narrate(after(travel({ crew: [sailor('Mira', 'captain')] }), fog(1))).story).toContain('Mira');
    expect(narrate(after(travel(), fog(1))).story).toMatch(/the captain/i);
  });

  it.each([
    [1, 11],
    [2, 10],
    [3, 10],
  ])('%i carpenters at the reef leave %i days', (count, left) => {
    expect(after(travel({ crew: carpenters(count) }), fog(2)).state.daysLeft).toBe(left);
  });

  it('counts only the carpenters who help', () => {
    const voyage = after(travel({ crew: carpenters(2) }), fog(2, { choices: { carpenters: ['Chips 2'] } }));
    expect([voyage.state.daysLeft, narrate(voyage).heroes]).toEqual([11, ['Chips 2']]);
  });
});
