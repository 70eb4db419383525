import type { Pair } from '../../text/pairs';
import type { Placement } from './placement';
import type { Point, PlannedLeg, Stop } from './route';
import type { Supplies } from './ship';

export const STATUSES = ['planned', 'under way', 'lost', 'halted', 'arrived', 'wrecked'] as const;
export type Status = (typeof STATUSES)[number];

export const FATES = ['aboard', 'adrift', 'lost', 'dead', 'ashore'] as const;
export type Fate = (typeof FATES)[number];

/** A store as the log describes it. */
export interface PlannedStore {
  readonly name: string;
  /** As packed, which is not what is aboard now. */
  readonly amount: number;
  readonly unit: string;
  readonly min: number;
  readonly max?: number;
  /** At or under this it is low. */
  readonly low?: number;
  readonly secret: boolean;
}

/** Where the route lies on the GM's map. */
export interface PlannedMap extends Placement {
  /** The file's name, with any size that it is stretched to. Pixels can be compared only while this is the same. */
  readonly image: string;
}

/** The part of the set-up that bears on the state. The log keeps it, so that editing the block spares the past. */
export interface Plan {
  readonly from: string;
  readonly to: string;
  readonly ship: string;
  readonly hull: number;
  /** Null for what is not tracked. */
  readonly rations: number | null;
  readonly materials: number | null;
  readonly supplies: Supplies | null;
  /** The GM's own. */
  readonly stores: readonly PlannedStore[];
  readonly days: number | null;
  readonly route: readonly PlannedLeg[];
  /** Absent until the route is first laid on a map. It stays if the map is taken out of the block. */
  readonly map?: PlannedMap;
  /** Names and roles. */
  readonly crew: readonly Pair[];
}

export interface Sickness {
  readonly illness: string;
  readonly days: number;
}

/** Someone who joined at a port, and whom the block does not list. */
export interface Recruit {
  readonly role: string;
  readonly bonus: number;
}

/** A store bought, or sold if `amount` is negative, and what that did to the store that paid for it. */
export interface Trade {
  readonly amount: number;
  readonly payment?: Pair<number>;
}

/** What an entry did. Nothing else is folded into the state. */
export interface Outcome {
  /** The parts of the plan that changed. */
  readonly plan?: Partial<Plan>;
  /** Old and new names. */
  readonly renamed?: readonly Pair[];
  /** Never `wrecked` for want of hull: that follows from the hull itself. */
  readonly status?: Status;
  /** Days that passed, to four decimals. */
  readonly days?: number;
  /** How many steps an entry stands for, in place of some that have been lost. */
  readonly steps?: number;
  readonly position?: Point;
  readonly leg?: number;
  /** A change of course: every stop that now lies ahead, and the name of the last. In days there are no stops. */
  readonly course?: readonly Stop[];
  readonly boundFor?: string;
  /** The changed course was given up for the block's route. */
  readonly backOnRoute?: true;
  /** The name of the port that a day ended in, or where a port call was made. */
  readonly inPort?: string;
  /** By store. They explain the changes below, and are not counted again. */
  readonly trades?: readonly Pair<Trade>[];
  readonly joined?: readonly Pair<Recruit>[];
  /** These five are changes, not totals. */
  readonly daysLeft?: number;
  readonly hull?: number;
  readonly temporaryHull?: number;
  readonly rations?: number;
  readonly materials?: number;
  /** Changes to the GM's own stores. */
  readonly stores?: readonly Pair<number>[];
  readonly supplies?: Supplies;
  /** Changes to lasting exhaustion. */
  readonly exhaustion?: readonly Pair<number>[];
  /** Illnesses caught, with their days counted from the end of this entry. */
  readonly ill?: readonly Pair<Sickness>[];
  /** One level of exhaustion for this many days, with no illness. */
  readonly weary?: readonly Pair<number>[];
  readonly cured?: readonly string[];
  readonly fate?: readonly Pair<Fate>[];
  readonly duty?: readonly Pair[];
  /** What the rules carry from step to step, such as the wind. An empty value clears a mark. */
  readonly marks?: readonly Pair[];
  /** It played the events that were still waiting when the GM's word ended the voyage. */
  readonly eventsTried?: true;
}

/** A rule set's record of how an entry came about, stored under its own keys. */
export type Facts = Readonly<Record<string, string | number | undefined>>;

/**
 * `set-up`: the block as it stood. `step`: a day, leg or event roll. `action`: something the rule set lets the players
 * do between steps. `gm`: the GM's word. `note`: the GM's note on a day.
 */
export const KINDS = ['set-up', 'step', 'action', 'gm', 'note'] as const;
export type Kind = (typeof KINDS)[number];

/** What the GM's own events and tables said and asked in an entry. */
export interface TableWords {
  /** For the players: the day's title as plain text, and Markdown to read aloud. */
  readonly title?: string;
  readonly aloud?: string;
  /** Markdown for the GM alone. */
  readonly event?: string;
  /** The choices taken, as a line of names. */
  readonly picked?: string;
  /** Each check as a pair: `Mira, Survival=14 against 12`. The DC is the GM's. */
  readonly checked?: string;
  /** Effects that the outcome does not tell by itself, as a line of pairs: `Mira=overboard; speed=50% for 2 days`. */
  readonly effects?: string;
  /** These words are only what every day has, such as the weather, and are no event. */
  readonly routine?: true;
  /** The players' part of them is only that, and the rest is the GM's. */
  readonly routineAloud?: true;
}

export interface Entry extends TableWords {
  /** From 1, through the whole voyage. */
  readonly n: number;
  readonly kind: Kind;
  /** The day number once it was done; for a note, the day it is about. */
  readonly day: number;
  /** Made by the same action as the entry before, and undone with it. */
  readonly sameAction?: true;
  /** The id of the rule set's action, for any but the usual step. */
  readonly action?: string;
  /** How often the step was rolled afresh. */
  readonly take?: number;
  readonly outcome: Outcome;
  readonly facts: Facts;
  /** Every roll in order, as a line of pairs. */
  readonly rolls?: string;
  /** Choices that differed from Auto, as a line of pairs. */
  readonly chose?: string;
  /** The GM's note or reason, as plain text. */
  readonly text?: string;
  /** In a note: the words of an event, a note or a reason of that day, which the players may now read. */
  readonly reveals?: string;
  /** The takes of a step that this action stands in place of, oldest first, kept for Undo. */
  readonly replaced?: readonly ReplacedTake[];
}

/** A step as it was before Roll afresh or a changed replay. */
export interface ReplacedTake extends Omit<Entry, 'n' | 'sameAction' | 'replaced'> {
  /** How many notes followed it when it was replaced. Any more came later, and are undone first. */
  readonly notesAfter?: number;
}

export const isOver = (status: Status): boolean => status === 'arrived' || status === 'wrecked';
