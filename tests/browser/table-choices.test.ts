import { expect, test } from 'vitest';
import { ACTION, CHOICE, ODD_KEYS, ODD_TABLES, STORE } from '../voyage/tables/odd-names';
import { misfits, passesAxe } from './looks';
import { CREW_CHECK, openTracker } from './tracker-page';

const BLOCK = `${CREW_CHECK}
house-rules: { weather-dice: 5, group-dc: 1 }
stores: { gold: 50 gp }
events: [[Sea#Each day]]`;

const SEA = `## Each day

| When | For the GM | Read aloud |
|---|---|---|
| day 1 | She is a *pirate*. | **A sail.** A brig alters course towards you. \`dice: [[#Brig]]\` |
| day 4 | | She is back. \`dice: [[#Brig]]\` |

## Brig

| Choice | Read aloud | Pass | Fail |
|---|---|---|---|
| Keep away | She drops astern. \`speed: 50% for 2 days\` | | |
| Hail her | You come within a cable. \`check: captain, DC 17\` | She pays for news. \`gold: +10\` | \`hull: -5\` |
| Run out the <b>guns</b> and wait for her to come alongside in her own time | \`dice: [[#Guns]]\` | | |

## Guns

| Choice | Read aloud |
|---|---|
| Fire | Smoke. |
`;

const openSea = (options = {}) => openTracker(BLOCK, { ...options, files: { 'Sea.md': SEA } });

test('a choice stops the day, keeps its secrets, and leads to a check with typed dice', async () => {
  const tracker = await openSea();
  const unplayed = await tracker.app.read();
  await tracker.button('Resolve day').click();
  await tracker.shows('step', /A brig alters course.*She is a pirate.*What do you do\?.*<b>guns<\/b>/s);
  expect([await tracker.app.read(), await tracker.focused()]).toEqual([unplayed, 'Keep away']);

  await tracker.menu("Players' view");
  await expect.poll(() => tracker.text('step')).not.toMatch(/pirate/);
  await tracker.button('Hail her').click();
  await tracker.shows('step', 'You come within a cable.');
  await tracker.enter(20);
  await tracker.reads('Gold', '60 gp');
  await tracker.shows('result', /A sail.*within a cable.*Chose: Hail her/s);
  expect(await tracker.root.textContent()).not.toMatch(/pirate|pays for news|DC/);
  expect((await tracker.entries()).at(-1)).toMatchObject({
    title: 'A sail',
    picked: 'Hail her',
    rolls: expect.stringContaining('20 typed'),
  });

  await tracker.logs('Sail on');
  await tracker.shows('step', 'She is back.');
  expect((await tracker.entries()).at(-1).day).toBe(3);
});

test('Roll the rest stops at each choice', async () => {
  const tracker = await openSea();
  await tracker.button('Step by step').click();
  await tracker.button('Roll the rest').click();
  await tracker.root.getByRole('button', { name: /^Run out/ }).click();
  await tracker.logs('Fire');
  await tracker.shows('result', 'Smoke.');
});

test('the names of stores, actions and choices stay text', async () => {
  const block = `${CREW_CHECK}\nhouse-rules: { weather-dice: 5, group-dc: 1 }\n${ODD_KEYS}`;
  const tracker = await openTracker(block, { files: { 'Sea.md': ODD_TABLES } });
  for (const button of ['Resolve day', ACTION]) {
    await tracker.button(button).click();
    await tracker.button(CHOICE).click();
    await tracker.logs('Roll the rest');
  }
  await tracker.button('Log').click();
  for (const name of [ACTION, CHOICE, STORE]) expect(await tracker.text('result')).toContain(name);
  await tracker.reads(STORE, '7 jars');
  expect(await tracker.root.locator('img, b, mark').count()).toBe(0);
});

test.each([360, 900])('a choice fits at %i px', { timeout: 120_000 }, async (width) => {
  const tracker = await openSea({ width, height: 1400 });
  const look = async (state) => {
    await passesAxe(tracker, `choice-${state}-${width}`);
    expect.soft(await misfits(tracker, width), state).toEqual([]);
  };
  await tracker.button('Resolve day').click();
  await tracker.button('Keep away').waitFor();
  await look('waiting');
  await tracker.logs('Keep away');
  await look('made');
});
