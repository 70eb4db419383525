import { describe, expect, it } from 'vitest';
import { stations } from '../../../src/rules/stations';
import { needsAnswer } from '../../../src/voyage/rolling/recording-roller';
import { newDraft, playDraft } from '../../../src/voyage/engine/draft';
import { assignDuty, correct, setFate } from '../../../src/voyage/engine/corrections';
import { gmTable, after, hands, sailor, setExhaustion, stats, step, narrate, chips } from '../../voyage/playing';
import { isles, labels, last, outlook, PARTY, route, sail, effectOf, stray } from './helpers';

const checked = (voyage) => labels(voyage).filter((label) => label.startsWith('check:'));

describe('the travel check', () => {
  it.each([
    [5, 3],
    [4, 2],
    [2, 1],
    [1, 1],
  ])('a party of %i needs %i successes', (size, needed) => {
    const crew = PARTY.slice(0, size);
    const passing = (count) =>
      Object.fromEntries(crew.map(({ name, bonus }, i) => [`check:${name}`, [(i < count ? 13 : 12) - bonus]]));
    expect(after(isles({ crew }), sail(passing(needed))).state.status).toBe('under way');
    expect(after(isles({ crew }), sail(passing(needed - 1))).state.status).toBe('lost');
  });

  it("takes the leg's DC, else the house rule", () => {
    const voyage = after(isles({ house: { dc: '15' }, route: route({ dc: 10 }) }), sail(), sail());
    expect(voyage.entries.slice(1).map(({ facts }) => facts.dc)).toEqual([10, 15]);
  });

  it('leaves out passengers, hands, the resting, the adrift and the spent', () => {
    const crew = [...PARTY, sailor('Pell', 'passenger'), ...hands(2, 'lookout')];
    const voyage = after(
      isles({ crew }),
      setFate('Tam', 'adrift'),
      setExhaustion('Ives', 6),
      sail({}, { resting: ['Bex'] }),
    );
    expect(checked(voyage)).toEqual(['check:Mira', 'check:Jory']);
  });

  it('counts exhaustion', () => {
    const tired = (exhaustion) => after(isles({ exhaustion }), setExhaustion('Tam', 2), sail({ 'check:Tam': [15, 3] }));
    expect(last(tired('2014')).facts.checks).toContain('Tam=7');
    expect(last(tired('2024')).facts.checks).toContain('Tam=15');
  });

  it('shows exact odds', () => {
    const { odds } = outlook(isles({ crew: PARTY.slice(0, 2) }));
    expect(odds.chance).toBeCloseTo(1 - 0.35 * 0.4);
    expect(odds.text).toBe('86% to hold the course, with 1 of 2 at DC 13');
  });

  it('asks nothing that cannot matter', () => {
    const voyage = isles({ crew: [PARTY[0], sailor('Oak', 'carpenter', { bonus: 20 })], house: { dc: '1' } });
    const records = playDraft(voyage, newDraft(voyage)).records.filter(needsAnswer);
    expect(records.map(({ question }) => question.label).filter((label) => !label.startsWith('supplies'))).toEqual([
      'captain',
      'check:Mira',
      'check:Oak',
    ]);
  });

  it('refuses a crew that cannot make it', () => {
    expect(stations.checkCrew([...PARTY, ...hands(2)])).toBeUndefined();
    expect(stations.checkCrew([sailor('Pell', 'passenger'), ...hands(2)])).toContain('Nobody makes');
    expect(stations.checkCrew([...PARTY, sailor('Wick', 'deck-hand')])).toContain('Wick needs a station');
  });
});

// Modifiers of Str 0, Dex +1, Con +2, Int +3, Wis +4 and Cha +5 tell which ability was rolled.
const alone = (role, more = {}, given = {}) =>
  isles({ crew: [sailor('Ash', role, { stats: stats(10, 12, 14, 16, 18, 20), ...more })], ...given });

