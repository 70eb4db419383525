import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { addNote } from '../../src/voyage/engine/corrections';
import { BLOCKS, finished, lostAtSea, noteOf, planned, sailed } from '../review/voyages';
import { after } from '../voyage/playing';
import { violationsIn } from './axe';
import { openTracker, type TrackerPage } from './tracker-page';

const SALT_RUN = BLOCKS['crew-check'];

const openLogged = (block: string, voyage, options = {}, files = {}) =>
  openTracker(block, { height: 1600, ...options, files: { 'Voyage.md': noteOf(block, voyage), ...files } });

const days = (tracker: TrackerPage) => tracker.root.locator('.voyage-log-title strong').allInnerTexts();

/** The lettering that leaves the chart or runs into other lettering. */
const misplacedLettering = (chart: Locator) =>
  chart.evaluate((el) => {
    const frame = el.getBoundingClientRect();
    const texts = [...el.querySelectorAll('text')].map(
      (text) => [text.textContent, text.getBoundingClientRect()] as const,
    );
    const meets = (a: DOMRect, b: DOMRect) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return texts
      .filter(
        ([, box]) =>
          box.left < frame.left ||
          box.right > frame.right ||
          box.top < frame.top ||
          box.bottom > frame.bottom ||
          texts.some(([, other]) => meets(box, other)),
      )
      .map(([text]) => text);
  });

test.for([360, 900])('a crowded route is named without a collision on any day, at %i px', async (width) => {
  const names = ['WWW Mammoth Wharf', 'Isle', 'The Long Road to the Cape of Second Thoughts', '東の大きな島'];
  const legs = [20, 80, 140, 100, 30, 330, 280, 300, 250, 200].map(
    (heading, i) => `  - { to: ${names[i % 4]} ${i}, distance: ${60 + ((i * 37) % 90)}, heading: ${heading} }`,
  );
  const tracker = await openTracker(
    `from: Port Sable\nseed: a\ncrew: [{ name: Mira, role: captain }]\nhands: 8\nroute:\n${legs.join('\n')}`,
    { width },
  );
  const chart = tracker.root.locator('.voyage-chart');
  await expect
    .poll(() =>
      chart
        .locator('svg')
        .first()
        .evaluate((svg: SVGSVGElement) => svg.viewBox.baseVal.width - svg.clientWidth),
    )
    .toBe(0);
  const { height } = (await chart.boundingBox())!;
  for (let day = 0; day < 5; day++) {
    expect(await misplacedLettering(chart)).toEqual([]);
    expect(await chart.textContent()).toContain('Port Sable');
    expect((await chart.boundingBox())?.height).toBe(height);
    await tracker.logs('Resolve day');
  }
});

test('a tap on the chart shows the ship as it was, and a tap on open sea brings back the present', async () => {
  const tracker = await openLogged(SALT_RUN, await finished('crew-check'), { width: 360 });
  const chart = tracker.root.locator('.voyage-chart');
  await chart.locator('[data-sign=trouble]').tap({ force: true });
  await tracker.reads('Day', '9');
  expect(await chart.getAttribute('aria-label')).toContain('under way on day 9');
  await chart.tap({ position: { x: 12, y: 12 } });
  await tracker.reads('Day', '12');
});

test('the log is paged, filtered and picked from by keyboard, and a picked day stays where it was', async () => {
  const tracker = await openLogged(SALT_RUN, await finished('crew-check'), { height: 700 });
  await tracker.button('Log').click();
  expect((await days(tracker)).slice(0, 2)).toEqual(['Day 12', 'Day 11']);
  const row = tracker.root.locator('.voyage-log-row', { hasText: 'under the keel' });
  expect(await row.innerText()).toMatch(/Day 2[^]*27 December 1721/);

  await row.locator('.voyage-log-heading').focus();
  const top = (await row.boundingBox())!.y;
  await tracker.app.page.keyboard.press('Enter');
  await tracker.reads('Rations', '18 days');
  expect(await row.locator('.voyage-workings').innerText()).toContain('Weather');
  expect(Math.abs((await row.boundingBox())!.y - top)).toBeLessThan(2);

  await tracker.button('Older').click();
  expect(await days(tracker)).toEqual(['In port']);
  await tracker.field('Filter by kind of event').selectOption('Illness');
  await tracker.field('Filter by person').selectOption('Oru');
  expect(await days(tracker)).toEqual(['Day 9']);
  await tracker.field('Filter by kind of event').selectOption('Landfall');
  await tracker.shows('log', 'Nothing in the log matches.');
});

