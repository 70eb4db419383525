import { expect, it } from 'vitest';
import { narrateEntry } from '../../../src/voyage/narration/narrate-entry';
import { after, step, narrate } from '../../voyage/playing';
import { isles, sail, stray } from './helpers';

it('tells a leg with its arithmetic', () => {
  const rolls = { 'check:Tam': [2], 'supplies:leg': [1, 5], 'supplies:Ives': [2] };
  expect(narrate(after(isles({ from: { text: 'Port Sable' } }), sail(rolls)))).toMatchObject({
    title: 'To Skerry',
    verdict: 'DC 13 · 4 of 5 passed',
    chips: [
      { text: '300 km made good' },
      { text: '4 benefits earned', details: ['sailing die', 'hard turn', 'good meal', 'careful stores'] },
      { text: 'Supplies now d6' },
    ],
    rollResults: expect.arrayContaining([['check:Tam', '+4 = 6, failed']]),
    story: expect.stringMatching(/Port Sable.*2 days.*Skerry/),
    workings: expect.arrayContaining([
      ['Pace', '300 km ÷ (150 km a day × 1) = 2 days'],
      ['Wind', 'From W, beam reach'],
      ['Supplies: the leg', '1 then 5 on a d8'],
    ]),
  });
});

it('tells every kind of entry whose facts have been deleted', () => {
  const actions = ['drain', 'spend-inspire', 'anchor'].map((action) => step({}, { action }));
  const played = after(isles(), sail(), ...actions, stray(), step({ 'check:Mira': [20] }));
  const bare = { ...played, entries: played.entries.map((entry) => ({ ...entry, facts: {}, rolls: undefined })) };
  for (const index of bare.entries.keys()) {
    const { title, chips, story } = narrateEntry(bare, index);
    expect([title, ...chips.map(({ text }) => text), story].join('|')).not.toMatch(/undefined|NaN|\{\}|\|\||\|$/);
  }
});
