import type { Entry } from '../voyage/model/entry';
import { formatCount, formatNumber } from '../text/format';
import { compactLines } from '../voyage/narration/lines';
import { namesIn } from '../text/pairs';
import { INITIAL_STATE, mealsIn, type State } from '../voyage/model/state';
import type { ShownVoyage } from '../voyage/model/shown-voyage';

/** What one entry cost. It comes from outcomes alone, so a long log can be weighed without being narrated. */
export interface Harm {
  readonly hull: number;
  /** Beyond what was eaten. */
  readonly rations: number;
  readonly ill: readonly string[];
  readonly overboard: readonly string[];
  readonly killed: readonly string[];
  /** Days added to a voyage that is counted in days. */
  readonly delay: number;
  /** The status that it fell into, if that is a bad one. */
  readonly badStatus?: 'lost' | 'halted' | 'wrecked';
}

export const UNHARMED: Harm = { hull: 0, rations: 0, ill: [], overboard: [], killed: [], delay: 0 };

function harmOf({ kind, outcome }: Entry, before: State, after: State): Harm {
  const { status } = after;
  const eaten = kind === 'step' ? mealsIn(before, outcome.days ?? 0) : 0;
  const isBad = status === 'lost' || status === 'halted' || status === 'wrecked';
  return {
    hull: Math.max(0, -(outcome.hull ?? 0)),
    rations: outcome.trades ? 0 : Math.max(0, -(outcome.rations ?? 0) - eaten),
    ill: namesIn([...(outcome.ill ?? []), ...(outcome.weary ?? [])]),
    overboard: (outcome.fate ?? []).filter(([, fate]) => fate === 'adrift' || fate === 'lost').map(([name]) => name),
    killed: namesIn(outcome.fate?.filter(([, fate]) => fate === 'dead')),
    delay: after.plan.days === null || kind !== 'step' ? 0 : Math.max(0, (outcome.daysLeft ?? 0) + eaten),
    badStatus: isBad && status !== before.status ? status : undefined,
  };
}

const knownHarms = new WeakMap<State, Harm>();

/** The harm of each entry, in order. */
export const harmsOf = ({ entries, states }: ShownVoyage): Harm[] =>
  entries.map((entry, index) => {
    const after = states[index] ?? INITIAL_STATE;
    const harm = knownHarms.get(after) ?? harmOf(entry, states[index - 1] ?? INITIAL_STATE, after);
    knownHarms.set(after, harm);
    return harm;
  });

const WEIGHTS = { lost: 30, halted: 200, wrecked: 10_000 } as const;

/** In points of hull, roughly: enough to rank one day against another. Zero for a day that did no harm. */
export const weightOf = ({ hull, rations, ill, overboard, killed, delay, badStatus }: Harm): number =>
  hull +
  2 * rations +
  4 * ill.length +
  50 * overboard.length +
  100 * killed.length +
  10 * delay +
  (badStatus ? WEIGHTS[badStatus] : 0);

/** What these entries cost in stores and days, added up. */
export function describeCosts(harms: readonly Harm[]): string[] {
  const total = (key: 'hull' | 'rations' | 'delay'): number => harms.reduce((sum, harm) => sum + harm[key], 0);
  const [hull, rations, delay] = [total('hull'), total('rations'), total('delay')];
  return compactLines(
    hull > 0 && `${formatNumber(hull)} hull damage`,
    rations > 0 && `${formatCount(rations, 'day')} of rations gone`,
    delay > 0 && `${formatCount(delay, 'day')} of delay`,
  );
}