test('a log of 2,000 entries draws one page, and a filter reaches its oldest entry', async () => {
  const block =
    'distance: 900000 km\nship: { hull: 100000 }\nseed: far\ncrew: [{ name: Mira, role: captain, bonus: +30 }]\nhouse-rules: { group-dc: 1, weather-dice: 1d4 }';
  const tracker = await openLogged(block, sailed(after(await planned(block), addNote(0, 'A gull on the mast')), 1998));
  await tracker.button('Log').click();
  expect(await days(tracker)).toHaveLength(12);
  expect(await tracker.root.locator('.voyage-chart *').count()).toBeLessThan(30);
  await tracker.button('Older').click();
  expect((await days(tracker))[0]).toBe('Day 1986');
  await tracker.field('Filter by kind of event').selectOption('gm');
  await tracker.shows('log', 'A gull on the mast');
});

test("a long voyage's summary comes to name its worst day", async () => {
  const block = 'distance: 20000 km\nship: { hull: 9000 }\nseed: long\ncrew: [{ name: Mira, role: captain }]\nhands: 7';
  const tracker = await openLogged(block, sailed(await planned(block)));
  await tracker.shows('summary', /Arrived in 1\d\d days[^]*Worst day\s+Day \d+[^]*Saved the day/);
});

test('the log says which session note holds what', async () => {
  const voyage = sailed(await planned(SALT_RUN), 2);
  const tracker = await openLogged(
    SALT_RUN,
    voyage,
    { open: 'Session 2.md' },
    { 'Session 2.md': '\n```voyage\ncontinues: [[Voyage]]\n```\n' },
  );
  await tracker.logs('Resolve day');
  await tracker.button('Log').click();
  await tracker.shows('log', /In this note\s+Day 3[^]*In Voyage\s+Day 2/);
  await tracker.root.locator('.voyage-log').getByRole('link', { name: 'Voyage' }).click();
  await expect.poll(() => tracker.app.activePath()).toBe('Voyage.md');
});

test("players' view leaves a lost ship where it was last known, and says no more in the log", async () => {
  const tracker = await openLogged(BLOCKS.stations, await lostAtSea(1));
  const track = () => tracker.root.locator('[data-track]').getAttribute('d');
  await tracker.button('Log').click();
  expect(await track()).toContain('L');
  await tracker.root.locator('.voyage-log-heading').first().click();
  await tracker.shows('log', 'made good');
  await tracker.menu("Players' view");
  await expect.poll(track).not.toContain('L');
  await tracker.root.locator('.voyage-log-heading').first().click();
  expect(await tracker.text('log')).not.toMatch(/°|DC|Drift|made good/);
});

test("the voyage starts on the right pixel of the GM's map, at its scale", async () => {
  const image = '<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="500"/>';
  const block = `${SALT_RUN}\nmap: { image: [[Sea.svg]], start: [200, 400], scale: 2 }`;
  const voyage = sailed(await planned(SALT_RUN), 4);
  const tracker = await openLogged(block, voyage, {}, { 'Sea.svg': image });
  const shipOnMap = () =>
    tracker.root.locator('.voyage-chart').evaluate((chart) => {
      const map = chart.querySelector('image:not([filter])')!.getBoundingClientRect();
      const { e, f } = chart.querySelector<SVGPathElement>('[data-ship]')!.getScreenCTM()!;
      return { x: ((e - map.left) / map.width) * 1000, y: ((f - map.top) / map.height) * 500 };
    });
  const { x, y } = voyage.state.position;
  await expect.poll(shipOnMap).toEqual({ x: expect.closeTo(200 + x / 2, 0), y: expect.closeTo(400 - y / 2, 0) });
});

test('a finished voyage shows its summary and stores, passes axe, and prints the whole log without buttons', async () => {
  const tracker = await openLogged(SALT_RUN, await finished('crew-check'));
  const { app } = tracker;
  await tracker.shows('summary', /Arrived in 12 days, against 11 planned[^]*Hull 300 to 261/);
  await tracker.root
    .locator('.voyage-store-graph svg')
    .first()
    .click({ position: { x: 1, y: 20 } });
  await tracker.shows('summary', 'Hull 300 to 300');

  await tracker.button('Log').click();
  await tracker.root.locator('.voyage-log-heading').nth(3).click();
  for (const theme of ['dark', 'light'] as const) {
    await app.setTheme(theme);
    for (const part of ['chart', 'summary', 'log'])
      expect(await violationsIn(tracker.root.locator(`.voyage-${part}`))).toEqual([]);
  }

  const printed = await app.print();
  expect(await printed.locator('.voyage-log-row').count()).toBe(13);
  expect(await printed.locator('.voyage-chart').count()).toBe(1);
  expect(await printed.locator('button:visible, select:visible').count()).toBe(0);
});
