import { expect, test } from 'vitest';
import { blockKey } from '../../src/note/block/block-keys';
import { acceptedKeys } from '../../src/note/block/key-schema';
import { RULE_SETS } from '../../src/rules';
import { COAST, openEmptyNote } from './prep-page';
import { CREW_CHECK, noteWith } from './tracker-page';

const BLOCK = CREW_CHECK.replace('rations: 20', '# bought in Sable\nRations:  20 # salt pork');

const CREW = 'crew: [{ name: Mira, role: captain }]';

async function openVoyage(block = BLOCK, files = {}) {
  const prep = await openEmptyNote({ files: { 'Voyage.md': noteWith(block), ...files } });
  await prep.root.locator('.voyage-header').waitFor();
  return prep;
}

const openSession = (block = BLOCK) => openVoyage('continues: [[Prep]]', { 'Prep.md': noteWith(block) });

/** The focus key of the field for each key under this one. */
function fieldsOf(schema, path) {
  if (schema.each) return fieldsOf(schema.each, [...path, 0]);
  if (!schema.group) return [path.join(' ')];
  const row = schema.isList ? [...path, 0] : path;
  return acceptedKeys(schema.group).flatMap(([key, inner]) => fieldsOf(inner, [...row, key]));
}

test.for(RULE_SETS)('every key of a set-up under $id has a field', async (rules) => {
  const length = rules.keys.includes('days') ? 'days: 9' : 'distance: 90 km';
  const prep = await openVoyage(`rules: ${rules.id}\n${length}\nmap: [[Coast.svg]]\nhands: 7`, { 'Coast.svg': COAST });
  await prep.app.command('Edit voyage');
  const shown = () =>
    prep.root.locator(':is(input, select, textarea)').evaluateAll((all) => all.map((el) => el.dataset.focus));
  const openAll = async () => {
    const closed = prep.root.locator('button[aria-expanded=false]');
    while (await closed.count()) await closed.first().click();
  };
  await prep.button('Cancel').waitFor();
  const found = await shown();
  await openAll();
  for (const add of await prep.root.getByRole('button', { name: /^Add an? / }).all()) await add.click();
  await openAll();
  found.push(...(await shown()));
  // A block that continues a voyage is no set-up.
  expect(fieldsOf(blockKey(rules), []).filter((key) => !found.includes(key))).toEqual(['continues']);
});

test('from a session note, only the changed lines of the prep note change, and a half-played day waits', async () => {
  const prep = await openSession();
  await prep.logs('Resolve day');
  await prep.button('Step by step').click();
  await prep.app.page.keyboard.type('14');
  const session = await prep.app.read();
  await prep.menu('Edit voyage');
  await prep.shows('header', 'in Prep');
  expect(await prep.field('Rules').locator('option').allInnerTexts()).toEqual(['Crew check']);
  await prep.field('Rations').fill('25');
  await prep.button('Stores').click();
  await prep.button('Add a store').click();
  await prep.enter('wool', '40 tons');
  await prep.save();

  expect(await prep.app.read('Prep.md')).toBe(
    noteWith(`${BLOCK.replace('Rations:  20', 'Rations: 25')}\nstores:\n  wool: 40 tons`),
  );
  expect(await prep.app.read()).toBe(session);
  expect(await prep.root.getByRole('textbox').first().inputValue()).toBe('14');
});

test('saving with no change, or cancelling one, writes nothing', async () => {
  const prep = await openVoyage();
  await prep.menu('Edit voyage');
  await prep.field('To').fill('Elsewhere');
  await prep.button('Cancel').click();
  await prep.menu('Edit voyage');
  expect(await prep.field('To').inputValue()).toBe('Gull Rock');
  await prep.save();
  await prep.button('Resolve day').waitFor();
  expect((await prep.app.diskCounts()).writes).toBe(0);
});

