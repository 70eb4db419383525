// Generated tables: mostly well formed, so that many of them reach the interpreter.
import fc from 'fast-check';
import { grid } from './tables';

const oneOf = fc.constantFrom;
const joined = (gap, ...parts) => fc.tuple(...parts).map((all) => all.join(gap));
const some = (part, most, gap) => fc.array(part, { minLength: 1, maxLength: most }).map((all) => all.join(gap));

const term = oneOf('0', '1', '3', '12', '1d4', '2d6', 'gold', 'morale', 'hull', 'crew', 'passed', 'margin');
const amount = fc.oneof(term, joined(' ', term, oneOf('+', '-', '*'), term));
const hugeAmount = oneOf('1000000000', '1000000000 * 1000000000', 'gold * gold * gold');
const people = oneOf('captain', 'navigator', 'Oru', 'who', 'group', 'everyone', 'hands');

const condition = some(
  fc.oneof(
    oneOf('always', 'otherwise', '1 in 2', '60%', 'day 2', 'every 2 days', 'not day 1', 'new leg', 'not in port'),
    joined(' ', amount, oneOf('<', '<=', '=', '>=', '>'), amount),
  ),
  2,
  ' and ',
);

const check = joined(
  ', ',
  fc.oneof(people, oneOf('best')),
  oneOf('Survival', 'Con save', 'Str or Dex + morale with advantage'),
  amount.map((dc) => `DC ${dc}`),
).map((text) => `\`check: ${text}\``);

/** `calls` are the tables that it may call. */
function cell(calls, hasSpeed) {
  const span = fc.oneof(
    joined('', oneOf('gold', 'morale', 'hull'), oneOf(': +', ': -', ': = '), fc.oneof(amount, amount, hugeAmount)),
    joined(
      '',
      oneOf('days: +', 'days: -', 'exhaustion: +', 'exhaustion: -', 'dice: '),
      oneOf('0', '1', '1d4', 'morale'),
    ),
    people.map((who) => `for: ${who}`),
    oneOf('who', 'overboard', 'exhaustion: +1 for 2 days', 'encounter: 3: Goblin', 'halt'),
    ...(hasSpeed ? [oneOf('speed: 0%', 'speed: 50% for 3 days', 'speed: gold * 20%', 'off course: 3d10')] : []),
    ...calls.map((name) => oneOf(`dice: [[${name}]]`, `dice: 2[[${name}]]`)),
  );
  return some(
    fc.oneof(oneOf('Gulls.', '**Fog.** Thick', '"a: b", #c', ''), ...Array(2).fill(span.map((text) => `\`${text}\``))),
    3,
    ' ',
  );
}

const COLUMNS = 'Read aloud | Pass | Fail';

function tables(calls, hasSpeed) {
  const text = cell(calls, hasSpeed);
  const row = joined(' | ', joined(' ', text, fc.oneof(oneOf(''), check)), text, text);
  const rows = fc.array(fc.tuple(fc.oneof(oneOf(''), condition), row), { minLength: 1, maxLength: 3 });
  return {
    when: rows.map((all) => grid(`When | ${COLUMNS}`, ...all.map((cells) => cells.join(' | ')))),
    choice: rows.map((all) =>
      grid(`Choice | When | ${COLUMNS}`, ...all.map((cells, i) => [`Way ${i}`, ...cells].join(' | '))),
    ),
    dice: (last = '') =>
      fc
        .tuple(oneOf('1d2', '1d2 + morale'), row, row)
        .map(([roll, low, high]) =>
          grid(`dice: ${roll} | ${COLUMNS}${last && ' | DC'}`, `1 | ${low}${last}`, `2 | ${high}${last}`),
        ),
  };
}

/** The notes for `events`, `actions` and the weather, and the tables that they call. */
export function notesOfTables(hasSpeed) {
  const [top, called] = [tables(['Rolled', 'Asked'], hasSpeed), tables([], hasSpeed)];
  return fc.record({
    Events: top.when,
    Actions: top.choice,
    Skies: top.dice(' | 12 + morale'),
    Rolled: fc.oneof(called.dice(), called.when),
    Asked: called.choice,
  });
}

const slip = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 4 }),
  oneOf(
    '`',
    '|',
    '\n',
    ':',
    ',',
    '[[',
    ']]',
    '**',
    '\\',
    '-',
    '−',
    '(',
    '%',
    'd',
    '0.5',
    '1e9',
    '__proto__',
    '`dice: [[Events]]`',
    ' for ',
    ' and ',
    ' or ',
  ),
);

/** The same, with a few slips of the hand. */
export const notesWithSlips = (hasSpeed) =>
  fc
    .tuple(
      notesOfTables(hasSpeed),
      fc.array(fc.tuple(fc.nat(4), fc.nat(2000), fc.nat(6), slip), { minLength: 1, maxLength: 3 }),
    )
    .map(([notes, slips]) => {
      const all = Object.entries(notes);
      for (const [which, place, cut, typed] of slips) {
        const text = all[which][1];
        const at = place % text.length;
        all[which][1] = text.slice(0, at) + typed + text.slice(at + cut);
      }
      return Object.fromEntries(all);
    });
