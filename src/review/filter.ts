import { namesIn } from '../text/pairs';
import { narrateEntry } from '../voyage/narration/narrate-entry';
import type { Voyage } from '../voyage/model/voyage';
import type { Passage } from './passages';

/** An empty part lets everything through. */
export interface Filter {
  readonly person: string;
  readonly tag: string;
}

/** Everyone who was ever aboard, in the order they came. */
export const peopleOf = ({ entries }: Voyage): string[] =>
  namesIn(entries.flatMap(({ outcome }) => outcome.plan?.crew ?? []));

/** The newest passages that match, newest first. Only as many entries are told as it takes to find them. */
export function newestMatching(
  voyage: Voyage,
  passages: readonly Passage[],
  { person, tag }: Filter,
  { most, forPlayers }: { readonly most: number; readonly forPlayers: boolean },
): Passage[] {
  const found: Passage[] = [];
  for (const passage of [...passages].reverse()) {
    if (found.length === most) break;
    const { people, tags } = narrateEntry(voyage, passage.index, forPlayers);
    const isTagged = !tag || tags.some((one) => one === tag) || (tag === 'gm' && passage.notes.length > 0);
    if (isTagged && (!person || people.includes(person))) found.push(passage);
  }
  return found;
}
