import { describe, expect, test } from 'vitest';
import { ENTRY_KEYS, findUnknownReference, readLogs } from '../../../src/note/log';
import { RULE_SETS } from '../../../src/rules';
import type { Entry, Outcome } from '../../../src/voyage/model/entry';
import { day, entriesIn, lineOf, noteWith, opened, played, SET_UP } from './notes';

const word = (outcome: Outcome, n = 2): Entry => ({ n, day: 1, kind: 'gm', facts: {}, outcome });

function stored(entry: Entry): string[] {
  const { text } = played(opened(''), [SET_UP, entry]);
  expect(entriesIn(text)).toEqual([SET_UP, entry]);
  return text.slice(text.indexOf('- n: 2') + 2, text.indexOf('\nvoyage-name')).split('\n        ');
}

test('an entry is short lines: what it is, how it came about, what it did, and its dice', () => {
  const outcome: Outcome = {
    ill: [['Oru', { illness: 'seasickness', days: 2 }]],
    hull: -4,
    leg: 0,
    position: { x: 123.456, y: -8 },
    days: 0.3333,
    cured: ['Mira'],
    marks: [['wind', '']],
  };
  expect(stored({ ...day(2), sameAction: true, take: 1, text: 'A long night.', outcome })).toEqual([
    'n: 2',
    'day: 1',
    'kind: step',
    'same-action: true',
    'take: 1',
    'dc: 14',
    'checks: Mira=17; Oru=12',
    'days: 0.3333',
    'position: east=123.456; north=-8',
    'leg: 1',
    'hull: -4',
    'cured: Mira',
    'ill: Oru=seasickness for 2 days',
    'marks: wind',
    'text: A long night.',
    'rolls: weather=2 3 3; check:Mira=12; check:Oru=6',
  ]);
});

test("a plan's keys stand apart from the changes beside them", () => {
  const route = [
    { to: '', km: 40, heading: 22.5 },
    { to: 'Gull Rock', km: 1500, heading: 90 },
  ];
  expect(stored(word({ plan: { hull: 250, rations: null, route }, hull: -10 })).slice(3)).toEqual([
    'route: 40 km heading 22.5; Gull Rock=1500 km heading 90',
    'full-hull: 250',
    'rations-packed: not tracked',
    'hull: -10',
  ]);
});

test('what is undefined or lists nobody takes no line', () => {
  const { text } = played(opened(''), [SET_UP, { ...word({ hull: undefined, ill: [] }), facts: { dc: undefined } }]);
  expect(entriesIn(text)?.[1]).toStrictEqual(word({}));
});

test.each(RULE_SETS)("the facts of $id avoid the log's own keys", ({ facts }) => {
  expect(Object.keys(facts).filter((key) => ENTRY_KEYS.has(key))).toEqual([]);
});

test('an entry that could not be read back is not written', () => {
  expect(() => played(opened(''), [SET_UP, { ...day(2), facts: { hull: 3 } }])).toThrow('own key "hull"');
  expect(() => played(opened(''), [SET_UP, word({ hull: NaN })])).toThrow('is not a number');
});

test.each(['"-3"', '−3', '-3.0', '!!int -3', '-3 # eaten by rats'])('a number edited by hand to %s counts', (typed) => {
  expect(entriesIn(noteWith(2).replace('rations: -1', `rations: ${typed}`))?.[1]?.outcome.rations).toBe(-3);
});

test('text that looks like a number keeps its spelling', () => {
  const text = noteWith(2).replace('k3f9x2a7', '007').replace('Sea Wren', '1.10');
  expect(readLogs(text).parts[0]?.seed).toBe('007');
  expect(entriesIn(text)?.[0]?.outcome.plan?.ship).toBe('1.10');
});

describe('a slip in an entry', () => {
  test.each([
    ['rations: -1', 'rations: some', '"some" is not a number. Write it in digits'],
    ['rations: -1', 'rations: .inf', 'is not a number'],
    ['rations: -1', 'rations:  ', 'is not a number'],
    ['rations: -1', 'rations: [1]', 'a single value'],
    ['rations: -1', 'rattions: -1', 'no key "rattions". Did you mean rations?'],
    ['rations: -1', '__proto__: -1', 'no key "__proto__"'],
    ['rations: -1', 'status: sunk', '"sunk" is not a choice'],
    ['rations: -1', 'ill: Oru=scurvy', 'like seasickness for 2 days'],
    ['rations: -1', 'cured: Oru=2', 'names alone'],
    ['rations: -1', 'stores-packed: gold=lots', 'Write each store like'],
    ['rations: -1', 'leg: 0', 'a whole number from 1'],
    ['dc: 14', 'dc: hard', '"dc" cannot be read'],
    ['position: east=150; north=0', 'position: east=150', 'is not a position'],
    ['route: Gull Rock=1500 km', 'route: Gull Rock=far', 'Write each leg like'],
    ['full-hull: 300', 'full-hull: -300', 'below zero'],
    ['- n: 2\n        day: 1', '- n: 2', 'has no "day"'],
  ])('%s as %s is told with its line', (from, to, message) => {
    const text = noteWith(2).replace(from, to);
    expect(readLogs(text)).toMatchObject({
      parts: [],
      faults: [
        {
          voyage: 'Gull Rock run',
          place: 'note',
          line: lineOf(text, to),
          message: expect.stringContaining(message),
        },
      ],
    });
  });

  test('is told along with the others', () => {
    expect(readLogs(noteWith(4).replaceAll('days: 1', 'days: one')).faults).toHaveLength(3);
  });
});

describe('findUnknownReference', () => {
  const recrewed = word({ plan: { crew: [['Mirabel', 'captain']] }, renamed: [['Mira', 'Mirabel']] });

  test('follows the crew as it changes', () => {
    expect(findUnknownReference([SET_UP, recrewed, word({ cured: ['Mirabel'] }, 3)])).toBeUndefined();
    expect(findUnknownReference([SET_UP, recrewed, word({ fate: [['Oru', 'lost']] }, 3)])).toMatchObject({
      n: 3,
      without: { fate: [] },
    });
    expect(findUnknownReference([SET_UP, word({ renamed: [['Tam', 'Mira']] })])).toMatchObject({
      n: 2,
      without: { renamed: [] },
    });
  });

  test('allows the leg after the last, where a ship has arrived', () => {
    expect(findUnknownReference([SET_UP, word({ leg: 1 })])).toBeUndefined();
  });
});
