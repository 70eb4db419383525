import { describe, expect, test } from 'vitest';
import { FAIR, grid, IN_DAYS, legs, mistakesIn, when } from '../../voyage/tables/tables';
import { mistakesOf } from '../block/reading';

test.each([
  ['moral < 0 | x', /"moral" is not a store.*Did you mean morale/],
  ['materials = 0 | x', /"materials" is not a store that is tracked/],
  ['sometimes | x', /"sometimes" is not a condition\. Write it like/],
  ['7 in 6 | x', /from 0 to 6/],
  ['month is May | x', /Add departs/],
  ['month is Mai | x', /Did you mean May/, `${FAIR}\ndeparts: 1 May`],
  [' | `hul: -4`', /"hul" is not a store\. Did you mean hull/],
  [' | `sped: 50%`', /Did you mean speed/],
  [' | `hull: 4`', /Write hull: \+4 or hull: -4/],
  [' | `hull: -4 for 2 days`', /does not wear off/],
  [' | `dice: 1d4 + moral`', /Did you mean morale/],
  [' | `days: +1001`', /limit of 1,000/],
  [' | `speed: 1001%`', /limit of 1,000/],
  [' | `speed: -50%`', /takes no sign/],
  [' | `speed: 50%`', /counted in days has no speed/, IN_DAYS],
  [' | `rations: -1`', /stations does not count rations/, legs()],
  [' | `exhaustion: +2 for 2 days`', /is one level/],
  [' | `check: navigator`', /is not a check\. Write who, what and the DC/],
  [' | `check: navigater, DC 5`', /Did you mean navigator/],
  [' | `check: best, Survivl, DC 5`', /Did you mean survival/],
  [' | `check: best, DC 5` | `check: best, DC 5`', /cannot stand under Pass or Fail/],
  [' | `for: best`', /Only a check/],
])('the row "%s" is named with its cause and fix', async (row, message, block = FAIR) => {
  const [mistake, another] = await mistakesIn(when('always | Fine', row), block);
  expect([mistake, another]).toEqual([expect.stringMatching(message), undefined]);
  expect(mistake).toMatch(/^Events\.md, line 4: /);
});

test.each([
  [grid('Choice | x', 'Run | a', 'Run | b'), /T\.md, line 4: There are two choices called "Run"/],
  [grid('Choice | x', 'Pay `gold: -1` | a'), /T\.md, line 3: The first cell of a choice/],
  [grid('d1 | Colour', '1 | a'), /the column "Color".*Did you mean Colour/, '\\|Color'],
])('a called table is refused: %j', async (T, message, flags = '') => {
  expect(await mistakesIn(when(` | \`dice: [[T]]${flags}\``), FAIR, { T })).toEqual([expect.stringMatching(message)]);
});

test('events takes a link only to a When table, and keys only for stores', async () => {
  expect(await mistakesIn('- Gulls')).toEqual([expect.stringMatching(/Events is not When.*table: \[\[Events\]\]/)]);
  expect(await mistakesOf(`${FAIR}\nevents: [{ day: 1, golt: 5 }]`)).toEqual([
    expect.stringMatching(/Did you mean gold/),
  ]);
  expect(await mistakesOf(`${FAIR}\nevents: [{ day: 1, txt: a }]`)).toEqual([
    expect.stringMatching(/Did you mean text/),
  ]);
});

describe('limits name the chain', () => {
  const through = (A, B) => mistakesIn(when(' | `dice: [[A]]`'), FAIR, { A: `- ${A}`, B: `- ${B}` });

  test.each([
    ['`dice: [[B]]`', '`dice: [[A]]`', /calling itself: Events → A → B → A\./],
    ['`dice: 10d100[[B]]`', 'x', /A → B could go past the limit of 1,000 rows/],
    ['`for: everyone` `dice: 6[[B]]`', '`hull: -1000d4`', /A → B could go past the limit of 10,000 dice/],
    ['`dice: 100[[B]]`', 'é'.repeat(501), /A → B could go past the limit of 100,000 bytes/],
  ])('%s', async (A, B, message) => {
    expect(await through(A, B)).toEqual([expect.stringMatching(message)]);
  });

  test('and allow what just fits', async () => {
    expect(await through('`dice: 998[[B]]`', 'x')).toEqual([]);
  });

  test('of events that are all tried on every step', async () => {
    const block = `${FAIR}\nevents: [{ text: "\`dice: 600[[B]]\`" }, { text: "\`dice: 600[[B]]\`" }]`;
    expect(await mistakesOf(block, { 'B.md': '- x' })).toEqual([expect.stringMatching(/^Block, .*B could go past/)]);
  });
});
