// What may be typed at the cursor, inside a code span of one of the GM's tables.
import { capitalise } from '../../text/format';
import { looseKey } from '../../text/keys';
import { ABILITIES, PROFICIENCIES } from '../../voyage/model/proficiencies';
import type { Completions } from '../block/completions';
import { effectNamed, type TableContext, trackedStores } from './table-amounts';

type Item = Completions['items'][number];

const itemsOf = (helpByText: Record<string, string>): Item[] =>
  Object.entries(helpByText).map(([text, help]) => ({ text, help }));

const spanNames = (context: TableContext): Item[] => [
  ...trackedStores(context).map((name) => ({ text: `${name}: `, help: 'Changes this store: +5, -2d6 or = 0.' })),
  ...itemsOf({
    'dice: ': 'A number, such as 2d4, or a link to a table to play.',
    'check: ': 'Who, what and the DC: navigator, Survival, DC 15.',
    'days: ': 'Days lost, such as +1d4, or gained with a minus.',
    ...(context.days === undefined && {
      'speed: ': 'Scales the next sailing: 50%, or 50% for 3 days.',
      'off course: ': 'Turns the next sailing by so many degrees: 3d10.',
    }),
    'for: ': 'Plays the rest of the row for each of these people.',
    who: 'The names of those that the row is about.',
    'exhaustion: ': '+1, -1, or +1 for 2 days.',
    overboard: 'Those that the row is about are adrift.',
    halt: "Halts the voyage for the GM's word.",
  }),
];

const people = ({ rules, crew }: TableContext, isCheck: boolean): Item[] => [
  ...Object.keys(rules.roles).map((text) => ({ text, help: 'All who hold this role.' })),
  ...crew.flatMap(({ name, hand }) => (hand ? [] : { text: name, help: 'One of the crew.' })),
  ...itemsOf({
    everyone: 'Every character, one at a time.',
    hands: 'The unnamed sailors.',
    who: 'Those that the row is about.',
    ...(isCheck && { best: 'The character with the best modifier.', group: 'Every character, together.' }),
  }),
];

const WAYS: readonly Item[] = [
  { text: 'DC ', help: 'The number to meet.' },
  ...ABILITIES.map(capitalise).flatMap((text) => itemsOf({ [text]: 'An ability.', [`${text} save`]: 'A save.' })),
  ...PROFICIENCIES.map((name) => ({ text: capitalise(name), help: 'A skill or a tool.' })),
];

const amountWords = (context: TableContext): Item[] => [
  ...trackedStores(context).map((text) => ({ text, help: 'How much of this store is aboard.' })),
  ...itemsOf({
    crew: 'The number aboard.',
    passed: "How many of the row's rolls passed.",
    margin: 'The last roll, less its DC.',
  }),
];

/** What fits at the end of `span`, and how much of it is typed. */
function candidatesFor(span: string, context: TableContext): [items: readonly Item[], typed: string] {
  const [name = '', rest] = span.split(/:(.*)/s);
  if (rest === undefined) return [name.trim() ? spanNames(context) : [], name];
  const kind = name.trim().toLowerCase();
  const isCheck = kind === 'check';
  if ((isCheck || kind === 'for') && !rest.includes(',')) return [people(context, isCheck), rest];
  const last = rest.split(/,| or /).at(-1) ?? '';
  if (isCheck && !/[+-]|\bDC\b/i.test(last)) return [WAYS, last];
  // After a number, a word is its unit or its dice.
  const [, word = ''] = /(?:^|[=+*(-]|\bDC )\s*([\p{L}_]+)$/iu.exec(rest) ?? [];
  const takesAmount = isCheck || kind === 'dice' || effectNamed(name, context);
  return [word && takesAmount && !rest.includes('[[') ? amountWords(context) : [], word];
}

const MAX_SPAN = 200;

/** The text of the code span that is still open at the end of `line`. */
export function findOpenSpan(line: string): string | undefined {
  const pieces = line.split('`');
  const span = pieces.length % 2 ? undefined : pieces.at(-1);
  return span !== undefined && span.length <= MAX_SPAN && !span.includes('|') ? span : undefined;
}

/** `from` counts from the start of the span. */
export function spanCompletions(span: string, context: TableContext): Completions {
  const [all, spaced] = candidatesFor(span, context);
  const typed = spaced.trimStart();
  const items = all.filter(({ text }) => text.toLowerCase().startsWith(typed.toLowerCase()));
  const isFinished = all.some(({ text }) => !text.endsWith(' ') && looseKey(text) === looseKey(typed));
  return { from: span.length - typed.length, items, isFinished };
}
