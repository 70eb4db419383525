import { expect, test } from 'vitest';
import { misfits, passesAxe } from './looks';
import { CREW_CHECK, openTracker } from './tracker-page';

const TRADER = `${CREW_CHECK}
stores:
  wool: 40 tons
  gold: { amount: 12500 gp, daily: -12 }
  water: { amount: 30 gallons, daily: -crew }
  morale: { amount: 2, min: -10, max: 10, low: 0 }
  powder: 12 kegs
  shot: { amount: 80, max: 120 }
  limes: { amount: 60, daily: -1d4 }
  frankincense: 3 chests
  rum: 9 casks
  canvas: 6 bolts
  pursuit: { amount: 4, daily: -1, secret: true }`;

test("the GM's own stores run down, warn, take the GM's word and keep their secrets", async () => {
  const tracker = await openTracker(TRADER);
  await tracker.logs('Resolve day');
  await tracker.reads('Gold', '12,488 gp');
  expect(await tracker.root.locator('.voyage-stores [data-tone=trouble] dt').allTextContents()).toEqual(['Water']);
  await tracker.shows('alert', 'Low on pursuit: 3.');

  await tracker.menu("GM's word");
  await tracker.field('Wool').fill('-10 tons');
  await tracker.field('Morale').fill('-5');
  await tracker.field('Pursuit (secret)').fill('6');
  await tracker.shows('preview', 'Wool −10, to 30 tons. Morale −5, low at −3. Pursuit +3, to 6.');
  await tracker.logs('Log it');
  await tracker.reads('Morale', '−3');

  await tracker.menu("Players' view");
  await expect.poll(() => tracker.root.textContent()).not.toMatch(/pursuit/i);
  await tracker.reads('Wool', '30 tons');
});

test.each([360, 900])('ten stores fit at %i px', { timeout: 120_000 }, async (width) => {
  const tracker = await openTracker(TRADER, { width, height: 1700 });
  const look = async (state) => {
    await passesAxe(tracker, `stores-${state}-${width}`);
    expect.soft(await misfits(tracker, width), state).toEqual([]);
  };
  await tracker.logs('Sail on');
  await tracker.logs('Resolve day');
  await tracker.button('Forecast').click();
  await tracker.root.locator('.voyage-forecast-progress .voyage-bar[data-full]').waitFor({ state: 'attached' });
  await look('forecast');
  await tracker.button('Forecast').click();
  await tracker.menu("GM's word");
  await look('word');
  await tracker.field('To go, in km').fill('0');
  await tracker.logs('Log it');
  await tracker.root.locator('.voyage-store-graphs').waitFor();
  await look('summary');
});
