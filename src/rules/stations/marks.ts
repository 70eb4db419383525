import type { Pair } from '../../text/pairs';
import { extend } from '../../voyage/model/extend';
import type { StepResult } from '../../voyage/model/game';
import type { State } from '../../voyage/model/state';
import { STATION_IDS, type StationId } from './roles';

/**
 * What these rules carry from step to step. A station's own mark is `earned` or `spent`.
 * Legs are numbered from 1, as a reader of the log would.
 */
export type Mark =
  | StationId
  /** Degrees. It is there from setting out until that voyage ends. */
  | 'wind'
  /** The words of the cook's benefit, and of the `other` station's. */
  | 'meal'
  | 'agreed'
  /** The hull that the carpenter healed. */
  | 'healed'
  /** Where a lost ship ended up. */
  | 'near'
  /** The encounter that the navigator saw on a later leg. */
  | 'foreseen'
  | 'foreseen-leg'
  /** The totals rolled for it, where the three below cannot say what it does. */
  | 'foreseen-rolls'
  | 'foreseen-days'
  | 'foreseen-hull'
  | 'foreseen-rations';

export const markOf = ({ marks }: State, mark: Mark): string | undefined => marks.get(mark);

/** The marks that one step sets or clears. Only changes are logged. */
export class Marks {
  private readonly changes: Pair[] = [];

  constructor(private readonly state: State) {}

  set(mark: Mark, value: string | number = ''): void {
    const text = String(value);
    if ((markOf(this.state, mark) ?? '') !== text) this.changes.push([mark, text]);
  }

  /** A leg's benefits take the place of the last leg's. */
  setBenefits(earned: readonly StationId[], spent?: StationId): void {
    for (const id of STATION_IDS) this.set(id, id === spent ? 'spent' : earned.includes(id) ? 'earned' : '');
  }

  addTo(step: StepResult): StepResult {
    if (!this.changes.length) return step;
    return extend(step, { outcome: extend(step.outcome, { marks: [...(step.outcome.marks ?? []), ...this.changes] }) });
  }

  get changed(): Pair[] | undefined {
    return this.changes.length ? this.changes : undefined;
  }
}
