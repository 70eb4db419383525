import { expect, test } from 'vitest';
import { openObsidian } from './open-obsidian';
import { TrackerPage } from './tracker-page';

test('the tab that Enter inserts lines up with the spaces above it', async () => {
  const note = '```voyage\ndistance: 900 km\ncrew:\n  - name: Mira\n    role: captain\n```\n\nNotes\n';
  const app = await openObsidian({ files: { 'Voyage.md': note } });
  await app.type('\nbonus: +5', { after: 'role: captain' });
  expect(await app.editorText()).toContain('    role: captain\n\tbonus: +5\n');
  await app.placeCursor();
  const tracker = new TrackerPage(app);
  await tracker.button('Crew').click();
  await expect.poll(() => tracker.root.innerText()).toMatch(/Mira[^]*\+5/);
});

test('a button mends the block, in the note that it is in', async () => {
  const block = 'distance: 900 km\ncrew:\n  - Mira, captain\nship: Sea Wren\n  hull: 220 # worn';
  const quoted = (source: string) => `> [!note]\n${`\`\`\`voyage\n${source}\n\`\`\``.replace(/^/gm, '> ')}\n`;
  const app = await openObsidian({
    files: { 'Voyage.md': 'Tonight\n\n```voyage\ncontinues: [[Prep]]\n```\n', 'Prep.md': quoted(block) },
  });
  const tracker = new TrackerPage(app);
  await tracker.button('Move Sea Wren to a key of its own').click();
  await expect.poll(() => tracker.root.innerText()).toMatch(/Sea Wren[^]*220/);
  expect(await app.read('Prep.md')).toBe(quoted(block.replace('ship: ', 'ship:\n  name: ')));
});
