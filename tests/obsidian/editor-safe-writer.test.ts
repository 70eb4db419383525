import { expect, test, vi } from 'vitest';
import { makePatch } from '../../src/obsidian/patch';
import { resolve } from '../../src/voyage/engine/steps';
import { BLOCK, noteWith, openCampaign, propertiesOf } from '../campaign/campaign';

const PATH = 'Session.md';
const day = resolve();

async function openInEditor(text = noteWith(BLOCK)) {
  const campaign = await openCampaign({ [PATH]: text });
  const view = campaign.app.workspace.open(campaign.file(PATH));
  return { campaign, view, tracker: await campaign.tracker(PATH) };
}

test('an editor with nothing typed is not saved, so line ends and a byte order mark stay', async () => {
  const { campaign, view, tracker } = await openInEditor(`\uFEFF${noteWith(BLOCK).replaceAll('\n', '\r\n')}`);
  const save = vi.spyOn(view, 'save');
  await campaign.settle(Promise.all([tracker.act(day), tracker.act(day)]));
  expect(save).not.toHaveBeenCalled();
  expect(campaign.text(PATH)).toMatch(/^\uFEFF---\r\n[^]*voyage-day: 2\r\n/);
  expect(campaign.text(PATH)).not.toMatch(/[^\r]\n/);
});

test('a stray carriage return, which an editor holds as a line end, is not taken for typing', async () => {
  const { campaign, view, tracker } = await openInEditor(`${noteWith(BLOCK)}One\rTwo`);
  view.getViewData = () => view.note.text.replace('\r', '\n');
  const save = vi.spyOn(view, 'save');
  expect(await campaign.settle(tracker.act(day))).toBe(true);
  expect(save).not.toHaveBeenCalled();
});

test('a day, an outside change and typing within one moment all last', async () => {
  const { campaign, view, tracker } = await openInEditor();
  void tracker.act(day);
  await vi.advanceTimersByTimeAsync(5);
  void campaign.app.vault.process(campaign.file(PATH), (text) => `${text}Synced.\n`);
  await vi.advanceTimersByTimeAsync(5);
  view.edit((text) => text.replace('Before.', 'Typed.'));
  await campaign.settle();
  expect(campaign.text(PATH)).toMatch(/voyage-day: 1\n[^]*Typed\.[^]*After\.\nSynced\.\n$/);
});

test('a word that is typed and deleted just after a day stays deleted', async () => {
  const { campaign, view, tracker } = await openInEditor();
  void tracker.act(day);
  await vi.advanceTimersByTimeAsync(5);
  view.edit((text) => `${text}Oops.`);
  view.edit((text) => text.replace('Oops.', ''));
  await campaign.settle();
  expect(campaign.text(PATH)).toMatch(/voyage-day: 1\n[^]*After\.\n$/);
});

test('unloading lets the write under way finish, refuses the rest, and leaves nothing running', async () => {
  const { campaign, tracker } = await openInEditor();
  campaign.app.vault.disk.slowNextWrite(500);
  const clicks = Promise.all([tracker.act(day), tracker.act(day)]);
  await vi.advanceTimersByTimeAsync(100);
  campaign.owner.unload();
  expect(await campaign.settle(clicks)).toEqual([true, false]);
  expect(propertiesOf(campaign.text(PATH))['voyage-day']).toBe(1);
});

test('a change is made again once, and only where its surroundings are', () => {
  const middle = 'The middle of the note is long enough to keep its ends apart.';
  const again = makePatch(`Top. ${middle}`, `Top. ${middle} End.`);
  expect(again(`Typed. ${middle}`)).toBe(`Typed. ${middle} End.`);
  expect(again(`Typed. ${middle} End.`)).toBe(`Typed. ${middle} End.`);
  expect(makePatch(`Top. ${middle}`, `Summit. ${middle}`)('Something else.')).toBe('Something else.');
});

test('added words find their place next to others that were added there', () => {
  const again = makePatch('Log:\n', 'Log:\nRain.\n');
  expect(again('Log:\nFog.\n')).toBe('Log:\nFog.\nRain.\n');
  expect(again('Log:\nRain.\nFog.\n')).toBe('Log:\nRain.\nFog.\n');
});
