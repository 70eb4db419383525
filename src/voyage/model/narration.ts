import type { Scale } from '../../text/quantities';
import type { Entry } from './entry';
import type { State } from './state';

export const TAGS = ['damage', 'illness', 'overboard', 'event', 'stores', 'off course', 'landfall', 'gm'] as const;
export type Tag = (typeof TAGS)[number];

/** An entry in words. All of it is plain text. */
export interface Narration {
  /** "Rain and gales". */
  readonly title: string;
  readonly icon: string;
  readonly tone: 'quiet' | 'good' | 'trouble' | 'disaster';
  /** "DC 14 · 84 of 98, failed". */
  readonly verdict?: string;
  /** What happened, with its numbers, a sentence or two each. */
  readonly lines: readonly string[];
  /** The same as the captain would write it. */
  readonly story: string;
  /** What waits for the GM's word: a fire, a fight. */
  readonly prompts: readonly string[];
  /** The arithmetic, as titles and sums. */
  readonly workings: readonly (readonly [title: string, sum: string])[];
  /** Those that the outcome alone does not show. */
  readonly tags: readonly Tag[];
  /** Whoever it is about. */
  readonly people: readonly string[];
  /** Whoever saved the day. */
  readonly heroes: readonly string[];
}

/** A narration rests on the entry and the states around it, never on the block as it is now. */
export interface EntryContext {
  readonly entry: Entry;
  readonly before: State;
  readonly after: State;
  readonly scale: Scale;
  /** Leave out DCs, a lost ship's true position and what lies ahead. */
  readonly forPlayers: boolean;
  /** By `storeKey`: stores to leave out because they are secret now, even if they were not then. */
  readonly secretStores?: readonly string[];
}
