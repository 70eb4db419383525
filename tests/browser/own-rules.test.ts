import { expect, test } from 'vitest';
import { ROLES, ruleNote } from '../rules/own/own';
import { misfits, passesAxe } from './looks';
import { openObsidian } from './open-obsidian';
import { openTracker } from './tracker-page';

const BLOCK = `rules: [[Rules]]
to: Gull Rock
distance: 600 km
ship: Sea Wren
rations: 20
crew:
  - { name: Mira, role: captain, bonus: +5 }`;

const RULES = ruleNote(
  ['day 1 | **A whale.** It sounds under the bow.', 'day 2 | **A squall.** The jib splits. `hull: -4`'],
  ROLES,
).replace('| What |', '| Read aloud |');

test('with its rule note deleted, a voyage can be read and written out, and plays again once it is back', async () => {
  const tracker = await openTracker(BLOCK, { width: 360, files: { 'Rules.md': RULES } });
  const { app } = tracker;
  for (let day = 0; day < 2; day++) await tracker.logs('Resolve day');
  const played = await app.read();
  await app.delete('Rules.md');
  await app.restart();
  await tracker.shows('errors', '"Rules", which is gone');
  await tracker.shows('past-days', /The jib splits[^]*A whale/);
  await tracker.reads('Day', '2');
  expect(await tracker.button('Resolve day').count()).toBe(0);
  expect(await misfits(tracker, 360)).toEqual([]);
  await passesAxe(tracker, 'past-days');
  await tracker.button("Write the ship's log").click();
  await app.page.getByRole('button', { name: 'Write into this note' }).click();
  await expect.poll(async () => (await app.read()).slice(played.length)).toMatch(/It sounds under the bow/);
  expect((await app.read()).slice(played.length)).not.toMatch(/planned/);

  await app.write('Rules.md', RULES);
  await tracker.logs('Resolve day');
  await tracker.reads('Day', '3');
});

test("the block completes the rule note's roles", async () => {
  const app = await openObsidian({
    files: { 'Voyage.md': '```voyage\nrules: [[Rules]]\n§\n```\n', 'Rules.md': RULES },
  });
  await app.type('', { after: '§' });
  await app.page.keyboard.press('Backspace');
  await app.page.keyboard.type('crew: [{ name: Oru, role: nav');
  await app.page.locator('.suggestion-item', { hasText: 'Rolls Athletics or Survival' }).click();
  expect(await app.editorText()).toContain('role: navigator');
});
