import { expect, test } from 'vitest';
import { setKey } from '../../src/note/block';
import { newDraft, replayDraft, withAnswer } from '../../src/voyage/engine/draft';
import { logEntries } from '../../src/voyage/model/voyage';
import { BLOCK, noteWith, openCampaign, propertiesOf } from './campaign';
import { day, entriesIn, NOTES, sailedSevenDays, standing } from './three-notes';

const rename = (source) => setKey(source, ['name'], 'The long way');
const renameBoth = (source) => source.replace('Mira', 'Mara').replace('Oru', 'Ori');
const RENAMED = [
  ['Mira', 'Mara'],
  ['Oru', 'Ori'],
];
const exhaust = (voyage) =>
  logEntries(voyage, [
    {
      kind: 'gm',
      day: 7,
      facts: {},
      outcome: {
        exhaustion: [
          ['Mira', 2],
          ['Oru', 1],
        ],
      },
    },
  ]);

async function edit(campaign, path, how, renamed?) {
  const tracker = await campaign.tracker(path);
  await campaign.settle(tracker.editBlock(how, renamed));
  return tracker.failure;
}

test.for(NOTES)('a voyage that is renamed from %s keeps its log in every note', async (path) => {
  const campaign = await sailedSevenDays();
  expect(await edit(campaign, path, rename)).toBeUndefined();
  for (const note of NOTES) {
    expect(await standing(campaign, note)).toBe(7);
    expect(Object.keys(propertiesOf(campaign.text(note))['voyage-log'])).toEqual(['The long way']);
  }
  await campaign.play('S2.md', day);
  expect(await standing(await campaign.onAnotherDevice(), 'Prep.md')).toBe(8);
});

test('a log begun in a session note follows the new name, and so does a link that gives the name', async () => {
  const campaign = await openCampaign({
    'Prep.md': noteWith(BLOCK, 'name: Another\ndistance: 90 km\nhands: 7'),
    'S1.md': noteWith('continues: [[Prep#Gull Rock run]]'),
  });
  await campaign.play('S1.md', day, day);
  await edit(campaign, 'S1.md', rename);
  expect(campaign.text('S1.md')).toContain('continues: [[Prep#The long way]]');
  expect(await standing(campaign, 'S1.md')).toBe(2);
  expect((await campaign.tracker('S1.md')).view.warnings).toEqual([]);
});

test('a voyage that is renamed before its first day keeps its dice and what was typed', async () => {
  const campaign = await openCampaign({ 'Prep.md': noteWith(BLOCK.replace('seed: wren\n', '')) });
  const tracker = await campaign.tracker('Prep.md');
  const { voyage } = tracker.view;
  tracker.setDraft(withAnswer(newDraft(voyage), 'roll 1 weather', { text: '9' }));
  await edit(campaign, 'Prep.md', rename);
  campaign.start();
  const renamed = await campaign.tracker('Prep.md');
  expect(renamed.view.voyage.seed).toBe(voyage.seed);
  expect(renamed.draft.answers['roll 1 weather'].text).toBe('9');
});

test.for(['Prep.md', 'S2.md'])('sailors renamed from %s keep their conditions and their typed dice', async (path) => {
  const campaign = await sailedSevenDays();
  const last = await campaign.play('S2.md', exhaust);
  const crew = last.view.voyage.state.crew.slice(0, 2);
  expect(crew.map(({ lasting }) => lasting)).toEqual([2, 1]);
  last.setDraft(withAnswer(newDraft(last.view.voyage), 'roll 1 check:Mira', { text: '17' }));

  expect(await edit(campaign, path, (source) => rename(renameBoth(source)), RENAMED)).toBeUndefined();
  const { view, draft } = await campaign.tracker('S2.md');
  expect(view.voyage.state.crew.slice(0, 2)).toEqual([
    { ...crew[0], name: 'Mara' },
    { ...crew[1], name: 'Ori' },
  ]);
  expect(view.readOnly).toBeUndefined();
  expect(entriesIn(campaign, 'S2.md').at(-1).kind).toBe('set-up');
  expect(draft.answers['roll 1 check:Mara'].text).toBe('17');
});

test('renaming a sailor during a replay is refused, and no note changes', async () => {
  const campaign = await sailedSevenDays();
  const tracker = await campaign.tracker('S2.md');
  tracker.setDraft(replayDraft(tracker.view.voyage));
  const before = NOTES.map((path) => campaign.text(path));
  expect(await edit(campaign, 'S2.md', renameBoth, RENAMED)).toContain('That would end the replay');
  expect(NOTES.map((path) => campaign.text(path))).toEqual(before);
});

test('a set-up with a mistake is mended from a session note', async () => {
  const campaign = await sailedSevenDays();
  await campaign.edit('Prep.md', 'hands: 9', 'hands: many');
  campaign.start();
  await edit(campaign, 'S2.md', (source) => setKey(source, ['hands'], '9'));
  expect(await standing(campaign, 'S2.md')).toBe(7);
});
