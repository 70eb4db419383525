import { describe, expect, test } from 'vitest';
import { correct } from '../../src/voyage/engine/corrections';
import { choose, noteWith, openCampaign, propertiesOf } from './campaign';
import { day, standing } from './three-notes';

const BLOCK = `name: Run
to: [[Gull Rock]]
distance: 9000 km
seed: wren
ship: [[Sea Wren]]
map: Coast.png
crew:
  - { name: Mira, role: captain, bonus: 12 }
  - { name: [[Oru]], role: navigator }
events:
  - { chance: 100%, table: [[Seas#^sights]] }
hands: 9`;

const FILES = {
  'Prep.md': noteWith(BLOCK),
  'S1.md': noteWith('continues: [[Prep]]'),
  'Ships/Sea Wren.md': '---\nhull: 500\ncrew:\n  - { name: Tam, bonus: 3 }\n---\n',
  'Oru.md': '---\nbonus: 12\n---\n',
  'Gull Rock.md': '',
  'Coast.png': '',
  'Seas.md': '| d2 | Sight | Hull |\n|---|---|---|\n| 1-2 | Rocks `dice: [[Birds]]` | -1 |\n\n^sights\n',
  'Birds.md': '- Gulls\n',
};

async function underWay(files = {}) {
  const campaign = await openCampaign({ ...FILES, ...files });
  await campaign.play('Prep.md', day, correct({ hull: -340, sailors: { names: ['Tam'], fate: 'lost' } }));
  await campaign.play('S1.md', day);
  return campaign;
}

const nextDay = async (campaign) => (await campaign.play('S1.md', day)).view.voyage.entries;

describe.each([
  ['Ships/Sea Wren.md', 'Ships/Wren II.md', 'Prep.md', 'ship: [[Wren II|Sea Wren]]'],
  ['Oru.md', 'Crew/Oru Tan.md', 'Prep.md', 'name: [[Oru Tan|Oru]]'],
  ['Gull Rock.md', 'The Rock.md', 'Prep.md', 'to: [[The Rock|Gull Rock]]'],
  ['Coast.png', 'Maps/Shore.png', 'Prep.md', 'map: [[Shore.png]]'],
  ['Seas.md', 'Waters.md', 'Prep.md', 'table: [[Waters#^sights]]'],
  ['Birds.md', 'Fowl.md', 'Seas.md', '`dice: [[Fowl]]`'],
])('%s, renamed', (from, to, holder, mended) => {
  test('changes nothing on any device, before and after its link is mended', async () => {
    const expected = await nextDay(await underWay());
    const campaign = await underWay();
    await campaign.rename(from, to);
    expect(await nextDay(await campaign.onAnotherDevice())).toEqual(expected);
    await choose(campaign, 'S1.md', 'Mend the link');
    expect(campaign.text(holder)).toContain(mended);
    expect((await campaign.tracker('S1.md')).view.warnings).toEqual([]);
    await campaign.rename(to, to.replace('.', ' again.'));
    expect(await nextDay(campaign)).toEqual(expected);
  });

  test('changes nothing when Obsidian is told not to update links', async () => {
    const expected = await nextDay(await underWay());
    const campaign = await underWay();
    await campaign.settle(campaign.app.vault.rename(campaign.file(from), to));
    expect(await nextDay(campaign)).toEqual(expected);
  });
});

test('the ship and the characters get backlinks from each note that was played in', async () => {
  const campaign = await underWay();
  for (const path of ['Prep.md', 'S1.md'])
    expect(propertiesOf(campaign.text(path))['voyage-log'].Run.links).toMatchObject({
      'Sea Wren': '[[Ships/Sea Wren]]',
      Oru: '[[Oru]]',
    });
});

test.each([
  ['takes the old title', (campaign) => campaign.rename('Ships/Sea Wren.md', 'Ships/Old Wren.md')],
  ['is nearer', () => undefined],
])('a new note that %s is adopted only when the GM says so', async (_, prepare) => {
  const campaign = await underWay();
  await prepare(campaign);
  await campaign.write('Sea Wren.md', '---\nhull: 900\n---\n');
  const tracker = await campaign.play('S1.md', day);
  expect(tracker.view.voyage.state.plan.hull).toBe(500);
  await choose(campaign, 'S1.md', 'Use the other Sea Wren');
  expect([tracker.view.voyage.state.plan.hull, tracker.view.warnings]).toEqual([900, []]);
});

test.each(['Ships/Sea Wren.md', 'Oru.md', 'Seas.md', 'Coast.png'])(
  '%s, deleted, is named and stops new days until it is back',
  async (path) => {
    const campaign = await underWay();
    await campaign.delete(path);
    expect(await standing(campaign, 'S1.md')).toContain(`"${path.replace('.md', '')}", which is gone`);
    await expect(campaign.play('S1.md', day)).rejects.toThrow();
    await campaign.write(path, FILES[path]);
    await campaign.play('S1.md', day);
  },
);

test("the voyage can go on without a sailor's note, and a place's note is never missed", async () => {
  const campaign = await underWay();
  await campaign.delete('Gull Rock.md');
  await campaign.delete('Oru.md');
  await choose(campaign, 'S1.md', 'Go on without Oru');
  await campaign.play('S1.md', day);
});

test('a note that a party note links to, and that is no character, can be deleted', async () => {
  const campaign = await underWay({
    'Prep.md': noteWith(BLOCK.replace('crew:', 'crew:\n  - [[Party]]')),
    'Party.md': '[[Tam]] drinks at [[The Eel]].',
    'Tam.md': '---\nbonus: 3\n---\n',
    'The Eel.md': 'An inn.',
  });
  await campaign.delete('The Eel.md');
  const { view } = await campaign.play('S1.md', day);
  expect(view.voyage.setup.crew.map(({ name }) => name)).toContain('Tam');
  expect(view.warnings).toEqual([]);
});

test('a voyage goes on after one whose note, or whose ship, is renamed', async () => {
  const campaign = await underWay({ 'Home.md': noteWith('name: Home\nafter: [[Prep]]\ndistance: 6000') });
  await campaign.rename('Ships/Sea Wren.md', 'Ships/Wren II.md');
  const { state } = (await campaign.play('Home.md', day)).view.voyage;
  expect(state.plan.hull).toBe(500);
  await campaign.rename('Prep.md', 'Outward.md');
  await campaign.write('Prep.md', noteWith('distance: 5\ncrew: [{name: Zed, role: captain}]'));
  expect((await campaign.tracker('Home.md')).view.voyage.state).toEqual(state);
  await choose(campaign, 'Home.md', 'Mend the link');
  expect(campaign.text('Home.md')).toContain('after: [[Outward]]');
});

test('a log of format 1, which has no links, does not sail on without the note of its ship', async () => {
  const played = await underWay();
  for (const path of ['Prep.md', 'S1.md'])
    await played.write(
      path,
      played
        .text(path)
        .replace('format: 2', 'format: 1')
        .replace(/^ {4}(follows|links):.*\n(?: {6}\w.*\n)*/gm, ''),
    );
  await played.rename('Ships/Sea Wren.md', 'Ships/Wren II.md');
  const campaign = await played.onAnotherDevice();
  expect(await standing(campaign, 'S1.md')).toContain('"Sea Wren", which is gone');
  await campaign.edit('Prep.md', 'ship: [[Sea Wren]]', 'ship: [[Wren II|Sea Wren]]');
  expect((await campaign.play('S1.md', day)).view.voyage.state.plan.hull).toBe(500);
});
