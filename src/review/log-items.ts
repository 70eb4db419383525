import type { Entry } from '../voyage/model/entry';
import { INITIAL_STATE, dayOf, type State } from '../voyage/model/state';
import type { ShownVoyage } from '../voyage/model/shown-voyage';
import { datesOfDays } from '../voyage/model/dates';

export interface Days {
  readonly firstDay: number;
  readonly lastDay: number;
}

/** One entry of the log, with the GM's notes on its days. */
export interface LogItem extends Days {
  readonly index: number;
  readonly entry: Entry;
  readonly before: State;
  readonly after: State;
  readonly notes: readonly Entry[];
}

/** A note that holds the entries numbered `first` to `last`. */
export interface EntryRange {
  readonly path: string;
  readonly first: number;
  readonly last: number;
}

/** Whether it is a note that the GM wrote, and not a reveal. */
export const isNote = ({ kind, reveals }: Entry): boolean => kind === 'note' && reveals === undefined;

/** The log in order, with each note moved to the day it is about. */
export function logItemsOf({ entries, states }: ShownVoyage): LogItem[] {
  const items = entries.flatMap((entry, index): (LogItem & { notes: Entry[] })[] => {
    if (entry.kind === 'note') return [];
    const [before = INITIAL_STATE, after = INITIAL_STATE] = [states[index - 1], states[index]];
    const firstDay = Math.min(entry.day, dayOf(before.elapsed) + 1);
    return [{ index, entry, before, after, firstDay, lastDay: entry.day, notes: [] }];
  });
  const notes = entries.filter(isNote).sort((a, b) => a.day - b.day);
  let at = 0;
  for (const note of notes) {
    while (at < items.length - 1 && (items[at]?.lastDay ?? 0) < note.day) at++;
    items[at]?.notes.push(note);
  }
  return items;
}

export const rangeOf = (parts: readonly EntryRange[], { n }: Entry): EntryRange | undefined =>
  parts.find(({ first, last }) => first <= n && n <= last);

export function daysInWords({ firstDay, lastDay }: Days): string {
  if (!lastDay) return 'In port';
  return firstDay < lastDay ? `Days ${firstDay}–${lastDay}` : `Day ${lastDay}`;
}

/** Nothing without a date of departure. */
export const datesInWords = ({ firstDay, lastDay }: Days, { setup }: ShownVoyage): string | undefined =>
  setup.departs && lastDay ? datesOfDays(setup.departs, firstDay, lastDay) : undefined;