describe.each([
  ['captain', undefined, 5, 'persuasion', 'Sailing die', false, true],
  ['captain', 'position', 4, 'survival', 'Weather gauge', false, false],
  ['lookout', undefined, 4, 'perception', 'Sharp watch', false, false],
  ['bosun', undefined, 5, 'intimidation', 'Extra action', false, true],
  ['pilot', undefined, 0, 'athletics', 'Hard turn', false, true],
  ['cook', undefined, 4, "cook's utensils", 'Good meal', true, false],
  ['carpenter', undefined, 0, "carpenter's tools", 'Sound timbers', true, false],
  ['rigger', undefined, 1, "sailor's tools", 'Taut rigging', false, false],
  ['navigator', undefined, 3, "cartographer's tools", 'Forewarning', false, false],
  ['quartermaster', undefined, 3, "calligrapher's supplies", 'Careful stores', false, false],
  ['surgeon', undefined, 3, 'medicine', 'Sick bay', true, true],
  ['other', undefined, 5, undefined, 'Agreed effect', false, false],
])('%s %s', (role, action, ability, proficiency, benefit, draws, once) => {
  const ship = (given = {}) => alone(role, { action, proficient: [proficiency] }, given);

  it('rolls its ability and proficiency', () => {
    expect(last(after(ship(), sail())).facts.checks).toBe(`Ash=${15 + ability + (proficiency ? 2 : 0)}`);
  });

  it('earns its benefit on a success, until the next leg', () => {
    const earned = after(ship(), sail());
    expect(Boolean(effectOf(earned, benefit).spend)).toBe(once);
    expect(effectOf(after(earned, stray()), benefit)).toBeUndefined();
  });

  it(draws ? 'draws on the supplies, and needs some' : 'needs no supplies', () => {
    expect(labels(after(ship(), stray())).includes('supplies:Ash')).toBe(draws);
    expect(effectOf(after(ship({ supplies: 'empty' }), sail()), benefit) === undefined).toBe(draws);
  });

  if (once)
    it('is spent once, with an entry of its own', () => {
      const earned = after(ship(), sail());
      const spend = step({}, { action: effectOf(earned, benefit).spend });
      const spent = after(earned, spend);
      expect([last(spent).kind, spent.state.steps, effectOf(spent, benefit).spent]).toEqual(['action', 1, true]);
      expect(narrate(spent).title).toBe(`${benefit} used`);
      expect(spend(spent)).toContain('cannot be done now');
      expect(effectOf(after(spent, sail()), benefit).spent).toBe(false);
    });
});

describe('benefits', () => {
  it('follow a change of station, rolled from stats', () => {
    const voyage = after(alone('pilot', { bonus: 9 }), assignDuty('Ash', 'rigger'), sail());
    expect([last(voyage).facts.checks, chips(voyage)[1]]).toEqual(['Ash=16', 'Earned: taut rigging']);
  });

  it("follow the captain's choice for the leg", () => {
    const voyage = after(alone('captain'), sail({}, { choices: { captain: 'position' } }));
    expect([last(voyage).facts.checks, chips(voyage)[1]]).toEqual(['Ash=19', 'Earned: weather gauge']);
  });

  it('hold when the ship is lost', () => {
    const voyage = after(isles(), stray({ 'check:Tam': [20] }), step({ 'check:Mira': [1] }));
    expect([voyage.state.status, effectOf(voyage, 'Sharp watch').spent]).toEqual(['lost', false]);
  });

  it('can be spent after the last leg', () => {
    expect(outlook(after(isles(), sail(), sail(), sail())).actions).toEqual(['drain', 'spend-inspire', 'spend-pilot']);
  });

  it('keep an agreed effect as text', () => {
    const voyage = after(alone('other'), sail({}, { choices: { other: 'Fresh fish; no scurvy' } }));
    expect(effectOf(voyage, 'Agreed effect').text).toBe('Fresh fish; no scurvy');
  });
});

