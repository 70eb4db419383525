import type { Dice } from '../../dice/expression';
import type { D20 } from '../../dice/d20';

/** A roll or a choice. `label` is the permanent name that seeds, scripts and the log use: `check:Mira`. */
export interface Request {
  readonly label: string;
  readonly title: string;
  /** Answered without stopping a step-by-step day: a hand's roll, or a choice that cannot matter. */
  readonly unasked?: boolean;
  /** Would tell the players what they may not know. */
  readonly secret?: boolean;
}

/** A row that the GM may pick instead of rolling, with a total that gives it. */
export interface RowOption {
  readonly total: number;
  readonly title: string;
}

export interface Roll extends Request {
  readonly dice: Dice;
  readonly rowOptions?: () => readonly RowOption[];
}

export interface Check extends Request, D20 {
  /** Why it fails outright. It then totals 0, and no die is rolled. */
  readonly fails?: string;
}

/** Checks or saves made together: one form, step by step. */
export interface Checks {
  readonly title: string;
  readonly lines: readonly Check[];
  /** The DC of each line, if it has one. */
  readonly dc?: number;
  /** What the group needs: a sum of totals, or a count of lines that meet the DC. Players get no `total`. */
  readonly needs?: { readonly total: number | undefined } | { readonly successes: number };
}

export interface Option {
  readonly id: string;
  readonly title: string;
}

export interface Choice extends Request {
  readonly options: readonly Option[];
  /** The players must make it, so a step resolved with one click stops here. */
  readonly stops?: boolean;
}

/** Several of the options: exactly `count`, or any number. */
export interface Selection extends Choice {
  readonly count?: number;
}

/** Something the GM types, such as a place or a number of days. */
export interface FreeText extends Request {
  readonly suggestions?: readonly string[];
  /** Why the text will not do, if it will not. */
  readonly refuse?: (text: string) => string | undefined;
}

/**
 * All that rules know of dice and players. Questions with an Auto answer, and narration, are passed as functions,
 * so that the forecast never builds them.
 */
export interface Roller {
  /** Nobody will read what happens, so no words need be made. */
  readonly isSilent?: boolean;
  roll(roll: Roll): number;
  /** The total of each line. */
  checks(checks: Checks): number[];
  choose(auto: string, choice: () => Choice): string;
  select(auto: readonly string[], selection: () => Selection): readonly string[];
  fill(auto: string, freeText: () => FreeText): string;
  /** Tells the players what just happened, as a step-by-step day unfolds. */
  say(line: () => string, secret?: boolean, format?: 'markdown'): void;
}

/** The total of a check made alone. */
export const checkAlone = (roller: Roller, check: Check, dc?: number): number =>
  roller.checks({ title: check.title, lines: [check], dc })[0] ?? 0;
