import { expect, test } from 'vitest';
import { CREW_CHECK, openTracker } from './tracker-page';

test('a click on the tracker closes the More menu', async () => {
  const tracker = await openTracker(CREW_CHECK);
  const menu = tracker.app.page.locator('.menu');
  await tracker.button('More').click();
  await menu.waitFor();
  await tracker.root.locator('.voyage-name').click();
  expect(await menu.count()).toBe(0);
});

test('Reading view is told when a panel closes, and not when one opens', async () => {
  const tracker = await openTracker(CREW_CHECK, { mode: 'reading' });
  const resizes = async () => Number(await tracker.app.pane().getAttribute('data-resizes'));
  await tracker.app.settle();
  const before = await resizes();
  await tracker.button('Crew').click();
  await tracker.app.settle();
  expect(await resizes()).toBe(before);
  await tracker.button('Crew').click();
  await expect.poll(resizes).toBe(before + 1);
});

test('Properties shows a label in place of the log', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.logs('Resolve day');
  const value = tracker.app.page.locator('[data-property-key=voyage-log] .metadata-property-value');
  expect([await value.textContent(), await value.innerText()]).toEqual([expect.stringContaining('"entries"'), '']);
  expect(await value.evaluate((el) => getComputedStyle(el, '::after').content)).toContain('The log');
});
