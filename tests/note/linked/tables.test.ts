import { describe, expect, it } from 'vitest';
import { printDice } from '../../../src/dice/expression';
import { readSetup } from '../../../src/note/block';
import { BASE, CREW, lines, mistakesOf, notesOf, reading, setupOf } from '../block/reading';

const rolling = (link: string): string => `${BASE}events:\n  - table: [[${link}]]`;
const calledBy = (event) => event?.table ?? event?.parts?.map(calledBy).find(Boolean);
const tableOf = async (note: string, link = 'Seas') =>
  calledBy((await setupOf(rolling(link), { 'Seas.md': note })).events[0]);
const grid = (header: string, ...rows: string[]): string =>
  lines(`| ${header} |`, '| --- | :-: |', ...rows.map((row) => `| ${row} |`));

async function summary(note: string, link?: string): Promise<string> {
  const table = await tableOf(note, link);
  return `${table && printDice(table.roll)}: ${table?.rows.map(({ from, to, title }) => `${from}..${to} ${title}`).join(', ')}`;
}

describe('a table', () => {
  it.each([
    [grid('dice: 1d4 | Event', '4 | b', ' | ', '1 – 3 | a'), '1d4: 1..3 a, 4..4 b'],
    [grid('`dice: d%` | Event', '01—90 | a', '91-00 | b'), '1d100: 1..90 a, 91..100 b'],
    [grid('dice: 1d6 - 3 | Event', '−2--1 | a', '0 | b', '1+ | '), '1d6-3: -2..-1 a, 0..0 b, 1..3 '],
    [grid('**2d4** | Event', '3 or less | a', '4, 8 | b', '5 to 7 | c'), '2d4: 2..3 a, 4..4 b, 5..7 c, 8..8 b'],
    [grid('Sea events | ', 'd2 | Event', '1 | a', '2 | b'), '1d2: 1..1 a, 2..2 b'],
    [
      grid('Roll | Name | Notes', '1-2 | [[A\\|a]] | x \\| y', '3 | [[B|b]] | '),
      '1d3: 1..2 [[A|a]] · x | y, 3..3 [[B|b]]',
    ],
    [grid('Event', 'a', '2 sharks'), '1d2: 1..1 a, 2..2 2 sharks'],
    ['d2 | Event\r\n--|--\r\n1 | a\r\n2 | b\r\n', '1d2: 1..1 a, 2..2 b'],
    ['> [!note] Seas\n> |d2|Event|\n> |-|-|\n> |1|a|\n> |2|b|', '1d2: 1..1 a, 2..2 b'],
    ['---\ntags:\n  - x\n---\n# Seas\n- a\n\t- more\n-\n\n- b', '1d2: 1..1 a\n\t- more, 2..2 b'],
    ['1. a\n2. b\n\n```\n- code\n```', '1d2: 1..1 a, 2..2 b'],
    ['- 1-5: a\n- 6: b', '1d6: 1..5 a, 6..6 b'],
    [grid('Result (2d4) | Event', '2-5 | a', '6+ | b'), '2d4: 2..5 a, 6..8 b'],
    [grid('W6 | Event', '≤ 2 | a', '3-6 | b'), '1d6: 1..2 a, 3..6 b'],
    [grid('`dice: d2\\|nodice` | Event', '1 | a', '— | never', ' | Deep water', '2 | b'), '1d2: 1..1 a, 2..2 b'],
    [grid('dice: d2 | Event', ' | a', ' | b'), '1d2: 1..1 a, 2..2 b'],
    [grid('Roll | Event', '01-50 | a', '51-00 | b'), '1d100: 1..50 a, 51..100 b'],
    [grid(' | ', 'Roll | Event', '1-3 | a', '4 | b'), '1d4: 1..3 a, 4..4 b'],
    [grid('Seas | ', '2D2 result | Event', '2-3 | a', '4 | b'), '2d2: 2..3 a, 4..4 b'],
    [grid('d2 | Event', '**By day** | ', '1 | a', '2 | b', '*See page 12. | '), '1d2: 1..1 a, 2..2 b'],
    ['**Seas** | 2d2 | Event |\n|-|-|\n| 2-3 | a |\n| 4 | b |', '2d2: 2..3 a, 4..4 b'],
    ['2d2 | Event |\n|-|-|\n| 2-3 | a |\n| 4 | b |', '2d2: 2..3 a, 4..4 b'],
  ])('is read from %j', async (note, expected) => {
    expect(await summary(note)).toBe(expected);
  });

  it.each([
    ['Seas^one', 'a'],
    ['Seas#^Two', 'b'],
    ['Seas#Deep water', 'b'],
    ['Seas#^list', 'c'],
  ])('is found by [[%s]]', async (link, text) => {
    const note = lines(grid('x', 'a'), '^one', '## Deep water', grid('x', 'b'), '', '^two', '## More', '- c ^list');
    expect(await summary(note, link)).toBe(`1d1: 1..1 ${text}`);
  });

  it.each([
    [grid('d6 | x', '1-2 | a', '4-6 | b'), /line 4: The row for 4 to 6 leaves a gap before it. Add a row for 3/],
    [grid('d6 | x', '1-4 | a', '4-6 | b'), /line 4: The row for 4 to 6 overlaps another at 4/],
    [grid('d6 | x', '1-4 | a'), /line 3: .*Add a row for 5 to 6/],
    [grid('d6 | x', '1-7 | a'), /line 3: .*outside 1d6/],
    [grid('d6 | x', 'one | a'), /line 3: "one" is not a roll/],
    [grid('d6 | x', '1-5 | a', 'six | '), /line 3: .*Add a row for 6/],
    [grid('dice: hull | x', '1-5 | a', 'over 5 | '), /line 4: "over 5" is not a roll/],
    [grid('Roll | x', '1-5 | a', 'else | '), /line 4: "else" is not a roll/],
    [grid('Roll | x', '2-12 | a'), /line 1: .*dice: 2d6/],
    [grid('dice: lots | x', '1 | a'), /line 1: .*"lots" is not a store.*dice: 2d6/],
    [grid('3d6 + modifier | x', '1-25 | a'), /line 1: .*"modifier" is not a store/],
    [grid('Total | x', '4 or lower | a', '5-8 | b', '9+ | c'), /line 1: This table does not say what is rolled/],
    [grid('Roll | x', '1-8 | a', '9+ | b'), /line 1: This table does not say what is rolled/],
    [grid('dice: hull | x', '3 or less | a', '5+ | b'), /line 4: The row for 5 or more leaves a gap/],
    [grid('d1 | x | Hull', '1 | a | a lot'), /line 3: "a lot" is not an amount/],
    [grid('d1 | x | Days lost', '1 | a | -1'), /line 3: "-1" could mean either way/],
    [grid('d6 | x'), /line 1: This table has 0 rows/],
    ['- a\n'.repeat(1001), /1,001 rows/],
    ['Nothing here.', /^Block, line 5: There is no table/],
    [lines(grid('x', 'a'), '', grid('x', 'b')), /^Block, line 5: .*several/],
    ['- a\n- `dice: [[Seas]]`', /^Seas.md, line 2: .*calling itself/],
    ['- `dice: [[Gone]]`', /^Seas.md, line 1: There is no note/],
  ])('is refused, by its row, for %j', async (note, message) => {
    expect(await mistakesOf(rolling('Seas'), { 'Seas.md': note })).toEqual([expect.stringMatching(message)]);
  });
});

