// What a screen or a written log is drawn from: the GM's voyage, or the players' projection of it.
import type { Entry, Outcome, Plan, PlannedStore } from './entry';
import type { ActiveEffect, Outlook } from './game';
import type { Chip, Narration } from './narration';
import type { RuleSet } from './rule-set';
import type { Sailor } from './sailor';
import type { Leg, SeaMap, Setup } from './setup';
import type { Ship } from './ship';
import type { State } from './state';
import type { Voyage } from './voyage';

/** Only the fields that are listed. The rest can be asked for, and can never be there. */
type Only<Whole, Listed extends keyof Whole> = Pick<Whole, Listed> & {
  readonly [Field in Exclude<keyof Whole, Listed>]?: never;
};

type NotSecret<Thing> = Thing & { readonly secret?: false };

export interface PlayersPlan extends Plan {
  readonly stores: readonly NotSecret<PlannedStore>[];
}

/** While the ship is lost, its position is the last that the crew knew. */
export interface PlayersState extends State {
  readonly plan: PlayersPlan;
  readonly marks: ReadonlyMap<string, never>;
  readonly latestDay: 0;
  readonly furthest: 0;
  readonly legsBegun: 0;
  readonly legsEnded: 0;
}

/** The parts of an outcome that everyone aboard can see. */
export const OPEN_OUTCOMES = [
  ...['status', 'days', 'daysLeft', 'inPort', 'hull', 'temporaryHull', 'rations', 'materials', 'supplies'],
  ...['boundFor', 'backOnRoute', 'renamed', 'joined', 'exhaustion', 'ill', 'weary', 'cured', 'fate', 'duty'],
] as const satisfies readonly (keyof Outcome)[];

export type PlayersOutcome = Only<Outcome, (typeof OPEN_OUTCOMES)[number] | 'plan' | 'stores' | 'trades'> & {
  readonly plan?: Partial<PlayersPlan>;
};

/** Its `event` and `text` are only what has been revealed. */
export type PlayersEntry = Only<
  Omit<Entry, 'outcome' | 'facts'>,
  'n' | 'kind' | 'day' | 'sameAction' | 'action' | 'title' | 'aloud' | 'event' | 'text' | 'reveals'
> & { readonly outcome: PlayersOutcome; readonly facts: Readonly<Record<string, never>> };

export interface PlayersNarration extends Narration {
  readonly chips: readonly NotSecret<Chip>[];
  readonly prompts: readonly never[];
  readonly workings: readonly never[];
  readonly rollResults: readonly never[];
  readonly playersSee?: never;
}

export interface PlayersOutlook extends Only<Outlook, 'next' | 'assignments' | 'effects' | 'actions' | 'wind'> {
  readonly effects: readonly NotSecret<ActiveEffect>[];
}

export interface PlayersSetup extends Pick<Setup, 'scale' | 'departs' | 'from' | 'to'> {
  readonly route: readonly Only<Leg, 'to' | 'port'>[];
  readonly ship: Only<Ship, 'name' | 'link'>;
  readonly crew: readonly Only<Sailor, 'name' | 'link' | 'hand'>[];
  /** The map's other places are for the GM to tell of. */
  readonly places: readonly never[];
  readonly map?: Only<SeaMap, 'image' | 'size' | 'placement'>;
}

/**
 * All that players may know. It has no seed, dice, tables or rules to play with. Entries that they may not know of
 * are gone, and the rest are numbered afresh.
 */
export interface PlayersVoyage {
  readonly setup: PlayersSetup;
  readonly rules: Pick<RuleSet, 'id' | 'step' | 'roles' | 'defaultRole' | 'handRoles' | 'actions'>;
  readonly game: { readonly plannedDays: number };
  readonly entries: readonly PlayersEntry[];
  readonly states: readonly PlayersState[];
  readonly pending?: PlayersEntry;
  readonly state: PlayersState;
  readonly narrationAt: (index: number) => PlayersNarration;
  readonly outlook: () => PlayersOutlook;
}

/** Code that takes this works for both, and can reach a secret only through the GM's own voyage. */
export type ShownVoyage = Voyage | PlayersVoyage;

export const isProjection = (voyage: ShownVoyage): voyage is PlayersVoyage => 'narrationAt' in voyage;
