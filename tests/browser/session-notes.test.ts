import { expect, test } from 'vitest';
import { CREW_CHECK, openTracker, TrackerPage } from './tracker-page';

async function pick(app, command, voyage) {
  await app.placeCursor();
  await app.command(command);
  await app.page.locator('.suggestion-item', { hasText: voyage }).click();
}

test('one voyage sails over a prep note and two session notes, one of them renamed on the way', async () => {
  const tracker = await openTracker(CREW_CHECK, {
    files: { 'Session 1.md': 'We met at eight.', 'Session 2.md': '', 'Session 3.md': '' },
  });
  const { app } = tracker;
  await tracker.logs('Resolve day');

  await app.open('Session 1.md');
  await pick(app, 'Continue a voyage in this note', 'Gull Rock run');
  await tracker.reads('Day', '1');
  await tracker.logs('Resolve day');
  await tracker.logs('Resolve day');
  expect(await app.read()).toContain('We met at eight.\n\n```voyage\ncontinues: [[Voyage]]\n```\n');

  await app.rename('Voyage.md', 'Prep/Crossing.md');
  await tracker.logs('Mend the link');
  expect(await app.read()).toContain('continues: [[Crossing]]');
  expect((await tracker.entries()).map(({ day }) => day)).toEqual([2, 3]);

  await app.open('Session 2.md');
  await pick(app, 'Continue a voyage in this note', 'Gull Rock run');
  await tracker.reads('Day', '3');
  await tracker.sailToTheEnd();
  expect((await tracker.entries())[0].day).toBe(4);
  const [days, hull] = [await tracker.vital('Day'), await tracker.vital('Hull')];

  await app.restart();
  const prep = new TrackerPage(app, await app.split({ path: 'Prep/Crossing.md' }));
  await prep.reads('Day', days);
  expect(await prep.root.innerText()).toContain('This voyage ended in Session 2.');
  for (const path of ['Prep/Crossing.md', 'Session 1.md'])
    expect(await app.read(path)).toContain('voyage-status: arrived');

  await app.closePane();
  await app.open('Session 3.md');
  await pick(app, 'Start a voyage after another', 'Gull Rock run');
  await tracker.reads('Day', '0');
  expect(await tracker.vital('Hull')).toBe(hull);
});

test('a tall tracker that is inserted has its buttons in view', async () => {
  const tracker = await openTracker(CREW_CHECK, { height: 700, files: { 'Session 1.md': '' } });
  for (const button of ['Resolve day', 'Resolve day']) await tracker.logs(button);
  for (const panel of ['Crew', 'Log']) await tracker.button(panel).click();
  await tracker.app.open('Session 1.md');
  await pick(tracker.app, 'Continue a voyage in this note', 'Gull Rock run');
  await tracker.shows('log', 'Day 2');
  await tracker.app.settle();
  const { y } = await tracker.root.locator('.voyage-header').boundingBox();
  expect(y).toBeGreaterThan(0);
  expect(y).toBeLessThan(350);
});
