import { expect, test, vi } from 'vitest';
import { addNote } from '../../src/voyage/engine/corrections';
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

test.each([25, 250, 1000])('typing, an outside change and a click all last when reloading takes %i ms', async (ms) => {
  const { campaign, view, tracker } = await openInEditor();
  campaign.app.workspace.reloadDelayMs = () => ms;
  view.edit((text) => text.replace('Before.', 'Typed.'));
  void campaign.app.vault.process(campaign.file(PATH), (text) => `${text}Synced.\n`);
  await vi.advanceTimersByTimeAsync(5);
  expect(await campaign.settle(tracker.act(day))).toBe(true);
  expect(campaign.text(PATH)).toMatch(/voyage-day: 1\n[^]*Typed\.[^]*After\.\nSynced\.\n$/);
});

test('a word typed just before the editor reloads lasts, though the app announces it late', async () => {
  const { campaign, view, tracker } = await openInEditor();
  campaign.app.workspace.previewDelayMs = () => 100;
  void tracker.act(addNote(0, 'A long note moves the text further than the app looks for it. '.repeat(20)));
  await vi.advanceTimersByTimeAsync(20);
  view.edit((text) => text.replace('After.', 'After. Typed.'));
  await campaign.settle();
  expect(campaign.text(PATH)).toMatch(/A long note[^]*After\. Typed\.\n$/);
});

test('an outside change to both a property and a paragraph lasts through a day and typing', async () => {
  const { campaign, view, tracker } = await openInEditor(`---\nmood: calm\n---\n${noteWith(BLOCK)}`);
  void tracker.act(day);
  await vi.advanceTimersByTimeAsync(5);
  void campaign.app.vault.process(campaign.file(PATH), (text) => `${text.replace('calm', 'grim')}Synced.\n`);
  await vi.advanceTimersByTimeAsync(5);
  view.edit((text) => text.replace('Before.', 'Typed.'));
  await campaign.settle();
  expect(campaign.text(PATH)).toMatch(/mood: grim\n[^]*voyage-day: 1\n[^]*Typed\.[^]*After\.\nSynced\.\n$/);
});

test('a click does not wait for the editor to save by itself', async () => {
  const { campaign, view, tracker } = await openInEditor();
  view.edit((text) => text.replace('Before.', 'Typed.'));
  void tracker.act(day);
  await vi.advanceTimersByTimeAsync(100);
  expect(campaign.text(PATH)).toMatch(/voyage-day: 1\n[^]*Typed\./);
});

test('an editor that never loads a change neither stops play nor saves over it', async () => {
  const { campaign, view, tracker } = await openInEditor();
  const missing = vi.spyOn(view.note, 'fileChanged').mockImplementation(() => undefined);
  void campaign.app.vault.process(campaign.file(PATH), (text) => `${text}Synced.\n`);
  const click = tracker.act(day);
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await click).toBe(true);
  missing.mockRestore();
  view.edit((text) => text.replace('Before.', 'Typed.'));
  await campaign.settle();
  expect(campaign.text(PATH)).toMatch(/voyage-day: 1\n[^]*Typed\.[^]*After\.\nSynced\.\n$/);
});
