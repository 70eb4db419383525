import fc from 'fast-check';
import { expect, test } from 'vitest';
import { demoVaultFiles } from '../../scripts/demo-vault';
import { findBlocks } from '../../src/note/block';
import { blockKey } from '../../src/note/block/block-keys';
import { rulesIn } from '../../src/note/block/identity';
import { readForm, toRaw, updateAt, valueAt } from '../../src/ui/prep/form/form-values';
import { writeForm } from '../../src/ui/prep/form/write-form';

const valuesOf = (source) => readForm(source, rulesIn(source));

/** The block after these fields are typed into. A function changes what is there. */
function edited(source, ...changes) {
  const values = changes.reduce(
    (now, [path, to]) => updateAt(now, path, typeof to === 'function' ? to : () => to),
    valuesOf(source),
  );
  return writeForm(source, values, rulesIn(source));
}

/** Each line of an untidy block, with the fields that stand on it. */
const LINES = [
  ['# The spring run'],
  ['Name:   The wool run   # as the merchant calls it', 'name'],
  ['from: “Port Sable”', 'from'],
  [''],
  ['route:  # by the inner passage'],
  ['  - {to: Skerry,distance: 300km}   # calm', 'route 0 to', 'route 0 distance'],
  ['  # then the open sea'],
  ['  - TO: [[Gull Rock]]', 'route 1 to'],
  ['    distance: 1,200 km # or so', 'route 1 distance'],
  ['    heading:   NE', 'route 1 heading'],
  ['ship: Sea Wren (warship)', 'ship name', 'ship type'],
  ['rations:20', 'rations'],
  ['crew:'],
  ['\t- Mira, captain, +5', 'crew 0 name', 'crew 0 role', 'crew 0 bonus'],
  ['\t- { name: Oru,  role: Navigator }  # seasick', 'crew 1 name', 'crew 1 role'],
  ['\t- name: Tam', 'crew 2 name'],
  ['\t  proficiencies: [perception,athletics]', 'crew 2 proficient'],
  ['\t  level: 3 # soon 4', 'crew 2 level'],
  ['stores:'],
  ['    wool: 40 tons # for sale', 'stores 0 amount'],
  ['    gold: {amount: 500 gp, daily: -12}', 'stores 1 amount', 'stores 1 daily'],
  ['House Rules:'],
  ['  Group DC: crew', 'house-rules group-dc'],
  ['events:'],
  ['- day: 3', 'events 0 day'],
  ['  text: A sail!', 'events 0 text'],
  ['calendar: {Thaw: 30,Frost: 31}', 'calendar'],
  ['# the end'],
];
const UNTIDY = LINES.map(([text]) => text).join('\n');
const pathOf = (field) => field.split(' ').map((step) => (/^\d/.test(step) ? Number(step) : step));
const FIELDS = LINES.flatMap(([, ...fields]) => fields);

test('any fields are written on their own lines, and every other line and every comment stays', () => {
  const before = valuesOf(UNTIDY);
  const text = fc.constantFrom(
    '7',
    '+2',
    'Ash',
    '[[Far Isle|the isle]]',
    'a: b',
    'No. #2',
    '"Red" Bo',
    '海',
    '*x',
    '- y',
  );
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.tuple(fc.constantFrom(...FIELDS), text), { selector: ([field]) => field, maxLength: 5 }),
      (typed) => {
        const result = edited(UNTIDY, ...typed.map(([field, value]) => [pathOf(field), value]));
        const values = valuesOf(result);
        const changed = new Map(typed);
        for (const field of FIELDS)
          expect(valueAt(values, pathOf(field)), field).toBe(changed.get(field) ?? valueAt(before, pathOf(field)));

        const lines = result.split('\n');
        const kept = LINES.filter(([, ...fields]) => !fields.some((field) => changed.has(field))).map(([line]) => line);
        expect(lines.filter((line) => kept.includes(line))).toEqual(kept);
        for (const comment of UNTIDY.match(/# .*/g)) expect(result).toContain(comment);
      },
    ),
    { seed: 17, numRuns: 80 },
  );
});