describe('tables that call tables', () => {
  const chain = (levels: number) =>
    Object.fromEntries(
      Array.from({ length: levels }, (_, level) => [
        `T${level}.md`,
        level === levels - 1 ? '- End' : `- On \`dice: [[T${level + 1}]]\`\n`.repeat(20),
      ]),
    );

  it('go ten levels deep, each read once', async () => {
    const notes = notesOf(chain(10));
    const reads: string[] = [];
    const read = await readSetup(rolling('T0'), {
      path: 'Session.md',
      notes: { ...notes, read: (path) => (reads.push(path), notes.read(path)) },
    });
    const [first, second] = calledBy(read.setup.events[0]).rows.map(calledBy);
    expect([reads.length, first.name]).toEqual([10, 'T1']);
    expect(first).toBe(second);
  });

  it('may stand inside a cell, as ttrpg-convert-cli writes them', async () => {
    const inner = ['| dice: d4 | Bird |', '|--|--|', '| 1-3 | Gull |', '| 4 | Tern |', '^birds'];
    const cell = ['**Wings**', '', '`dice: [](Seas.md#^birds)`', '', ...inner].join('<br />');
    const note = grid('dice: d2 | Sight', `1 | ${cell}`, '2 | Fog');
    expect(await summary(note)).toBe('1d2: 1..1 **Wings** `dice: [](Seas.md#^birds)`, 2..2 Fog');
    expect(await summary(note, 'Seas#^birds')).toBe('1d4: 1..3 Gull, 4..4 Tern');
  });

  it('may be called between double backticks, but not from a span that is quoted', async () => {
    const { rows } = await tableOf('- ``dice: [[#^b]]``\n- `` `dice: [[#^b]]` ``\n^a\n\n- Gull ^b', 'Seas#^a');
    expect(rows.map((row) => calledBy(row)?.name)).toEqual(['b', undefined]);
  });

  it('go no deeper, whichever is read first', async () => {
    for (const source of [rolling('T0'), `${rolling('T5')}\n  - table: [[T0]]`])
      expect((await mistakesOf(source, chain(11)))[0]).toMatch(/T0 → T1 → .* → T10 .*limit of 10 levels/);
  });
});

describe("a leg's encounter", () => {
  const files = {
    'Seas.md': grid('d1 | x', '1 | a'),
    'List.md': '# List\n- a',
    'Kraken.md': 'Huge.\n- Tentacles\n\n' + grid('Str | Dex', '30 | 11'),
  };

  it.each([
    ['[[Seas]]', 'Seas', 'Seas'],
    ['[[List]]', 'List', 'List'],
    ['Fog, then `dice: [[Seas]]`', 'Fog, then `dice: [[Seas]]`', 'Seas'],
    ['[[Kraken]]', '[[Kraken]]', undefined],
    ['[[Unwritten]]', '[[Unwritten]]', undefined],
    ['`encounter: 3: Goblin`', '`encounter: 3: Goblin`', undefined],
  ])('may be %s', async (typed, text, table) => {
    const { route } = await setupOf(`rules: stations\n${CREW}route:\n  - distance: 9\n    encounter: ${typed}`, files);
    expect([route[0]?.encounter?.title, calledBy(route[0]?.encounter)?.name]).toEqual([text, table]);
  });

  it("stands beside the rule set's own tables", async () => {
    const { tables } = await setupOf(`rules: stations\n${BASE}tables: { Meals: [[List]] }`, files);
    expect(Object.keys(tables)).toEqual(['meals']);
  });
});

it.each([
  ['dice: 2d6 sharks', [3]],
  ['`dice: 1` ray `with`dice: 2d6` sharks', [3]],
  ['`dice: 2d6` sharks, 1d4 rays and `dice: 4d6kh3` eels', []],
])('warns of dice that a stray backtick leaves unrolled in "%s"', async (cell, warnedLines) => {
  const { warnings } = await reading(rolling('Seas'), { 'Seas.md': grid('d1 | x', `1 | ${cell}`) });
  expect(warnings.map(({ line }) => line)).toEqual(warnedLines);
});
