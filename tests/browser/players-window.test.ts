import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { violationsIn } from './axe';
import { CREW_CHECK, noteWith, openTracker, type TrackerPage, TRAVEL_DICE } from './tracker-page';

const SECRETS = `${CREW_CHECK}
stores: { wool: 40 tons, doom: { amount: 3, daily: 1, secret: true } }
events:
  - { day: 1, text: A stowaway hides in the hold. }
  - { day: 2, text: A **white whale** breaches. }`;

const TABLES = `## Days

| When | Read aloud | What happens |
|---|---|---|
| day 1 | A sail stands out of the haze. | She is a pirate. \`dice: [[#The ambush]]\` |

## The ambush

| Choice | Read aloud |
|---|---|
| Keep away | She drops astern. |
| Hail her | She runs out her guns. \`check: captain, DC 17\` |
`;

async function openWindow(tracker: TrackerPage): Promise<Locator> {
  const opened = tracker.app.page.waitForEvent('popup');
  await tracker.menu("Open the players' window");
  return (await opened).locator('.voyage-window');
}

const shows = (root: Locator, text: string | RegExp) => expect.poll(() => root.innerText()).toMatch(text);

test('three days are played with the window open in a pop-out, and one event is revealed', async () => {
  const tracker = await openTracker(SECRETS);
  const root = await openWindow(tracker);
  await shows(root, /Gull Rock run[^]*Ready to sail/);

  for (const day of [1, 2, 3]) {
    await tracker.logs('Resolve day');
    await shows(root, `Day ${day} · `);
    await shows(root, await tracker.text('story'));
    expect(await root.innerHTML()).not.toMatch(/stowaway|whale|doom|DC|tide turns/i);
    if (day !== 2) continue;
    await tracker.logs('Reveal: A **white whale** breaches.');
    await shows(root, 'A white whale breaches.');
    await tracker.shows('revealed', 'Revealed');
    await tracker.logs('Undo');
    await expect.poll(() => root.innerText()).not.toContain('whale');
    await tracker.logs('Redo');
    await shows(root, 'A white whale breaches.');
  }
  await shows(root, /Wool\s+40 tons[^]*Mira\s+Captain[^]*4 hands/i);
  expect(await root.locator('button, input, select').count()).toBe(0);
  expect((await root.locator('.voyage-chart > svg').boundingBox())?.height).toBeGreaterThan(300);
  expect(await violationsIn(root)).toEqual([]);
  expect((await tracker.entries()).filter(({ reveals }) => reveals)).toMatchObject([{ kind: 'note', day: 2 }]);

  await tracker.menu("Write the ship's log");
  await tracker.app.page.getByLabel("Players' edition").check();
  await tracker.app.page.getByRole('button', { name: 'Write into this note' }).click();
  await expect.poll(() => tracker.app.read()).toContain("## Ship's log");
  const log = (await tracker.app.read()).split("## Ship's log")[1];
  expect(log).toContain('> A **white whale** breaches.');
  expect(log).not.toContain('stowaway');
});

test('it follows play into a session note, through edits and renames, and not to a voyage that is only opened', async () => {
  const tracker = await openTracker(SECRETS, {
    files: { 'Prep.md': noteWith(TRAVEL_DICE), 'Session.md': noteWith('continues: "[[Voyage]]"') },
  });
  const { app } = tracker;
  await app.open('Voyage.md');
  await tracker.logs('Resolve day');
  const root = await openWindow(tracker);
  await app.replace('ship: Sea Wren', 'ship: Albatross');
  await shows(root, 'Albatross');
  await app.replace('hands: 4', 'hands: 4\nevnets: Bel is the spy');
  await shows(root, /Albatross[^]*Waiting for the GM/);
  expect(await root.innerHTML()).not.toMatch(/spy|evnets/);
  await app.replace('\nevnets: Bel is the spy', '');
  await app.settle();

  await app.open('Prep.md');
  await tracker.shows('name', 'To the Far Isles');
  await shows(root, 'Gull Rock run');

  await app.open('Session.md');
  await tracker.logs('Resolve day');
  await app.rename('Session.md', 'Session 2.md');
  await app.settle();
  await tracker.button('Log').click();
  const earlier = await app.read('Voyage.md');
  await tracker.logs('Reveal: A stowaway hides in the hold.');
  await shows(root, /Day 2 · [^]*Day 1\s+A stowaway hides/);
  expect(await app.read('Voyage.md')).toBe(earlier);

  await app.open('Prep.md');
  await tracker.logs('Roll travel');
  await shows(root, 'To the Far Isles');
});

test('a waiting choice shows what was read aloud and its options, and none of the rest', async () => {
  const tracker = await openTracker(`${CREW_CHECK}\nevents: "[[Tables#Days]]"`, { files: { 'Tables.md': TABLES } });
  const root = await openWindow(tracker);
  await tracker.button('Resolve day').click();
  await shows(root, /A sail stands out[^]*What do you do\?\s+Keep away\s+Hail her/);
  await tracker.shows('step', 'She is a pirate');
  expect(await root.innerHTML()).not.toMatch(/pirate|ambush|guns|astern/i);
  await tracker.button('Hail her').click();
  await shows(root, /A sail stands out[^]*She runs out her guns\.\s+Chose: Hail her/);
  expect(await root.innerText()).not.toMatch(/pirate|Keep away|DC|Ready to sail/);
  await tracker.logs('Roll the rest');
  await shows(root, /Day 1 · [^]*She runs out her guns/);
  expect(await root.innerHTML()).not.toMatch(/pirate|What do you do/);
});

test("the window and the players' view are the same for two voyages that differ only in secrets", async () => {
  async function drawn(block: string, note?: string): Promise<string[]> {
    const tracker = await openTracker(block);
    await tracker.logs('Resolve day');
    if (note) {
      await tracker.menu('Add a note');
      await tracker.field('Note').fill(note);
      await tracker.logs('Log it');
    }
    await tracker.logs('Resolve day');
    await tracker.menu("Players' view");
    for (const panel of ['Crew', 'Log']) await tracker.button(panel).click();
    await tracker.menu("GM's word");
    const root = await openWindow(tracker);
    await shows(root, 'Day 2 · ');
    return [await tracker.root.innerText(), await root.innerText()];
  }
  expect(await drawn(SECRETS, 'Bel is the spy')).toEqual(await drawn(`${CREW_CHECK}\nstores: { wool: 40 tons }`));
});

test('it waits for a voyage to be played, and knows which that was after a restart', async () => {
  const tracker = await openTracker(CREW_CHECK, { width: 360, files: { 'Other.md': 'No voyage here.' } });
  const { app } = tracker;
  const root = app.page.locator('.voyage-window');
  await app.open('Other.md');
  await app.command("Open the players' window");
  await shows(root, 'once it is played');
  await app.open('Voyage.md');
  await app.command('Resolve day');
  await shows(root, 'Day 1 · ');

  await app.open('Other.md');
  await app.restart();
  await app.command("Open the players' window");
  await app.command("Open the players' window");
  await shows(root, 'Day 1 · ');
  expect(await root.count()).toBe(1);
});