test('rows are removed, added and moved in any mix, and those that stay keep their lines', () => {
  const legs = [
    '  - {to: A,distance: 1}  # one',
    '  - to: B\n    distance:  2',
    '  # three\n  - [[C]]',
    '  - {to: D, distance: 4}',
  ];
  const source = `name: Run\nroute:\n${legs.join('\n')}\n# last\nhands: 4`;
  fc.assert(
    fc.property(fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 1 }), (order) => {
      const added = { value: { to: 'E', distance: '5' } };
      const result = edited(source, [['route'], (rows) => order.map((index) => rows[index] ?? added)]);
      const lines = order.map((index) => legs[index] ?? '  - { to: E, distance: 5 }').join('\n');
      // The comment above a leg that is removed stays in the block.
      expect(order.includes(2) ? result : result.replace('  # three\n', '')).toBe(
        `name: Run\nroute:\n${lines}\n# last\nhands: 4`,
      );
    }),
    { seed: 17, numRuns: 80 },
  );
});

test('with no change, an untidy block and each of the demo vault stay as they are', async () => {
  const demo = Object.values(await demoVaultFiles()).flatMap((file) => findBlocks(String(file)));
  expect(demo.length).toBeGreaterThan(3);
  for (const source of [UNTIDY, ...demo.map((block) => block.source)]) expect(edited(source)).toBe(source);
});

test.for([
  ['ship: Wren # old', [['ship', 'name'], 'Heron'], 'ship: Heron # old'],
  ['ship: Wren\nhands: 4', [['ship', 'hull'], '90'], 'ship:\n  name: Wren\n  hull: 90\nhands: 4'],
  ['ship:\n  name:\n  hull: # later', [['ship', 'name'], 'Wren'], 'ship:\n  name: Wren\n  hull: # later'],
  ['name: A\nhnads: 4', [['hnads'], ''], 'name: A'],
  ['name: A', [['wind'], '{ W: 3, N: 1 }'], 'name: A\nwind:\n  W: 3\n  N: 1'],
  ['name: A', [['name'], '{Untitled}'], 'name: "{Untitled}"'],
  ['ship:\n  gear: [map]', [['ship', 'gear'], 'map, spyglass'], 'ship:\n  gear: [map, spyglass]'],
  [
    'stores:\n  wool: 4 # t\n  gold: 5',
    [['stores'], ([wool, gold]) => [{ ...wool, name: 'silk' }, gold]],
    'stores:\n  silk: 4 # t\n  gold: 5',
  ],
  ['stores: { wool: 4 }', [['stores'], ([wool]) => [{ ...wool, name: 'silk' }]], 'stores: { silk: 4 }'],
  [
    'crew:\n  Mira: captain\n  Oru: cook',
    [['crew', 1, 'bonus'], '+1'],
    'crew:\n  - { name: Mira, role: captain }\n  - { name: Oru, role: cook, bonus: +1 }',
  ],
  ['route: [[A]], [[B]]', [['route', 1, 'to'], '[[C]]'], 'route:\n  - [[A]]\n  - [[C]]'],
  [
    'events:\n  - day: 1\n    text: |\n      One.\n\n      Two.',
    [['events', 0, 'day'], '2'],
    'events:\n  - day: 2\n    text: |\n      One.\n\n      Two.',
  ],
  ['crew:\n  - Bo\n  - Tam', [['crew', 0, 'name'], ' '], 'crew:\n  - Tam'],
])('%j is edited where it stands', ([source, change, result]) => {
  expect(edited(source, change)).toBe(result);
});

test('a text of several lines reads back as it was typed', () => {
  const text = 'A sail!\n\n- "Friend": or foe? # no comment';
  expect(valueAt(valuesOf(edited(UNTIDY, [['events', 0, 'text'], text])), ['events', 0, 'text'])).toBe(text);
});

test('a block written anew from its values has the same values', () => {
  const rules = rulesIn(UNTIDY);
  const rawOf = (source) => toRaw(valuesOf(source), blockKey(rules));
  expect(rawOf(writeForm('', valuesOf(UNTIDY), rules))).toEqual(rawOf(UNTIDY));
});
