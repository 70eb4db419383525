import { expect, test } from 'vitest';
import type { Obsidian } from './obsidian';
import { openObsidian } from './open-obsidian';

const offered = (app: Obsidian): Promise<string[]> =>
  app.page.locator('.suggestion-item.mod-complex > .suggestion-content > .suggestion-title').allInnerTexts();

test('keys and values complete, each with its help', async () => {
  const app = await openObsidian({ files: { 'Voyage.md': '' } });
  await app.type('```voyage\nru');
  expect(await app.page.locator('.suggestion-item').first().innerText()).toBe(
    'rules\nThe rule system, or a link to a rule note.',
  );
  await app.page.keyboard.press('Enter');
  expect(await offered(app)).toEqual(['crew-check', 'stations', 'travel-dice']);
  await app.page.keyboard.type('sta\n\nsupp\n');
  await app.page.locator('.suggestion-item', { hasText: 'd8' }).click();
  await app.page.keyboard.type('\ncrew:\n  - { name: Tam, ro\nloo\n }');
  expect(await app.editorText()).toBe(
    '```voyage\nrules: stations\nsupplies: d8\ncrew:\n  - { name: Tam, role: lookout }',
  );
});

test('Enter makes a new line after a finished value, a name, a bare key and an empty line', async () => {
  const app = await openObsidian({ files: { 'Voyage.md': '' } });
  const typed = '```voyage\nrules: stations\n\ndistance: 500 km\nwind: N\nship: [[Sea\ncrew:\n- Bo\n';
  await app.type(typed);
  expect(await app.editorText()).toBe(typed);
});

test.for([
  ['a callout', '> [!note]\n> ```voyage\n> seed: x\n> §\n> ```\n'],
  ['a list', '- Plans\n\t- ```voyage\n\t  §\n\t  ```\n'],
  ['a note with a long log', `---\nlog:\n${'  - a line of a long log\n'.repeat(8000)}---\n~~~voyage\n§\n~~~\n`],
] as const)('a block in %s completes', async ([, note]) => {
  const app = await openObsidian({ files: { 'Voyage.md': note } });
  await app.type('', { after: '§' });
  await app.page.keyboard.press('Backspace');
  await app.page.keyboard.type('rati\n');
  expect(await app.editorText()).toBe(note.replace('§', 'rations: '));
});

test('nothing is offered in prose, in other code, or in an example of a block', async () => {
  const note = '```voyage\n```\nA \n\n```yaml\nB \n```\n\n````markdown\n```voyage\nC \n```\n````\n';
  const app = await openObsidian({ files: { 'Voyage.md': note } });
  for (const after of ['A ', 'B ', 'C ']) {
    await app.type('\nrati', { after });
    expect(await offered(app), after).toEqual([]);
  }
});
