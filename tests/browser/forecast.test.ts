import { expect, test } from 'vitest';
import { misfits, passesAxe } from './looks';
import { openEmptyNote } from './prep-page';
import { CREW_CHECK, noteWith, openTracker, STATIONS, TrackerPage, TRAVEL_DICE } from './tracker-page';

const ENDLESS = `${CREW_CHECK}\nhouse-rules: { weather-dice: 20 }`;

async function openForecast(block: string, options = {}): Promise<TrackerPage> {
  const tracker = await openTracker(block, { height: 1600, ...options });
  await tracker.button('Forecast').click();
  return tracker;
}

const finished = (tracker: TrackerPage, ending = 'from here') =>
  tracker.shows('forecast-progress', new RegExp(`^10,000 voyages.*${ending}`));
const titles = (tracker: TrackerPage) => tracker.root.locator('.voyage-forecast dt').allInnerTexts();
const figures = (tracker: TrackerPage) => tracker.text('forecast-figures');

/** Waits for a reading to hold still over several of the forecast's reports, as it never does while the work goes on. */
const comesToRest = ({ app }: TrackerPage, read: () => Promise<unknown>) =>
  expect
    .poll(async () => {
      const before = await read();
      await app.page.waitForTimeout(500);
      return (await read()) === before;
    })
    .toBe(true);

const DAYS = ['Likely arrival', 'Late arrival'];
const SHOWN = [
  {
    name: 'crew-check',
    block: CREW_CHECK,
    rule: ['weather-dice', '2d6+8'],
    shown: [...DAYS, 'Rations to pack', 'Likely damage', 'A wreck', 'Running out', 'Illness', 'Someone adrift'],
  },
  {
    name: 'stations',
    block: STATIONS,
    rule: ['points-of-sail', '{ broad reach: 0.5 }'],
    shown: [...DAYS, 'Supplies left', 'Getting lost', 'Running out'],
  },
  {
    name: 'travel-dice',
    block: TRAVEL_DICE,
    rule: ['quiet-journey', 'day'],
    shown: [...DAYS, 'Rations to pack', 'A halt', 'Running out', 'Illness'],
  },
];

test.for(SHOWN.flatMap((one) => [360, 900].map((width) => ({ ...one, width }))))(
  '$name shows what can happen, and tries a house rule, at $width px',
  async ({ name, block, rule: [key, value], shown, width }) => {
    const tracker = await openForecast(block, { width });
    const { app } = tracker;
    await finished(tracker);
    expect(await titles(tracker)).toEqual(shown);
    await tracker.field('House rule').selectOption(key);
    await tracker.field('Tries the value').fill(value);
    await finished(tracker, 'with your changes');
    expect(await figures(tracker)).toContain('was ');
    expect(await app.read()).toBe(noteWith(block));

    await passesAxe(tracker, `forecast-${name}-${width}`);
    expect(await misfits(tracker, width)).toEqual([]);
    expect(await tracker.root.locator('.voyage-forecast').evaluate((el) => el.scrollWidth - el.clientWidth)).toBe(0);
  },
);

test('the histogram names the earliest, median and late days of arrival', async () => {
  // Ten fair days and two delays: 24% arrive on day 10, 36% on day 11, 16% on day 12 and 24% on day 13.
  const tracker = await openForecast(`distance: 1500 km
crew: [{ name: Mira, role: captain, bonus: +20 }]
house-rules: { weather-dice: 5, group-dc: 1 }
events:
  - { day: 1, chance: 60%, text: Ice., days: 1 }
  - { day: 3, chance: 40%, text: Fog., days: 2 }`);
  await finished(tracker);
  await tracker.root.locator('.voyage-histogram').hover();
  expect(await tracker.root.locator('.voyage-histogram > title').textContent()).toBe(
    'The day of arrival: 10 at the earliest, median 11, 90th percentile 13',
  );
  expect(await figures(tracker)).toMatch(/Likely arrival\s+Day 11\b.*Late arrival\s+Day 13\b/is);
});

test('a voyage just made from an empty note has a forecast', async () => {
  const prep = await openEmptyNote();
  await prep.insert();
  await prep.create();
  await prep.button('Forecast').click();
  await finished(prep);
  expect(await figures(prep)).toMatch(/Likely arrival\s+Day \d+/i);
  expect(await prep.entries()).toEqual([]);
});

