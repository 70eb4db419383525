import { describe, expect, test } from 'vitest';
import type { Diagnostic } from '../../../src/note/diagnostic';
import { readLogs } from '../../../src/note/log';
import type { Entry } from '../../../src/voyage/model/entry';
import { day, entriesIn, HEADER, lineOf, noteWith, opened, played, rewritten, SET_UP, STYLES, yamlOf } from './notes';

const HOME = { ...HEADER, name: 'Way home', id: 'h0m3' };

function faultIn(text: string): Diagnostic {
  const { faults } = readLogs(text);
  expect(faults).toHaveLength(1);
  return faults[0]!;
}

/** The note after a repair, whose preview has to show every line that is gone. */
function repaired(text: string, label: string): string {
  const repair = faultIn(text).repairs.find((one) => one.label === label)!;
  const after = repair.edits[0].apply(text);
  const kept = new Set(after.split('\n').map((line) => line.trim()));
  if (!text.includes('{'))
    for (const line of text.split('\n')) if (!kept.has(line.trim())) expect(repair.preview).toContain(line.trim());
  return after;
}

const entryLines = (entries: readonly Entry[]): string =>
  entries.map((entry) => yamlOf(played(opened(''), [entry]).text).split(/entries:\n|voyage-name/)[1]).join('');

/** A note whose entries after the set-up are these, whatever their numbers. */
const merged = (...entries: Entry[]): string => noteWith(1).replace('voyage-name', `${entryLines(entries)}$&`);

describe('a note that cannot be used', () => {
  const laughs = Array.from({ length: 12 }, (_, i) => `l${i + 1}: &l${i + 1} [${`*l${i}, `.repeat(9)}]\n`).join('');

  test.each([
    ['broken YAML', 'a: 1\ncreated: `x`\n', 3, 'frontmatter is not valid YAML'],
    ["a doubled key of the user's", 'a:\n  b: 1\n  b: 2\n', 4, '"b" is there twice'],
    ['prose between dividers', 'Once upon a time.\n', 2, 'not a set of properties'],
    ['a second document', 'a: 1\n...\nb: 2\n', 4, 'ends it early'],
    ['a stray carriage return', 'a: 1\nb: 2\rc: 3\n', 3, 'carriage return'],
    ["the user's own text as voyage-log", 'a: 1\nvoyage-log: see the blue notebook\n', 3, 'voyage-log property'],
    ["the user's own map as voyage-log", 'voyage-log:\n  monday: { id: 3 }\n', 2, 'voyage-log property'],
    ['an alias with no anchor', 'a: *b\n', 2, 'alias *b'],
    ['an alias of itself', 'a: &a [*a]\n', 2, 'alias *a'],
    ['runaway aliases', `l0: &l0 ha\n${laughs}`, 8, 'aliases repeat too much'],
    ['runaway brackets', `a: ${'['.repeat(500_000)}\n`, 2, 'levels deep'],
    ['runaway lists', `a:\n${'- '.repeat(500_000)}\n`, 3, 'levels deep'],
    ['half a conflict', 'a: 1\n<<<<<<< HEAD\nb: 2\n', 3, 'conflict markers'],
  ])('for %s is explained and not written to', (_, yaml, line, message) => {
    const text = `---\n${yaml}---\n`;
    expect(faultIn(text)).toEqual({
      severity: 'error',
      place: 'note',
      line,
      message: expect.stringContaining(message),
      repairs: expect.any(Array),
    });
    expect(() => played(opened(text), [SET_UP])).toThrow(message);
  });

  test.each([
    ['an empty line above it', `\n${noteWith(2)}`],
    ['no closing fence', noteWith(2).replace('\n---\n', '\n')],
    ['a conflict marker above it', `<<<<<<< HEAD\n${noteWith(2)}`],
    ['carriage returns alone for line ends', noteWith(2).replaceAll('\n', '\r')],
  ])('gets no second log over one with %s', (_, text) => {
    expect(() => played({ text, logs: readLogs('') }, [SET_UP])).toThrow('outside its frontmatter');
  });

  test('has one fault for a log of countless broken voyages', () => {
    const names = Array.from({ length: 5000 }, (_, i) => `  v${i}: { format: 0 }\n`).join('');
    expect(faultIn(`---\nvoyage-log:\n${names}---\n`).voyage).toBeUndefined();
  });
});

