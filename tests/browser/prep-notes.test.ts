import { expect, test } from 'vitest';
import { demoVaultFiles } from '../../scripts/demo-vault';
import { openEmptyNote, type PrepPage } from './prep-page';
import { TRAVEL_DICE } from './tracker-page';

const demo = await demoVaultFiles();

const member = (prep: PrepPage, name: string): Promise<string> =>
  prep.root.locator('.voyage-member', { hasText: name }).innerText();

test('crew and ship come from their notes, and follow edits to them', async () => {
  const prep = await openEmptyNote({ files: demo });
  const { app } = prep;
  await prep.insert();
  await prep.button('Ship: search notes').click();
  await prep.search('Marigold');
  await prep.button('Name: search notes').click();
  await prep.search('Isolde');
  await prep.button('Add a sailor').click();
  await app.page.keyboard.type('[[Fenn]]');
  await prep.row('Sailor 2').getByLabel('Role').selectOption('watch');
  await prep.create();
  // The ship's own five make up the seven workers.
  expect(await prep.block()).not.toContain('hands');

  await prep.shows('vitals', '260');
  await prep.button('Crew').click();
  expect(await member(prep, 'Isolde')).toMatch(/\+7.*from Isolde's note/s);
  expect(await member(prep, 'Fenn')).toMatch(/\+6.*from Fenn's note/s);
  expect(await member(prep, 'Old Bo')).toMatch(/\+4.*from the ship's note/s);

  await app.write('Crew/Isolde.md', (await app.read('Crew/Isolde.md')).replace('level: 5', 'level: 9'));
  await expect.poll(() => member(prep, 'Isolde')).toContain('+8');
  await app.write('Crew/Fenn.md', 'Retired.');
  await expect.poll(() => member(prep, 'Fenn')).toContain("Fenn's note has no numbers.");
  await app.delete('Crew/Isolde.md');
  await expect.poll(() => member(prep, 'Isolde')).toContain('There is no note "Isolde".');
});

test("the GM's events and tables show as Markdown, and a gap names its row", async () => {
  const table = '| dice: 1d6 | Event | Hull |\n|-|-|-|\n| 1-3 | A *reef* | -5 |\n| 4–6 | A *reef* | -5 |\n';
  const prep = await openEmptyNote({ files: { 'Sights.md': table, 'Wreck.md': 'Her name is gone.' } });
  await prep.paste(`distance: 900 km
crew: [{ name: Mira, role: captain, bonus: +20 }]
events:
  - { day: 1, text: "The **mast** of the [[Wreck]]." }
  - { day: 1, table: [[Sights]] }`);
  await prep.logs('Resolve day');
  const told = prep.root.locator('.voyage-markdown');
  expect(await told.locator('strong').innerText()).toBe('mast');
  expect(await told.locator('em').innerText()).toBe('reef');

  await prep.app.write('Sights.md', table.replace('4–6', '5–6'));
  await prep.shows('error', /Sights.md, line 4.*The row for 5 to 6 leaves a gap/s);
  await prep.app.write('Sights.md', table);
  await told.locator('a', { hasText: 'Wreck' }).click();
  await expect.poll(() => prep.app.activePath()).toBe('Wreck.md');
});

test("a note named under `tables` takes the place of the rules' own table", async () => {
  const table = '| dice: 1d4 | Creature | Hull |\n|-|-|-|\n| 1-3 | Gulls | |\n| 4 | A **kraken** | -25 |\n';
  const prep = await openEmptyNote({ files: { 'Beasts.md': table } });
  await prep.paste(`${TRAVEL_DICE}\ntables:\n  creatures: [[Beasts]]`);
  // 1 + 5 is a sea creature.
  await prep.play(1, 5, 4);
  await expect.poll(() => prep.root.locator('.voyage-result .voyage-markdown strong').innerText()).toBe('kraken');
  await prep.shows('result', 'Hull −25');
});

test.for(['The wool run', 'Round the Horn of Ash'])('the demo voyage %s sails to its end', async (name) => {
  const path = `Prep/${name}.md`;
  const seeded = new TextDecoder().decode(demo[path]).replace('```voyage\n', '$&seed: demo\n');
  const prep = await openEmptyNote({ files: { ...demo, [path]: seeded }, open: path });
  await prep.shows('status', 'Planned');
  await prep.sailToTheEnd();
  expect(await prep.app.read()).toMatch(/^voyage-status: arrived$/m);
});

test("the form shows what a character's note gives in the role picked", async () => {
  const prep = await openEmptyNote({ files: { 'Mira.md': '---\nstats: [10, 10, 10, 10, 12, 18]\n---\n' } });
  const bonus = () => prep.row('Sailor 1').getByLabel('Bonus').getAttribute('placeholder');
  await prep.insert();
  await prep.button('Name: search notes').click();
  await prep.search('Mira');
  await expect.poll(bonus).toBe('+1');
  await prep.button('Add a sailor').click();
  await prep.row('Sailor 2').getByLabel('Role').selectOption('captain');
  await prep.row('Sailor 1').getByLabel('Role').selectOption('mate');
  await expect.poll(bonus).toBe('+4');
});
