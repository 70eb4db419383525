import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { logDraft, newDraft, replayDraft, playDraft } from '../../src/voyage/engine/draft';
import { addNote } from '../../src/voyage/engine/corrections';
import { canSail, resolve, rollAfresh } from '../../src/voyage/engine/steps';
import { crewOf, failed, ship } from '../rules/crew-check/helpers';
import { after, hands, leg, sailor, step, voyageOf } from './playing';

const voyages = (seed) => [
  ship({ seed, crew: [...crewOf().slice(0, 3), ...hands(2)] }),
  voyageOf({
    seed,
    rules: 'stations',
    supplies: 'd8',
    route: [leg(200), leg(300, { heading: 10 }), leg(90)],
    crew: [sailor('Mira', 'captain'), sailor('Jory', 'carpenter'), sailor('Tam', 'lookout')],
  }),
  voyageOf({ seed, rules: 'travel-dice', days: 40, crew: [sailor('Mira', 'captain'), sailor('Jory', 'crew')] }),
];

const typing = (voyage, answers) => ({ ...newDraft(voyage), answers });
const records = (voyage, answers, label) =>
  playDraft(voyage, typing(voyage, answers)).records.find(({ question }) => question.label === label);

test('step by step with every default equals one click', () => {
  const property = fc.property(fc.string(), fc.nat(2), (seed, system) => {
    let voyage = voyages(seed)[system];
    for (let steps = 0; steps < 8 && canSail(voyage.state); steps++) {
      let draft = newDraft(voyage);
      for (
        let { records, current } = playDraft(voyage, draft);
        records[current];
        { records, current } = playDraft(voyage, draft)
      ) {
        const { id, auto } = records[current].question;
        const answer = auto === undefined ? { text: '' } : { picked: [auto].flat() };
        draft = { ...draft, answers: { ...draft.answers, [id]: answer }, settled: [...draft.settled, id] };
      }
      expect(logDraft(draft)(voyage)).toEqual(resolve()(voyage));
      voyage = after(voyage, resolve());
    }
  });
  fc.assert(property, { seed: 4, numRuns: 45 });
});

test('typing one roll moves no other, and nor does an entry of the GM', () => {
  const others = (voyage) =>
    voyage.entries
      .at(-1)
      .rolls.split('; ')
      .filter((roll) => /^(weather|check:(?!Oru))/.test(roll));
  const plain = others(after(ship(), resolve()));
  expect(
    others(after(ship(), logDraft(typing(ship(), { 'roll 1 check:Oru': { text: '20', edge: 'advantage' } })))),
  ).toEqual(plain);
  expect(others(after(ship(), addNote(0, 'Fog.'), resolve()))).toEqual(plain);
  expect(others(after(ship(), resolve(), rollAfresh))).not.toEqual(plain);
});

test.each([
  ['weather', { text: '4 4 4' }, { total: 14 }],
  ['weather', { text: '12' }, { total: 14 }],
  ['weather', { text: '12', as: 'total' }, { total: 12 }],
  ['weather', { text: '4 4 7' }, { refusal: 'A d6 cannot show 7.' }],
  ['weather', { text: '19' }, { refusal: '3d6 gives 3 to 18, not 19.' }],
  ['check:Oru', { text: '１２' }, { total: 16 }],
  ['check:Oru', { text: '21' }, { refusal: 'A d20 cannot show 21.' }],
  ['check:Oru', { text: '21', as: 'total' }, { total: 21, faces: [17] }],
  ['check:Oru', { text: '25', as: 'total' }, { refusal: 'That total can only be 5 to 24.' }],
  ['check:Oru', { text: '3, 17', edge: 'advantage', extra: '+2' }, { total: 23 }],
  ['check:Oru', { text: '17', edge: 'disadvantage', extra: '−1' }, { total: 20 }],
  ['check:Oru', { text: 'ten' }, { refusal: expect.stringContaining('Type a number') }],
])('%s typed as %j', (label, answer, settled) => {
  expect(records(ship(), { [`roll 1 ${label}`]: answer }, label)).toMatchObject(settled);
});

test('the GM may pick weather that the dice cannot give', () => {
  const voyage = ship({ house: { 'weather-dice': '2d6+8' } });
  expect(records(voyage, { 'roll 1 weather': { text: '5', as: 'total' } }, 'weather')).toMatchObject({
    total: 5,
    refusal: undefined,
  });
});

test('a replay has the same dice and choices, and takes the place of the day', () => {
  const choices = { reroll: ['Wen', 'Tam'], rescuer: ['Oru', 'Bex', ''], rescue: 'throw' };
  const played = after(
    ship(),
    resolve(),
    step(failed(17, { danger: [2], 'save:Mira': [1, 1], 'swim:Mira': [1, 1] }), { choices }),
  );
  expect(played.entries.at(-1).chose).toContain('2:reroll=Tam');
  expect(after(played, logDraft(replayDraft(played))).entries).toEqual(played.entries);
});

describe.for(['crew-check', 'stations', 'travel-dice'])('under %s', (rules) => {
  /** The voyage after each of its first steps, for a few seeds. */
  const moments = ['a', 'b', 'c', 'd', 'e'].flatMap((seed) => {
    const played = [voyages(seed).find(({ setup }) => setup.rules === rules)];
    while (played.length <= 4 && canSail(played.at(-1).state)) played.push(after(played.at(-1), resolve()));
    return played.slice(1);
  });
  const replay = (voyage) => logDraft(replayDraft(voyage))(voyage);

  test('a replay gives the same entries, of a first take or a later one', () => {
    for (const voyage of [...moments, ...moments.map((one) => after(one, rollAfresh))])
      expect(after(voyage, replay).entries).toEqual(voyage.entries);
  });

  test('each roll afresh puts a new take in place of the last step', () => {
    for (const voyage of moments) {
      const takes = [voyage, after(voyage, rollAfresh), after(voyage, rollAfresh, rollAfresh)];
      expect(takes.map(({ entries }) => entries.at(-1).take)).toEqual([undefined, 1, 2]);
      for (const { entries } of takes) expect(entries.slice(0, -1)).toEqual(voyage.entries.slice(0, -1));
    }
    // One take may chance on the dice of another, but not at every step.
    const dice = (...moves) => moments.map((voyage) => after(voyage, ...moves).entries.at(-1).rolls).join();
    expect(new Set([dice(), dice(rollAfresh), dice(rollAfresh, rollAfresh)]).size).toBe(3);
  });
});

test('a draft lapses when the voyage moves on', () => {
  expect(logDraft(newDraft(ship()))(after(ship(), resolve()))).toContain('moved on');
});
