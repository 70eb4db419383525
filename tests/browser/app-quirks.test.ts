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

test('a theme that restyles bare elements changes nothing in the tracker', async () => {
  const themeCss = `
    body progress { width: 220px !important; accent-color: red; }
    body .markdown-rendered li::before { content: '◆'; color: red; }
    body .markdown-rendered :is(ul, ol, li, table, th, td, hr, h3, h4) { margin: 9px; padding: 9px; border: 1px solid red; }`;
  const pictures = [];
  for (const css of ['', themeCss]) {
    const tracker = await openTracker(CREW_CHECK, { themeCss: css, height: 2000 });
    await tracker.logs('Resolve day');
    for (const panel of ['Log', 'Crew', 'Every roll']) await tracker.button(panel).first().click();
    await tracker.app.page.mouse.move(0, 0);
    await tracker.app.settle();
    pictures.push(await tracker.root.screenshot({ animations: 'disabled' }));
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
});
