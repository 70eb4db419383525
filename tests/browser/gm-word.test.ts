import { expect, test } from 'vitest';
import { CREW_CHECK, openTracker, SHORT_CREW, TAM_OVERBOARD, TRAVEL_DICE, type TrackerPage } from './tracker-page';

async function rule(
  tracker: TrackerPage,
  typed: Record<string, string>,
  who: string[] = [],
  picked: Record<string, string> = {},
) {
  await tracker.menu("GM's word");
  for (const [label, text] of Object.entries(typed)) await tracker.field(label).fill(text);
  for (const name of who) await tracker.tickBox(name).check();
  for (const [label, id] of Object.entries(picked)) await tracker.field(label).selectOption(id);
  await tracker.logs('Log it');
}

async function leaveTamAdrift(tracker: TrackerPage) {
  await tracker.button('Step by step').click();
  await tracker.enter(...TAM_OVERBOARD);
  await tracker.root.getByLabel('Nobody: Tam is left adrift').check();
  await tracker.logs('Next');
}

test("a battle is one entry, in the GM's unit, that undo takes back", async () => {
  const tracker = await openTracker(CREW_CHECK.replace('1500 km', '900 miles'));
  await tracker.menu("GM's word");
  await tracker.app.page.keyboard.type('-45');
  await tracker.field('Rations').fill('12');
  await tracker.field('Days that pass').fill('2');
  await tracker.field('To go, in mi').fill('700');
  await tracker.field('Reason').fill('Pirates');
  await tracker.shows('preview', 'Pirates. 2 days passed. 700 mi to go. Hull −45, to 255. Rations −8, to 12 days.');
  await tracker.enter('');

  await tracker.reads('Hull', '255/300');
  await tracker.reads('To go', '700 mi');
  expect(await tracker.entries()).toHaveLength(2);
  await tracker.logs('Undo');
  await tracker.reads('Hull', '300/300');
});

test('the ship is carried off its route', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await rule(tracker, { 'Carried off, in km': '800' }, [], { Towards: 'S' });
  await tracker.reads('To go', '1,700 km');
});

test('a number that will not do is refused in place, and a half-typed form survives a restart', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.menu("GM's word");
  await tracker.field('Rations').fill('lots');
  await tracker.shows('refusal', '"lots" is not a number.');
  await tracker.enter('');
  expect(await tracker.button('Log it').isDisabled()).toBe(true);

  await tracker.app.restart();
  await expect.poll(() => tracker.focused()).toBe('Rations');
  expect(await tracker.field('Rations').inputValue()).toBe('lots');
  expect(await tracker.entries()).toEqual([]);
});

test('exhaustion 6 and empty stores stand out, and kill nobody', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await rule(tracker, { Rations: '0' }, ['Oru'], { 'Lasting exhaustion': '6' });
  await tracker.shows('alert', /Exhaustion 6: Oru\..*The rations have run out/s);
  await tracker.reads('Crew', '8');
});

test('an illness shows what it blocks, until it is cured', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.play(13, 1, 1, 1, 1, '', 20, 1, 3, 1, 20, 20, 20, 1, 4);
  await tracker.button('Crew').click();
  const mira = () => tracker.root.locator('.voyage-member').first().innerText();
  await expect.poll(mira).toMatch(/Seasickness, 4 days\s+Exhaustion 1.*Dex and Cha rolls fail outright/s);

  await rule(tracker, {}, ['Mira'], { Illness: 'cured' });
  await expect.poll(mira).not.toMatch(/Seasick|Exhaustion/);
});

test('someone adrift is lost or recovered with a click', async () => {
  const tracker = await openTracker(SHORT_CREW);
  await leaveTamAdrift(tracker);
  await tracker.shows('alert', 'Tam is adrift.');
  await tracker.logs('Lost at sea: Tam');
  await tracker.shows('vitals', '1 lost');

  await tracker.logs('Undo');
  await tracker.logs('Recovered: Tam');
  await tracker.reads('Crew', '4');
  expect(await tracker.focused()).toBe('Step by step');
  await tracker.shows('result', /Thunder at times.*Tam was brought back aboard/s);
});

test('several are killed at once, and the hands are one body until they are opened', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.menu("GM's word");
  await tracker.tickBox('Mira').focus();
  for (const key of ['ArrowRight', 'Space']) await tracker.app.page.keyboard.press(key);
  await tracker.tickBox('All 4 hands').check();
  await tracker.button('Some hands').click();
  await tracker.tickBox('Hand 4').uncheck();
  await tracker.shows('preview', 'That changes nothing.');
  await tracker.field('Fate').selectOption('dead');
  await tracker.shows('preview', 'Oru and 3 hands were killed.');
  await tracker.logs('Log it');

  await tracker.button('Crew').click();
  await tracker.shows('crew', /4 hands\s+3 dead/);
  expect(await tracker.text('crew')).not.toContain('Hand 1');
  await tracker.button('4 hands').click();
  await tracker.shows('crew', /Hand 1\s+Dead/);
});

test('a reason alone is logged', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.menu("GM's word");
  await tracker.root.getByRole('textbox', { name: /^Reason/ }).fill('A truce with the cook');
  await tracker.logs('Log it');
  await tracker.shows('result', 'A truce with the cook');
});

test('a renamed sailor keeps their conditions', async () => {
  const tracker = await openTracker(SHORT_CREW);
  await leaveTamAdrift(tracker);
  await tracker.app.replace('name: Tam', 'name: Tamsin');
  await tracker.shows('alert', 'Tamsin came aboard. We struck Tam from the muster.');
  await tracker.logs('Same person, renamed');
  await tracker.shows('alert', 'Tamsin is adrift.');
});

test('a note goes on any day', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.logs('Resolve day');
  await tracker.logs('Resolve day');
  await tracker.menu('Add a note');
  await tracker.app.page.keyboard.type('Oru saw a green flash.');
  await tracker.field('On day').fill('3');
  await tracker.shows('refusal', 'from 0 to 2');
  await tracker.field('On day').fill('1');
  await tracker.logs('Log it');

  await tracker.button('Log').click();
  expect(await tracker.root.locator('.voyage-log-row', { hasText: 'green flash' }).innerText()).toMatch(/^\s*Day 1/);
});

test('a halted voyage waits to be ended or carried on', async () => {
  const tracker = await openTracker(TRAVEL_DICE);
  await tracker.play(1, 10, 12);
  await tracker.shows('status', 'Halted');
  expect(await tracker.button('Roll travel').isDisabled()).toBe(true);

  await tracker.logs('End as wrecked');
  await tracker.shows('status', 'Wrecked');
  await tracker.logs('Undo');
  await tracker.logs('Carry on');
  await tracker.shows('status', 'Under way');
});
