import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sail, temporaryFolder } from './disk';
import { BLOCK, noteWith } from './campaign/campaign';
import { times } from './times';

function sailed(note, steps, files = {}) {
  const path = join(temporaryFolder({ ...files, 'Note.md': note }), 'Note.md');
  return { ...sail(path, '--steps', String(steps)), text: readFileSync(path, 'utf8') };
}

const aliases = `a0: &a0 [x, x, x, x, x, x, x, x, x]\n${times(12, (i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`)}`;
const nesting = `${'['.repeat(20_000)}x${']'.repeat(20_000)}`;
const fullLog = `voyage-log:
  Gull Rock run:
    { format: 1, id: full, rules: crew-check, seed: s, entries: [
      { n: 1, day: 0, kind: set-up, full-hull: 300, route: 1500 km heading 90, crew: Mira=captain },
${times(1999, (i) => `      { n: ${i + 2}, day: 0, kind: note, text: Still in port },`)}
    ] }`;
const tables = Object.fromEntries(
  Array.from({ length: 12 }, (_, i) => [`T${i}.md`, i < 11 ? `- \`dice: [[T${i + 1}]]\`` : '- Gulls']),
);

test.each([
  ['a block over 100 KB', noteWith(`${BLOCK}\n${times(9000, () => '# a long comment')}`), /100 KB/],
  ['201 sailors', noteWith(BLOCK.replace('hands: 9', 'hands: 199')), /200/],
  ['501 legs', noteWith(BLOCK.replace('distance: 1500 km', `route:\n${times(501, () => '  - distance: 9')}`)), /500/],
  ['1,001 dice', noteWith(`${BLOCK}\nhouse-rules: { weather-dice: 1001d6 }`), /1,000 dice/],
  ['11 levels of tables', noteWith(`${BLOCK}\nevents: [{ table: [[T0]] }]`), /\b10\b/],
  ['2,001 entries', `---\n${fullLog}\n---\n${noteWith(BLOCK)}`, /2,000 entries/],
  ['runaway aliases in a block', noteWith(`${BLOCK}\n${aliases}`), /alias|repeat/i],
  ['runaway aliases in frontmatter', `---\n${aliases}\n---\n${noteWith(BLOCK)}`, /alias|repeat/i],
  ['runaway nesting in a block', noteWith(`${BLOCK}\nship: ${nesting.replaceAll('[', '[ ')}`), /nest|deep/i],
  ['runaway nesting in frontmatter', `---\na: ${nesting}\n---\n${noteWith(BLOCK)}`, /nest|deep/i],
])('%s is refused, and the note is left alone', (_, note, words) => {
  const { status, stderr, text } = sailed(note, 1, tables);
  expect(stderr).toMatch(words);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect([status, text === note]).toEqual([1, true]);
});

test('400 days with 70 sailors take room in proportion', () => {
  const block = BLOCK.replace('1500', '90000').replace('hands: 9', 'hands: 68');
  const { status, stdout, text } = sailed(noteWith(block), 400);
  expect([status, JSON.parse(stdout.trim().split('\n').at(-1)).day]).toEqual([0, 400]);
  expect(text.length / 400 / 70).toBeLessThan(600 / 9);
});
