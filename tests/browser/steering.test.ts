import { expect, test } from 'vitest';
import { misfits, passesAxe } from './looks';
import { COAST } from './prep-page';
import { openTracker, STATIONS, TRAVEL_DICE } from './tracker-page';

const PHONE = 360;

const TRADER = `name: The wool run
from: Port Sable
route:
  - { to: Seaton, distance: 200 km, heading: E, port: true }
  - { to: Skerry, distance: 250 km, heading: SE, port: true }
  - { to: Gull Rock, distance: 300 km, heading: E, port: true }
rations: 12
stores: { wool: 40 tons, gold: 500 gp }
house-rules: { weather-dice: 1d1+4, group-dc: 1 }
crew:
  - { name: Mira, role: captain, bonus: +5 }
  - { name: Oru, role: navigator, bonus: +6 }
  - { name: Bel, role: cook, bonus: +3 }`;

async function looksRight(tracker, name, width = PHONE) {
  await passesAxe(tracker, `steering-${name}`);
  expect(await misfits(tracker, width)).toEqual([]);
}

async function continueIn({ app }, path) {
  await app.open(path);
  await app.placeCursor();
  await app.command('Continue a voyage in this note');
  await app.page.locator('.suggestion-item', { hasText: 'The wool run' }).click();
}

async function fillRow(tracker, title, values) {
  const row = tracker.root.getByRole('group', { name: title, exact: true });
  for (const [name, value] of Object.entries(values)) await row.getByRole('textbox', { name, exact: true }).fill(value);
}

const tick = (tracker, list, name) =>
  tracker.root.getByRole('group', { name: list }).getByRole('checkbox', { name }).check();

test('a three-port trading voyage runs over two session notes on a phone, and the block is never opened', async () => {
  const files = { 'Session 1.md': '', 'Session 2.md': '' };
  const tracker = await openTracker(TRADER, { width: PHONE, height: 2700, files });
  const { app } = tracker;
  const prep = await app.read();

  await continueIn(tracker, 'Session 1.md');
  await tracker.reads('Day', '0');
  await tracker.logs('Sail on');
  await tracker.reads('Day', '2');
  await tracker.shows('result', 'at Seaton.');
  await tracker.menu("GM's word");
  await tracker.field('Hull').fill('-30');
  await tracker.tickBox('Oru').check();
  await tracker.field('Lasting exhaustion').selectOption('2');
  await tracker.logs('Log it');
  await looksRight(tracker, 'in-port');

  const logged = (await tracker.entries()).length;
  await tracker.button('Port call').click();
  await tracker.field('Days ashore').fill('2');
  await tracker.button('Sell').click();
  await fillRow(tracker, 'Sell wool', { Amount: '50', 'Price of one': '12' });
  await tracker.shows('refusal', 'Wool: 10 tons short');
  await fillRow(tracker, 'Sell wool', { Amount: '20' });
  await tracker.shows('port-row', 'for 240 gp');
  await tracker.button('Repair').click();
  await fillRow(tracker, 'Repair', { 'Price of one': '2' });
  await tracker.button('Restock').click();
  await tick(tracker, 'Cured', 'Oru');
  await tracker.button('Someone leaves').click();
  await tick(tracker, 'Leaves the ship', 'Bel');
  await tracker.button('Someone joins').click();
  await tracker.field('Name').fill('Pip');
  await tracker.field('Role').selectOption('cook');
  await tracker.field('Bonus').fill('+4');
  await looksRight(tracker, 'port-call');
  await tracker.logs('Log it');
  expect((await tracker.entries()).slice(logged)).toMatchObject([
    { day: 4, hull: 30, rations: 2, stores: 'wool=-20; gold=180', exhaustion: 'Oru=-2', fate: 'Bel=ashore' },
  ]);
  await tracker.logs('Resolve day');

  await continueIn(tracker, 'Session 2.md');
  await tracker.reads('Day', '5');
  await tracker.button('Change course').click();
  await tracker.field('Name').fill('Wreck Isle');
  await tracker.field('Distance, in km').fill('300');
  await tracker.field('Heading').fill('NE');
  await tracker.field('Reason').fill('A rumour of salvage');
  await tracker.shows('preview', /916 km to go\.\sLikely 7 days\. On arrival: .*rations for 4 days/);
  await looksRight(tracker, 'course');
  await tracker.logs('Log it');
  expect(await tracker.root.locator('[data-given-up]').count()).toBe(1);
  await looksRight(tracker, 'diverted');
  for (const port of ['Wreck Isle', 'Skerry']) {
    await tracker.logs('Sail on');
    await tracker.shows('result', `at ${port}.`);
  }
  await tracker.logs('Sail on');
  await tracker.shows('status', 'Arrived');
  await tracker.reads('Day', '12');

  await app.command('Port call');
  await tracker.button('Sell').click();
  await fillRow(tracker, 'Sell wool', { Amount: '20', 'Price of one': '15' });
  await tracker.logs('Log it');
  await tracker.shows('result', 'Sold 20 tons of wool for 300 gp.');
  await tracker.shows('aside', /^We made a short call at Gull Rock/m);
  await tracker.reads('Gold', '980 gp');
  expect((await tracker.entries())[1].checks).toMatch(/^Mira=\d+; Oru=\d+; Pip=\d+$/);
  await looksRight(tracker, 'arrived');
  expect((await app.read('Voyage.md')).endsWith(prep)).toBe(true);
}, 120_000);

