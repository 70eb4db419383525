// The GM's events and tables, as the note reader compiles them and the interpreter plays them.
import type { Edge } from '../../dice/d20';
import type { Dice } from '../../dice/expression';
import type { Amount } from './amount';
import type { Ability } from './proficiencies';
import type { Aptitude } from './sailor';
import type { Row } from '../rolling/roll-table';

export const MAX_DELAY = 1000;
export const MAX_SPEED = 1000;

/** `who` is those that the row is about, and `group` every character. */
export type People =
  { readonly type: 'who' | 'best' | 'group' | 'hands' } | { readonly type: 'role' | 'name'; readonly name: string };

export interface CheckPart {
  readonly type: 'check';
  readonly by: People;
  /** What is rolled, in the GM's words. Empty for each person's check in their own role. */
  readonly title: string;
  /** The best of these is rolled. An ability alone is a saving throw. */
  readonly ways: readonly (Aptitude | Ability)[];
  readonly roles: Readonly<Partial<Record<string, { readonly check?: Aptitude }>>>;
  readonly bonus?: Amount;
  readonly edge: Edge;
  readonly dc: Amount;
}

export type Effect =
  | { readonly type: 'store'; readonly name: string; readonly sign: 1 | -1 | '='; readonly amount: Amount }
  | { readonly type: 'days' | 'exhaustion'; readonly sign: 1 | -1; readonly amount: Amount }
  | { readonly type: 'speed'; readonly amount: Amount; readonly days: Amount }
  | { readonly type: 'off course' | 'dc'; readonly amount: Amount }
  | { readonly type: 'weary'; readonly days: Amount }
  | { readonly type: 'overboard' | 'halt' };

export type Audience = 'players' | 'gm';

export interface Cell {
  readonly type: 'cell';
  readonly parts: readonly Part[];
  /** What parts its text from the row's text so far. */
  readonly gap: string;
  /** Markdown that goes before its text, if it has any. */
  readonly heading: string;
  /** Without one, its text goes wherever the table was called. */
  readonly audience?: Audience;
  /** It happens only if the row's checks pass (true) or fail (false). */
  readonly ifPassed?: boolean;
}

/** A string is Markdown. */
export type Part =
  | string
  | Cell
  | Effect
  | CheckPart
  | { readonly type: 'rolled'; readonly index: number }
  | { readonly type: 'number'; readonly amount: Amount }
  | { readonly type: 'call'; readonly table: EventTable; readonly times?: Dice }
  | { readonly type: 'for'; readonly each: People; readonly parts: readonly Part[] }
  | { readonly type: 'who' };

/** One of the block's events, or a row of a table. */
export interface GmEvent {
  /** Names it in a list of rows. */
  readonly title: string;
  readonly parts: readonly Part[];
  /**
   * The plain dice in its text, which `rolled` parts refer to. They are rolled before any table that it calls, so that a
   * seed gives the numbers that it has given since format 1.
   */
  readonly dice: readonly Dice[];
}

export type Comparison = '<' | '<=' | '=' | '>=' | '>';

export type Term = { readonly not: boolean } & (
  | { readonly type: 'always' | 'otherwise' | 'new leg' | 'in port' }
  | { readonly type: 'chance'; readonly atMost: number; readonly die: Dice; readonly title: string }
  | { readonly type: 'day' | 'every'; readonly days: number }
  | { readonly type: 'compare'; readonly left: Amount; readonly is: Comparison; readonly right: Amount }
  /** `names` are loose keys. */
  | { readonly type: 'region' | 'month'; readonly names: readonly string[] }
);

export interface ConditionalRow extends GmEvent {
  /** All must hold. */
  readonly when: readonly Term[];
}

/** Its rows are in order, and leave no gap. */
export interface DiceTable {
  readonly kind: 'dice';
  readonly name: string;
  readonly roll: Dice | Amount;
  readonly rows: readonly (GmEvent & Required<Row>)[];
}

/** The title of a choice's row is what the players pick. */
export interface ConditionalTable {
  readonly kind: 'when' | 'choice';
  readonly name: string;
  readonly rows: readonly ConditionalRow[];
}

export type EventTable = DiceTable | ConditionalTable;

export const eventCalling = (table: EventTable): GmEvent => ({
  title: table.name,
  parts: [{ type: 'call', table }],
  dice: [],
});
