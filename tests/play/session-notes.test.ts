import { expect, test } from 'vitest';
import { listVoyages } from '../../src/play/listing';
import { correct } from '../../src/voyage/gm-word';
import { resolve } from '../../src/voyage/steps';
import { undo } from '../../src/voyage/voyage';
import { setExhaustion } from '../voyage/playing';
import { BLOCK, complaintOf, noteWith, openCampaign, propertiesOf } from './campaign';

const day = resolve();
const daysIn = (campaign, path) =>
  Object.values(propertiesOf(campaign.text(path))['voyage-log'])[0].entries.map((entry) => entry.day);

const threeNotes = () =>
  openCampaign({
    'Prep.md': noteWith(BLOCK),
    'One.md': noteWith('continues: [[Prep]]'),
    'Two.md': noteWith('continues: [[One]]'),
  });

async function sailedOverThree() {
  const campaign = await threeNotes();
  await campaign.play('Prep.md', day);
  await campaign.play('One.md', day, day);
  await campaign.play('Two.md', day);
  return campaign;
}

test('each note keeps its own days, and all show the whole voyage', async () => {
  const campaign = await sailedOverThree();
  expect(['Prep.md', 'One.md', 'Two.md'].map((path) => daysIn(campaign, path))).toEqual([[0, 1], [2, 3], [4]]);
  campaign.start();
  for (const path of ['Prep.md', 'One.md']) {
    const tracker = await campaign.tracker(path);
    expect(tracker.view).toMatchObject({ readOnly: { path: 'Two.md' }, voyage: { state: { elapsed: 4 } } });
    expect(await campaign.settle(tracker.act(day))).toBe(false);
  }
});

test('a prep note that was never played in is left alone, and follows the sessions', async () => {
  const campaign = await threeNotes();
  const prep = await campaign.tracker('Prep.md');
  await campaign.play('One.md', day);
  await campaign.play('Two.md', day);
  expect(campaign.text('Prep.md')).toBe(noteWith(BLOCK));
  expect(prep.view).toMatchObject({ readOnly: { path: 'Two.md' }, voyage: { state: { elapsed: 2 } } });
});

test('a stale index does not let an earlier note play the same day again', async () => {
  const campaign = await threeNotes();
  const prep = await campaign.play('Prep.md', day);
  const session = await campaign.tracker('One.md');
  campaign.app.metadataCache.delayMs = 60_000;
  expect(await campaign.settle(Promise.all([session.act(day), prep.act(day)]))).toEqual([true, false]);
});

test('undo stops at the days of an earlier note', async () => {
  const campaign = await sailedOverThree();
  await expect(campaign.play('Two.md', undo, undo)).rejects.toThrow('That was played in One');
  expect((await campaign.tracker('One.md')).view).toMatchObject({ readOnly: undefined, canUndo: true });
});

test('arriving, and undoing it, shows in the summaries of every note', async () => {
  const campaign = await sailedOverThree();
  const statuses = () =>
    ['Prep.md', 'One.md', 'Two.md'].map((path) => propertiesOf(campaign.text(path))['voyage-status']);
  await campaign.play('Two.md', correct({ left: 0 }));
  expect(statuses()).toEqual(['arrived', 'arrived', 'arrived']);
  await campaign.play('Two.md', undo);
  expect(statuses()).toEqual(['under way', 'under way', 'under way']);
});

test('a renamed prep note loses nothing, and its link is mended with a click', async () => {
  const campaign = await sailedOverThree();
  await campaign.rename('Prep.md', 'Plans/Crossing.md');
  await campaign.play('Two.md', day);
  const one = await campaign.tracker('One.md');
  expect(one.view.voyage.state.elapsed).toBe(5);
  await campaign.settle(one.view.advisories[0].remedies[0].run());
  expect(campaign.text('One.md')).toContain('continues: [[Crossing]]');
});

