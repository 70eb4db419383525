import { fold } from '../model/fold';
import { recovery } from '../engine/corrections';
import type { Risk } from '../model/rule-set';
import type { Orders } from '../model/game';
import type { State } from '../model/state';
import { playStep } from '../engine/steps';
import type { Roller } from '../rolling/roller';
import type { Voyage } from '../model/voyage';

const USUAL: Orders = {};

/** More than any run can eat, so that the floor at 0 hides nothing. No rule looks at how many are aboard. */
const ENDLESS = 2 ** 29;

export function withAllAboard(state: State): State {
  const outcome = recovery(state);
  return outcome ? fold(state, 'gm', outcome) : state;
}

export const withEndlessRations = (state: State): State => fold({ ...state, rations: 0 }, 'gm', { rations: ENDLESS });

/** One playing of the rest of a voyage. It goes a step at a time, so that a long one can wait for the editor. */
export class Run {
  steps = 0;
  /** Hull lost, whatever was mended. */
  damage = 0;
  /** The fewest rations that would have fed the crew so far. Food that is found later comes too late to count. */
  rations = 0;
  readonly risks = new Set<Risk>();

  constructor(
    public state: State,
    /** Played only to count rations that the voyage does not track. */
    readonly forRations = false,
  ) {}

  step(voyage: Voyage, roller: Roller): void {
    const { kind, outcome } = playStep(voyage, this.state, roller, USUAL);
    const state = fold(this.state, kind, outcome);
    this.steps++;
    this.damage += Math.max(0, this.state.hull - state.hull);
    if (state.rations !== null) this.rations = Math.max(this.rations, ENDLESS - state.rations);
    if (outcome.status === 'lost') this.risks.add('lost');
    if (outcome.ill ?? outcome.weary) this.risks.add('illness');
    if (state.supplies === 'empty') this.risks.add('hunger');
    this.state = outcome.fate ? withAllAboard(state) : state;
    if (this.state !== state) this.risks.add('adrift');
  }
}
