import fc from 'fast-check';
import { expect, it } from 'vitest';
import { highest, lowest, parseDice, printDice } from '../../../src/dice/expression';
import {
  completionsAt,
  findBlocks,
  printBlock,
  readBlockIdentity,
  replaceBlock,
  setKey,
} from '../../../src/note/block';
import { parseBlockYaml } from '../../../src/note/block/block-yaml';
import { toRawValue } from '../../../src/note/yaml/tree';
import type { RawValue } from '../../../src/voyage/model/fields';
import { parseDistance, parseHeading, parseQuantity } from '../../../src/text/quantities';
import { BASE, reading, RUNS } from './reading';

const piecesOf = (pieces: readonly string[], maxLength = 12) =>
  fc
    .array(
      fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: 'binary', maxLength: 2 })),
      { maxLength },
    )
    .map((parts) => parts.join(''));

const MARKS = [
  ...'\n\t :#,-[]{}"\'“”’&*!|>?%`\\0123\u00A0\u200B',
  '[[',
  ']]',
  '- ',
  ': ',
  '\n  ',
  '---',
  'Mira',
  '__proto__',
  '<<',
  '&a ',
  '*a',
];
const noise = piecesOf(MARKS);

const FULL = `name: Run # first
rules: stations
to: [[Rock]]
wind: { W: 3, N: 1 }
ship: { name: [[Wren]], speed: 4 knots, gear: [map] }
crew:
  - { name: [[Mira]], role: captain, skills: { nature: +2 } }
  - name: Tam
    stats: [10, 16, 12, 8, 15, 10]
route:
  - { to: Skerry, distance: 1,500 km, heading: NE, encounter: [[Seas^t]] }
events:
  - day: 2
    chance: 1 in 6
    text: |
      A sail
departs: 3 Thaw 1492 DR
calendar: { Thaw: 30 }
house-rules:
  points-of-sail: { running: 2 }`;

const FILES = {
  'Mira.md': '---\nlevel: 3\nsaves: [{ con: 2 }]\n---\n```statblock\nstats: [1, 2, 3, 4, 5, 6]\n```',
  'Wren.md': '---\nhull: 20\ncrew:\n  - { name: Oru, role: cook }\n---',
  'Seas.md':
    '| dice: 2d4 | Event | Hull |\n|-|-|-|\n| 2-4 | Gulls | -1 |\n| 5 | `dice: [[#^l]]` |\n| 6+ | Fog |\n^t\n\n- a\n- b\n^l',
};

/** The text with a few stretches typed over. */
const mangled = (text: string) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(5), piecesOf(MARKS, 3)), { maxLength: 3 })
    .map((edits) =>
      edits.reduce((edited, [at, cut, typed]) => edited.slice(0, at) + typed + edited.slice(at + cut), text),
    );

const anyBlock = fc.oneof(piecesOf([...MARKS, 'crew', 'name', 'ship', 'route'], 40), mangled(FULL));

