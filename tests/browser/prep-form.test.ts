import { expect, test } from 'vitest';
import { RULE_SETS } from '../../src/rules';
import { COAST, openEmptyNote } from './prep-page';
import { CREW_CHECK, noteWith } from './tracker-page';

test.for(RULE_SETS)('from nothing to a first $step of $id in five clicks', async ({ id }) => {
  const prep = await openEmptyNote();
  const { page } = prep.app;
  let clicks = 0;
  await page.exposeFunction('countClick', () => clicks++);
  await page.evaluate('addEventListener("click", () => countClick(), true)');

  await prep.insert();
  clicks++;
  if (id !== RULE_SETS[0].id) {
    // One to open the list, and one to pick from it.
    await prep.field('Rules').selectOption(id);
    clicks += 2;
  }
  await prep.create();
  await prep.logs(prep.root.locator('.voyage-do-resolve-day'));

  expect(await prep.block()).toContain(`rules: ${id}`);
  expect(await prep.app.read()).toMatch(/^voyage-day: [1-9]/m);
  expect(clicks).toBe(id === RULE_SETS[0].id ? 3 : 5);
});

test('a filled form is written as a tidy block, with hands for a short crew', async () => {
  const prep = await openEmptyNote({ files: { 'Crew/Oru.md': '---\nbonus: 6\n---\n' } });
  await prep.insert();
  await prep.field('From').fill('Port Sable');
  await prep.field('To').fill('[[Gull Rock]]');
  await prep.field('Units').selectOption('miles');
  await prep.button('Add a leg').click();
  await prep.app.page.keyboard.type('Skerry');
  await prep.row('Leg 1').getByLabel('Heading').fill('NE');
  await prep.button('Add a leg').click();
  await prep.row('Leg 2').getByLabel('Distance').fill('90 km');
  await prep.field('Ship').fill('Sea Wren');
  await prep.field('Name').last().fill('Mira, the Red');
  await prep.button('Add a sailor').click();
  await prep.row('Sailor 2').getByLabel('Role').selectOption('navigator');
  await prep.row('Sailor 2').getByLabel('Name: search notes').click();
  await prep.search('oru');
  await prep.shows('prep-row', "Numbers from Oru's note.");
  await prep.button('Add a sailor').click();
  await prep.row('Sailor 3').getByLabel('Role').selectOption('passenger');
  await prep.button('Add a sailor').click();
  await prep.row('Sailor 4').getByLabel('Remove').click();
  await prep.button('House rules').click();
  await prep.field('Group DC').fill('crew');
  await prep.shows('preview', 'About 4 days if all goes well.');
  await prep.create();

  expect(await prep.block()).toBe(`name: Voyage to Gull Rock
rules: crew-check
from: Port Sable
to: [[Gull Rock]]
route:
  - { to: Skerry, distance: 300 miles, heading: NE }
  - { distance: 90 km }
units: miles
ship:
  name: Sea Wren
  type: sailing ship
crew:
  - { name: "Mira, the Red", role: captain, bonus: +4 }
  - { name: [[Oru]], role: navigator }
  - { name: Passenger, role: passenger }
hands: 5
rations: 20
house-rules:
  group-dc: crew`);
});

test('mistakes show at their fields, and nothing is written until they are mended', async () => {
  const prep = await openEmptyNote();
  await prep.insert();
  await prep.field('Rules').selectOption('stations');
  await prep.field('Distance').fill('1.500');
  await prep.field('Bonus').fill('lots');
  await prep.button('House rules').click();
  await prep.field('DC').fill('99');
  await prep.field('Points of sail').fill('{ running: 1.5 }');
  await prep.button('Create voyage').click();

  await prep.shows('preview', '3 things to mend first.');
  expect(await prep.row('Route').getByRole('alert').innerText()).toContain('could mean 1500 or 1.5');
  expect(await prep.row('Sailor 1').getByRole('alert').innerText()).toContain('"lots"');
  expect(await prep.field('DC').getAttribute('aria-invalid')).toBe('true');
  await expect.poll(() => prep.focused()).toBe('Distance');
  await prep.app.settle();
  expect(await prep.block()).toBe('');

  for (const label of ['Distance', 'Bonus', 'DC']) await prep.field(label).fill('');
  await prep.create();
  expect(await prep.block()).toContain('points-of-sail: { running: 1.5 }');
});