test("a click on the GM's map picks a point or a place", async () => {
  const block = `${TRADER}\nmap: { image: [[Coast.svg]], start: [100, 200], scale: 1 }`;
  const tracker = await openTracker(block, { height: 1200, files: { 'Coast.svg': COAST } });
  await tracker.logs('Resolve day');
  await tracker.app.command('Change course');
  const chart = tracker.root.locator('.voyage-course-chart .voyage-chart');
  const clickAt = async (x, y) => {
    const spot = await chart.locator('image[transform]').evaluate(
      (image: SVGImageElement, pixel) => {
        return new DOMPoint(...pixel).matrixTransform(image.getScreenCTM()).toJSON();
      },
      [x, y],
    );
    await tracker.app.page.mouse.click(spot.x, spot.y);
  };

  await clickAt(250, 100);
  await expect.poll(() => tracker.field('Heading').inputValue()).toMatch(/^(N|[12]|35[89])$/);
  expect(Math.abs(Number(await tracker.field('Distance, in km').inputValue()) - 100)).toBeLessThan(4);
  await looksRight(tracker, 'map', 900);
  await clickAt(480, 375);
  await tracker.shows('preview', 'gave up Seaton, and made for Skerry');
  await tracker.logs('Log it');
  await tracker.logs('Undo');
  await tracker.reads('To go', '600 km');
});

test('a stop is skipped, and an edit of the route then asks which holds', async () => {
  const tracker = await openTracker(STATIONS, { width: PHONE, height: 1300 });
  await tracker.button('Change course').click();
  await tracker.field('Decision').selectOption('Skip a stop');
  await tracker.field('Stop').selectOption('Saltmere');
  await tracker.logs('Log it');
  await tracker.shows('result', 'pass Saltmere by');

  await tracker.app.write('Voyage.md', (await tracker.app.read()).replace('distance: 200 km', 'distance: 300 km'));
  await tracker.shows('alert', 'Which holds?');
  await looksRight(tracker, 'question');
  await tracker.logs("Follow the block's route");
  await tracker.reads('To go', '720 km');
});

test('a voyage counted in days takes a destination and days, and turns back', async () => {
  const tracker = await openTracker(TRAVEL_DICE, { width: PHONE, height: 1200 });
  await tracker.play(1, 3);
  await tracker.menu('Change course');
  await tracker.field('Destination').fill('Saltmere');
  await tracker.field('Days away').fill('4');
  await looksRight(tracker, 'days');
  await tracker.logs('Log it');
  await tracker.reads('To go', '4 days');
  await tracker.app.command('Turn back');
  await tracker.logs('Log it');
  await tracker.shows('result', 'turned back for Port Sable');
  await tracker.reads('To go', '1 day');
});
