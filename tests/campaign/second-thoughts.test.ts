import { expect, test } from 'vitest';
import { addNote, correct } from '../../src/voyage/engine/corrections';
import { logDraft, newDraft, replayDraft, withAnswer } from '../../src/voyage/engine/draft';
import { resolve, rollAfresh } from '../../src/voyage/engine/steps';
import { LIMITS } from '../../src/voyage/model/setup';
import { undo } from '../../src/voyage/model/voyage';
import { questionId } from '../../src/voyage/rolling/answers';
import { step } from '../voyage/playing';
import { BLOCK, noteWith, openCampaign } from './campaign';

const NOTE = 'Note.md';
const typedDay = step({ weather: [1, 2, 3] });
const withWeather = (draft, text) => withAnswer(draft, questionId('roll', 'weather', 1), { text, as: 'die' });
const replayWith = (faces) => (voyage) => logDraft(withWeather(replayDraft(voyage), faces))(voyage);

async function afterTypedDay() {
  const campaign = await openCampaign({ [NOTE]: noteWith(BLOCK) });
  return { campaign, tracker: await campaign.play(NOTE, typedDay) };
}

test.each([
  ['several takes', [rollAfresh, replayWith('2 2 2'), rollAfresh]],
  ['takes with notes between', [addNote(1, 'A'), rollAfresh, replayWith('2 2 2'), addNote(1, 'B'), rollAfresh]],
])('after a restart, Undo goes back through %s to the very text, and Redo forward', async (_, moves) => {
  const { campaign } = await afterTypedDay();
  const texts = [campaign.text(NOTE)];
  for (const move of moves) {
    await campaign.play(NOTE, move);
    texts.push(campaign.text(NOTE));
  }
  campaign.start();
  const tracker = await campaign.tracker(NOTE);
  for (const text of texts.slice(0, -1).reverse()) {
    await campaign.play(NOTE, undo);
    expect(campaign.text(NOTE)).toBe(text);
  }
  for (const text of texts.slice(1)) {
    await campaign.play(NOTE, tracker.redo);
    expect(campaign.text(NOTE)).toBe(text);
  }
  expect(tracker.view.canRedo).toBe(false);
});

test('Undo gives back the typed day when the new take came with a change of the block', async () => {
  const { campaign } = await afterTypedDay();
  await campaign.edit(NOTE, 'rations: 20', 'rations: 25');
  const text = campaign.text(NOTE);
  await campaign.play(NOTE, rollAfresh, rollAfresh, undo, undo);
  expect(campaign.text(NOTE)).toBe(text);
});

test('a step keeps only so many earlier takes, and says so', async () => {
  const { campaign } = await afterTypedDay();
  await campaign.play(NOTE, ...Array(LIMITS.takes).fill(rollAfresh));
  await expect(campaign.play(NOTE, rollAfresh)).rejects.toThrow(`${LIMITS.takes} earlier takes`);
});

test('a slip in an earlier take is named', async () => {
  const { campaign } = await afterTypedDay();
  const tracker = await campaign.play(NOTE, rollAfresh);
  await campaign.edit(NOTE, /(replaced:[^]*?days:) 1/, '$1 one');
  expect(tracker.view.errors[0].message).toContain('"one" is not a number');
});

test('a note added during a replay keeps the replay, and the replay keeps the note', async () => {
  const { campaign, tracker } = await afterTypedDay();
  tracker.setDraft(withWeather(replayDraft(tracker.view.voyage), '2 2 2'));
  await campaign.play(NOTE, addNote(1, 'Gulls'));
  await campaign.play(NOTE, logDraft(tracker.draft));
  expect(tracker.view.voyage.entries.slice(1)).toMatchObject([
    { n: 2, rolls: expect.stringContaining('weather=2 2 2') },
    { n: 3, text: 'Gulls' },
  ]);
});

test.each([
  ['a replay', replayDraft, correct({ hull: -5 })],
  ['a half-played day', newDraft, correct({ left: 0 })],
])('a word that would end %s is refused', async (_, draftOf, word) => {
  const { campaign, tracker } = await afterTypedDay();
  const draft = draftOf(tracker.view.voyage);
  tracker.setDraft(draft);
  await expect(campaign.play(NOTE, word)).rejects.toThrow('Finish or cancel it first');
  expect(tracker.draft).toBe(draft);
  await campaign.play(NOTE, resolve());
});