test('a duty that is tried shows the difference that assigning it then shows', async () => {
  const tracker = await openForecast(CREW_CHECK);
  await finished(tracker);
  const usual = await figures(tracker);
  await tracker.field('Sailor').selectOption('Oru');
  await tracker.field('Tries the duty').selectOption('passenger');
  await finished(tracker, 'with your changes');
  const tried = await figures(tracker);
  expect(tried).toContain('was ');
  expect(await tracker.entries()).toEqual([]);

  await tracker.button('Reset').click();
  await expect.poll(() => figures(tracker)).toBe(usual);
  await tracker.button('Crew').click();
  await tracker.field('Duty of Oru').selectOption('passenger');
  await expect.poll(() => figures(tracker)).toBe(tried);

  await tracker.logs('Resolve day');
  await finished(tracker);
  expect(await figures(tracker)).not.toContain('was ');
});

test('editing the block shows the difference, and a value that will not do says why', async () => {
  const tracker = await openForecast(CREW_CHECK);
  await finished(tracker);
  await tracker.app.replace('hands: 4', 'hands: 1');
  await tracker.shows('forecast-figures', /Day 13 was 12/);
  await tracker.field('Tries the value').fill('stormy');
  await tracker.shows('what-if', /"stormy" is not a dice expression/);
});

test('what is being tried is listed, and a value that will not do leaves the rest in force', async () => {
  const tracker = await openForecast(CREW_CHECK, { width: 360 });
  await finished(tracker);
  await tracker.field('Sailor').selectOption('Oru');
  await tracker.field('Tries the duty').selectOption('passenger');
  await tracker.field('House rule').selectOption('group-dc');
  await tracker.field('Tries the value').fill('25');
  await finished(tracker, 'with your changes');
  const tried = await figures(tracker);

  await tracker.field('House rule').selectOption('weather-dice');
  await tracker.field('Tries the value').fill('stormy');
  await tracker.shows('what-if', /"stormy" is not a dice expression/);
  await finished(tracker, 'with your changes');
  expect(await figures(tracker)).toBe(tried);
  await tracker.shows('tried', /Oru: Passenger\s+group-dc: 25\s+weather-dice: stormy\s+Left out/);
  await passesAxe(tracker, 'what-if');
  expect(await misfits(tracker, 360)).toEqual([]);

  await tracker.button('Stop trying group-dc: 25').click();
  await tracker.shows('tried', /Passenger\s+weather-dice/);
  await finished(tracker, 'with your changes');
  expect(await figures(tracker)).not.toBe(tried);
});

test('a long forecast says that runs do not finish, and can be cancelled', async () => {
  const tracker = await openForecast(ENDLESS.replace('1500 km', '9000 km'));
  await tracker.shows('forecast', /100% of the voyages had not ended after 1,000 more days/);
  await tracker.button('Cancel').click();
  await tracker.shows('forecast-progress', /^Stopped at/);
  await comesToRest(tracker, () => tracker.text('forecast-progress'));
  expect(await tracker.text('forecast-progress')).toMatch(/^Stopped at/);
  await tracker.button('Run again').click();
  await tracker.shows('forecast-progress', /^[\d,]+ of 10,000/);
});

async function turnPluginOff({ app, root }: TrackerPage): Promise<void> {
  await app.page.evaluate(() => host.plugin.unload());
  expect(await root.count()).toBe(0);
}

test.each([
  ['closing the panel', (tracker: TrackerPage) => tracker.button('Forecast').click()],
  ['turning the plugin off', turnPluginOff],
])('%s stops the work', async (_, stop) => {
  const tracker = await openForecast(ENDLESS);
  const { page } = tracker.app;
  await page.evaluate(`{
    const post = MessagePort.prototype.postMessage;
    globalThis.slices = 0;
    MessagePort.prototype.postMessage = function (message) { slices++; post.call(this, message); };
  }`);
  await expect.poll(() => page.evaluate('slices')).toBeGreaterThan(10);
  await stop(tracker);
  await comesToRest(tracker, () => page.evaluate('slices'));
});

test('it runs in a pop-out window, and is kept from the players', async () => {
  const { app } = await openTracker(CREW_CHECK);
  const popped = new TrackerPage(app, (await app.popOut()).locator('body'));
  await popped.button('Forecast').click();
  await finished(popped);
  await app.command('players-view');
  await expect.poll(() => popped.root.getByText('Forecast').count()).toBe(0);
});
