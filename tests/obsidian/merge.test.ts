import { expect, test } from 'vitest';
import { merge } from '../../src/obsidian/merge';

test.each([
  ['two paragraphs', 'a\n\nb\n\nc\n', 'A\n\nb\n\nc\n', 'a\n\nb\n\nC\n', 'A\n\nb\n\nC\n'],
  ['neighbouring lines', 'a\nb\n', 'A\nb\n', 'a\nB\n', 'A\nB\n'],
  ['one line', 'Calm sea today', 'Rough sea today', 'Calm sea tonight', 'Rough sea tonight'],
  ['one place, by adding', 'Log:\n', 'Log:\nFog.\n', 'Log:\nRain.\n', 'Log:\nRain.\nFog.\n'],
  ['one place, by adding the same', 'Log:\n', 'Log:\nRain.\n', 'Log:\nRain.\nFog.\n', 'Log:\nRain.\nFog.\n'],
  ['the same word', 'mood: calm\n', 'mood: grim\n', 'mood: merry\n', 'mood: grim\n'],
  ['a line and its neighbour, by deleting', 'a\nb\n', 'b\n', 'a\nb\nc\n', 'b\nc\n'],
])('joins changes to %s', (_, base, mine, theirs, joined) => {
  expect(merge(base, mine, theirs)).toBe(joined);
});