test('what is typed outlives the widget and the app, and the next form starts afresh', async () => {
  const prep = await openEmptyNote();
  await prep.insert();
  await prep.field('From').fill('Port Sable');
  await prep.app.placeCursor('```voyage');
  await prep.root.waitFor({ state: 'detached' });
  await prep.app.placeCursor();
  await prep.app.settle();
  await prep.app.restart();
  expect(await prep.field('From').inputValue()).toBe('Port Sable');

  await prep.create();
  await prep.insert();
  expect(await prep.field('From').inputValue()).toBe('');
  await prep.create();
  expect(await prep.block()).toContain('name: New voyage (2)');
});

test('a name that the note already has is refused', async () => {
  const prep = await openEmptyNote({ files: { 'Voyage.md': noteWith(CREW_CHECK) } });
  await prep.insert();
  await prep.field('Name').first().fill('gull rock run');
  await prep.shows('refusal', 'This note already has a voyage or a log called gull rock run.');
});

test('the command adds no second empty block, and two typed by hand are left alone', async () => {
  const prep = await openEmptyNote();
  await prep.insert();
  await prep.insert();
  expect(await prep.app.editorText()).toBe('\n```voyage\n```\n');
  expect(await prep.app.notices()).toEqual(['This note already has an empty voyage. Fill that one in first.']);

  await prep.app.page.keyboard.insertText('\n```voyage\n```\n');
  await prep.button('Create voyage').last().click();
  await prep.shows('alert', 'Delete one, then try again.');
  expect(await prep.app.read()).not.toContain('name:');
});

test('settings are written into a new block, and change no existing voyage', async () => {
  const prep = await openEmptyNote({ files: { 'Old.md': noteWith(CREW_CHECK) } });
  const { app } = prep;
  expect((await app.diskCounts()).reads).toBe(0);
  await app.openSettings();
  await app.page.getByLabel(/^Rules/).selectOption('stations');
  await app.page.getByLabel(/^Units/).selectOption('nautical miles');
  await app.page.getByLabel(/^Ship type/).selectOption('longship');
  await app.page.getByLabel(/^Exhaustion/).selectOption('2024');
  await app.page.getByLabel(/^Fill a short crew/).uncheck();
  await app.restart();

  await prep.insert();
  await prep.create();
  expect(await prep.block()).toMatch(
    /rules: stations\ndistance: 810 nautical miles\nunits: nautical miles\nship:\n {2}type: longship\n.* }\nsupplies: d12\nhouse-rules:\n {2}exhaustion: 2024$/s,
  );
  await app.open('Old.md');
  await prep.shows('vitals', '1,500 km');
  expect(await app.read()).toBe(noteWith(CREW_CHECK));
});

test('Enter goes on to the next field, and creates nothing', async () => {
  const prep = await openEmptyNote();
  await prep.insert();
  await prep.field('Name').first().click();
  await prep.enter('The wool run', '', '', 'Port Sable');
  await prep.app.settle();
  expect(await prep.block()).toBe('');
  expect(await prep.field('From').inputValue()).toBe('Port Sable');
  expect(await prep.focused()).toBe('To');
});

test('Undo in the editor brings the form back as it was filled', async () => {
  const prep = await openEmptyNote();
  await prep.insert();
  await prep.app.settle();
  await prep.field('From').fill('Port Sable');
  await prep.create();
  await prep.app.placeCursor();
  await prep.app.page.keyboard.press('ControlOrMeta+z');
  await expect.poll(() => prep.field('From').inputValue()).toBe('Port Sable');
});

const WREN = { 'Wren.md': '---\ntype: longship\nhands: 9\n---\n', 'Oru.md': '---\nbonus: 6\n---\n' };

test("with Fill a short crew off, the ship's own hands stay aboard", async () => {
  const prep = await openEmptyNote({ files: WREN });
  await prep.app.openSettings();
  await prep.app.page.getByLabel(/^Fill a short crew/).uncheck();
  await prep.app.restart();
  await prep.insert();
  await prep.field('Ship').fill('[[Wren]]');
  await prep.create();
  expect(await prep.block()).not.toContain('hands');
});

