import { expect, test } from 'vitest';
import { summaryLinesOf } from '../../src/review/summary';
import { addNote, assignDuty, correct, setFate } from '../../src/voyage/engine/corrections';
import { makePortCall } from '../../src/voyage/engine/port-call';
import { resolve } from '../../src/voyage/engine/steps';
import { undo } from '../../src/voyage/model/voyage';
import { narrateEntry } from '../../src/voyage/narration/narrate-entry';
import { setExhaustion } from '../voyage/playing';
import { noteWith, openCampaign } from './campaign';

const OUT = `distance: 900
ship: { name: Sea Wren, hull: 100, speed: 200 km, materials: 5 }
rations: 20
stores: { gold: { amount: 500 gp, daily: -10 }, wool: 40 tons }
crew: [{ name: Mira, role: captain }, { name: Oru, role: navigator }, { name: Tam, role: watch }]
hands: 2`;

async function outAndHome(home, ...moves) {
  const campaign = await openCampaign({
    'Out.md': noteWith(OUT),
    'Home.md': noteWith(`after: [[Out]]\ndistance: 900\n${home}`),
  });
  await campaign.play('Out.md', ...moves);
  const reopen = async () => {
    campaign.start();
    return (await campaign.tracker('Home.md')).view.voyage;
  };
  return { campaign, reopen, voyage: await reopen() };
}

test.each([
  ['ship: sea wren', 40, 100, 3],
  ['ship: { name: Sea Wren, hull: 50, materials: 5 }', 1, 50, 5],
  ['ship: Patience', 300, 300, null],
])('with %s she starts at hull %i of %i', async (ship, hull, full, materials) => {
  const { voyage } = await outAndHome(ship, correct({ hull: -60, materials: -2 }));
  expect(voyage.state).toMatchObject({ hull, materials, plan: { hull: full } });
});

test('stores carry over with their daily change, unless the block gives an amount', async () => {
  const spent = correct({
    stores: [
      ['gold', -100],
      ['wool', -40],
    ],
  });
  const { campaign, voyage } = await outAndHome('stores: { wool: 10 tons }', spent);
  expect(Object.fromEntries(voyage.state.stores)).toEqual({ gold: 400, wool: 10 });
  expect((await campaign.play('Home.md', resolve())).view.voyage.state.stores.get('gold')).toBe(390);
});

test('what is inherited follows the earlier voyage until the first step', async () => {
  const { campaign, reopen } = await outAndHome('', correct({ hull: -10 }), setExhaustion('Tam', 1));
  await campaign.play('Home.md', addNote(0, 'Loading.'), assignDuty('Tam', 'cook'), correct({ rations: 5 }));
  expect((await reopen()).pending).toBeUndefined();
  await campaign.play('Out.md', undo, correct({ hull: -50, rations: -8 }), setExhaustion('Oru', 2));
  const start = { hull: 40, rations: 17, crew: [{}, { lasting: 2 }, { duty: 'cook', lasting: 0 }, {}, {}] };
  const waiting = await reopen();
  expect(waiting.state).toMatchObject(start);
  expect(narrateEntry(waiting, waiting.entries.length).chips[0].text).toBe('Hull now at 40 of 100');

  await campaign.play('Home.md', resolve());
  await campaign.play('Out.md', correct({ hull: 60 }));
  const sailing = await reopen();
  expect([sailing.states.at(-2), sailing.pending]).toMatchObject([start, undefined]);
});

test('someone lost on the way out is neither aboard nor lost again, and new hands are new', async () => {
  const { voyage } = await outAndHome('hands: 2', setFate('Tam', 'lost'), setFate('Hand 1', 'lost'));
  expect(narrateEntry(voyage, 0).story).toContain('with 4 aboard');
  expect(Object.fromEntries(summaryLinesOf(voyage))).toMatchObject({
    Crew: 'Mira (captain), Oru (navigator) and 2 hands',
    Losses: 'None',
  });
});

test('a wreck is not ready to sail until she is mended or replaced', async () => {
  const { campaign, voyage } = await outAndHome('', correct({ hull: -100 }));
  expect([voyage.state.status, narrateEntry(voyage, 0).title]).toEqual(['wrecked', 'No ship to sail']);
  expect((await campaign.play('Home.md', correct({ hull: 30 }))).view.voyage.state.status).toBe('planned');
  await campaign.play('Home.md', undo, addNote(0, 'Ashore.'));
  await campaign.edit('Home.md', 'distance', 'ship: Patience\ndistance');
  expect((await campaign.tracker('Home.md')).view.voyage.state).toMatchObject({ status: 'planned', hull: 300 });
});

const hire = (role) => makePortCall({ joining: [['Pip', { role, bonus: 2 }]] });
const pipIn = ({ state }) => state.crew.find(({ name }) => name === 'Pip');

test.each([
  ['', 'cook'],
  ['rules: stations', 'other'],
])('a recruit sails on in a role that the new rules have (%s)', async (rules, duty) => {
  const { voyage } = await outAndHome(rules, hire(rules ? 'chaplain' : 'cook'));
  expect(pipIn(voyage)).toMatchObject({ duty, fate: 'aboard' });
});

test('a recruit whose port call is undone is not aboard, though the next voyage had logged them', async () => {
  const { campaign, reopen } = await outAndHome('', hire('cook'));
  await campaign.play('Home.md', addNote(0, 'Ready.'));
  await campaign.play('Out.md', undo);
  expect(pipIn(await reopen()).fate).toBe('ashore');
  await campaign.play('Home.md', addNote(0, 'Still ready.'));
  expect((await reopen()).pending).toBeUndefined();
  await campaign.play('Out.md', hire('cook'));
  expect(pipIn(await reopen()).fate).toBe('aboard');
});
