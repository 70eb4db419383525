import DiffMatchPatch from 'diff-match-patch';
import { describe, expect, test, vi } from 'vitest';
import { Lexer } from 'yaml';
import { lineOfEntry, readLogs, renameLog, writeHeader, writeSummary } from '../../../src/note/log';
import { LIMITS } from '../../../src/voyage/model/setup';
import {
  day,
  days,
  entriesIn,
  HEADER,
  lineOf,
  noteWith,
  opened,
  played,
  propertiesOf,
  rewritten,
  SET_UP,
  STYLES,
  SUMMARY,
  usersProperties,
} from './notes';

const HOME = { ...HEADER, name: 'Way home', id: 'h0m3' };

test('the first write adds the log and then the summary, below what the user has', () => {
  expect(played(opened('---\ncode: 007 # keep\n---\n# Session\n'), []).text).toBe(`---
code: 007 # keep
voyage-log:
  Gull Rock run:
    format: 2
    id: v7k2m9qd
    rules: crew-check
    seed: k3f9x2a7
    entries:
voyage-name: Gull Rock run
voyage-status: under way
voyage-day: 3
voyage-progress: 29
---
# Session
`);
});

test.each([
  ['an empty note', '', '---\nOWN---\n'],
  ['no frontmatter', '# Session', '---\nOWN---\n# Session'],
  ['empty frontmatter and no final line break', '---\n---', '---\nOWN---'],
  ['a divider that never closes', '---\nProse.\n', '---\nOWN---\n---\nProse.\n'],
  ['a byte order mark', '\uFEFF# Session\n', '\uFEFF---\nOWN---\n# Session\n'],
  ['comments alone', '---\n# mine\n---\n', '---\n# mine\nOWN---\n'],
  ['closing dots', '---\na: 1\n...\n---\n', '---\na: 1\nOWN...\n---\n'],
  ['a stray tab', '---\ncargo:\n\t\n---\n', '---\ncargo:\nOWN\t\n---\n'],
  ['a placeholder', '---\ncreated: {{date}}\n---\n', '---\ncreated: {{date}}\nOWN---\n'],
  ['kept empty lines', '---\npoem: |+\n  sea\n\n---\n', '---\npoem: |+\n  sea\n\nOWN---\n'],
])('a log is started in a note with %s', (_, note, expected) => {
  const own = noteWith(2, '').slice('---\n'.length, -'---\n'.length);
  expect(noteWith(2, note)).toBe(expected.replace('OWN', own));
});

test.each(['', ' ~', ' {}', ' ""', ' # mine'])('"voyage-log:%s" is an empty log', (value) => {
  const text = noteWith(2, `---\nvoyage-log:${value}\nlast: 007\n---\n`);
  expect(entriesIn(text)).toEqual([SET_UP, day(2)]);
  expect(text).toContain('\nlast: 007\n');
});

describe.each(Object.entries(STYLES))('a log written with %s', (_, style) => {
  const text = rewritten(noteWith(4).replace('\n---\n', '\nlast: one\n---\n'), style);

  test.each([0, 1, 3])('drops %i entries and takes more', (drop) => {
    const after = played(opened(text), days(5 - drop, 6, 9), drop);
    expect(entriesIn(after.text)).toEqual([SET_UP, ...days(2, 4 - drop), ...days(5 - drop, 6, 9)]);
    expect(usersProperties(after.text)).toEqual(usersProperties(text));
  });

  test('keeps its header when every entry is undone, and starts again', () => {
    const emptied = played(opened(text), [], 4);
    expect(readLogs(emptied.text).parts).toEqual([{ ...HEADER, entries: [] }]);
    expect(entriesIn(played(emptied, [SET_UP]).text)).toEqual([SET_UP]);
  });
});

test('undo gives back the very text, comments between entries included', () => {
  const text = noteWith(3)
    .replace('      - n: 3', '      # the storm\n$&')
    .replace('\n---\n', '\n      # so far\n---\n');
  expect(played(played(opened(text), days(4, 5)), [], 2).text).toBe(text);
});

test('a block of text that comes to stand last does not take in what follows', () => {
  const text = noteWith(3)
    .replace('      - n: 3', '        text: |+\n          Calm.\n\n$&')
    .replace('\n---\n', '\n\n            # deep\n---\n');
  expect(entriesIn(played(opened(text), [], 1).text)?.at(-1)?.text).toBe('Calm.\n\n');
});

test("a summary's anchor and comment stay", () => {
  const text = noteWith(2).replace('voyage-day: 3', 'voyage-day: &day 3 # so far\ntoday: *day');
  expect(writeSummary(text, readLogs(text), { ...SUMMARY, day: 4 }).text).toBe(text.replace('&day 3', '&day 4'));
});

test("a write that would change an entry through the user's alias is refused", () => {
  const text = noteWith(2)
    .replace('voyage-day: 3\n', '')
    .replace('voyage-log:', 'voyage-day: &day 1\n$&')
    .replace(' day: 1', ' day: *day');
  expect(() => played(opened(text), [day(3)])).toThrow('would change other parts');
});

test("undoing an entry that the user's alias points into is refused", () => {
  const text = noteWith(2).replace('dc: 14', 'dc: &dc 14').replace('\n---\n', '\nhardest: *dc\n---\n');
  expect(() => played(opened(text), [], 1)).toThrow('tied to the log by an anchor');
});

test('a summary above the log moves below it at the next save, comments and all', () => {
  const text = noteWith(2).replace('voyage-day: 3', '$& # mine');
  const summaryFirst = text.replace(/(voyage-log:[^]*)(voyage-name:[^]*?)(?=---)/, '$2$1');
  expect(played(opened(summaryFirst), [day(3)]).text).toBe(played(opened(text), [day(3)]).text);
});

