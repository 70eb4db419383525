// Follows docs/own-rules.md as a GM would, and checks what the page says of each step.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findBlocks } from '../src/note/block';
import { findFences } from '../src/note/markdown/fences';
import { bodyLines } from '../src/note/markdown/note-lines';
import { sailOn } from '../src/voyage/engine/steps';
import { ownActionId } from '../src/voyage/model/own-actions';
import { projectVoyage } from '../src/voyage/players/projection';
import { notesIn } from './manual';
import { after, step } from './voyage/playing';
import { last, open, storesOf } from './voyage/tables/tables';

const page = readFileSync('docs/own-rules.md', 'utf8');
const steps = page.split(/^## (?=\d\. |The finished note)/m).slice(1, -1);
const blocksIn = (text) => findBlocks(text).map(({ source }) => source);

/** The note after so many steps. Rows without a heading go to Each day, where they replace the first step's row. */
function noteAfter(count) {
  const [start, ...added] = findFences(bodyLines(steps.slice(0, count).join('')))
    .map(({ source }) => source.trim())
    .filter((source) => !source.startsWith('rules:'));
  const rows = added.filter((source) => source.startsWith('|'));
  const eachDay = rows.length ? start.replace(/.*$/, rows.join('\n')) : start;
  return [eachDay, ...added.filter((source) => source.startsWith('#'))].join('\n\n');
}

const openAfter = (count, edit = (block) => block) =>
  open(edit(blocksIn(steps.slice(0, count).join('')).at(-1)), { 'My rules': noteAfter(count) });

const milesOf = (voyage) => Math.round(voyage.state.position.x / 1.609344);
const QUIET = { 'own:Wind': [3, 3], 'own:chance': [3, 10], 'own:check:Oru': [20] };
const day = (rolls = {}, orders = {}) => step({ ...QUIET, ...rolls }, orders);
const sight = (face, rolls = {}) => day({ 'own:chance': [1], 'own:Sights': [face], ...rolls });
const days = (count) => Array(count).fill(day());

describe('the guide to your own rules', () => {
  test('adds up to its finished note', () => {
    expect(noteAfter(steps.length)).toBe(notesIn(page)['My rules.md'].trim());
  });

  test('1: sails the pace, unless the ship has a speed', async () => {
    const voyage = after(await openAfter(1), step());
    expect([milesOf(voyage), last(voyage).aloud]).toEqual([60, 'The ship sails on.']);
    expect(milesOf(after(await openAfter(1, (block) => `${block}\nship: { speed: 48 miles }`), step()))).toBe(48);
  });

  test.each([
    [[1, 1], 'Calm', 0, 300],
    [[5, 5], 'Fresh wind', 90, 300],
    [[6, 6], 'Gale', 30, 294],
  ])('2: a wind of %j', async (faces, ...expected) => {
    const voyage = after(await openAfter(2), step({ 'own:Wind': faces, 'own:hull': [1, 2, 3] }));
    expect([last(voyage).title, milesOf(voyage), voyage.state.hull]).toEqual(expected);
  });

  test('3: counts whales, loses a day, and halts for a secret', async () => {
    const start = await openAfter(3);
    expect(last(after(start, sight(1, { 'own:dice': [2, 3] }))).aloud).toContain('5 whales');
    expect(last(after(start, sight(3))).outcome.days).toBe(2);
    const halted = after(start, sight(4));
    expect([halted.state.status, last(halted).event]).toEqual(['halted', expect.stringContaining('serpent')]);
    expect(JSON.stringify(projectVoyage(halted).entries)).not.toContain('serpent');
  });

  test('4: goes off course when the navigator fails, or there is none', async () => {
    const start = await openAfter(4);
    const lost = after(start, day({ 'own:check:Oru': [5] }));
    expect(last(lost)).toMatchObject({ event: 'Oru misreads the stars.', aloud: 'She leans to a steady breeze.' });
    const passed = after(start, day({ 'own:check:Oru': [6] }));
    const unmanned = after(await openAfter(4, (block) => block.replace('navigator', 'crew')), day());
    expect([lost, passed, unmanned].map(({ state }) => state.position.y !== 0)).toEqual([true, false, true]);
  });

  test('5: drinks the water, then loses heart, and mutinies on the day that morale falls to -3', async () => {
    const start = await openAfter(5, (block) => block.replace('900', '9000'));
    expect(storesOf(after(start, day())).water).toBe(142);
    const dry = after(start, ...days(19));
    expect(storesOf(dry)).toMatchObject({ water: 0, morale: 3 });
    const mutiny = after(dry, ...days(3));
    expect([storesOf(mutiny).morale, mutiny.state.status]).toEqual([-3, 'halted']);
  });

  test('6: sails past the island, or spends a day finding water', async () => {
    const start = await openAfter(6);
    const rolls = { 'own:chance': [3, 1], 'own:check:Mira': [20], 'own:check:Oru': [20, 20] };
    const pick = (own) => storesOf(after(start, day(rolls, { choices: { own } })));
    expect(pick('Sail past')).toMatchObject({ water: 142, morale: 2 });
    expect(pick('Go ashore')).toMatchObject({ water: 150 + 50 - 16, morale: 3 });
  });

  test('7: offers each action only while it holds, and takes no time', async () => {
    const route = 'route: [{ to: Isle, distance: 60 miles, port: true }, { distance: 9000 miles }]';
    const start = await openAfter(7, (block) => block.replace(/distance: .*/, route));
    const [fill, speak] = ['Fill the casks', 'Make a speech'].map((title) =>
      step({ 'own:check:Mira': [8] }, { action: ownActionId(title) }),
    );
    for (const action of [fill, speak]) expect(() => after(start, action)).toThrow();
    const filled = after(start, day(), fill);
    expect([storesOf(filled).water, last(filled).day]).toEqual([150, 1]);
    expect(storesOf(after(filled, ...days(21), speak)).morale).toBe(1);
  });
});

describe("the guide's storms", () => {
  const block = blocksIn(page).at(-1);
  const Storms = notesIn(page)['Storms.md'];
  const atSea = async () => after(await open(block, { Storms }), step({ 'own:chance': [1] }));
  const storm = ([mira, tam, hands], rolls = {}) =>
    step({
      'own:chance': [1],
      'own:storm': [2],
      'own:danger': [4],
      'own:check:Mira': [mira],
      'own:check:Tam': [tam],
      'own:check:The hands': [hands],
      ...rolls,
    });

  test('spare the coast, last their days at one DC, and count the successes', async () => {
    const voyage = after(await atSea(), storm([9, 11, 12]), storm([9, 11, 10]), step({ 'own:chance': [8] }));
    expect(voyage.entries.slice(1).map(({ title }) => title)).toEqual(['Fair', 'Ridden out', 'Battered', 'Fair']);
    expect(storesOf(voyage)).toMatchObject({ drill: 3, storm: 0, danger: 14 });
  });

  test('give each hand a chance to be lost, and harm the hull once', async () => {
    const rolls = { 'own:chance': [1, 10, ...Array(9).fill(11)], 'own:hull': Array(6).fill(1) };
    const swept = after(await atSea(), storm([1, 1, 1], rolls));
    expect([last(swept).outcome.fate, swept.state.hull]).toEqual([[['Hand 1', 'adrift']], 294]);
  });

  test('stop Sail on when they begin, even if they do no harm', async () => {
    const skilled = await open(block.replace(/\+\d/g, '+20'), { Storms: Storms.replace('drill | 2', 'drill | 20') });
    const voyage = after(skilled, sailOn);
    expect(last(voyage)).toMatchObject({ title: 'Ridden out', aloud: expect.stringContaining('The sky turns black.') });
  });
});
