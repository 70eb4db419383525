import { expect, test } from 'vitest';
import { misfits, passesAxe } from './looks';
import { CREW_CHECK, noteWith, openTracker } from './tracker-page';

test('an entry deleted by hand is told in words, repaired, and the repair undone, on a phone', async () => {
  const tracker = await openTracker(CREW_CHECK, { width: 360 });
  const { app } = tracker;
  for (let day = 0; day < 3; day++) await tracker.logs('Resolve day');
  const damaged = (await app.read()).replace(/ {6}- n: 3\n(?: {8}.*\n)*/, '');
  await app.write('Voyage.md', damaged);
  await tracker.shows('errors', 'Entry 3 is missing');
  await tracker.button('Go back to before the gap').click();
  await tracker.shows('quote', /^Removes:\nDay 3, in Voyage: /);
  expect(await misfits(tracker, 360)).toEqual([]);
  await passesAxe(tracker, 'repair-preview');
  await tracker.logs('Confirm');
  await tracker.reads('Day', '1');
  await passesAxe(tracker, 'repair-done');
  await tracker.logs('Undo the repair');
  expect(await app.read()).toBe(damaged);
});

test("days that an older copy overwrote are offered back in the players' view, and no click discards the offer", async () => {
  const tracker = await openTracker(CREW_CHECK);
  const { app } = tracker;
  await tracker.logs('Resolve day');
  const older = await app.read();
  for (let day = 0; day < 2; day++) await tracker.logs('Resolve day');
  await tracker.menu("Players' view");
  await app.write('Voyage.md', older);
  await tracker.shows('alert', 'lost 2 entries');
  await tracker.button('Resolve day').click({ force: true });
  await app.restart();
  await tracker.shows('alert', 'lost 2 entries');
  await passesAxe(tracker, 'lost-days');
  await tracker.logs('Put them back');
  await tracker.reads('Day', '3');
});

test('a session note whose properties break is named after a restart', async () => {
  const tracker = await openTracker(CREW_CHECK, { files: { 'S1.md': noteWith('continues: [[Voyage]]') } });
  const { app } = tracker;
  await app.open('S1.md');
  await tracker.logs('Resolve day');
  await app.open('Voyage.md');
  await app.write('S1.md', (await app.read('S1.md')).replace('---\n', '---\ntitle: Session 1: the storm\n'));
  await app.restart();
  await tracker.shows('errors', 'S1.md, line 2');
  await tracker.button('Put it in quotes').click();
  await tracker.button('Confirm').click();
  await tracker.reads('Day', '1');
});

test('a renamed ship keeps her hull, and her link is mended with a click', async () => {
  const block = CREW_CHECK.replace('ship: Sea Wren', 'ship: [[Sea Wren]]');
  const tracker = await openTracker(block, { files: { 'Sea Wren.md': '---\nhull: 500\n---\n' } });
  await tracker.logs('Resolve day');
  const hull = await tracker.vital('Hull');
  await tracker.app.rename('Sea Wren.md', 'Ships/Old Wren.md');
  await tracker.logs('Mend the link');
  expect(await tracker.app.read()).toContain('ship: [[Old Wren|Sea Wren]]');
  await tracker.reads('Hull', hull);
});
