import type { D20 } from '../../dice/d20';
import type { Pair } from '../../text/pairs';
import type { Roller } from '../rolling/roller';
import type { Facts, Outcome } from './entry';
import type { State } from './state';

export interface Orders {
  /** The id of an action; without one, the usual step. */
  readonly action?: string;
  /** People who rest for this step alone. */
  readonly resting?: readonly string[];
}

/** What the tables of one step have said and asked. */
export interface TableReport {
  readonly aloud: readonly string[];
  readonly event: readonly string[];
  readonly picked: readonly string[];
  readonly checked: readonly Pair[];
  readonly effects: readonly Pair[];
  /** It is only what every day has, such as the weather. Whatever is added to it ends that. */
  readonly isRoutine?: boolean;
  /** The same, of the players' part alone. */
  readonly isRoutineAloud?: boolean;
}

export interface StepResult {
  /** `action` if it takes no time, and is not counted as a step. */
  readonly kind: 'step' | 'action';
  readonly outcome: Outcome;
  /** Rations lost besides meals, less any found, however few were aboard. */
  readonly spoiled?: number;
  /** Its days are spent in port, where no store's `daily` counts. */
  readonly inPort?: boolean;
  /** The date has moved on, but that day's meal and `daily` are still to come. */
  readonly isDayAhead?: boolean;
  /** For each day counted so far, what `daily` did to each of the set-up's stores. */
  readonly daily?: readonly (readonly number[])[];
  /** A function, so that the forecast never builds them. */
  readonly facts: () => Facts;
  /** The rest is from the GM's own events and tables. A forecast has no report. */
  readonly report?: TableReport;
  /** The days that they have lost so far, less those gained. */
  readonly delay?: number;
  /** The last day for which one has been due. */
  readonly dayTried?: number;
  /** From the DC column of the last row reached that has one. */
  readonly dc?: number;
  /** The voyage halts once the step is over. */
  readonly halts?: boolean;
}

/** One person's part in the next step. */
export interface Assignment {
  readonly name: string;
  /** What they will really do, which illness or a missing captain can change. */
  readonly duty: string;
  readonly check?: D20;
  /** What illness blocks today, and why their duty changed. */
  readonly notes: readonly string[];
  /** Their role needs something the ship lacks. */
  readonly flag?: string;
}

/** Something that holds for now: a leg's benefit, the wind, pirates astern. */
export interface ActiveEffect {
  readonly title: string;
  /** Plain text, unless it is the GM's own `markdown`. */
  readonly text: string;
  readonly markdown?: boolean;
  readonly icon: string;
  readonly secret?: boolean;
  /** The id of the action that spends it. */
  readonly spend?: string;
  readonly spent?: boolean;
}

/** What the tracker shows of the next step. */
export interface Outlook {
  /** The primary button: "Resolve day". */
  readonly next: string;
  /** Not shown to players. */
  readonly odds?: { readonly chance: number; readonly text: string };
  /** For the GM: how to mend poor odds, say. */
  readonly advice?: string;
  readonly assignments: readonly Assignment[];
  readonly effects: readonly ActiveEffect[];
  /** The ids of the actions open now. */
  readonly actions: readonly string[];
  /** Where the wind blows from, for the chart. */
  readonly wind?: number;
}

/** The rules bound to one set-up. A state given to it has the crew and route of that set-up, in the same order. */
export interface Game {
  play(state: State, roller: Roller, orders: Orders): StepResult;
  /** Adds what the rules have waiting on legs that the GM's word passed over, if that word ended the voyage. */
  addSkipped?(step: StepResult, state: State, roller: Roller): StepResult;
  outlook(state: State): Outlook;
  /** The length of the voyage if nothing goes wrong; 0 if only the log is known, and it does not say. */
  readonly plannedDays: number;
}
