import fc from 'fast-check';
import type { LogHeader } from '../../../src/note/log';
import { type Entry, FATES, KINDS, type Outcome, STATUSES } from '../../../src/voyage/model/entry';
import { type Pair, printPairs } from '../../../src/text/pairs';
import { SUPPLIES } from '../../../src/voyage/model/ship';

export const RUNS = { seed: 20, numRuns: Number(process.env['VOYAGE_RUNS'] ?? 150) };

const AWKWARD = [
  ...[
    '__proto__',
    'constructor',
    'toString',
    'null',
    '~',
    'true',
    'no',
    '007',
    '1e3',
    '0x1F',
    '.inf',
    '12',
    '<<',
    'Mira',
  ],
  ...[
    '---',
    '...',
    '- a',
    '? a',
    'a: b',
    'a #b',
    '[[Port]]',
    '{{date}}',
    '*a',
    '&a',
    '!a',
    '%a',
    '|',
    '>',
    'a, b',
    '$&',
  ],
  ...[
    '"',
    "'",
    '\\',
    ';',
    '=',
    ' ',
    '\t',
    '\n',
    '\r\n',
    '\r',
    '\n---\n',
    '\n<<<<<<< HEAD\n',
    '\0',
    '\x1b',
    '\x7f',
    '\x85',
  ],
  ...['\u00a0', '\u2028', '\ufeff', '\ud800', '⛵', '海', 'not tracked', ' for 2 days', '1 km heading 2'],
];

export const awkwardText = fc.oneof(
  { weight: 20, arbitrary: fc.string({ unit: fc.constantFrom(...AWKWARD), minLength: 1, maxLength: 3 }) },
  { weight: 5, arbitrary: fc.string({ unit: 'binary', minLength: 1 }) },
  { weight: 1, arbitrary: fc.constant('long '.repeat(250)) },
);

const amount = fc.oneof(
  fc.integer({ min: -500, max: 500 }),
  fc.integer().map((whole) => whole / 1000),
  fc.constant(1e-7),
);
const size = amount.map(Math.abs);
const some = <Value>(fields: { [Key in keyof Value]: fc.Arbitrary<Value[Key]> }): fc.Arbitrary<Partial<Value>> =>
  fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const record = <Value>(fields: { [Key in keyof Value]: fc.Arbitrary<Value[Key]> }): fc.Arbitrary<Value> =>
  fc.record(fields, { noNullPrototype: true });
const pairs = <Value>(value: fc.Arbitrary<Value>, minLength = 1): fc.Arbitrary<Pair<Value>[]> =>
  fc.array(fc.tuple(awkwardText, value), { minLength, maxLength: 2 });
const maybeEmpty = fc.oneof(awkwardText, fc.constant(''));

const plan = some({
  from: maybeEmpty,
  to: maybeEmpty,
  ship: maybeEmpty,
  hull: size,
  rations: fc.option(size),
  materials: fc.option(size),
  supplies: fc.option(fc.constantFrom(...SUPPLIES)),
  days: fc.option(size),
  route: fc.array(record({ to: maybeEmpty, km: size, heading: size }), { maxLength: 2 }),
  stores: fc.array(
    record({
      name: awkwardText,
      amount,
      unit: fc.constantFrom('', 'gp', 'long tons', 'secret'),
      min: amount,
      max: fc.option(amount, { nil: undefined }),
      low: fc.option(amount, { nil: undefined }),
      secret: fc.boolean(),
    }),
    { maxLength: 2 },
  ),
  crew: pairs(awkwardText, 0),
}).filter((changes) => Object.keys(changes).length > 0);

const outcome: fc.Arbitrary<Outcome> = some({
  plan,
  renamed: pairs(awkwardText),
  status: fc.constantFrom(...STATUSES),
  days: amount,
  position: record({ x: amount, y: amount }),
  leg: fc.nat(500),
  daysLeft: amount,
  hull: amount,
  temporaryHull: amount,
  rations: amount,
  materials: amount,
  stores: pairs(amount),
  supplies: fc.constantFrom(...SUPPLIES),
  exhaustion: pairs(amount),
  ill: pairs(record({ illness: fc.constantFrom('seasickness', 'lust for gold'), days: size })),
  weary: pairs(size),
  cured: fc.array(awkwardText, { minLength: 1, maxLength: 2 }),
  fate: pairs(fc.constantFrom(...FATES)),
  duty: pairs(awkwardText),
  marks: pairs(maybeEmpty),
  eventsTried: fc.constant(true as const),
});

/** Any entry but for its number. It may name anyone, so it belongs in a part that does not begin the voyage. */
export const unnumbered: fc.Arbitrary<Omit<Entry, 'n'>> = fc
  .tuple(
    record({
      day: fc.nat(999),
      kind: fc.constantFrom(...KINDS),
      outcome,
      facts: some({ dc: fc.integer({ min: 1, max: 20 }), checks: pairs(fc.nat(30)).map(printPairs) }),
    }),
    some({
      sameAction: fc.constant(true as const),
      action: awkwardText,
      take: fc.nat(9),
      rolls: pairs(awkwardText).map(printPairs),
      chose: pairs(awkwardText).map(printPairs),
      event: awkwardText,
      text: awkwardText,
      reveals: awkwardText,
    }),
  )
  .map(([required, optional]) => ({ ...required, ...optional }));

export const header: fc.Arbitrary<LogHeader> = record({
  name: awkwardText,
  id: awkwardText,
  rules: fc.constant('crew-check'),
  seed: awkwardText,
});

const USERS_PROPERTIES = [
  '# GM only\n',
  "title: 'Session 12'   # keep\n",
  'tags: [dnd,sea]\n',
  'code: 007\n',
  'cargo:\n',
  'port: [[Port Sable]]\n',
  'created: {{date}}\n',
  'recap: |\n  We sailed.\n\n  ---\n  We sank.\n',
  'poem: |+\n  kept\n\n\n',
  'blank: >\n',
  'aliases:\n- one\n- two\n',
  'base: &base { a: 1 }\ncopy: *base\n',
  '? explicit\n: key\n',
  'wrapped: one\n  two\n',
  'nested:\n  voyage-log: mine\n    # deep\n',
  'voyage-notes: also mine\n',
  '\n',
];

const BODIES = ['', '# Session\n', 'no final break', '\n---\nvoyage-day: 9\n---\n', '```voyage\nname: x\n```\n'];

export const usersNote: fc.Arbitrary<string> = fc
  .tuple(
    fc.constantFrom('', '', '\uFEFF'),
    fc.option(fc.shuffledSubarray(USERS_PROPERTIES, { maxLength: 5 })),
    fc.constantFrom(...BODIES),
    fc.constantFrom('\n', '\n', '\r\n'),
  )
  .map(([mark, properties, body, lineBreak]) =>
    (mark + (properties ? `---\n${properties.join('')}---\n` : '') + body).replaceAll('\n', lineBreak),
  );
