import { expect, test } from 'vitest';
import { openTracker, STATIONS, TRAVEL_DICE } from './tracker-page';

test('stations sails from the first click to arrival', async () => {
  const tracker = await openTracker(STATIONS);
  await tracker.shows('odds', 'to hold the course');
  await tracker.shows('effects', 'Wind from W');
  await tracker.reads('Supplies', 'd12');
  await tracker.sailToTheEnd();
  await tracker.shows('status', 'Arrived');
});

test("the stations chart shows the next leg's wind", async () => {
  const tracker = await openTracker(STATIONS.replace('heading: SE,', 'heading: SE, wind: NE,'));
  const chart = tracker.root.locator('.voyage-chart');
  const arrows = (from: number) => chart.locator(`path[transform$="rotate(${from})"]`).count();
  await expect.poll(() => chart.textContent()).toContain('W wind');
  expect([await arrows(270), await arrows(45)]).toEqual([1, 0]);

  await tracker.play('', '', 20, 20, 20, 20);
  await expect.poll(() => chart.textContent()).toContain('NE wind');
  expect([await arrows(270), await arrows(45)]).toEqual([0, 1]);
});

test('a leg brings its encounter and benefits, and one is spent with a click', async () => {
  const tracker = await openTracker(STATIONS);
  await tracker.play('', '', 20, 20, 20, 20);
  expect(await tracker.root.locator('.voyage-result .voyage-markdown strong').innerText()).toBe('merrow');
  await tracker.shows('vitals', /\+2 temp/);
  await tracker.logs(tracker.root.getByRole('button', { name: /^Spend: .*sailing die/i }));
  await tracker.shows('spent', /sailing die.*Spent/is);
  expect(await tracker.entries()).toHaveLength(3);
});

test('at anchor the GM says how many days pass, and sets the supplies die', async () => {
  const tracker = await openTracker(STATIONS);
  await tracker.play('', '', 20, 20, 20, 20);
  const day = Number(await tracker.vital('Day'));
  await tracker.button('Drop anchor').click();
  await tracker.enter('soon');
  await tracker.shows('refusal', 'is not a number');
  await tracker.enter(3);
  await tracker.root.getByLabel('d20').check();
  await tracker.logs('Next');
  await tracker.reads('Supplies', 'd20');
  await tracker.reads('Day', String(day + 3));
});

test('a lost ship hides its position from the players until it finds its bearings', async () => {
  const tracker = await openTracker(STATIONS);
  await tracker.play('', '', 1, 1, 1, 1);
  await tracker.shows('status', 'Lost');
  await tracker.shows('effects', /The Teeth|Widow Bank/);

  await tracker.menu("Players' view");
  await tracker.reads('To go', '?');
  expect(await tracker.root.textContent()).not.toMatch(/The Teeth|Widow Bank|DC/);

  await tracker.play(20);
  await tracker.shows('status', 'Under way');
  expect(await tracker.vital('To go')).toMatch(/\d km/);
});

test('travel-dice sails from the first click to arrival', async () => {
  const tracker = await openTracker(TRAVEL_DICE);
  await tracker.reads('To go', '12 days');
  await tracker.sailToTheEnd();
  await tracker.shows('status', 'Arrived');
  await tracker.reads('To go', '0 days');
});

test('the players choose who goes on deck, and what befalls them waits for the GM', async () => {
  const tracker = await openTracker(TRAVEL_DICE);
  await tracker.button('Step by step').click();
  await tracker.enter(1, 10, 4);
  await tracker.shows('question', 'Who goes on deck');
  for (const key of ['Tab', 'Space', 'Enter']) await tracker.app.page.keyboard.press(key);
  await tracker.enter(2);
  await tracker.shows('alert', 'Oru is overboard.');

  await tracker.logs('Rescued: Oru');
  await tracker.shows('result', 'Oru was brought back aboard.');
  expect(await tracker.text('alert')).toBe('');
});
