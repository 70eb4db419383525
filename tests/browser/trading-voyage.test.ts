import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inBothThemes, misfits, passesAxe } from './looks';
import { openObsidian } from './open-obsidian';
import { TrackerPage } from './tracker-page';

const demo = (path) => readFileSync(`demo-vault/${path}.md`, 'utf8');
const TABLES = 'Trade winds.md';

async function openDemo(options = {}) {
  const note = demo('The spice trade').replace('rations:', 'seed: pepper\nrations:');
  const app = await openObsidian({ ...options, files: { 'Voyage.md': note, [TABLES]: demo('Prep/Trade winds') } });
  const tracker = new TrackerPage(app);
  await tracker.button('Fish').waitFor();
  return tracker;
}

/** Both days are passed on typed dice, in a steady sky with no small things. */
async function sailToTheBrig(tracker) {
  await tracker.play(2, 20, 20, 20, 20, 6);
  await tracker.button('Step by step').click();
  await tracker.enter(2, 20, 20, 20, 20);
  await tracker.button('Fight').waitFor();
}

test('the demo is played with typed dice: wages, water, a fight and an action', async () => {
  const tracker = await openDemo();
  await sailToTheBrig(tracker);
  await tracker.shows('step', /Tall clouds.*black brig.*Hail her.*Flee.*Fight/s);
  await tracker.button('Fight').click();
  await tracker.enter(20, 20, 20, 20, '3 4', 6);
  await tracker.shows('result', /Day 2 · Long swell.*She strikes her colours/s);
  await tracker.reads('Gold', '338 gp');
  await tracker.reads('Pepper', '40 tons');
  expect(await tracker.vital('Water')).toMatch(/^8\b/);

  const sailed = await tracker.app.read();
  await tracker.root.getByLabel('Type our own dice').check();
  await tracker.button('Fish').click();
  await tracker.shows('step', /Fish.*put out lines/s);
  await tracker.enter(15, 3);
  await tracker.reads('Gold', '322 gp');
  expect((await tracker.entries()).at(-1)).toMatchObject({ action: 'own:Fish', day: 3, rations: 3 });
  await tracker.logs('Undo');
  expect(await tracker.app.read()).toBe(sailed);
});

test('one command offers the actions that are open', async () => {
  const tracker = await openDemo();
  const { app } = tracker;
  await app.command('Take an action');
  const offered = await app.page.locator('.prompt .suggestion-item').allInnerTexts();
  expect(offered).toEqual(['Fish', 'Drill the hands', 'Pay a bonus']);
  await tracker.enter('bonus');
  await tracker.reads('Gold', '260 gp');
  await tracker.shows('result', /Pay a bonus.*Three cheers/s);
});

test.each([360, 900])('actions fit at %i px', { timeout: 120_000 }, async (width) => {
  const tracker = await openDemo({ width, height: 1500 });
  await sailToTheBrig(tracker);
  await passesAxe(tracker, `trade-choice-${width}`);
  await tracker.button('Flee').click();
  await tracker.logs('Roll the rest');
  await tracker.logs('Drill the hands');
  await passesAxe(tracker, `trade-actions-${width}`);
  expect(await misfits(tracker, width)).toEqual([]);
});

test("a span completes the voyage's stores and roles, also while the table has a mistake", async () => {
  const { app } = await openDemo();
  await app.open(TABLES);
  await app.type(' `pep\n-1` `che\nnav\n, sur\n, D\n12`', { after: 'Rats have been at the sacks.' });
  expect(await app.editorText()).toContain('sacks. `pepper: -1` `check: navigator, Survival, DC 12` |');
});

test('nothing completes in a table that is not for playing', async () => {
  const app = await openObsidian({ files: { 'Voyage.md': '| Flag | Meaning |\n|---|---|\n| a | b |\n' } });
  await app.type(' `hu', { after: '| a' });
  expect(await app.page.locator('.suggestion-item').count()).toBe(0);
});

test('the table under the cursor is tried as typed, and nothing is logged', async () => {
  const { app } = await openDemo();
  const before = await app.read('Voyage.md');
  const dialog = app.page.locator('.modal');
  await app.open(TABLES);
  await app.placeCursor('Her people');
  await app.command('Try this table');
  await expect.poll(() => dialog.innerText()).toMatch(/Toll.*help themselves.*Pepper −[2-8]/s);
  await inBothThemes(app, dialog, 'try-table', async () => undefined);
  await app.page.keyboard.press('Escape');

  await app.type(' `peper: -1`', { after: 'help themselves.' });
  await app.command('Try this table');
  await expect.poll(() => dialog.innerText()).toMatch(/Trade winds.md, line \d+: "peper".*Did you mean pepper\?/);
  await inBothThemes(app, dialog, 'try-table-mistake', async () => undefined);
  expect(await app.read('Voyage.md')).toBe(before);
});