async function expectVoyageOrMessages(source: string, files: Record<string, string>): Promise<void> {
  const read = await reading(source, files);
  if ('setup' in read) {
    JSON.stringify(read.setup, (_, value: unknown) => {
      if (typeof value === 'number') expect(Number.isFinite(value)).toBe(true);
      return value;
    });
    return;
  }
  expect(read.mistakes).not.toEqual([]);
  for (const { line, path, message } of read.mistakes) {
    expect(line).toBeLessThanOrEqual((path ? (files[path] ?? '') : source).split(/\r\n?|\n/).length);
    expect(message).toMatch(/[.?…]$/);
    expect(message).not.toMatch(/undefined|NaN|\[object|Invalid type/);
  }
}

it('starts from a block that reads', async () => {
  expect(await reading(FULL, FILES)).toHaveProperty('setup');
});

it('gives a voyage or messages for any block', async () => {
  await fc.assert(
    fc.asyncProperty(anyBlock, (source) => expectVoyageOrMessages(source, FILES)),
    RUNS,
  );
});

it.each(Object.entries(FILES))('gives a voyage or messages whatever is typed into %s', async (path, text) => {
  await fc.assert(
    fc.asyncProperty(mangled(text), (note) => expectVoyageOrMessages(FULL, { ...FILES, [path]: note })),
    RUNS,
  );
});

it('accepts only tables that have one row for every roll', async () => {
  const row = fc.tuple(fc.integer({ min: 0, max: 5 }), fc.nat(3));
  await fc.assert(
    fc.asyncProperty(fc.array(row, { maxLength: 4 }), async (rows) => {
      const table = `| d4 | x |\n|-|-|\n${rows.map(([from, more]) => `| ${from}–${from + more} | y |`).join('\n')}`;
      const rolls = rows.flatMap(([from, more]) => Array.from({ length: more + 1 }, (_, index) => from + index));
      const read = await reading(`${BASE}events: [{ table: [[T]] }]`, { 'T.md': table });
      expect('setup' in read).toBe(rolls.sort().join() === '1,2,3,4');
    }),
    RUNS,
  );
});

it('reads a heading and completes anywhere in any block', () => {
  fc.assert(
    fc.property(anyBlock, fc.nat(25), fc.nat(60), (source, line, column) => {
      expect(readBlockIdentity(source).name).not.toBe('');
      expect(completionsAt(source, line + 1, column).from).toBeLessThanOrEqual(column);
    }),
    RUNS,
  );
});

const { raw: anyRaw } = fc.letrec<{ raw: RawValue }>((tie) => ({
  raw: fc.oneof(
    { maxDepth: 3 },
    noise,
    fc.array(tie('raw'), { maxLength: 3 }),
    fc.dictionary(
      noise.filter((key) => key !== '<<'),
      tie('raw'),
      { maxKeys: 3, noNullPrototype: true },
    ),
  ),
}));

function rawIn(source: string): RawValue {
  const { tree, errors } = parseBlockYaml(source);
  expect(errors).toEqual([]);
  return toRawValue(tree);
}

it('prints any values so that they read back the same', () => {
  fc.assert(
    fc.property(anyRaw, noise, (crew, name) => {
      expect(rawIn(printBlock({ name, crew }))).toEqual({ name, crew });
    }),
    RUNS,
  );
});

it('sets any value, and changes no other', () => {
  const before = rawIn(FULL) as Record<string, RawValue>;
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(before), 'seed'), anyRaw, (key, value) => {
      expect(rawIn(setKey(FULL, [key], value))).toEqual({ ...before, [key]: value });
    }),
    RUNS,
  );
});

it('replaces a block and nothing around it', () => {
  const around = piecesOf(['\n', '\r\n', 'text', '> ', '- ', '\t', '#']);
  fc.assert(
    fc.property(around, fc.constantFrom('', '> ', '> > ', '  '), noise, around, (before, prefix, name, after) => {
      const head = `${before}\n\nx\n${prefix}\`\`\`voyage\n`;
      const tail = `${prefix}\`\`\`\n${after}`;
      const note = `${head}${prefix}hands: 1\n${tail}`;
      const source = printBlock({ name, crew: [name] });
      const edited = replaceBlock(note, findBlocks(note)[0]!, source);
      expect([edited.startsWith(head), edited.endsWith(tail), findBlocks(edited)[0]?.source]).toEqual([
        true,
        true,
        source,
      ]);
    }),
    RUNS,
  );
});

it('reads any quantity as a finite number, or explains', () => {
  fc.assert(
    fc.property(piecesOf([..."0159.,' +-−%°²½", 'km', 'mi', 'NW', '000']), (text) => {
      for (const read of [parseQuantity(text), parseDistance(text), parseHeading(text)]) {
        if (typeof read === 'string') expect(read).toContain(text);
        else expect(Number.isFinite(typeof read === 'number' ? read : read.amount)).toBe(true);
      }
    }),
    RUNS,
  );
});

it('reads any dice expression as dice that print back, or explains', () => {
  fc.assert(
    fc.property(piecesOf([...'d0169+-−% ', 'd6', '999'], 6), (text) => {
      const dice = parseDice(text);
      if (typeof dice === 'string') return void expect(dice).toContain(text);
      expect(lowest(dice)).toBeLessThanOrEqual(highest(dice));
      expect(parseDice(printDice(dice))).toEqual(dice);
    }),
    RUNS,
  );
});
