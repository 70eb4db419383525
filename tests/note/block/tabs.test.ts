import fc from 'fast-check';
import { expect, it } from 'vitest';
import { completionsAt, setKey } from '../../../src/note/block';
import { reading, RUNS, setupOf } from './reading';

const BLOCK = `rules: stations
name: The long way
  to the north
ship:
  name:
  hull: 200
crew:
  - name: Mira
    role: captain
    action:
    skills:
      nature: +2
    proficient:
      - athletics
  - James Cook
  - { name: Tam (the Younger), stats: [3, 16, 12, 8, 15, 10] }
route:
  - to: Skerry
    distance: 300
    wind:
      W: 3
      N: 1
events:
  - day: 2
    text: A sail, far in the
      distance
    hull: -5
house-rules:
  points-of-sail:
    running: 2`;

/** The block with each indent retyped, given one free choice for each line. */
const retyped = (retype: (columns: number, choice: number) => string) =>
  fc.array(fc.nat(3), { minLength: 30, maxLength: 30 }).map((choices) =>
    BLOCK.split('\n')
      .map((line, index) => line.replace(/^ */, ({ length }) => retype(length, choices[index]!)))
      .join('\n'),
  );

const withTabs = (width: number) => (columns: number, choice: number) => {
  const tabs = Math.min(choice, Math.floor(columns / width));
  return '\t'.repeat(tabs) + ' '.repeat(columns - tabs * width);
};

it.each([
  ['a tab stands for a level', retyped(withTabs(2))],
  ['tabs line up on screen', retyped(withTabs(4))],
  ['the whole block is further in', retyped((columns, choice) => withTabs(4)(columns && columns + 2, choice))],
])('reads and edits the same voyage where %s', async (_, blocks) => {
  const path = ['route', 0, 'wind', 'S'];
  const [plain, edited] = [await setupOf(BLOCK), await setupOf(setKey(BLOCK, path, '2'))];
  expect(plain.crew.map(({ name }) => name)).toEqual(['Mira', 'James Cook', 'Tam (the Younger)']);
  await fc.assert(
    fc.asyncProperty(blocks, async (source) => {
      expect(await reading(source)).toMatchObject({ setup: plain, warnings: [] });
      expect(await setupOf(setKey(source, path, '2'))).toEqual(edited);
    }),
    { ...RUNS, numRuns: RUNS.numRuns / 5 },
  );
});

it('goes by the keys where both widths parse', async () => {
  const start = 'rules: stations\ndistance: 9\ncrew: [Mira (captain)]\n';
  expect((await setupOf(`${start}ship:\n  name:\n\thull: 200`)).ship.hull).toBe(200);
  expect((await setupOf(`${start}house-rules:\n  points-of-sail:\n\trunning: 2`)).house).toEqual({
    'points-of-sail': { running: '2' },
  });
});

it.each(['crew:\n  - name: Mira\n    role: captain\n\tbon', 'crew:\n\t- name: Mira\n\t\trole: captain\n\t\tbon'])(
  'completes after the tabs of %j',
  (source) => {
    const { items } = completionsAt(source, 4, source.split('\n')[3]!.length);
    expect(items.map(({ text }) => text)).toEqual(['bonus: ']);
  },
);
