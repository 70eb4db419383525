import type { Pair } from '../../text/pairs';
import type { Scale } from '../../text/quantities';
import type { Entry } from './entry';
import type { State } from './state';

export const TAGS = ['damage', 'illness', 'overboard', 'event', 'stores', 'off course', 'landfall', 'gm'] as const;
export type Tag = (typeof TAGS)[number];

export type Tone = 'quiet' | 'good' | 'trouble' | 'disaster';

/** One thing that changed, in a few words: "Hull −12". */
export interface Chip {
  readonly text: string;
  readonly icon: string;
  readonly tone?: Tone;
  /** Each person's part, where the text only counts them. */
  readonly details?: readonly string[];
  readonly secret?: boolean;
}

/** Ways to say one thing, each a clause without its capital or full stop. `{who}` and the like stand for words. */
export type Phrases = readonly string[];

/** Something that a step's story could say. */
export interface Sentence {
  /** When there is too much to tell, the lowest are told. */
  readonly rank: number;
  /** Fixed words, and phrases to pick one of. */
  readonly parts: readonly (string | Phrases)[];
  readonly words: Readonly<Record<string, string>>;
}

/** An entry in words, all of it plain text. A rule set gives its story as the sentences that it could hold. */
export interface Narration<Story = string> {
  /** "Rain and gales". */
  readonly title: string;
  readonly icon: string;
  readonly tone: Tone;
  /** "DC 14 · 84 of 98, failed". */
  readonly verdict?: string;
  /** To read aloud, and for the ship's log. It holds no secret. */
  readonly story: Story;
  /** The GM's note, or the reason given for the entry. It comes before the story. */
  readonly reason?: string;
  /** What changed. A rule set gives only those that the outcome does not show. */
  readonly chips: readonly Chip[];
  /** What waits for the GM's word: a fire, a fight. */
  readonly prompts: readonly string[];
  /** Whoever is in the water until the GM says what became of them. */
  readonly overboard: readonly string[];
  /** The arithmetic, as titles and sums. */
  readonly workings: readonly Pair[];
  /** What rolls came to, by their labels. */
  readonly rollResults: readonly Pair[];
  /** Those that the outcome alone does not show. */
  readonly tags: readonly Tag[];
  /** Whoever it is about. */
  readonly people: readonly string[];
  /** Whoever saved the day. */
  readonly heroes: readonly string[];
  /** What players get in place of the parts that would give a secret away. */
  readonly playersSee?: Partial<Pick<Narration, 'title' | 'tone' | 'verdict' | 'tags' | 'people' | 'heroes'>>;
}

export type StepNarration = Narration<readonly (Sentence | false | undefined | '')[]>;

/** A narration rests on the log and its states, never on the block as it is now. */
export interface EntryContext {
  readonly entry: Entry;
  readonly before: State;
  readonly after: State;
  readonly scale: Scale;
  /** The step before, if no time has passed since. */
  readonly previous?: Entry;
  /** By `storeKey`: stores that are secret now, even if they were not then. */
  readonly secretStores?: readonly string[];
}
