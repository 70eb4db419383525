import { expect, test } from 'vitest';
import { openObsidian } from './open-obsidian';
import { CREW_CHECK, noteWith, openTracker, TrackerPage, TRAVEL_DICE } from './tracker-page';

const FULL = 'Nothing was saved. The disk is full.';

test('a command that fails in source mode says why, each time', async () => {
  const app = await openObsidian({ files: { 'Voyage.md': noteWith(CREW_CHECK) }, mode: 'source' });
  for (const notices of [[FULL], [FULL, FULL]]) {
    await app.failNextWrite('The disk is full.');
    await app.command('resolve-day');
    await expect.poll(() => app.notices()).toEqual(notices);
  }
  await app.command('players-view');
  await app.settle();
  expect(await app.notices()).toEqual([FULL, FULL]);
});

test('a command for a block with a mistake names the mistake in source mode', async () => {
  const block = CREW_CHECK.replace('1500 km', 'far');
  const app = await openObsidian({ files: { 'Voyage.md': noteWith(block) }, mode: 'source' });
  await app.commands();
  await app.settle();
  await app.command('resolve-day');
  await expect.poll(() => app.notices()).toEqual([expect.stringMatching(/"Resolve day" cannot be done.*"far"/)]);
});

test('a failure is a notice only when its tracker is off the screen', async () => {
  const note = noteWith(CREW_CHECK, 'More notes.\n\n'.repeat(40));
  const tracker = await openTracker(CREW_CHECK, { files: { 'Voyage.md': note } });
  const { app } = tracker;
  await app.failNextWrite('The disk is full.');
  await app.command('resolve-day');
  await tracker.root.getByText(FULL).waitFor();
  expect(await app.notices()).toEqual([]);
  await app.scrollTo('bottom');
  await app.failNextWrite('The disk is full.');
  await app.command('resolve-day');
  await expect.poll(() => app.notices()).toEqual([FULL]);
});

test('a command goes to the voyage last used, though the app has expanded its tabs', async () => {
  const note = noteWith(CREW_CHECK.replaceAll('\n  ', '\n\t'), noteWith(TRAVEL_DICE));
  const app = await openObsidian({ files: { 'Voyage.md': note }, mode: 'source', height: 2000 });
  await app.page.evaluate(() => {
    const draw = host.app.blockHandlers.get('voyage');
    host.app.blockHandlers.set('voyage', (source, ...rest) => draw(source.replaceAll('\t', '  '), ...rest));
  });
  await app.setMode('reading');
  const first = new TrackerPage(app, app.pane().locator('.block-language-voyage').first());
  await first.logs('Resolve day');
  await app.command('resolve-day');
  await first.reads('Day', '2');
  await app.failNextWrite('The disk is full.');
  await app.command('resolve-day');
  await first.root.getByText(FULL).waitFor();
});
