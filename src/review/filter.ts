import { namesIn } from '../text/pairs';
import { narrateEntry } from '../voyage/narration/narrate-entry';
import type { Voyage } from '../voyage/model/voyage';
import type { LogItem } from './log-items';

/** An empty part lets everything through. */
export interface Filter {
  readonly person: string;
  readonly tag: string;
}

/** Everyone who was ever aboard, in the order they came. */
export const peopleOf = ({ entries }: Voyage): string[] =>
  namesIn(entries.flatMap(({ outcome }) => outcome.plan?.crew ?? []));

/** The newest items that match, newest first. Only as many entries are narrated as it takes to find them. */
export function newestMatching(
  voyage: Voyage,
  items: readonly LogItem[],
  { person, tag }: Filter,
  { most, forPlayers }: { readonly most: number; readonly forPlayers: boolean },
): LogItem[] {
  const found: LogItem[] = [];
  for (const item of [...items].reverse()) {
    if (found.length === most) break;
    const { people, tags } = narrateEntry(voyage, item.index, forPlayers);
    const isTagged = !tag || tags.some((one) => one === tag) || (tag === 'gm' && item.notes.length > 0);
    if (isTagged && (!person || people.includes(person))) found.push(item);
  }
  return found;
}
