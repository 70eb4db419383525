import { expect, test } from 'vitest';
import { openObsidian } from './open-obsidian';
import { CREW_CHECK, noteWith, openTracker, TrackerPage, TRAVEL_DICE } from './tracker-page';

const fenced = `\`\`\`voyage\n${CREW_CHECK}\n\`\`\``;
const prefixed = (prefix) => fenced.replace(/^/gm, prefix);
const body = (text) => text.replace(/^---\n.*?\n---\n/s, '');

async function playsTwoDays(tracker) {
  for (const day of ['1', '2']) {
    await tracker.button('Resolve day').click();
    await tracker.reads('Day', day);
  }
}

test.each([
  ['Live Preview', 'live', `Intro\n\n${fenced}\n\nEnd`],
  ['Reading view', 'reading', `${fenced}\n`],
  ['a callout in Live Preview', 'live', `Intro\n\n> [!note] The crossing\n${prefixed('> ')}\n\nEnd`],
  ['a callout in Reading view', 'reading', `> [!note] The crossing\n${prefixed('> ')}\n`],
  ['a list in Reading view', 'reading', `- The crossing\n${prefixed('  ')}\n`],
])('plays in %s, and leaves the body alone', async (_, mode, text) => {
  const app = await openObsidian({ files: { 'Note.md': text }, mode });
  await playsTwoDays(new TrackerPage(app));
  await app.settle();
  expect(await app.read()).toContain('voyage-day: 2');
  expect(body(await app.read())).toBe(text);
});

test.each(['live', 'reading'])('an embed in %s view plays into its own note, which is closed', async (mode) => {
  const app = await openObsidian({
    files: { 'Session.md': 'Tonight:\n\n![[Prep]]\n\nEnd', 'Prep.md': noteWith(CREW_CHECK) },
    mode,
  });
  const tracker = new TrackerPage(app);
  await playsTwoDays(tracker);
  await app.command('resolve-day');
  await tracker.reads('Day', '3');
  expect(await app.read('Prep.md')).toContain('voyage-day: 3');
  expect(await app.read('Session.md')).toBe('Tonight:\n\n![[Prep]]\n\nEnd');
});

test('a pop-out window plays, and stays in step with the main one', async () => {
  const main = await openTracker(CREW_CHECK);
  const popOut = new TrackerPage(main.app, (await main.app.popOut()).locator('body'));
  await playsTwoDays(popOut);
  await main.reads('Day', '2');
  await popOut.menu('Roll afresh');
  await expect.poll(() => main.app.read()).toContain('take: 1');
});

test('a Canvas card shows the voyage, and says why it cannot be played', async () => {
  const app = await openObsidian({ files: { 'Note.md': 'Nothing here.' } });
  const card = new TrackerPage(app, await app.canvasCard(fenced));
  await card.reads('Day', '0');
  expect(await card.root.innerText()).toContain('no note here to keep the log in');
  expect(await card.button('Resolve day').isDisabled()).toBe(true);
  expect((await app.diskCounts()).writes).toBe(0);
});

test('several voyages in a note keep their own logs, and a command goes to the one last used', async () => {
  const app = await openObsidian({
    files: { 'Note.md': noteWith(CREW_CHECK) + noteWith(TRAVEL_DICE) },
    mode: 'reading',
    height: 1600,
  });
  const [first, second] = [0, 1].map((i) => new TrackerPage(app, app.pane().locator('.block-language-voyage').nth(i)));
  await second.logs(second.root.locator('.voyage-do-resolve-day'));
  const secondDay = await second.vital('Day');
  await playsTwoDays(first);
  await app.command('undo');
  await first.reads('Day', '1');
  expect(await second.vital('Day')).toBe(secondDay);
  expect(await app.read()).toMatch(/To the Far Isles:\n {4}format: 2[^]*Gull Rock run:\n {4}format: 2/);
});

test('a note renamed while open goes on, even when its block is drawn again', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await playsTwoDays(tracker);
  await tracker.app.rename('Voyage.md', 'Sessions/Renamed.md');
  await tracker.logs('Resolve day');
  await tracker.app.placeCursor('distance:');
  await tracker.app.placeCursor();
  await tracker.logs('Resolve day');
  expect(await tracker.app.paths()).toEqual(['Sessions/Renamed.md']);
  expect(await tracker.app.read()).toContain('voyage-day: 4');
});