describe('the sailing die', () => {
  const close = { 'check:Mira': [15], 'check:Tam': [15], 'check:Jory': [8], 'sailing-die': [3] };

  it('is kept by Auto', () => {
    const voyage = after(isles(), stray(close));
    expect([voyage.state.status, effectOf(voyage, 'Sailing die (1d6)').spent]).toEqual(['lost', false]);
  });

  it('can save the travel check itself', () => {
    const voyage = after(isles(), stray(close, { choices: { 'sailing-die': 'on Jory' } }));
    expect([voyage.state.status, effectOf(voyage, 'Sailing die').spent]).toEqual(['under way', true]);
    expect(effectOf(voyage, 'Hard turn').spent).toBe(false);
    expect(narrate(voyage).workings).toContainEqual(['Sailing die', '3 added for Jory']);
    expect(narrate(voyage).heroes).toEqual(['Jory']);
  });

  it('is not offered on a check out of its reach', () => {
    expect(labels(after(isles(), stray(close, { choices: { 'sailing-die': 'on Ives' } })))).not.toContain(
      'sailing-die',
    );
  });

  it('is rolled when spent later, at the size that the house sets', () => {
    const spend = step({ 'sailing-die': [8] }, { action: 'spend-inspire' });
    expect(chips(after(isles({ house: { 'sailing-die': 'd8' } }), sail(), spend))).toEqual(['Add +8 to the roll']);
  });
});

describe('the carpenter', () => {
  const yard = (house = {}) => alone('carpenter', { proficiency: 3 }, { house });
  const hulls = ({ state }) => [state.hull, state.temporaryHull];

  it.each([
    ['flat', 20, 283],
    ['graded', 12, 280],
    ['graded', 17, 283],
    ['graded', 18, 286],
  ])('%s work with a total of %i leaves %i hull', (carpenter, face, hull) => {
    expect(hulls(after(yard({ carpenter }), correct({ hull: -20 }), sail({ 'check:Ash': [face] })))).toEqual([hull, 0]);
  });

  it('heals no further than the full hull', () => {
    expect(last(after(yard(), correct({ hull: -1 }), sail())).outcome.hull).toBe(1);
  });

  it('gives temporary hull to a sound ship, or by choice', () => {
    expect(hulls(after(yard(), sail()))).toEqual([300, 3]);
    const chosen = sail({}, { choices: { carpenter: 'temporary' } });
    expect(hulls(after(yard(), correct({ hull: -20 }), chosen))).toEqual([280, 3]);
  });

  it('gives temporary hull that neither stacks nor outlasts its leg', () => {
    expect(hulls(after(yard(), sail(), sail()))).toEqual([300, 3]);
    expect(hulls(after(yard(), sail(), stray()))).toEqual([300, 0]);
  });

  it('counts the best work of a shared station, once', () => {
    const crew = [sailor('Ash', 'carpenter'), sailor('Oak', 'carpenter', { proficiency: 4 })];
    expect(hulls(after(isles({ crew }), sail()))).toEqual([300, 4]);
  });

  it('can reach the next grade with the sailing die', () => {
    const voyage = isles({ crew: [PARTY[0], sailor('Ash', 'carpenter')], house: { carpenter: 'graded' } });
    const boosted = sail({ 'sailing-die': [3] }, { choices: { 'sailing-die': 'on Ash' } });
    expect(hulls(after(voyage, boosted))).toEqual([300, 4]);
  });
});

describe('the cook', () => {
  const meal = (given, rolls = {}) => effectOf(after(isles(given), sail(rolls)), 'Good meal').text;

  it("serves the GM's words", () => {
    expect(meal({ house: { meal: '`dice: 1d4` temporary hit points' } }, { 'meal:dice': [3] })).toBe(
      '3 temporary hit points',
    );
  });

  it('serves what the die allowed when the checks were made', () => {
    const house = { meal: { D8: 'Stew', d6: 'Biscuit' } };
    expect(meal({ house }, { 'supplies:leg': [1, 1] })).toBe('Stew');
    expect(meal({ house }, { 'supplies:start': [1] })).toBe('Biscuit');
    expect(meal({ house, supplies: 'd4' })).toContain("GM's choosing");
  });

  it("rolls on the GM's table of meals", () => {
    expect(meal({ tables: { meals: gmTable({ text: 'Eel' }, { text: 'Duff' }) } }, { meal: [2] })).toBe('Duff');
  });
});
