import { describe, expect, it } from 'vitest';
import { newDraft, playDraft } from '../../../src/voyage/engine/draft';
import { setFate } from '../../../src/voyage/engine/corrections';
import { canSail, sailOn } from '../../../src/voyage/engine/steps';
import { narrateEntry } from '../../../src/voyage/narration/narrate-entry';
import { after, gmTable, hands, sailor, step, narrate, chips } from '../../voyage/playing';
import { CREW, travel, facts, progress, result, storm } from './helpers';

describe('the travel roll', () => {
  it.each([
    [1, 'storm', 1],
    [2, 'pirates', 1],
    [3, 'fog', 1],
    [4, 'one quiet day', 1],
    [5, 'dream', 1],
    [6, 'sea creature', 1],
    [7, 'two quiet days', 2],
    [8, 'three quiet days', 3],
    [9, 'four quiet days', 4],
    [10, 'uneventful journey', 10],
  ])('%i is %s, and takes %i', (number, name, days) => {
    const voyage = after(travel(), result(number));
    expect([facts(voyage).result, voyage.state.elapsed, voyage.state.rations]).toEqual([name, days, 15 - days]);
    expect(narrate(voyage).tags.includes('event')).toBe([1, 2, 3, 5, 6].includes(number));
  });

  it.each([
    [6, 4, 'uneventful journey'],
    [7, 4, 'storm'],
    [10, 4, 'one quiet day'],
  ])('%i + %i is %s', (face, chaos, name) => {
    expect(facts(after(travel(), step({ travel: [face], chaos: [chaos] }))).result).toBe(name);
  });

  it.each([
    [1, 1],
    [10, 1],
    [11, 2],
    [61, 7],
    [100, 10],
  ])('%i on a d100 counts as %i', (face, counts) => {
    expect(facts(after(travel({ house: { 'travel-die': 'd100' } }), step({ travel: [face] }))).travel).toBe(counts);
  });

  it.each(['d10', 'd100'])('offers the GM every result to pick on a %s, whatever the d4 showed', (die) => {
    const voyage = travel({ house: { 'travel-die': die } });
    const rows = playDraft(voyage, newDraft(voyage)).records[1].question.rowOptions();
    const picked = rows.map(({ total }) => facts(after(voyage, step({ travel: [total] }))).result);
    expect(picked).toEqual(rows.map(({ title }) => title.toLowerCase()));
    expect(new Set(picked).size).toBe(10);
  });

  it('stops a long spell at arrival', () => {
    expect(progress(after(travel({ days: 3 }), result(9)))).toEqual(['arrived', 3, 0]);
  });

  it('makes a 10 one day under quiet-journey: day', () => {
    expect(progress(after(travel({ house: { 'quiet-journey': 'day' } }), result(10)))).toEqual(['under way', 1, 9]);
  });

  it('eats no rations that are not there', () => {
    expect(after(travel({ rations: 2 }), result(9)).state.rations).toBe(0);
    expect(after(travel({ rations: undefined }), result(9)).state.rations).toBeNull();
  });

  it('accounts for every day', () => {
    expect(narrate(after(travel(), storm(5))).workings).toEqual([
      ['Travel roll', '10 + 1 = 11, which wraps to 1'],
      ['Days left', '10 − 1 sailed, +1 = 10'],
    ]);
  });

  it('tells whole voyages, with their facts or without', () => {
    for (let seed = 0; seed < 60; seed++) {
      let voyage = travel({ days: 30, seed: `s${seed}`, house: { 'quiet-journey': 'day' } });
      while (canSail(voyage.state)) voyage = after(voyage, sailOn);
      const entries = voyage.entries.map((entry) => (seed % 2 ? entry : { ...entry, facts: {} }));
      const words = entries.map((_, index) => narrateEntry({ ...voyage, entries }, index));
      expect(JSON.stringify(words)).not.toMatch(/undefined|NaN|\{\}|""/);
    }
  });
});

describe('dreams and sea creatures', () => {
  it.each([
    [1, 'the drowned house', 'their childhood home'],
    [2, 'the rower', 'someone they left behind'],
    [3, 'the last supper', 'supper with an old enemy'],
    [4, 'the net', 'hauling in a net'],
    [5, 'the debt', 'a harbourmaster'],
    [6, 'the other life', 'a passing ship'],
  ])('dream %i is %s', (face, id, words) => {
    const voyage = after(travel(), result(5, { who: [2], dream: [face] }));
    expect(Object.values(facts(voyage))).toContain(id);
    expect(narrate(voyage).story).toMatch(new RegExp(`Jory.* of ${words}`));
  });

  it.each([
    [1, 'sharks', 'Sharks rammed'],
    [2, 'giant octopus', 'An arm thick as the mainmast'],
    [3, 'harpies', 'Singing came from the masthead'],
    [4, 'merrow', 'Harpoons flew'],
    [5, 'water elemental', 'One wave stood still'],
    [6, 'sea serpent', 'a line of reefs'],
  ])('creature %i is %s', (face, id, words) => {
    const { story, prompts } = narrate(after(travel(), result(6, { creature: [face] })));
    expect(prompts).toEqual([expect.stringContaining(`From the sea: ${id}.`)]);
    expect(story).toContain(words);
  });

  it('picks a dreamer among the characters aboard, passengers too', () => {
    const voyage = after(
      travel({ crew: [...CREW, sailor('Pell', 'passenger'), ...hands(3, 'crew')] }),
      setFate('Mira', 'adrift'),
    );
    expect(facts(after(voyage, result(5, { who: [2] }))).who).toBe('Pell');
    expect(result(5, { who: [3] })(voyage)).toContain('A d2 cannot show 3');
  });

  it('falls to the hands on a ship with no characters', () => {
    expect(facts(after(travel({ crew: hands(2, 'crew') }), result(5, { who: [2] }))).who).toBe('Hand 2');
  });
});

describe("the GM's tables", () => {
  const table = gmTable({ text: 'Nothing' }, { text: 'Trouble', days: 2, hull: -10, rations: -3 });

  it.each([
    ['storm', 1, 'storm'],
    ['pirates', 2, 'pirates'],
    ['fog', 3, 'fog'],
    ['dreams', 5, 'dream'],
    ['creatures', 6, 'creature'],
  ])('%s replaces the built-in one, with its effects, even on the last day', (key, number, label) => {
    const voyage = after(travel({ days: 1, tables: { [key]: table } }), result(number, { [label]: [2] }));
    expect(voyage.entries.at(-1).event).toBe('Trouble');
    expect(voyage.state).toMatchObject({ status: 'under way', daysLeft: 2, hull: 290, rations: 11 });
    expect(chips(voyage)).toEqual(['2 days lost', '2 days to go', 'Hull −10', 'Rations −4']);
  });
});
