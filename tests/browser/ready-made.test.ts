import { expect, test } from 'vitest';
import { misfits, passesAxe } from './looks';
import { openEmptyNote } from './prep-page';

async function chooseRules(prep, title, link = title) {
  await prep.field('Rules').selectOption({ label: title });
  await expect.poll(() => prep.field('Rules').inputValue()).toBe(`[[${link}]]`);
}

test('from an empty note to arrival under Plain sailing, with a row edited on the way', async () => {
  const prep = await openEmptyNote();
  const { app } = prep;
  await prep.insert();
  await chooseRules(prep, 'Plain sailing');
  await prep.field('Distance').fill('400');
  await prep.button('Other').click();
  await prep.field('Seed').fill('wren');
  await prep.shows('preview', 'About 4 days');
  await prep.create();
  expect(await prep.block()).toContain('rules: [[Plain sailing]]\ndistance: 400 km');

  await prep.logs('Resolve day');
  const [first] = (await prep.entries()).slice(-1);
  await app.open('Plain sailing.md');
  await app.type(' The cook burns the porridge.', { after: '`sky: = sky + 1d3 - 2`' });
  await expect.poll(() => app.read('Plain sailing.md')).toContain('porridge');
  await app.open('Voyage.md');
  await prep.logs('Resolve day');
  await prep.shows('result', 'The cook burns the porridge.');
  await prep.sailToTheEnd();
  await prep.shows('status', 'Arrived');
  expect((await prep.entries()).find(({ day }) => day === 1)).toEqual(first);
  expect(JSON.stringify(first)).not.toContain('porridge');
});

test.each([360, 900])("a note's roles are offered, and Life aboard beside it, at %i px", async (width) => {
  const prep = await openEmptyNote({ width, height: 2200 });
  await prep.insert();
  await chooseRules(prep, 'Officers and crew');
  await prep.row('Sailor 4').getByLabel('Role').selectOption('bosun');
  await prep.row('Sailor 3').getByLabel('Role').selectOption('lookout');
  await prep.tickBox('Life aboard').click();
  await prep.button('Events (1)').waitFor();
  await passesAxe(prep, `ready-made-${width}`);
  expect(await misfits(prep, width)).toEqual([]);
  await prep.create();
  expect(await prep.block()).toMatch(/role: captain.*role: navigator.*role: lookout.*role: bosun/s);
  await prep.button('Make repairs').waitFor();
  await prep.root.getByLabel('Type our own dice').check();
  await prep.button('Climb to the masthead').click();
  await prep.shows('step', 'Sea and sky');
  await prep.enter(9);
  await prep.shows('result', 'Hundreds swim past');

  await prep.menu('Edit voyage');
  await prep.row('Sailor 1').getByLabel('Role').selectOption('navigator');
  await prep.tickBox('Life aboard').uncheck();
  await prep.save();
  expect(await prep.block()).not.toMatch(/Life aboard|role: captain/);
});

test("the GM's copy is used as it is, and another note of that name is left alone", async () => {
  const files = {
    'Rules/Plain sailing.md': '## Each day\n\n| When | What |\n|---|---|\n| always | Mine. |\n',
    'Old-school seas.md': 'A poem.',
  };
  const prep = await openEmptyNote({ files });
  await prep.insert();
  await chooseRules(prep, 'Old-school seas', 'Old-school seas 2');
  await chooseRules(prep, 'Plain sailing');
  await prep.create();
  await prep.logs('Resolve day');
  await prep.shows('result', 'Mine.');
  for (const [path, text] of Object.entries(files)) expect(await prep.app.read(path)).toBe(text);
  expect((await prep.app.paths()).filter((path) => path.endsWith('.md')).sort()).toEqual(
    [...Object.keys(files), 'Old-school seas 2.md', 'Voyage.md'].sort(),
  );
});