test('renaming the voyage and a sailor keeps the log, and the sailor is the same person', async () => {
  const prep = await openVoyage();
  await prep.logs('Resolve day');
  await prep.menu('Edit voyage');
  await prep.field('Name').first().fill('The long way');
  await prep.row('Sailor 3').getByLabel('Remove').click();
  await prep.row('Sailor 3').getByLabel('Name', { exact: true }).fill('Belle');
  await prep.save();
  await prep.shows('header', 'The long way');
  const entries = await prep.entries();
  expect(entries.map(({ kind = 'step' }) => kind)).toEqual(['set-up', 'step', 'set-up']);
  expect(JSON.stringify(entries.at(-1).renamed)).toMatch(/^\W*Bel\W+Belle\W*$/);
  await prep.logs('Resolve day');
});

test('a change to the block while the form is open is kept, and one to the same key stops the save', async () => {
  const prep = await openSession();
  await prep.menu('Edit voyage');
  await prep.field('Rations').fill('25');
  await prep.field('To').fill('Far Isle');
  const changed = BLOCK.replace('hands: 4', 'hands: 6').replace('to: Gull Rock', 'to: Ash');
  await prep.app.write('Prep.md', noteWith(changed));
  await prep.shows('alert', 'Both the block and this form have changed to.');
  await prep.button('Save changes').click({ force: true });
  await prep.app.settle();
  expect(await prep.app.read('Prep.md')).toBe(noteWith(changed));

  await prep.button("Take the block's").click();
  await prep.save();
  expect(await prep.app.read('Prep.md')).toBe(noteWith(changed.replace('Rations:  20', 'Rations: 25')));
});

test('a block with mistakes opens with each at its field, and one that cannot be parsed does not', async () => {
  const prep = await openSession(`${BLOCK.replace('role: cook', 'role: jester')}\ncolour: red`);
  await prep.button('Edit voyage').click();
  await prep.shows('preview', '2 things to mend first.');
  expect(await prep.row('Sailor 4').getByRole('alert').innerText()).toContain('"jester" is not a role');
  expect(await prep.row('Other').getByRole('alert').innerText()).toContain('"colour" is not a key');
  await prep.row('Sailor 4').getByLabel('Role').selectOption('cook');
  await prep.field('Colour').fill('');
  await prep.save();
  expect(await prep.app.read('Prep.md')).toBe(noteWith(BLOCK));

  await prep.app.write('Prep.md', noteWith(`${BLOCK}\nevents: [`));
  await prep.shows('error', 'never closed');
  expect(await prep.button('Edit voyage').count()).toBe(0);
});

test('a bare distance is in the unit that the voyage speaks, and a leg can go in the middle', async () => {
  const legs = ['  - { to: Skerry, distance: 90 miles }', '  - { to: Ash, distance: 50 miles } # home'];
  const prep = await openVoyage(`route:\n${legs.join('\n')}\n${CREW}`);
  await prep.menu('Edit voyage');
  await prep.button('Add a leg').click();
  await prep.enter('Cay', '70');
  await prep.row('Leg 3').getByLabel('Details').click();
  await prep.button('Move up').click();
  await prep.save();
  expect(await prep.block()).toBe(`route:\n${legs.join('\n  - { to: Cay, distance: 70 miles }\n')}\n${CREW}`);
});

test('players are never shown the form, nor offered it', async () => {
  const prep = await openVoyage();
  await prep.menu('Edit voyage');
  await prep.field('To').fill('The secret isle');
  await prep.app.command("Players' view");
  await prep.button('Resolve day').waitFor();
  expect(await prep.root.locator('form').count()).toBe(0);
  expect((await prep.app.commands()).join()).not.toContain('Edit voyage');
  await prep.app.command("Players' view");
  expect(await prep.field('To').inputValue()).toBe('The secret isle');
});

test('a folded leg that is a port says so in a word', async () => {
  const prep = await openVoyage(`route:\n  - { to: Seaton, distance: 90 km, port: true }\n${CREW}`);
  await prep.app.command('Edit voyage');
  await expect.poll(() => prep.root.locator('.voyage-prep-folded').allInnerTexts()).toEqual(['Port']);
});
