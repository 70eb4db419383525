import { expect, test } from 'vitest';
import { BLOCKS, finished, noteOf, planned, sailed } from '../review/voyages';
import { violationsIn } from './axe';
import type { Obsidian } from './obsidian';
import { openObsidian } from './open-obsidian';
import { openTracker } from './tracker-page';

const SALT_RUN = BLOCKS['crew-check'];
const CHART = 'The salt run chart.svg';

async function underWay(files = {}, block = SALT_RUN) {
  const note = `${noteOf(block, sailed(await planned(block), 4))}\nMy own words.\n`;
  const tracker = await openTracker(block, { mode: 'live', height: 4000, files: { 'Voyage.md': note, ...files } });
  return { tracker, app: tracker.app, note };
}

const inModal = (app: Obsidian, name: string) => app.page.locator('.modal').getByRole('button', { name, exact: true });

async function press(app: Obsidian, button: string): Promise<void> {
  await inModal(app, button).click();
  await app.page.locator('.modal').waitFor({ state: 'detached' });
  await app.settle();
}

async function write(app: Obsidian, button = 'Write into this note'): Promise<void> {
  await app.command("Write the ship's log");
  await press(app, button);
}

test('the log goes into the note from the menu, and writing again replaces it and its chart', async () => {
  const { tracker, app, note } = await underWay();
  await tracker.menu("Write the ship's log");
  await press(app, 'Write into this note');
  const [first, firstChart] = [await app.read(), await app.read(CHART)];
  expect(first.startsWith(note)).toBe(true);
  expect(first).toContain(`![[${CHART}]]`);
  expect(first).not.toContain('**Day 5');

  await app.type('Afterword.');
  await tracker.logs('Resolve day');
  await write(app);
  const second = await app.read();
  expect(second.match(/## Ship's log/g)).toHaveLength(1);
  expect(second).toMatch(/My own words\.\n[^]*\*\*Day 5[^]*-->\nAfterword\.$/);
  expect(await app.read(CHART)).not.toBe(firstChart);
  expect(await app.paths()).toHaveLength(2);
});

test('an edited copy, even one not saved yet, is replaced only when the GM says so', async () => {
  const { app } = await underWay();
  await write(app);
  await app.write(CHART, (await app.read(CHART)).replace('>Port Sable<', '>Home<'));
  await app.type(' and brave', { after: 'Ship:** Sea Wren' });
  await app.command("Write the ship's log");
  await inModal(app, 'Write into this note').click();
  const modal = app.page.locator('.modal');
  expect(await modal.getByRole('alert').innerText()).toContain(`Voyage.md and ${CHART}`);
  for (const theme of ['dark', 'light'] as const) {
    await app.setTheme(theme);
    expect(await violationsIn(modal.locator('.voyage-export'))).toEqual([]);
  }
  await inModal(app, 'Keep the edits').click();
  expect(await app.read()).toContain('and brave');
  expect(await app.read(CHART)).toContain('>Home<');

  await inModal(app, 'Write into this note').click();
  await press(app, 'Replace');
  expect(await app.read()).not.toContain('and brave');
  expect(await app.read(CHART)).not.toContain('>Home<');
});

test("a new note never takes another file's place, and the players' edition has files of its own", async () => {
  const mine = { "The salt run ship's log.md": 'Mine', [CHART]: '<svg/>' };
  const { app, note } = await underWay(mine);
  for (const forPlayers of [false, false, true]) {
    await app.open('Voyage.md');
    await app.page.locator('.voyage-header').waitFor();
    await app.command("Write the ship's log");
    await app.page.getByLabel("Players' edition").setChecked(forPlayers);
    await press(app, 'Write to a new note');
  }
  expect(await app.activePath()).toBe("The salt run ship's log for players.md");
  expect(await app.read()).not.toContain('A whaler');
  expect(await app.read("The salt run ship's log 2.md")).toMatch(/!\[\[The salt run chart 2\.svg]][^]*A whaler/);
  for (const [path, text] of Object.entries({ ...mine, 'Voyage.md': note })) expect(await app.read(path)).toBe(text);
  expect(await app.paths()).toHaveLength(7);
});

test('a recap goes to the clipboard, with the dice, and nothing is written', async () => {
  const { app } = await underWay();
  await app.command('Write a recap of the session');
  await app.page.getByLabel('Add a table of the dice').check();
  await press(app, 'Copy');
  expect(await app.page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^## Recap: The salt run, days 1–4\n[^]*Where we left off[^]*\| Day 4 \|/,
  );
  expect((await app.diskCounts()).writes).toBe(0);
});

test('a failed write says so, and can be tried again', async () => {
  const { app, note } = await underWay();
  await app.failNextWrite('The disk is full.');
  await app.command("Write the ship's log");
  await inModal(app, 'Write into this note').click();
  expect(await app.page.locator('.modal').getByRole('alert').innerText()).toBe(
    'The log was not written. The disk is full.',
  );
  expect(await app.read()).toBe(note);
  await press(app, 'Write into this note');
  expect(await app.read()).toContain("## Ship's log");
});

test('nothing is written into a block that was left open at the end of the note', async () => {
  const note = noteOf(SALT_RUN, sailed(await planned(SALT_RUN), 1)).replace(/```\n$/, '');
  const { app } = await openTracker(SALT_RUN, { mode: 'reading', files: { 'Voyage.md': note } });
  await app.command("Write the ship's log");
  await inModal(app, 'Write into this note').click();
  expect(await app.page.locator('.modal').getByRole('alert').innerText()).toContain('is not closed');
  expect(await app.read()).toBe(note);
});

test('awkward names make a sound file name and a sound SVG, which follows light and dark', async () => {
  const block = SALT_RUN.replace('name: The salt run', 'name: "../a: <b> #1?"').replace(
    'Saltmarket,',
    '"</text> & --> `x`",',
  );
  const { app } = await underWay({}, block);
  await write(app);
  const svg = await app.read('a b 1 chart.svg');
  const texts = await app.page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text, parsererror')].map(
        (el) => el.textContent,
      ),
    svg,
  );
  expect(texts).toContain('</text> & --> `x`');

  const page = await app.page.context().newPage();
  await page.setContent(svg);
  const seas: string[] = [];
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    seas.push(
      await page
        .locator('path')
        .first()
        .evaluate((sea) => getComputedStyle(sea).fill),
    );
  }
  expect(seas).toEqual(['rgb(237, 244, 252)', 'rgb(27, 37, 48)']);
});

test('a voyage that has not set out has no log to write', async () => {
  const { app } = await openTracker(SALT_RUN);
  await app.command("Write the ship's log");
  await expect.poll(() => app.notices()).toEqual(['There is nothing to write yet: this voyage has not set out.']);
});

test('every voyage in the vault is listed with its status, and opens', async () => {
  const app = await openObsidian({
    files: {
      'Home.md': 'Nothing here.',
      'Teeth.md': noteOf(BLOCKS.stations, await finished('stations')),
      'Salt.md': noteOf(SALT_RUN, sailed(await planned(SALT_RUN), 4)),
    },
  });
  await app.settle();
  await app.command('List all voyages');
  const items = app.page.locator('.suggestion-item');
  await expect
    .poll(async () => (await items.allInnerTexts()).sort())
    .toEqual([
      expect.stringMatching(/^Round the Teeth\nArrived, day \d+ · Teeth$/),
      expect.stringMatching(/^The salt run\nUnder way, day 4, \d+% of the way · Salt$/),
    ]);
  await app.page.keyboard.type('arrived');
  await app.page.keyboard.press('Enter');
  await expect.poll(() => app.activePath()).toBe('Teeth.md');
});

test('a voyage that does not open is listed as such, not as planned', async () => {
  const note = noteOf(`${SALT_RUN}\nwether: fair`, sailed(await planned(SALT_RUN), 4));
  const app = await openObsidian({ files: { 'Home.md': 'Nothing here.', 'Salt.md': note } });
  await app.settle();
  await app.command('List all voyages');
  const items = app.page.locator('.suggestion-item');
  await expect.poll(() => items.allInnerTexts()).toEqual(['The salt run\nNeeds mending · Salt']);
  await app.page.keyboard.type('planned');
  await expect.poll(() => items.count()).toBe(0);
});

test('a voyage has a button for its log once it is over', async () => {
  const { tracker, app } = await underWay();
  expect(await tracker.button('Write the log').count()).toBe(0);
  await tracker.sailToTheEnd();
  await tracker.button('Write the log').click();
  await press(app, 'Write into this note');
  expect(await app.read()).toContain("## Ship's log: The salt run");
});

test('a log written in a later note leaves the chart of an earlier copy alone', async () => {
  const { app } = await underWay({ 'Session.md': '```voyage\ncontinues: [[Voyage]]\n```\n' });
  await write(app);
  const chart = await app.read(CHART);
  await app.open('Session.md');
  for (const day of [5, 6]) {
    await app.page.getByRole('button', { name: 'Resolve day' }).click();
    await expect.poll(() => app.read()).toContain(`voyage-day: ${day}`);
    await write(app);
    expect(await app.read(CHART)).toBe(chart);
    expect(await app.read()).toContain('![[The salt run chart 2.svg]]');
  }
});

test('a vault that is set to Markdown links gets them, for typed links too', async () => {
  const { tracker, app } = await underWay({ 'People/Black Meg.md': '', 'Port Sable.md': '' });
  await app.page.evaluate(() => void (host.app.fileManager.useMarkdownLinks = true));
  await tracker.menu('Add a note');
  await tracker.field('Note').fill('We met [[Black Meg#Past|the widow]].');
  await tracker.logs('Log it');
  await write(app);
  await write(app);
  const log = (await app.read()).split("## Ship's log")[1];
  expect(log).toContain('We met [the widow](Black%20Meg.md#Past).');
  expect(log).toContain('[Port Sable](Port%20Sable.md)');
  expect(log).toContain('![The salt run chart](The%20salt%20run%20chart.svg)');
  expect(log).not.toContain('[[');
});
