import { describe, expect, test } from 'vitest';
import { bundlePlugin } from '../../scripts/plugin-files';
import type { Obsidian, Options } from './obsidian';
import { openObsidian } from './open-obsidian';

const plugin = {
  'main.js': await bundlePlugin('tests/browser/probe-plugin.ts'),
  'manifest.json': Buffer.from('{ "id": "probe", "name": "Probe" }'),
  'styles.css': Buffer.from(''),
};

const block = (source = 'plain') => `\`\`\`probe\n${source}\n\`\`\`\n`;
const callout = (source: string) => `> [!note] Ship\n> Aboard\n> \`\`\`probe\n> ${source}\n> \`\`\`\n`;
const open = (note: string, options: Partial<Options> = {}) =>
  openObsidian({ plugin, ...options, files: { 'Note.md': note, ...options.files } });

const runs = (app: Obsidian) => app.page.evaluate(() => probe.runs.map((run) => ({ ...run, lines: run.lines() })));
const loaded = (app: Obsidian) => app.page.evaluate(() => probe.loaded);

describe.each(['live', 'reading'] as const)('a block in %s mode', (mode) => {
  test('is drawn detached, once, however the frontmatter changes', async () => {
    const app = await open(block(), { mode });
    await app.write('Note.md', `---\nday: 1\n---\n${block()}`);
    await app.settle();
    await app.write('Note.md', `---\nday: 2\nhull: 3\n---\n${block()}`);
    await app.settle();
    await app.rename('Note.md', 'Moved.md');
    await app.page.getByRole('button', { name: 'Press' }).click();
    expect(await runs(app)).toMatchObject([{ attached: false, sourcePath: 'Note.md', lines: [4, 6] }]);
    expect(await app.page.evaluate(() => probe.clicks)).toBe(1);
  });

  test('unloads when it scrolls far away, and is made anew on the way back', async () => {
    const app = await open(`Top\n\n${block()}${'\nSwell.\n'.repeat(400)}`, { mode });
    await app.scrollTo('bottom');
    await expect.poll(() => loaded(app)).toBe(0);
    await app.scrollTo('top');
    await expect.poll(() => loaded(app)).toBe(1);
    expect(await runs(app)).toHaveLength(2);
  });

  test('has the path of its own note when embedded', async () => {
    const app = await open('![[Inner]]\n', { mode, files: { 'Inner.md': block() } });
    await app.page.getByRole('button', { name: 'Press' }).click();
    expect(await runs(app)).toMatchObject([{ sourcePath: 'Inner.md' }]);
    await app.closePane();
    expect(await loaded(app)).toBe(0);
  });
});

test('Live Preview gives no frontmatter, drops edits to it, and unloads a block under the cursor', async () => {
  const note = `---\nday: 1\n---\n${block()}`;
  const app = await open(note);
  expect((await runs(app))[0]?.frontmatter).toEqual({});
  expect(await app.page.locator('.cm-embed-block.cm-lang-probe > .block-language-probe').count()).toBe(1);
  await app.page.evaluate(() => host.pane.editor.setLine(1, 'day: 2'));
  expect(await app.editorText()).toBe(note);
  await app.placeCursor('plain');
  expect(await loaded(app)).toBe(0);
  await app.placeCursor();
  expect(await loaded(app)).toBe(1);
});

test('a click in a Live Preview callout destroys the block, unless it stops the events', async () => {
  const app = await open(`${callout('guarded')}\n${callout('plain')}`);
  expect(await runs(app)).toMatchObject([{ lines: null }, { lines: null }]);
  for (const button of await app.page.getByRole('button', { name: 'Press' }).all()) await button.click();
  expect(await app.page.evaluate(() => [probe.clicks, probe.loaded])).toEqual([1, 1]);
});

