import { expect, test, vi } from 'vitest';
import { insertBlock } from '../../src/obsidian/commands';

// The picker is a dialog, which needs a window.
vi.mock('../../src/obsidian/review/voyage-picker', () => ({}));

const FIRST = '```voyage\ndistance: 5\n```';
const NEW = '```voyage\nafter: [[A]]\n```\n';

function inserted(text, line) {
  const lines = text.split('\n');
  const editor = {
    getValue: () => text,
    getCursor: () => ({ line, ch: 0 }),
    getLine: (index) => lines[index],
    lastLine: () => lines.length - 1,
    replaceRange: (block, at) => (lines[at.line] += block),
    setCursor: () => undefined,
    scrollIntoView: () => undefined,
  };
  insertBlock(editor, 'after: [[A]]');
  return lines.join('\n');
}

test.each([0, 1, 2])('a new block goes below the properties or the block that the cursor is in (line %i)', (line) => {
  expect(inserted('---\na: 1\n---\nText.', line)).toBe(`---\na: 1\n---\n\n${NEW}\nText.`);
  expect(inserted(`${FIRST}\nText.`, line)).toBe(`${FIRST}\n\n${NEW}\nText.`);
});