test('a note deleted under an embed is not brought back by a click', async () => {
  const app = await openObsidian({
    files: { 'Session.md': '![[Prep]]', 'Prep.md': noteWith(CREW_CHECK) },
    mode: 'reading',
  });
  const tracker = new TrackerPage(app);
  await playsTwoDays(tracker);
  await app.delete('Prep.md');
  await expect.poll(() => tracker.root.innerText()).toContain('no note here');
  expect(await app.commands()).not.toContain('Voyage: Resolve day');
  expect(await app.paths()).toEqual(['Session.md']);
});

test('a template just inserted plays at once, before the editor has saved it', async () => {
  const app = await openObsidian({ files: { 'Note.md': 'TEMPLATE' } });
  const template = `---\ncreated: 007 # by template\n---\n${noteWith(CREW_CHECK)}`;
  await app.replace('TEMPLATE', template);
  await playsTwoDays(new TrackerPage(app));
  await app.settle();
  expect((await app.read()).replace(/^voyage-log:[^]*?^---/m, '---')).toBe(template);
  expect(await app.notices()).toEqual([]);
});

test("the editor's undo takes back typing, and never a day", async () => {
  const tracker = await openTracker(CREW_CHECK);
  const { app } = tracker;
  await app.type('Gulls overhead.');
  await tracker.logs('Resolve day');
  await tracker.logs('Resolve day');
  await app.placeCursor();
  for (let i = 0; i < 3; i++) await app.page.keyboard.press('Control+z');
  await app.settle();
  expect(body(await app.read())).toBe(noteWith(CREW_CHECK));
  expect(await tracker.entries()).toHaveLength(3);
});

test('a day that a slow disk let the editor save over is put back, with the typing', async () => {
  const tracker = await openTracker(CREW_CHECK);
  const { app } = tracker;
  await app.slowNextWrite(1500);
  await tracker.button('Resolve day').click();
  await app.type('Typed meanwhile.');
  await expect.poll(() => app.editorText()).toContain('voyage-day: 1');
  await app.settle();
  expect(body(await app.read())).toBe(`${noteWith(CREW_CHECK)}Typed meanwhile.`);
  expect(await tracker.entries()).toHaveLength(2);
});

test('what has just been synced stays deleted, while another pane has yet to load a day', async () => {
  const { app } = await openTracker(CREW_CHECK);
  await app.split();
  await app.page.evaluate(() => (host.app.workspace.views[0].note.fileChanged = () => undefined));
  await app.command('resolve-day');
  await expect.poll(() => app.editorText()).toContain('voyage-day: 1');
  await app.write('Voyage.md', `${await app.read()}!`);
  await expect.poll(() => app.editorText()).toMatch(/!$/);
  await app.placeCursor();
  await app.page.keyboard.press('Backspace');
  await app.command('resolve-day');
  await expect.poll(() => app.read()).toContain('voyage-day: 2');
  expect(body(await app.read())).toBe(noteWith(CREW_CHECK));
});

test('two devices that each played day 2 are told apart, and mended only on confirming', async () => {
  const tracker = await openTracker(CREW_CHECK);
  const { app } = tracker;
  await playsTwoDays(tracker);
  await app.settle();
  const mine = await app.read();
  const theirs = /^ {6}- n: 3\n[^]*?(?=^voyage-name)/m.exec(mine)[0].replace(/rations: -\d+/, 'rations: -9');
  const merged = mine.replace('voyage-name', `${theirs}$&`);
  await app.write('Voyage.md', merged);
  await expect.poll(() => tracker.root.innerText()).toMatch(/line \d+/i);
  await tracker.button('Keep the first version').click();
  expect(await tracker.text('quote')).toMatch(/^Removes:\nDay 2, [^]*Rations −9/);
  expect(await app.read()).toBe(merged);
  await tracker.button('Confirm').click();
  await tracker.reads('Day', '2');
  expect(await tracker.entries()).toHaveLength(3);
});

test('names are shown as text, whatever they hold', async () => {
  const name = '<img src=x onerror=alert(1)> **Bo** `x`';
  const tracker = await openTracker(
    CREW_CHECK.replace('Mira', `"${name}"`).replace('Sea Wren', `"${name}"`).replace('to: Gull Rock', `to: "${name}"`),
  );
  await tracker.logs('Resolve day');
  await tracker.app.command('show-crew');
  await tracker.app.command('show-log');
  await tracker.shows('crew', name);
  expect(await tracker.root.locator('img, code, strong:text-is("Bo")').count()).toBe(0);
});