test("a typed link drops the preset bonus and ship type, but not the GM's own", async () => {
  const prep = await openEmptyNote({ files: WREN });
  await prep.insert();
  await prep.field('Ship').fill('[[Wren]]');
  await prep.field('Name').last().fill('[[Oru]]');
  expect([await prep.field('Type').inputValue(), await prep.field('Bonus').inputValue()]).toEqual(['', '']);
  await prep.field('Bonus').fill('+1');
  await prep.field('Name').last().fill('[[Oru|Ori]]');
  await prep.create();
  expect(await prep.block()).toContain('ship: [[Wren]]\ncrew:\n  - { name: [[Oru|Ori]], role: captain, bonus: +1 }');
});

test('no preset overrides the voyage before', async () => {
  const prep = await openEmptyNote({ files: { 'Old.md': noteWith(CREW_CHECK) } });
  await prep.insert();
  await prep.button('Other').click();
  await prep.field('After').fill('[[Old]]');
  await prep.create();
  expect(await prep.block()).toBe('name: New voyage\nrules: crew-check\ndistance: 1500 km\nafter: [[Old]]');
});

test('travel-dice asks for no bonus, and writes none', async () => {
  const prep = await openEmptyNote();
  await prep.insert();
  await prep.field('Rules').selectOption('travel-dice');
  expect(await prep.field('Bonus').count()).toBe(0);
  await prep.create();
  expect(await prep.block()).not.toContain('bonus');
});

test("a To that would hide the last leg's name is refused", async () => {
  const prep = await openEmptyNote();
  await prep.insert();
  await prep.field('To').fill('Gull Rock');
  await prep.button('Add a leg').click();
  await prep.field('Leg to').fill('Skerry');
  await prep.shows('refusal', 'The last leg ends at Skerry. Add a leg to Gull Rock');
  await prep.button('Add a leg').click();
  await prep.create();
  await prep.shows('frame', /Skerry/);
});

test('only buttons have the labels that the app shows as tooltips', async () => {
  const prep = await openEmptyNote();
  await prep.insert();
  await prep.button('Add a leg').click();
  expect(await prep.row('Leg 1').count()).toBe(1);
  expect(await prep.root.locator('[aria-label]:not(button)').count()).toBe(0);
});

test('two places on a map need no distance, and get none', async () => {
  const place = (location) => `---\nlocation: ${location}\n---\n`;
  const prep = await openEmptyNote({
    files: {
      'Coast.svg': COAST,
      'Atlas.md': '```leaflet\nimage: [[Coast.svg]]\nbounds: [[0, 0], [400, 800]]\nscale: 2\nunit: km\n```\n',
      'Seaton.md': place('[100, 100]'),
      'Ash.md': place('[300, 100]'),
    },
  });
  await prep.insert();
  await prep.field('From').fill('[[Seaton]]');
  await prep.field('To').fill('[[Ash]]');
  await prep.button('Choose a map').click();
  await prep.search('coast');
  await prep.field('Image').fill('[[Atlas]]');
  await prep.create();
  expect(await prep.block()).not.toContain('distance');
  await prep.shows('vitals', '400 km');
});

test("a party's note and a table of events are each linked with a button", async () => {
  const files = { ...WREN, 'Party.md': '- [[Oru]]\n', 'Omens.md': '| When | What |\n|---|---|\n| day 2 | A gull. |\n' };
  const prep = await openEmptyNote({ files });
  await prep.insert();
  await prep.button('Link a party').click();
  await prep.search('party');
  await prep.button('Add a sailor').click();
  await prep.row('Sailor 3').getByLabel('Role').selectOption('cook');
  await prep.row('Sailor 3').getByLabel('Name', { exact: true }).fill('[[Oru]]');
  await expect.poll(() => prep.row('Sailor 3').innerText()).toContain("Numbers from Oru's note.");
  expect(await prep.row('Sailor 2').innerText()).not.toContain('Numbers from');
  await prep.button('Events').click();
  await prep.button('Link a table').click();
  await prep.search('omens');
  await prep.create();
  expect(await prep.block()).toMatch(/\n {2}- \[\[Party]]\n.*\nevents:\n {2}- \[\[Omens]]$/s);
});
