import { expect, test } from 'vitest';
import { CREW_CHECK, openTracker, SHORT_CREW, STATIONS, TAM_OVERBOARD, TRAVEL_DICE } from './tracker-page';

test('the table says where a prevention die goes, and who is spared', async () => {
  const tracker = await openTracker(SHORT_CREW);
  await tracker.button('Step by step').click();
  // Thunder that only the cook stands up to, its drift and losses, illness, and three failed saves.
  await tracker.enter(15, 1, 1, 1, 20, '', 30, 1, 18, 3, 1, 3, 2, 1, 20);
  await tracker.shows('question', /What does Bel prevent\?[^]*Illnesses \(3\)/);
  await tracker.enter('', 1);
  await tracker.shows('question', 'Who is spared?');
  await tracker.root.getByRole('radio', { name: /^Tam/ }).check();
  await tracker.logs('Roll the rest');
  await tracker.button('Every roll').click();
  await tracker.shows('workings', /Spared\s+Tam/);
});

test('a rescuer throws a log in place of swimming', async () => {
  const tracker = await openTracker(SHORT_CREW);
  await tracker.button('Step by step').click();
  await tracker.enter(...TAM_OVERBOARD, '');
  await tracker.root.getByLabel('Throw a log').check();
  await tracker.enter('');
  await tracker.shows('question', /throws/);
  await tracker.enter(20, 20);
  await tracker.shows('result', 'Rescued: Tam');
});

test("an action's dice can be typed too", async () => {
  const tracker = await openTracker(STATIONS);
  await tracker.logs('Resolve leg');
  await tracker.menu('Log a draining encounter, step by step');
  await tracker.enter(2);
  await expect.poll(async () => (await tracker.entries()).at(-1).rolls).toBe('supplies:encounter=2 typed');
});

test('a day at anchor costs a day and no distance', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.logs('Spend a day at anchor');
  await tracker.reads('Day', '1');
  await tracker.reads('To go', '1,500 km');
});

test('a changed route is told before it is logged, and the past stays', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.play(4, 20, 20, 20, 20);
  const past = await tracker.entries();
  await tracker.app.replace('distance: 1500 km', 'distance: 900 km');
  await tracker.shows('alert', 'The route has changed. 750 km to go.');
  await tracker.app.settle();
  await tracker.logs('Resolve day');
  const entries = await tracker.entries();
  expect(entries).toHaveLength(past.length + 2);
  expect(entries.slice(0, past.length)).toEqual(past);
});

test('by touch, the sailing die saves a leg, and the ship fights and then stays in port', async () => {
  const tracker = await openTracker(STATIONS.replace('heading: NE,', 'heading: NE, port: true,'), { width: 360 });
  const tap = (name: string) => tracker.button(name).tap();
  const lines = tracker.root.getByRole('textbox', { name: /: die$/ });
  for (const name of ['Step by step', 'Next', 'Next']) await tap(name);
  for (const [line, face] of ['20', '6', '1', '1'].entries()) await lines.nth(line).fill(face);
  await tap('Next');
  await tracker.root.getByLabel("Add it to Oru's 12").tap();
  await tap('Roll the rest');
  await tracker.shows('result', '2 of 4 passed');
  await tracker.shows('spent', /sailing die/i);

  await tap('Log a draining encounter');
  await tracker.shows('aside', /draining encounter/i);
  await tap('Stay in port');
  await tracker.field('Days in port').fill('5');
  await tap('Roll the rest');
  await tracker.reads('Day', '7');
  await tracker.reads('Supplies', 'd12');
});

test('the captain takes position in place of inspiring', async () => {
  const tracker = await openTracker(STATIONS);
  await tracker.button('Step by step').click();
  await tracker.enter('');
  await tracker.root.getByLabel(/^Position/).check();
  await tracker.enter('', 20);
  await tracker.logs('Roll the rest');
  await tracker.shows('effects', 'upwind');
  expect(await tracker.text('effects')).not.toMatch(/sailing die/i);
});

test('the GM picks fog and a reef on a d100, and a carpenter saves a day', async () => {
  const crew = TRAVEL_DICE.replace('{ name: Oru }', "{ name: Oru, proficient: [carpenter's tools] }");
  const tracker = await openTracker(`${crew}\nhouse-rules: { travel-die: d100 }`);
  await tracker.button('Step by step').click();
  await tracker.enter('');
  for (const label of ['Fog', 'Reef']) {
    await tracker.root.getByRole('combobox', { name: /pick a row/ }).selectOption({ label });
    await tracker.button('Next').click();
  }
  expect(await tracker.root.getByRole('checkbox', { name: 'Oru' }).isChecked()).toBe(true);
  await tracker.logs('Next');
  await tracker.reads('To go', '13 days');
});
