import { expect, test } from 'vitest';
import { findOpenSpan, spanCompletions } from '../../../src/note/linked/span-completions';
import { readTableAt, tableContextOf, tryTable } from '../../../src/note/linked/try-table';
import { days, FAIR, grid, IN_DAYS, open, when } from '../../voyage/tables/tables';
import { notesOf } from '../block/reading';

async function offered(line, block = FAIR) {
  const span = findOpenSpan(line);
  const found = span && spanCompletions(span, tableContextOf(await open(block)));
  return found && !found.isFinished ? found.items.map(({ text }) => span.slice(0, found.from) + text) : [];
}

test.each([
  ['| `h', ['hull: ', 'halt']],
  ['| `MO', ['morale: ']],
  ['| `gold: +1` then `sp', ['speed: ']],
  ['| `sp', [], IN_DAYS],
  ['| `gold: +1` sp', []],
  ['| `halt', []],
  ['| `for: o', ['for: Oru']],
  ['| `for: be', []],
  ['| `check: be', ['check: best']],
  ['| `check: cook, Con s', ['check: cook, Con save']],
  ['| `check: cook, Nature or ath', ['check: cook, Nature or Athletics']],
  ['| `check: cook, DC 10 + mo', ['check: cook, DC 10 + morale']],
  ['| `gold: -2 * cr', ['gold: -2 * crew']],
  ['| `gold: +2 g', []],
  ['| `dice: [[Sea - mo', []],
  ['| `encounter: go', []],
])('%s completes to %j', async (line, expected, block) => {
  expect(await offered(line, block)).toEqual(expected);
});

const NOTE = `Prose.\n\n## Sights\n${grid('d2 | What', '1 | `gold: +5`', '2 | `dice: [[#Brig]]`')}

## Brig\n${grid('Choice | What', 'Hail | Hailed.', 'Flee | Fled.')}

## Each day\n${when('gold > 50 | Rich.', 'otherwise | Poor.')}`;

const tableAt = (voyage, line) => readTableAt(voyage, notesOf({ 'Sea.md': NOTE }), 'Sea.md', line);

test('trying a table meets each of its rows and choices', async () => {
  const voyage = await open(FAIR);
  const table = await tableAt(voyage, 6);
  const trials = Array.from({ length: 30 }, (_, seed) => tryTable(voyage, table, String(seed)));
  const results = trials.map(
    ({ entry, narration }) => `${narration.title}: ${narration.chips[0].text} ${entry.event ?? ''}`,
  );
  expect(new Set(results)).toEqual(
    new Set(['Sights: Gold +5 ', 'Sights: Chose: Hail Hailed.', 'Sights: Chose: Flee Fled.']),
  );
});

test('it is tried as the voyage stands, or as it began once it is over', async () => {
  const voyage = await open(FAIR.replace('100 gp', '{ amount: 100, daily: -20 }'));
  const table = await tableAt(voyage, 16);
  expect([0, 3, 10].map((count) => tryTable(days(voyage, count), table).entry.event)).toEqual([
    'Rich.',
    'Poor.',
    'Rich.',
  ]);
});

test('a line without a table says so', async () => {
  await expect(tableAt(await open(FAIR), 1)).rejects.toThrow('no table or list on this line');
});
