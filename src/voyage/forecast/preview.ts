// A quick forecast, small enough to follow each key that is typed in a form.
import { streamOfFaces } from '../../dice/faces';
import { canSail } from '../engine/steps';
import { fold } from '../model/fold';
import { dayOf, type State } from '../model/state';
import { SUPPLIES, type Supplies } from '../model/ship';
import { amountOf, openStores, type Store } from '../model/stores';
import type { Voyage } from '../model/voyage';
import { AutoRoller } from '../rolling/auto-roller';
import { SEED } from './forecast';
import { Run, withAllAboard } from './run';
import { countIn, percentileOf } from './tally';

const MOST_RUNS = 200;
const MOST_STEPS = 3000;

/** The middle result of the runs that arrive. */
export interface Preview {
  /** From now. */
  readonly days: number;
  readonly stores: readonly (readonly [Store, number])[];
  readonly supplies?: Supplies;
}

/** Nothing if no run arrives. */
export function previewOf(voyage: Voyage): Preview | undefined {
  const { state } = voyage;
  const start = withAllAboard(state.status === 'halted' ? fold(state, 'gm', { status: 'under way' }) : state);
  const roller = new AutoRoller(streamOfFaces(SEED));
  const arrivals: State[] = [];
  for (let [runs, steps] = [0, 0]; runs < MOST_RUNS && steps < MOST_STEPS; runs++) {
    const run = new Run(start, []);
    for (; canSail(run.state) && steps < MOST_STEPS; steps++) run.step(voyage, roller);
    if (run.state.status === 'arrived') arrivals.push(run.state);
  }
  if (!arrivals.length) return undefined;
  const median = (valueOf: (end: State) => number): number => {
    const tally = new Map<number, number>();
    for (const end of arrivals) countIn(tally, valueOf(end));
    return percentileOf(tally, 0.5) ?? 0;
  };
  return {
    days: median(({ elapsed }) => dayOf(elapsed - state.elapsed)),
    stores: openStores(state.plan).map((store) => [store, median((end) => amountOf(end, store.name) ?? 0)]),
    supplies: SUPPLIES[median(({ supplies }) => SUPPLIES.findIndex((die) => die === supplies))],
  };
}
