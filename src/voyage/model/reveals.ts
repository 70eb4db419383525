// A reveal quotes the words that it shows. It holds when entries are renumbered, and never shows what a new take says.
import type { Entry } from './entry';
import { logEntries, type Move } from './voyage';

const PARAGRAPH = /(?:```[^]*?```|~~~[^]*?~~~|%%[^]*?%%|[^\n]|\n(?!\n))+/g;

/** The GM's own words for a day's events, a paragraph each, so that one event can be revealed without the next. */
export const eventsIn = ({ event = '' }: Pick<Entry, 'event'>): string[] =>
  (event.match(PARAGRAPH) ?? []).map((paragraph) => paragraph.replace(/^\n/, ''));

/** Whatever in an entry waits for Reveal. */
export const secretWordsIn = (entry: Entry): string[] => [...eventsIn(entry), ...(entry.text ? [entry.text] : [])];

/** The last entry of that day with these words. */
export const findWords = (entries: readonly Entry[], day: number, words: string): Entry | undefined =>
  entries.findLast((one) => one.day === day && secretWordsIn(one).includes(words));

const keyOf = (day: number, words: string): string => `${day} ${words.trim()}`;

const lastReveals = new WeakMap<readonly Entry[], ReadonlyMap<string, number>>();

/** Whether a later entry reveals these words of `entry`. */
export function isRevealed(entries: readonly Entry[], entry: Entry, words: string): boolean {
  const known =
    lastReveals.get(entries) ??
    new Map(entries.flatMap(({ n, day, reveals }) => (reveals ? [[keyOf(day, reveals), n] as const] : [])));
  lastReveals.set(entries, known);
  return (known.get(keyOf(entry.day, words)) ?? 0) > entry.n;
}

/** Shows the players an event, a note or a reason. It goes at the log's end, whichever note holds that day. */
export const reveal =
  (day: number, words: string): Move =>
  (voyage) => {
    const { entries } = voyage;
    const entry = findWords(entries, day, words);
    if (!entry) return 'That is no longer in the log.';
    if (isRevealed(entries, entry, words)) return 'The players can already read that.';
    return logEntries(voyage, [{ kind: 'note', day, outcome: {}, facts: {}, reveals: words }]);
  };