test('a broken link in a note with no days offers the voyages there are', async () => {
  const campaign = await threeNotes();
  await campaign.rename('Prep.md', 'Crossing.md');
  const one = await campaign.tracker('One.md');
  expect(complaintOf(one)).toContain('no note called "Prep"');
  expect(one.view.remedies.map(({ label }) => label)).toEqual(['Link to Gull Rock run in Crossing']);
  await campaign.settle(one.view.remedies[0].run());
  await campaign.play('One.md', day);
});

test('a missing note is explained', async () => {
  const campaign = await sailedOverThree();
  await campaign.settle(campaign.app.vault.delete(campaign.file('One.md')));
  expect(complaintOf(await campaign.tracker('Two.md'))).toContain(
    'Entries 3 to 4 are missing from this voyage, after those in Prep and before those in Two',
  );
});

test.each([
  ['One.md', 'entry 3', 'Take these days out of Copy'],
  ['Prep.md', 'the beginning', 'Make Copy a voyage of its own'],
])('a copy of %s is explained, and can be set apart', async (path, what, label) => {
  const campaign = await sailedOverThree();
  await campaign.write('Copy.md', campaign.text(path));
  const two = await campaign.tracker('Two.md');
  expect(complaintOf(two)).toContain(`both hold ${what} of this voyage`);
  await campaign.settle(two.view.remedies.find((remedy) => remedy.label === label).run());
  expect(two.view.voyage.state.elapsed).toBe(4);
});

test('a later note whose properties break stops the earlier ones too', async () => {
  const campaign = await sailedOverThree();
  const one = await campaign.tracker('One.md');
  await campaign.edit('Two.md', '---\n', '---\nbroken: `x`\n');
  expect(one.view.mistakes).toMatchObject([{ path: 'Two.md', line: 2 }]);
});

test.each([
  [{ 'A.md': noteWith('continues: [[B]]'), 'B.md': noteWith('continues: [[A]]') }, 'run in a circle'],
  [{ 'A.md': noteWith('after: [[B]]\ndistance: 5'), 'B.md': noteWith('after: [[A]]\ndistance: 5') }, 'run in a circle'],
  [
    { 'A.md': noteWith('continues: [[B]]'), 'B.md': noteWith(BLOCK, BLOCK.replace('Gull Rock run', 'Home')) },
    'Say which',
  ],
  [{ 'A.md': noteWith('continues: [[B]]'), 'B.md': 'Only prose.' }, 'has no other voyage block'],
])('links that lead nowhere say why (%#)', async (files, words) => {
  expect(complaintOf(await (await openCampaign(files)).tracker('A.md'))).toContain(words);
});

test('a voyage after another starts with the ship and crew as they were left, and keeps that start', async () => {
  const campaign = await sailedOverThree();
  const { state } = (await campaign.play('Two.md', setExhaustion('Oru', 2), correct({ hull: -40, left: 0 }))).view
    .voyage;
  await campaign.write('Home.md', noteWith('name: Home\nafter: [[Two]]\ndistance: 600'));
  const start = {
    hull: state.hull,
    rations: state.rations,
    elapsed: 0,
    status: 'planned',
    plan: { from: 'Gull Rock', hull: 300 },
  };
  const home = await campaign.tracker('Home.md');
  expect(home.view.voyage.state).toMatchObject(start);
  expect(home.view.voyage.state.crew[1]).toMatchObject({ name: 'Oru', lasting: 2 });
  await campaign.play('Home.md', day);
  await campaign.play('Two.md', undo);
  expect(home.view.voyage.states[0]).toMatchObject(start);
});

test('the list of voyages has each once, at the note where it was last played', async () => {
  const campaign = await sailedOverThree();
  await campaign.write('Plans.md', noteWith(BLOCK.replace('Gull Rock run', 'Later'), 'name: Bad\ndistance: far'));
  expect(await campaign.settle(listVoyages(campaign.harbour.library))).toMatchObject([
    { name: 'Gull Rock run', path: 'Two.md', status: 'under way', day: 4 },
    { name: 'Later', path: 'Plans.md', status: 'planned' },
    { name: 'Bad', trouble: expect.stringContaining('far') },
  ]);
});
