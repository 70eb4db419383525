import { expect, test } from 'vitest';
import { resolve } from '../../src/voyage/engine/steps';
import { narrateEntry } from '../../src/voyage/narration/narrate-entry';
import { ROLES, ruleNote } from '../rules/own/own';
import { grid } from '../voyage/tables/tables';
import { BLOCK, noteWith, openCampaign } from './campaign';

const RULES = ruleNote(
  ['always | A whale. `oil: +2`'],
  ROLES,
  `## Stores\n\n${grid('Store | Amount', 'oil | 1 cask')}`,
);
const OWN = 'rules: [[Rules]]\ndistance: 124 miles\nstores: { gold: 5 }\ncrew: [{ name: Mira, role: captain }]';

async function playTwoDays(block, files = {}) {
  const campaign = await openCampaign({ 'Voyage.md': noteWith(block), 'Rules.md': RULES, ...files });
  for (let day = 0; day < 2; day++) await campaign.play('Voyage.md', resolve());
  return campaign;
}

async function reopenWith(campaign, changes) {
  const files = Object.entries({ ...Object.fromEntries(campaign.app.vault.disk.files), ...changes });
  const other = await openCampaign(Object.fromEntries(files.filter(([, text]) => text !== undefined)));
  return { other, tracker: await other.tracker('Voyage.md') };
}

const daysOf = ({ voyage }) => voyage.entries.map((entry, index) => [entry, narrateEntry(voyage, index).chips]);

test('the next voyage has the same rule note, and what is left in its stores', async () => {
  const campaign = await playTwoDays(OWN, { 'Later/Next.md': noteWith('after: [[Voyage]]\ndays: 5') });
  expect(campaign.text('Voyage.md')).toContain('rules: own');
  await campaign.play('Later/Next.md', resolve());
  const { state } = (await campaign.tracker('Later/Next.md')).view.voyage;
  expect([state.stores.get('oil'), state.crew[0].duty, state.daysLeft]).toEqual([7, 'captain', 4]);
});

test.each([
  ['is deleted', undefined, /is gone/],
  ['has a mistake', RULES.replace('always', 'oyl > 0'), /oyl/],
])('when the rule note %s, past days read as before and no day is added', async (_, text, message) => {
  const campaign = await playTwoDays(OWN.replace('124', '900'));
  const before = (await campaign.tracker('Voyage.md')).view;
  const { other, tracker } = await reopenWith(campaign, { 'Rules.md': text });
  expect(tracker.view.errors[0].message).toMatch(message);
  expect(daysOf(tracker.view.pastDays)).toEqual(daysOf(before));
  expect(tracker.view.pastDays.voyage.pending).toBeUndefined();
  expect(await other.settle(tracker.act(resolve()))).toBe(false);
  expect(other.text('Voyage.md')).toBe(campaign.text('Voyage.md'));
});

test.each([
  BLOCK,
  'rules: stations\nroute: [{ distance: 90 km }, { distance: 90 km }]\ncrew: [Mira]',
  'rules: travel-dice\ndays: 40\nseed: a\nhouse-rules: { quiet-journey: day }\ncrew: [Mira]',
])('a mistake in block %# leaves its days readable', async (block) => {
  const campaign = await playTwoDays(`${block}\nship: Wren`);
  const broken = campaign.text('Voyage.md').replace('Wren\n```', 'Wren\nnonsense: 1\n```');
  const { tracker } = await reopenWith(campaign, { 'Voyage.md': broken });
  expect(daysOf(tracker.view.pastDays)).toEqual(daysOf((await campaign.tracker('Voyage.md')).view));
});
