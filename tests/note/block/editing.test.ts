import { describe, expect, it } from 'vitest';
import { completionsAt, type KeyPath, printBlock, setKey } from '../../../src/note/block';
import type { RawValue } from '../../../src/voyage/model/fields';
import { lines } from './reading';

it('prints a tidy block', () => {
  const crew: RawValue = [
    '[[Oru]]',
    { name: 'Mira, "Red"', bonus: '+5', stats: ['8', '9'] },
    { name: 'x'.repeat(99), role: 'cook' },
  ];
  expect(printBlock({ name: 'Run #2', to: '[[Gull Rock]]', ship: { hull: '20' }, crew })).toBe(
    lines(
      'name: "Run #2"',
      'to: [[Gull Rock]]',
      'ship:',
      '  hull: 20',
      'crew:',
      '  - [[Oru]]',
      '  - { name: "Mira, \\"Red\\"", bonus: +5, stats: [8, 9] }',
      `  - name: ${'x'.repeat(99)}`,
      '    role: cook',
    ),
  );
});

describe('setting a key', () => {
  it.each<[string, KeyPath, RawValue | undefined, string]>([
    [
      '# top\nContinues: [[Old]]  # why\nname:Run',
      ['continues'],
      '[[New]]',
      '# top\nContinues: [[New]]  # why\nname:Run',
    ],
    ['name: "A" #x', ['name'], 'B', 'name: B # #x'],
    ['', ['hands'], '2', 'hands: 2'],
    ['hands:\nseed: 1', ['hands'], '2', 'hands: 2\nseed: 1'],
    ['distance: 5\nhands: 1', ['distance'], undefined, 'hands: 1'],
    ['hands: 1', ['map', 'start'], undefined, 'hands: 1'],
    ['hands: 1\n# end', ['route'], [{ distance: '5 km' }], 'hands: 1\nroute:\n  - { distance: 5 km }\n# end'],
    ['hands: 1', ['house-rules', 'dc'], '9', 'hands: 1\nhouse-rules:\n  dc: 9'],
    [
      'House Rules:\n\tdc: 9 # hard\nhands: 1',
      ['house-rules', 'meal'],
      'Stew',
      'House Rules:\n\tdc: 9 # hard\n\tmeal: Stew\nhands: 1',
    ],
    ['house-rules:\n  dc: 9\nhands: 1', ['house-rules', 'dc'], undefined, 'hands: 1'],
    ['ship: { hull: 9 } # old', ['ship', 'type'], 'galley', 'ship: { hull: 9, type: galley } # old'],
    ['map: [[a.png]]', ['map', 'start'], ['1', '2'], 'map:\n  image: [[a.png]]\n  start: [1, 2]'],
    [
      'crew:\n\t- A\n\t-\n\t- [[B]] # pc',
      ['crew', 1, 'role'],
      'cook',
      'crew:\n\t- A\n\t-\n\t- { name: [[B]], role: cook } # pc',
    ],
    [
      'crew:\n- name: A\n  bonus: 1\n- B',
      ['crew', 0, 'role'],
      'cook',
      'crew:\n- name: A\n  bonus: 1\n  role: cook\n- B',
    ],
    ['crew:\n  - role: cook\n    name: A', ['crew', 0, 'role'], undefined, 'crew:\n  - name: A'],
    ['crew:\n  - name: A # pc\n    bonus: 1', ['crew', 0, 'name'], 'B', 'crew:\n  - name: B # pc\n    bonus: 1'],
    ['crew:\n  - A\nhands: 1', ['crew', 1], 'B', 'crew:\n  - A\n  - B\nhands: 1'],
    [
      'route:\n  - { wind: { 270: 1, 90: 2 } }',
      ['route', 0, 'dc'],
      '9',
      'route:\n  - { wind: { 270: 1, 90: 2 }, dc: 9 }',
    ],
    ['{ hands: 1 }', ['seed'], 'x', 'hands: 1\nseed: x'],
  ])('edits %j at %j', (source, path, value, edited) => {
    expect(setKey(source, path, value)).toBe(edited);
  });

  it('refuses a block that it cannot parse', () => {
    expect(() => setKey('crew: [', ['hands'], '1')).toThrow(/never closed/);
  });
});

describe('completion', () => {
  /** `§` marks the cursor. */
  function complete(marked: string) {
    const before = marked.slice(0, marked.indexOf('§')).split('\n');
    const typed = before.at(-1) ?? '';
    const { from, items } = completionsAt(marked.replace('§', ''), before.length, typed.length);
    return items.map(({ text }) => typed.slice(0, from) + text);
  }

  it.each([
    ['rat§', ['rations: ']],
    ['rat§\nrations: 2', []],
    ['rules: stations\nsupp§', ['supplies: ']],
    ['supp§', []],
    ['rules:sta§', ['rules: stations']],
    ['crew:\n\t- name: Mira\n\t\tro§', ['\t\trole: ', '\t\tproficient: ', '\t\tproficiency: ']],
    ['crew:\n- name: Mira\n  role: Nav§', ['  role: navigator']],
    ['crew:\n  - name: Mira\n  - na§', ['  - name: ']],
    ['crew:\n  - { name: [[A, B]], bo§ }', ['  - { name: [[A, B]], bonus: ']],
    ['crew: [{ stats: [1, 2], role: capt§', ['crew: [{ stats: [1, 2], role: captain']],
    ['crew:\n  - proficient: [nature, perc§]', ['  - proficient: [nature, perception']],
    ['crew:\n  - proficient:\n      - medi§', ['      - medicine']],
    ['rules: stations\ncrew:\n  - role: look§', ['  - role: lookout']],
    ['house-rules:\n  group-dc: c§', ['  group-dc: crew']],
    ['ship: { type: keel§', ['ship: { type: keelboat']],
    ['rules: travel-dice\ntables:\n  dr§', ['  dreams: ']],
    ['crew:\n  - [[§', []],
    ['# §', []],
    ['nonsense:\n  §', []],
  ])('completes %j', (marked, expected) => {
    expect(complete(marked)).toEqual(expected);
  });

  it('knows a value that is whole already', () => {
    const isFinished = (line: string): boolean => completionsAt(`rules: stations\n${line}`, 2, line.length).isFinished;
    expect(['wind: n', 'distance: 150', 'wind: ', 'units: naut', 'to'].map(isFinished)).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  it('gives each role its own help', () => {
    const { items } = completionsAt('crew:\n  - role: ', 2, 10);
    expect(new Set(items.map(({ help }) => help)).size).toBeGreaterThan(8);
  });
});
