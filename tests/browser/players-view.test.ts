import { expect, test } from 'vitest';
import { CREW_CHECK, noteWith, openTracker, STATIONS, type TrackerPage, TRAVEL_DICE } from './tracker-page';

async function openForPlayers(block: string): Promise<TrackerPage> {
  const tracker = await openTracker(block);
  await tracker.menu("Players' view");
  return tracker;
}

const lastRolls = async (tracker: TrackerPage): Promise<string> => String((await tracker.entries()).at(-1)?.rolls);

test('the first number typed is the first check, and Back never stops at the weather', async () => {
  const tracker = await openForPlayers(CREW_CHECK);
  await tracker.button('Step by step').click();
  await tracker.enter(3);
  await tracker.button('Back').click();
  expect(await tracker.focused()).toBe('Mira, captain: die');
  expect(await tracker.button('Back').isDisabled()).toBe(true);

  await tracker.enter(20, 20, 20, 20);
  await tracker.reads('Day', '1');
  expect(await lastRolls(tracker)).toMatch(/weather=\d \d \d\W+check:Mira=20 typed/);
});

test('a ship gets lost without a pause for where it ends up', async () => {
  const tracker = await openForPlayers(STATIONS);
  await tracker.button('Step by step').click();
  // The supplies, the captain's action, four checks, and the supplies twice more.
  await tracker.enter(12, '', 1, 1, 1, 1, 12, 12);
  await tracker.shows('status', 'Lost');
  expect(await lastRolls(tracker)).toContain('drift=');
});

test("the GM's d4 stands if it was typed before the switch, and is rolled if it was refused", async () => {
  const tracker = await openTracker(TRAVEL_DICE);
  for (const [typed, rolled] of [
    [3, /chaos=3 typed/],
    [9, /chaos=[1-4](?! typed)/],
  ] as const) {
    await tracker.button('Step by step').click();
    await tracker.enter(typed);
    await tracker.menu("Players' view");
    expect(await tracker.root.textContent()).not.toContain('d4');
    await tracker.field('The travel die').fill('4');
    await tracker.logs('Next');
    expect(await lastRolls(tracker)).toMatch(rolled);
    await tracker.button("Players' view").click();
    await tracker.logs('Undo');
  }
});

test('a half-written note leaves the screen, and is kept', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.menu('Add a note');
  await tracker.field('Note').fill('Bel is the spy');
  await tracker.menu("Players' view");
  await expect.poll(() => tracker.field('Note').count()).toBe(0);
  await tracker.button("Players' view").click();
  await tracker.menu('Add a note');
  expect(await tracker.field('Note').inputValue()).toBe('Bel is the spy');
});

test("the ship's log starts on the players' edition", async () => {
  const tracker = await openForPlayers(CREW_CHECK);
  await tracker.logs('Resolve day');
  await tracker.menu("Write the ship's log");
  expect(await tracker.app.page.getByLabel("Players' edition").isChecked()).toBe(true);
});

test.each([0, 1])("a slip in the block after %i days does not show the GM's text", async (days) => {
  const tracker = await openForPlayers(CREW_CHECK);
  if (days) await tracker.logs('Resolve day');
  await tracker.app.replace('hands: 4', 'hands: 4\nevnets: [{ day: 3, text: Bel is the spy }]');
  await tracker.shows('errors', '1 thing to mend');
  expect(await tracker.root.textContent()).not.toContain('spy');
  await tracker.button('Show here').click();
  await tracker.shows('errors', 'Bel is the spy');
});

test('the switch holds through a new name, the next voyage, a session note and a restart', async () => {
  const tracker = await openForPlayers(CREW_CHECK);
  const { app } = tracker;
  await app.replace('Gull Rock run', 'The second run');
  await tracker.shows('name', 'The second run');
  expect(await tracker.button("Players' view").count()).toBe(1);

  await app.write('Prep.md', noteWith(`${STATIONS}\nevnets: Bel is the spy`));
  await app.write('Session.md', noteWith('continues: "[[Prep]]"'));
  await app.write('Next.md', noteWith(TRAVEL_DICE));
  await app.open('Session.md');
  await tracker.shows('errors', "hidden in the players' view");
  expect(await tracker.root.textContent()).not.toMatch(/spy|evnets/);

  await app.open('Next.md');
  await app.restart();
  await tracker.button("Players' view").click();
  await tracker.shows('switches', 'Forecast');
});

test('lost days can be put back, and their preview waits to be asked for', async () => {
  const tracker = await openTracker(CREW_CHECK);
  const { app } = tracker;
  await tracker.logs('Resolve day');
  await tracker.logs('Resolve day');
  const forked = await app.read();
  await tracker.logs('Undo');
  await tracker.menu('Add a note');
  await tracker.field('Note').fill('Bel is the spy');
  await tracker.logs('Log it');
  await tracker.menu("Players' view");
  await app.write('Voyage.md', forked);
  await tracker.button('Put them back').click();
  await tracker.button('Confirm').waitFor();
  expect(await tracker.root.textContent()).not.toContain('spy');
  await tracker.button('Show here').click();
  await tracker.shows('quote', 'Bel is the spy');
});
