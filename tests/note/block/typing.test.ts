import { describe, expect, it } from 'vitest';
import { parseBlockYaml } from '../../../src/note/block/block-yaml';
import { toRawValue } from '../../../src/note/yaml/tree';

function read(source: string) {
  const { tree, errors } = parseBlockYaml(source);
  return errors.length ? errors.map(({ line, message }) => `${line}: ${message}`).join('\n') : toRawValue(tree);
}

describe('YAML as people type it', () => {
  it.each<[string, unknown]>([
    ['crew:\n\t- name: Mira\n\t\trole: mate', { crew: [{ name: 'Mira', role: 'mate' }] }],
    ['ship:\n\u00A0\u00A0hull:\u00A0200', { ship: { hull: '200' } }],
    ['rations:20\nhouse rules:\n  group-dc:crew', { rations: '20', 'house rules': { 'group-dc': 'crew' } }],
    ['crew:\n  -Mira\n  – Oru\n  * Tam\n  • [[Wen]]', { crew: ['Mira', 'Oru', 'Tam', '[[Wen]]'] }],
    ['to: [[Rock, The#Harbour|the: rock]]', { to: '[[Rock, The#Harbour|the: rock]]' }],
    ['crew: [[[A, B]], [[C]], D]', { crew: ['[[A, B]]', '[[C]]', 'D'] }],
    ['crew: [[A]], [[B]]', { crew: '[[A]], [[B]]' }],
    ['map: ![[Coast.png]]', { map: '![[Coast.png]]' }],
    ['to: [Rock](Gull%20Rock.md)', { to: '[Rock](Gull%20Rock.md)' }],
    ['- { name: [[Mira, Red]], role:mate }', [{ name: '[[Mira, Red]]', role: 'mate' }]],
    ['- { distance: 1,500 km, to: Pier #4 }', [{ distance: '1,500 km', to: 'Pier #4' }]],
    ['- { proficient: nature, medicine, level: 3 }', [{ proficient: 'nature, medicine', level: '3' }]],
    ['- { text: Look: a sail, far off }', [{ text: 'Look: a sail, far off' }]],
    ['wind: {90:1,180:2}', { wind: { 90: '1', 180: '2' } }],
    ['crew: [\n{ name: [[A]] }, # first\n  B,\n]\nhands: 1', { crew: [{ name: '[[A]]' }, 'B'], hands: '1' }],
    ['gear: [map,, rope, ]', { gear: ['map', 'rope'] }],
    ['name: “Run: the second”\nto: ‘Mira’s Rest’', { name: 'Run: the second', to: 'Mira’s Rest' }],
    ['- { name: “Red, the” }', [{ name: 'Red, the' }]],
    ['name: Run #2\nto: Pier # 4\nship: #1', { name: 'Run #2', to: 'Pier # 4', ship: '#1' }],
    ['name: Run # the second\nrations: 20 #packed', { name: 'Run', rations: '20' }],
    ['crew: #party\n  - Mira # captain', { crew: ['Mira'] }],
    ['name: Act 2: The Storm', { name: 'Act 2: The Storm' }],
    ['name: "Lucky" Jack\nship: \'Tis Mine', { name: '"Lucky" Jack', ship: "'Tis Mine" }],
    [
      'name: *Sea Wren*\nto: [Draft] Rock\nfrom: {{title}}',
      { name: '*Sea Wren*', to: '[Draft] Rock', from: '{{title}}' },
    ],
    ['text: `encounter: 3: Goblin` attack', { text: '`encounter: 3: Goblin` attack' }],
    ['text: |\n\t# Land\n\t- to: [[Rock]]\nday: 1', { text: '# Land\n- to: [[Rock]]\n', day: '1' }],
    ['text: A sail\n  far off', { text: 'A sail far off' }],
    ['text: "A sail:\n  far off"', { text: 'A sail: far off' }],
    ['name:\n  Run #2', { name: 'Run #2' }],
    ['seed: 007\nname: null\nto: no', { seed: '007', name: 'null', to: 'no' }],
    ['a: &x { b: 1 }\nc: *x\nd:\n  <<: *x\n  e: 2', { a: { b: '1' }, c: { b: '1' }, d: { b: '1', e: '2' } }],
    ['---\n{"name":"Run","hands":2}\n---', { name: 'Run', hands: '2' }],
  ])('reads %j', (source, raw) => {
    expect(read(source)).toEqual(raw);
  });

  it.each([
    ['name: Run\ncrew:\n  - { name: Mira\nhands: 1', /^3: A \{ here is never closed/],
    ['name: Run\nto: [[Rock\nhands: 1', /^2: A \[ here is never closed/],
    ['hands: 1\nname: "Run\nto: Rock', /^2: A quotation mark/],
    ['ship: Wren\n  hull: 20', /^2: .*Line it up/],
    ['crew:\n  - Mira\n    - Oru', /^3: .*Line it up/],
    ['crew:\n  - name: Mira\n      role: mate', /^3: .*Line it up/],
    ['crew:\n  - name: Mira\n   role: mate', /^3: .*Line it up/],
    ['name: Run\ndistance 1500\nhands: 1', /^2: .*key: value/],
    ['- { name: Mira, the Red }', /^1: "the Red" has no colon/],
    ['- { name: Mira } role: mate', /^1: /],
    ['```yaml\nname: Run', /^1: A second code fence/],
    ['name: *Wren', /^1: \*Wren repeats/],
  ])('points at the slip in %j', (source, message) => {
    expect(read(source)).toMatch(message);
  });
});

it('names the line of a list that stands where a key should', () => {
  expect(parseBlockYaml('name: Run\nship: { gear:, [map] }').errors).toMatchObject([{ line: 2 }]);
});