test('Reading view gives a block the lines of its whole callout, and leaves the editor stale', async () => {
  const app = await open(callout('plain'), { mode: 'reading' });
  expect(await runs(app)).toMatchObject([{ lines: [0, 4] }]);
  await app.write('Note.md', 'Changed');
  await app.settle();
  expect(await app.page.evaluate(() => host.pane.editor.getValue())).toBe(callout('plain'));
});

test('typing shows in both panes, reaches the disk later, and merges with an outside change', async () => {
  const app = await open('First line.\n\nLast line.');
  const second = await app.split({ mode: 'reading' });
  await app.pane(0).locator('.inline-title').click();
  await app.type('!');
  await app.write('Note.md', `---\nday: 1\n---\n${await app.read()}`);
  await second.getByText('Last line.!').waitFor();
  await app.settle();
  expect(await app.read()).toBe('---\nday: 1\n---\nFirst line.\n\nLast line.!');
  expect(await app.notices()).toEqual([expect.stringContaining('modified externally')]);
});

test('editing a property rewrites the frontmatter, and a nested one is read-only', async () => {
  const app = await open('---\n# mine\nport: Sable\nagent: 007\nlog: { day: 1 }\n---\nText');
  expect(await app.page.locator('[data-property-key="log"] .mod-unknown').textContent()).toBe('{"day":1}');
  await app.setProperty('port', 'Gull');
  expect(await app.read()).toBe('---\nport: Gull\nagent: 7\nlog:\n  day: 1\n---\nText');
});

test('PDF export awaits the handler and has no section info; a Canvas card has no file', async () => {
  const app = await open(block('slow'), { mode: 'source' });
  expect(await (await app.print()).innerText()).toContain('Drawn late');
  await app.endPrint();
  await app.canvasCard(block());
  expect(await runs(app)).toMatchObject([{ lines: null }, { sourcePath: '' }]);
});

test('a pop-out has its own globals, and its blocks unload when it closes', async () => {
  const app = await open(block());
  const popOut = await app.popOut();
  await popOut.getByRole('button', { name: 'Press' }).click();
  const seen = () => [
    probe.clicks,
    probe.loaded,
    activeWindow === window,
    host.pane.containerEl instanceof HTMLElement,
  ];
  expect(await app.page.evaluate(seen)).toEqual([1, 2, false, false]);
  await popOut.close({ runBeforeUnload: true });
  await expect.poll(() => loaded(app)).toBe(1);
});

test('the palette, modals, suggestions and links work by keyboard and pointer', async () => {
  const app = await open('To [[Port|the port]].\n\n', { files: { 'Places/Port.md': 'Quay' } });
  await app.type('@no');
  await app.page.keyboard.press('ArrowDown');
  await app.page.keyboard.press('Enter');
  expect(await app.editorText()).toBe('To [[Port|the port]].\n\nnortheast');

  await app.page.keyboard.press('Control+p');
  await app.page.keyboard.type('hail\n');
  await app.page.getByText('Ahoy').waitFor();
  await app.page.keyboard.press('Escape');

  await app.page.getByText('the port').click();
  await expect.poll(() => app.activePath()).toBe('Places/Port.md');
  await app.setMode('reading');
  await expect(app.command('sign')).rejects.toThrow('not among the commands');
});

test('a restart keeps notes, settings and open panes', async () => {
  const app = await open('Log: ');
  await app.type('calm');
  await app.rename('Note.md', 'Kept.md');
  await app.openSettings();
  await app.page.getByLabel('Units').selectOption('mi');
  await app.restart();
  expect([await app.paths(), await app.editorText()]).toEqual([['Kept.md'], 'Log: calm']);
  expect(await app.page.evaluate(() => host.plugin.settings)).toEqual({ units: 'mi' });
});

test('an uncaught error is held against the test', async () => {
  const app = await open('');
  await app.page.evaluate(() => void Promise.reject(new Error('Aground')));
  await expect.poll(() => app.problems).toEqual([expect.stringContaining('Aground')]);
  app.problems.length = 0;
});
