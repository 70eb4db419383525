// A step while the GM's tables add to it, and what one row knows of the rows that led to it.
import { type ActiveSailor, activeSailorsOf, memoiseByCrew } from '../crew';
import { valueInStep } from '../daily';
import { type Amount, evaluateAmount } from '../../model/amount';
import type { Outcome } from '../../model/entry';
import { extend } from '../../model/extend';
import { fold } from '../../model/fold';
import type { StepResult } from '../../model/game';
import type { Setup } from '../../model/setup';
import type { State } from '../../model/state';
import type { Request, Roller } from '../../rolling/roller';
import type { Audience } from '../../model/tables';
import { Transcript } from './transcript';

export interface StepContext {
  readonly setup: Setup;
  /** The state as the step began. */
  readonly before: State;
  readonly roller: Roller;
}

export interface CheckResult {
  readonly names: readonly string[];
  readonly passed: boolean;
}

export interface Scope {
  /** The label of the rolls on tables. Without one, each table has its own. */
  readonly label: string | undefined;
  /** Shared with the tables that the row calls, since whichever needs someone first picks them. */
  readonly about: { names?: readonly string[] };
  readonly audience: Audience;
  /** How much that audience had been told when the row began. */
  readonly start: number;
  /** The totals of the row's plain dice. */
  readonly rolled: readonly number[];
  /** Shared by the cells of a row. `passed` and `margin` are the calling row's until it makes a check itself. */
  readonly checks: { results: readonly CheckResult[]; passed: number; margin: number };
}

/** The scope of a row that no other row has called. */
export const createScope = (label?: string, about?: readonly string[]): Scope => ({
  label,
  about: { names: about },
  audience: 'gm',
  start: 0,
  rolled: [],
  checks: { results: [], passed: 0, margin: 0 },
});

/** Spelt out, since a forecast makes a great many and spreading is slower. */
export const changeScope = (
  { start, rolled, checks }: Scope,
  label: Scope['label'],
  about: Scope['about'],
  audience: Audience,
): Scope => ({ label, about, audience, start, rolled, checks });

const crews = new WeakMap<Setup, (state: State) => readonly ActiveSailor[]>();

export class RunningStep implements StepContext {
  readonly setup: Setup;
  readonly before: State;
  readonly roller: Roller;
  /** A forecast has none. */
  readonly transcript?: Transcript;
  private folded?: { readonly outcome: Outcome; readonly state: State };

  constructor(
    public step: StepResult,
    { setup, before, roller }: StepContext,
  ) {
    this.setup = setup;
    this.before = before;
    this.roller = roller;
    if (!roller.isSilent) this.transcript = new Transcript(roller);
  }

  /** The state if the step ended here. */
  get now(): State {
    const { kind, outcome } = this.step;
    if (this.folded?.outcome !== outcome) this.folded = { outcome, state: fold(this.before, kind, outcome) };
    return this.folded.state;
  }

  get aboard(): readonly ActiveSailor[] {
    const { setup } = this;
    const crewIn = crews.get(setup) ?? memoiseByCrew((state) => activeSailorsOf(setup, state));
    crews.set(setup, crewIn);
    return crewIn(this.now);
  }

  get isWrecked(): boolean {
    return this.before.hull + (this.step.outcome.hull ?? 0) === 0;
  }

  change(changes: Outcome): void {
    this.step = extend(this.step, { outcome: extend(this.step.outcome, changes) });
  }

  evaluate(amount: Amount, { checks }: Scope, { label, title }: Request): number {
    return evaluateAmount(
      amount,
      (dice) => this.roller.roll({ label, title, dice, secret: true }),
      (name) =>
        name === 'passed' || name === 'margin' ? checks[name] : valueInStep(this.before, this.step.outcome, name),
    );
  }
}