test('days merge as text with a property that another device has added', () => {
  const base = noteWith(2);
  const [sailed, edited] = [played(opened(base), days(3, 5)).text, base.replace('\n---\n', '\nmood:\n---\n')];
  const differ = Object.assign(new DiffMatchPatch(), { Match_Distance: 100_000 });
  for (const [mine, theirs] of [
    [sailed, edited],
    [edited, sailed],
  ]) {
    const [merged] = differ.patch_apply(differ.patch_make(base, mine), theirs);
    expect([entriesIn(merged), propertiesOf(merged).mood]).toEqual([entriesIn(sailed), null]);
  }
});

describe('warm logs', () => {
  test('are the same object while the frontmatter is the same', () => {
    const { text, logs } = opened(noteWith(3));
    expect(readLogs(`${text}More prose.`, logs)).toBe(logs);
  });

  test('keep old entries and other parts by identity through a write, an undo and a rewrite by Obsidian', () => {
    const before = played(opened(noteWith(3)), [SET_UP], 0, HOME);
    const undone = played(played(before, days(4, 5)), [], 3);
    expect(undone.logs.parts[0]?.entries[1]).toBe(before.logs.parts[0]?.entries[1]);
    expect(undone.logs.parts[1]).toBe(before.logs.parts[1]);
    expect(readLogs(rewritten(undone.text, STYLES['wide indents']!), undone.logs).parts).toBe(undone.logs.parts);
  });

  test('spare the parser the entries it has seen', () => {
    const note = opened(noteWith(365));
    const lex = vi.spyOn(Lexer.prototype, 'lex');
    const { text, logs } = played(played(note, [day(366)]), [], 2);
    readLogs(text.replace('[sea]', '[sea, storm]'), logs);
    const lengths = lex.mock.calls.map(([source]) => source.length);
    lex.mockRestore();
    expect(lengths).toHaveLength(3);
    expect(Math.max(...lengths)).toBeLessThan(1000);
  });

  test('notice a hand edit deep in the log', () => {
    const { text, logs } = opened(noteWith(9));
    const read = readLogs(text.replace('east=600', 'east=601'), logs);
    expect(read.parts[0]?.entries[4]?.outcome.position).toEqual({ x: 601, y: 0 });
  });
});

describe('a write is refused', () => {
  test('past the limit for one note, though undo still works', () => {
    const full = played(opened(noteWith(LIMITS.entries - 1)), [SET_UP], 0, HOME);
    expect(() => played(full, [day(LIMITS.entries)])).toThrow(/2,000 entries.*"continues"/);
    expect(played(full, [], 1).logs.parts[0]?.entries).toHaveLength(LIMITS.entries - 2);
  });

  test('when it would drop entries of another note', () => {
    expect(() => played(played(opened(''), days(7, 8)), [], 3)).toThrow('earlier note');
  });

  test('when another voyage has the name', () => {
    expect(() => played(opened(noteWith(2)), [SET_UP], 0, { ...HEADER, id: 'other' })).toThrow('another voyage');
  });
});

describe('renameLog', () => {
  test('renames the log and its summary, and nothing else', () => {
    const { text, logs } = opened(noteWith(3));
    const renamed = renameLog(text, logs, HEADER.name, '007');
    expect(renamed.text).toBe(text.replaceAll('Gull Rock run', '"007"'));
    expect(renamed.logs.parts[0]?.entries).toBe(logs.parts[0]?.entries);
  });

  test("leaves another voyage's summary, and refuses a name that cannot be used", () => {
    const { text, logs } = played(opened(noteWith(2)), [SET_UP], 0, HOME);
    expect(renameLog(text, logs, HEADER.name, 'Out').logs.summary?.name).toBe(HOME.name);
    expect(() => renameLog(text, logs, HEADER.name, HOME.name)).toThrow('already holds');
    expect(() => renameLog(text, logs, HEADER.name, 'x'.repeat(1100))).toThrow('too long');
    expect(() => renameLog(text, logs, 'Nowhere', 'Out')).toThrow('no log of "Nowhere"');
  });
});

test('writeHeader gives a log another id and keeps its entries, but refuses rules that do not exist', () => {
  const { text, logs } = opened(noteWith(3));
  const copy = writeHeader(text, logs, { ...HEADER, id: 'c0py' });
  expect(copy.text).toBe(text.replace(HEADER.id, 'c0py'));
  expect(copy.logs.parts).toEqual([{ ...logs.parts[0], id: 'c0py' }]);
  expect(() => writeHeader(text, logs, { ...HEADER, rules: 'chess' })).toThrow('chess');
});

describe('the link to the set-up', () => {
  const later = played(opened(''), days(7, 8), 0, { ...HEADER, setupLink: 'Prep' });

  test('is a quoted link that can be changed', () => {
    expect(propertiesOf(later.text)).toMatchObject({ 'voyage-log': { [HEADER.name]: { 'set-up': '[[Prep]]' } } });
    expect(writeHeader(later.text, later.logs, { ...HEADER, setupLink: 'Plans/Prep' }).text).toBe(
      later.text.replace('Prep', 'Plans/Prep'),
    );
  });

  test.each(['[[Prep]]', '"[[Prep|the plan]]"', '\n      - - Prep'])('is read from %j', (link) => {
    expect(readLogs(later.text.replace('"[[Prep]]"', link)).parts[0]?.setupLink).toBe('Prep');
  });
});

test('lineOfEntry finds an entry in a part that starts anywhere', () => {
  const { text, logs } = played(opened(''), days(7, 9));
  expect(lineOfEntry(logs, HEADER.name, 1)).toBe(lineOf(text, '- n: 8'));
  expect(lineOfEntry(logs, HEADER.name, 3)).toBeUndefined();
});
