import { fold } from '../model/fold';
import { recovery } from '../engine/corrections';
import type { Risk } from '../model/rule-set';
import type { Orders } from '../model/game';
import type { Setup } from '../model/setup';
import type { State } from '../model/state';
import { isLow, type Store } from '../model/stores';
import { playStep } from '../engine/steps';
import type { Roller } from '../rolling/roller';
import type { Voyage } from '../model/voyage';

const USUAL: Orders = {};

/** More than any run can eat, so that the floor at 0 hides nothing. No built-in rule looks at how many are aboard. */
const ENDLESS = 2 ** 29;

export function withAllAboard(state: State): State {
  const outcome = recovery(state);
  return outcome ? fold(state, 'gm', outcome) : state;
}

export const withEndlessRations = (state: State): State => ({
  ...state,
  plan: { ...state.plan, rations: ENDLESS },
  rations: ENDLESS,
});

/** Whether the GM's own rules look at how many rations are aboard, which an endless supply would mislead. */
export const readsRations = ({ stores, usesRations = false }: Setup): boolean =>
  usesRations || stores.some(({ daily }) => daily?.flat().includes('rations'));

/** One playing of the rest of a voyage. It goes a step at a time, so that a long one can wait for the editor. */
export class Run {
  steps = 0;
  /** Hull lost, whatever was mended. */
  damage = 0;
  /** The fewest rations that would have fed the crew so far. Food that is found later comes too late to count. */
  rations = 0;
  readonly risks = new Set<Risk>();
  /** Those of `watched` that have been low after a step. */
  readonly lowStores: Store[] = [];

  constructor(
    public state: State,
    private readonly watched: readonly Store[],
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
    if (state.supplies === 'empty' || this.state.rations === 0) this.risks.add('hunger');
    for (const store of this.watched)
      if (isLow(store, state.stores.get(store.name)) && !this.lowStores.includes(store)) this.lowStores.push(store);
    this.state = outcome.fate ? withAllAboard(state) : state;
    if (this.state !== state) this.risks.add('adrift');
  }
}
