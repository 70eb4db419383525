import { expect, test } from 'vitest';
import { dice, highest, lowest, parseDice, printDice } from '../../src/dice/expression';
import { seededFace, streamOfFaces } from '../../src/dice/faces';
import { chanceOfAtLeast, oddsOfCheck, oddsOfDice } from '../../src/dice/odds';

test.each([
  ['3d6+2', '3d6+2', 5, 20],
  [' 3D6 − 3 ', '3d6-3', 0, 15],
  ['1d20 + -2', '1d20-2', -1, 18],
  ['d%', '1d100', 1, 100],
  ['2d8-1d4', '2d8-1d4', -2, 15],
  ['12', '12', 12, 12],
])('%s reads as %s', (text, printed, low, high) => {
  const read = parseDice(text);
  expect([printDice(read), lowest(read), highest(read)]).toEqual([printed, low, high]);
});

test.each([
  ['', 'not a dice'],
  ['3d', 'not a dice'],
  ['2d6 3', 'not a dice'],
  ['0d6', 'not a dice'],
  ['1001d6', 'limit'],
  ['600d6+600d6', 'limit'],
  ['d1001', 'limit'],
])('%j is refused', (text, words) => {
  expect(parseDice(text)).toContain(words);
});

test('odds are exact', () => {
  expect(chanceOfAtLeast(oddsOfDice(dice(3, 6, 2)), 19)).toBeCloseTo(4 / 216, 12);
  expect(chanceOfAtLeast(oddsOfDice(parseDice('d4-d4')), 2)).toBeCloseTo(3 / 16, 12);
  expect(['flat', 'advantage', 'disadvantage'].map((edge) => chanceOfAtLeast(oddsOfCheck(4, edge), 15))).toEqual(
    [0.5, 0.75, 0.25].map((chance) => expect.closeTo(chance, 12)),
  );
});

const stream = streamOfFaces(1);
const face = (step, label, take = 0) => seededFace({ seed: 'wren', step, take }, label, 1, 6);

test.each([
  ['two steps', (i) => [face(2 * i, 'weather'), face(2 * i + 1, 'weather')]],
  ['two labels', (i) => [face(i, 'check:Hand 1'), face(i, 'check:Hand 2')]],
  ['two takes', (i) => [face(i, 'weather'), face(i, 'weather', 1)]],
  ["the forecast's stream", () => [stream(6), stream(6)]],
])('faces of %s are fair and independent', (_, pair) => {
  const counts = Array(36).fill(0);
  for (let i = 0; i < 18_000; i++) counts[pair(i).reduce((cell, shown) => cell * 6 + shown - 1, 0)]++;
  // Chi-squared with 35 degrees of freedom stays under 66.6 for 99.9% of fair samples.
  expect(counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0)).toBeLessThan(66.6);
});
