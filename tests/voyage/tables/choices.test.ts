import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findBlocks } from '../../../src/note/block';
import { logDraft, newDraft, playDraft, replayDraft, withAnswer } from '../../../src/voyage/engine/draft';
import { playStep, resolve, rollAfresh, sailOn } from '../../../src/voyage/engine/steps';
import { chanceOf, forecastOf } from '../../../src/voyage/forecast/forecast';
import { meanOf } from '../../../src/voyage/forecast/tally';
import { tableTextOf } from '../../../src/voyage/narration/table-lines';
import { AutoRoller } from '../../../src/voyage/rolling/auto-roller';
import { projectVoyage } from '../../../src/voyage/players/projection';
import { notesIn } from '../../manual';
import { after, narrate, step } from '../playing';
import { afterRow, days, FAIR, grid, last, legs, open, storesOf, when, withEvents } from './tables';

const Sail = grid(
  'Choice | When | Read aloud | Notes',
  'Bribe | gold > 500 | | ',
  '**Flee** | | She drops astern. | ',
  'Hail her | | `gold: +7` | A spy.',
);
const sighting = () =>
  withEvents(grid('When | Read aloud | GM', 'day 3 | **A sail.** To windward. `dice: [[Sail]]` | Pirates.'), FAIR, {
    Sail,
  });
const hail = step({}, { choices: { own: 'Hail her' } });

describe('a choice', () => {
  test('stops Sail on and Resolve before its step is logged', async () => {
    const start = await sighting();
    const voyage = after(start, sailOn);
    const { add, waiting } = resolve({ stopsAtChoice: true })(voyage);
    expect([voyage.state.steps, add, sailOn(voyage).add, sailOn(start).waiting]).toEqual([2, [], [], waiting]);

    const { records, current } = playDraft(voyage, { ...newDraft(voyage), ...waiting });
    expect(records[current].question.options.map(({ id }) => id)).toEqual(['Flee', 'Hail her']);
    expect(records[current].messages).toMatchObject([{ text: '**A sail.** To windward.', secret: false }]);
  });

  test('goes to the first row offered, or to the one picked', async () => {
    const voyage = days(await sighting(), 2);
    expect(last(days(voyage, 1))).toMatchObject({
      title: 'A sail',
      aloud: 'To windward. She drops astern.',
      picked: 'Flee',
    });
    expect(storesOf(after(voyage, hail)).gold).toBe(107);
  });

  test('is kept by a replay, can be changed in it, and is asked again when rolled afresh', async () => {
    const voyage = after(days(await sighting(), 2), hail);
    const draft = replayDraft(voyage);
    expect(last(after(voyage, logDraft(draft)))).toEqual(last(voyage));
    const fled = after(voyage, logDraft(withAnswer(draft, 'choice 1 own:choice:Sail', { picked: ['Flee'] })));
    expect([last(fled).picked, last(fled).replaced[0].picked]).toEqual(['Flee', 'Hail her']);
    expect(rollAfresh(voyage)).toMatchObject({ drop: 0, add: [], waiting: { replay: true, take: 1 } });
  });
});

describe('players', () => {
  test("read the title, what is read aloud and their choice, and none of the GM's words", async () => {
    const voyage = after(days(await sighting(), 2), hail);
    const { title, chips } = narrate(voyage, true);
    expect([title, tableTextOf(last(projectVoyage(voyage))), last(voyage).event]).toEqual([
      'A sail',
      'To windward.',
      'A spy. · Pirates.',
    ]);
    expect(chips.map(({ text }) => text)).toContain('Chose: Hail her');
  });

  test('keep a title that begins a sentence', async () => {
    const voyage = days(
      await withEvents(grid('When | Read aloud', 'always | **A `dice: [[T]]` sail** looms.'), FAIR, { T: '- red' }),
      1,
    );
    expect(last(voyage)).toMatchObject({ title: 'A red sail', aloud: '**A red sail** looms.', event: undefined });
  });
});

