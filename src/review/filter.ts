import { namesIn, type Pair } from '../text/pairs';
import type { Narration } from '../voyage/model/narration';
import { isHand } from '../voyage/model/sailor';
import { narrateEntry } from '../voyage/narration/narrate-entry';
import type { ShownVoyage } from '../voyage/model/shown-voyage';
import type { LogItem } from './log-items';
import { makeNameSplitter } from './mentions';

/** An empty part lets everything through. */
export interface Filter {
  /** Any hand stands for them all. */
  readonly person: string;
  readonly tag: string;
}

/** Everyone who was ever aboard, in the order they came. */
export const peopleOf = ({ entries }: ShownVoyage): string[] =>
  namesIn(entries.flatMap(({ outcome }) => outcome.plan?.crew ?? []));

/** With a person and a kind, it must be that person's illness, fall or note, and not just the same day's. */
function makeMatcher(voyage: ShownVoyage, { person, tag }: Filter): (item: LogItem, narration: Narration) => boolean {
  const split = makeNameSplitter(person ? peopleOf(voyage) : []);
  const isMeant = (name: string): boolean => name === person || (isHand(person) && isHand(name));
  const isNamedIn = (text = ''): boolean => split(text).some((part, at) => at % 2 && isMeant(part));
  const isAmong = (pairs: readonly Pair<unknown>[]): boolean => pairs.some(([name]) => isMeant(name));
  return ({ entry, notes }, { people, tags }) => {
    const isTagged = !tag || tags.some((one) => one === tag);
    if (!person) return isTagged || (tag === 'gm' && notes.length > 0);
    if ((!tag || tag === 'gm') && notes.some(({ text }) => isNamedIn(text))) return true;
    const { ill = [], weary = [], fate } = entry.outcome;
    if (tag === 'illness') return isTagged && isAmong([...ill, ...weary]);
    if (tag === 'overboard' && fate) return isTagged && isAmong(fate);
    return isTagged && (people.some(isMeant) || [entry.text, entry.event, entry.aloud].some(isNamedIn));
  };
}

/** The newest items that match, newest first. Only as many entries are narrated as it takes to find them. */
export function newestMatching(
  voyage: ShownVoyage,
  items: readonly LogItem[],
  filter: Filter,
  most: number,
): LogItem[] {
  const matches = makeMatcher(voyage, filter);
  const found: LogItem[] = [];
  for (const item of [...items].reverse()) {
    if (found.length === most) break;
    if (matches(item, narrateEntry(voyage, item.index))) found.push(item);
  }
  return found;
}