test.each([
  ['format: 2', 'format: 3\n    tides: spring', 'newer version of Voyage'],
  ['format: 2', 'format: one', 'Write "format: 2"'],
  ['rules: crew-check', 'rules: crew-chek', 'Did you mean crew-check?'],
  ['id: v7k2m9qd', 'id:', 'no "id"'],
  ['seed: k3f9x2a7', 'sead: k3f9x2a7', 'Did you mean seed?'],
  ['dc: 14', 'dc: hard', '"dc" cannot be read'],
])('a log with "%s" as "%s" is left alone, and blocks no other voyage', (from, to, message) => {
  const text = played(opened(noteWith(2)), [SET_UP], 0, HOME).text.replace(from, to);
  const mistake = { line: lineOf(text, to), message: expect.stringContaining(message) };
  expect(faultIn(text)).toMatchObject({ voyage: HEADER.name, ...mistake });
  expect(() => played(opened(text), [day(3)])).toThrow(message);
  expect(played(opened(text), [day(2)], 0, HOME).text).toBe(text.replace('voyage-name', `${entryLines([day(2)])}$&`));
});

test('two versions of a day merged into one entry are told apart', () => {
  const text = noteWith(2).replace('dc: 14', 'dc: 14\n        dc: 9');
  expect(repaired(text, 'Keep the first')).toBe(noteWith(2));
  expect(entriesIn(repaired(text, 'Keep the last'))).toEqual([SET_UP, day(2, 9)]);
});

describe('two devices that each started a log', () => {
  const twice = (other: string): string => noteWith(2).replace('\n---\n', `\nmine: 007\n${yamlOf(other)}---\n`);

  test('leave the properties doubled, and either set can be kept', () => {
    const text = twice(noteWith(3, ''));
    expect(faultIn(text).message).toMatch(/"voyage-log".*"voyage-progress" are here more than once/);
    expect(faultIn(text).repairs).toHaveLength(2);
    expect(repaired(text, 'Keep the first')).toBe(twice(''));
    expect(repaired(text, 'Keep the last')).toBe(noteWith(3, '---\ntags: [sea]\nmine: 007\n---\n# Session\n'));
  });

  test('can keep both, if they are of different voyages', () => {
    const text = twice(rewritten(played(opened(''), [SET_UP], 0, HOME).text, STYLES['wide indents']!));
    expect(readLogs(repaired(text, 'Keep both')).parts).toEqual([
      { ...HEADER, entries: [SET_UP, day(2)] },
      { ...HOME, entries: [SET_UP] },
    ]);
  });

  test('may leave one name doubled within the log', () => {
    const text = noteWith(2).replace('voyage-name', `${yamlOf(noteWith(3)).split(/voyage-log:\n|voyage-name/)[1]}$&`);
    expect(faultIn(text).voyage).toBe(HEADER.name);
    expect(repaired(text, 'Keep the last')).toBe(noteWith(3));
  });
});

test('a doubled summary is repaired alone', () => {
  const text = noteWith(2).replace('voyage-day: 3', 'voyage-day: 2\n$&');
  expect(repaired(text, 'Keep the last')).toBe(noteWith(2));
});

describe.each(['', '||||||| base\n# as it was\n'])('git conflict markers with the base %j', (base) => {
  const conflict = `<<<<<<< HEAD\n${entryLines([day(3)])}${base}=======\n${entryLines([day(3, 9)])}>>>>>>> phone\n`;
  const text = noteWith(2).replace('voyage-name', `${conflict}$&`);

  test('are named, and either side or both can be kept', () => {
    expect(faultIn(text).line).toBe(lineOf(text, '<<<<<<<'));
    expect(repaired(text, 'Keep the first side')).toBe(noteWith(3));
    expect(repaired(text, 'Keep the second side')).toBe(merged(day(2), day(3, 9)));
    expect(repaired(text, 'Keep both')).toBe(merged(day(2), day(3), day(3, 9)));
  });
});

test.each([
  ['rations: -l0', 'Change it to -10', 'rations: -10'],
  ['rations: -1,5', 'Change it to -1.5', 'rations: -1.5'],
  ['rattions: -1', 'Change it to rations', 'rations: -1'],
])('the slip "%s" is mended', (slip, label, mended) => {
  const text = noteWith(2).replace('rations: -1', slip);
  expect(faultIn(text).repairs[0]?.preview).toBe(`Removes:\n        ${slip}\n\nWrites:\n        ${mended}`);
  expect(repaired(text, label)).toBe(noteWith(2).replace('rations: -1', mended));
});

test('a repair refuses once the frontmatter has changed, and keeps what was typed below it', () => {
  const text = noteWith(2).replace('dc: 14', 'dc: l4');
  const [repair] = faultIn(text).repairs;
  expect(() => repair?.edits[0].apply(text.replace('[sea]', '[storm]'))).toThrow('has changed');
  expect(repair?.edits[0].apply(`${text}Typed.`)).toBe(`${noteWith(2)}Typed.`);
});