describe("Dice Roller's calls", () => {
  const tables = {
    A: '- red',
    B: `${grid('Colour | Bird', 'Red | Gull', ' | Tern')}\n^b`,
    C: grid('Roll | x', '2 | low', '3-4 | high'),
  };

  test.each([
    ['A `dice: [[A]]` sail, `dice: [](A.md)\\|nodice` again', 'A red sail, red again'],
    ['`dice: [[B^b]]|Colour`', 'Red'],
    ['`dice: [[B^b]]\\|xy\\|form`', 'Tern'],
    ['`dice: [[B^b]]`', '**Bird:** Tern'],
    ['`dice: [[C]]\\|lookup=1d3+1`', 'high'],
    ['`dice: 3d[[A]]`; `dice: 2d1[[A]]`', 'red, red, red; red, red'],
    ['`dice:2d1+1\\|noform\\|avg\\|text(9)` at `dice:1d20+5\\|text(+5)`', '3 at +5'],
    ['`dice-mod: 2d1 x 10`', '20'],
  ])('%s gives %s', async (cell, text) => {
    const rolls = cell.includes('Colour') ? {} : { 'own:b': [2], 'own:C': [2] };
    expect(last(await afterRow(cell, rolls, FAIR, tables)).event).toBe(text);
  });

  test("keep the labels and the order of format 1, where a row's dice came before its table's", async () => {
    const voyage = await open(`${FAIR}\nevents: [{ table: [[T]] }]`, {
      T: '- `dice: [[U]]` and `dice: 1d4+1d4`',
      U: '- `dice: 1d8`',
    });
    const { event, rolls } = last(after(voyage, step({ 'event:1:dice': [1, 2, 8] })));
    expect(event).toBe('8 and 3');
    expect(rolls).toContain('event:1=1; event:1:dice=1 2 typed; event:1=1; event:1:dice=8 typed');
  });
});

test('a foreseen encounter is seen up to its check, and keeps its dice', async () => {
  const T = grid(
    'd2 | Event | Pass | Fail',
    '1 | Gulls',
    '2 | `dice: 1d6` rocks. `check: captain, DC 40` Crash. | | `gold: -1d1`',
  );
  const warned = after(await open(legs('encounter: [[T]]'), { T }), step({ encounter: [2], 'encounter:dice': [4] }));
  expect([warned.state.marks.get('foreseen'), storesOf(warned).gold]).toEqual(['4 rocks.', 100]);
  const met = after(warned, step({ encounter: [1], 'encounter:dice': [1] }));
  expect([last(met).event, storesOf(met).gold, met.state.marks.has('foreseen-rolls')]).toEqual([
    '4 rocks. Crash.',
    99,
    false,
  ]);
});

describe('the forecast', () => {
  test('plays the first choice, and makes no words', async () => {
    const voyage = await withEvents(when('always | Words `dice: [[C]]`'), FAIR, {
      C: grid('Choice | x', 'Pay | `gold: -3`', 'No | '),
    });
    expect(meanOf(forecastOf(voyage, 5).stores[0].ends)).toBe(70);
    expect(playStep(voyage, voyage.state, new AutoRoller(() => 1), {}).report).toBeUndefined();
  });

  test('uses the real rations where a row reads them', async () => {
    expect(chanceOf(forecastOf(await withEvents(when('rations < 5 | `halt`')), 5), 'halted')).toBe(1);
  });
});

test("the manual's first example plays step by step as it does in one click, and meets each of its rows", async () => {
  const page = readFileSync('docs/tables.md', 'utf8');
  const start = await open(findBlocks(page)[0].source, { 'Life at sea': notesIn(page)['Life at sea.md'] });
  const told = [];
  for (let seed = 0; seed < 10; seed++)
    for (let voyage = { ...start, seed: String(seed) }; voyage.state.steps < 8 && voyage.state.hull;) {
      const stepped = after(voyage, logDraft(newDraft(voyage)));
      voyage = days(voyage, 1);
      expect(last(stepped)).toEqual(last(voyage));
      told.push(tableTextOf(last(voyage)));
    }
  for (const words of ['Pay day.', ' dolphins', 'Oru finds the channel.', 'She drops astern.'])
    expect(told.join()).toContain(words);
});
