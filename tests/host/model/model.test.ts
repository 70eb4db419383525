import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { App, getFrontMatterInfo } from '.';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function open(text: string, others = {}) {
  const app = new App({ 'Note.md': text, ...others });
  await app.metadataCache.indexAll();
  const file = app.vault.getFileByPath('Note.md')!;
  const notices: string[] = [];
  app.workspace.on('notice', (message: string) => notices.push(message));
  return { app, file, notices, view: app.workspace.open(file), onDisk: () => app.vault.disk.peek(file.path) };
}

const addDay = (text: string) => `---\nday: 1\n---\n${text}`;

test.each([
  ['---\na: 1\n---\nbody', { exists: true, from: 4, to: 9, contentStart: 13 }],
  ['---\r\na: 1\r\n---\r\nbody', { exists: true, from: 5, to: 11, contentStart: 16 }],
  ['---\n---', { exists: true, frontmatter: '' }],
  ['---\na: 1\n--- \n', { exists: false }],
  ['\n---\na: 1\n---\n', { exists: false }],
])('finds the frontmatter of %j', (text, info) => {
  expect(getFrontMatterInfo(text)).toMatchObject(info);
});

test('typing is saved two seconds later', async () => {
  const { view, onDisk } = await open('Calm');
  view.edit((text) => `${text} seas`);
  await vi.advanceTimersByTimeAsync(1990);
  expect(onDisk()).toBe('Calm');
  await vi.advanceTimersByTimeAsync(20);
  expect(onDisk()).toBe('Calm seas');
});

test('a write does not see unsaved typing, which is merged in with a notice', async () => {
  const { app, file, view, notices, onDisk } = await open('Calm');
  view.edit((text) => `${text} seas`);
  const written = app.vault.process(file, addDay);
  await vi.runAllTimersAsync();
  expect([await written, onDisk()]).toEqual([addDay('Calm'), addDay('Calm seas')]);
  expect(notices).toEqual([expect.stringContaining('modified externally')]);
});

test('save returns early while another runs', async () => {
  const { app, view, onDisk } = await open('');
  app.vault.disk.slowNextWrite(500);
  view.edit(() => 'One');
  void view.save();
  view.edit(() => 'One two');
  await view.save();
  expect(onDisk()).toBe('');
  await vi.runAllTimersAsync();
  expect(onDisk()).toBe('One two');
});

test('a write is lost if the editor starts to save before it lands', async () => {
  const { app, file, view, onDisk } = await open('Calm');
  view.edit((text) => `${text} seas`);
  app.vault.disk.slowNextWrite(2500);
  const written = app.vault.process(file, addDay);
  await vi.runAllTimersAsync();
  expect([await written, onDisk()]).toEqual([addDay('Calm'), 'Calm seas']);
});

test('a failed write rejects and changes nothing', async () => {
  const { app, file, onDisk } = await open('Calm');
  app.vault.disk.failNextWrite('Disk full');
  await Promise.all([expect(app.vault.process(file, addDay)).rejects.toThrow('Disk full'), vi.runAllTimersAsync()]);
  expect(onDisk()).toBe('Calm');
});

test('read strips a byte order mark, and process sees it', async () => {
  const { app, file } = await open('\uFEFFCalm');
  const seen = Promise.all([app.vault.read(file), app.vault.process(file, (text) => text)]);
  await vi.runAllTimersAsync();
  expect(await seen).toEqual(['Calm', '\uFEFFCalm']);
});

test('the cache is stale after a write, and silent on a rename', async () => {
  const { app, file } = await open('Calm');
  const changed = vi.fn();
  app.metadataCache.on('changed', changed);
  void app.vault.process(file, addDay);
  await vi.advanceTimersByTimeAsync(10);
  expect(app.metadataCache.getFileCache(file)?.frontmatter).toBeUndefined();
  await vi.runAllTimersAsync();
  void app.fileManager.renameFile(file, 'Moved.md');
  await vi.runAllTimersAsync();
  expect(app.metadataCache.getCache('Moved.md')?.frontmatter).toEqual({ day: 1 });
  expect(changed).toHaveBeenCalledTimes(1);
});

test('a rename mends quoted links and prose, rewrites the frontmatter, and leaves code alone', async () => {
  const code = '```voyage\nto: [[Port]]\n```\n';
  const { app, onDisk } = await open(
    `---\nlog: { to: "[[Port]]" } # mine\nbare: [[Port]]\n---\n[[Port|Home]]\n${code}`,
    {
      'Port.md': '',
    },
  );
  void app.fileManager.renameFile(app.vault.getFileByPath('Port.md')!, 'Quay.md');
  await vi.runAllTimersAsync();
  expect(onDisk()).toBe(`---\nlog:\n  to: "[[Quay]]"\nbare:\n  - - Port\n---\n[[Quay|Home]]\n${code}`);
});
