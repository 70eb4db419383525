import type { Pair } from '../../text/pairs';
import type { EntryContext } from '../../voyage/model/narration';
import type { DayFacts } from './facts';

/** What the weather took of the hull or the rations. The entry's outcome also holds meals and the GM's events. */
export interface NetLoss {
  readonly rolled: number;
  readonly lost: number;
  /** Who prevented how much. */
  readonly saves: readonly Pair<number>[];
}

/** Nothing is at stake where there was nothing to lose. */
export function netLoss(kind: 'hull' | 'rations', { before }: EntryContext, facts: DayFacts): NetLoss {
  const aboard = before[kind] ?? 0;
  if (!aboard) return { rolled: 0, lost: 0, saves: [] };
  const rolled = (kind === 'hull' ? facts.strain : facts.spoilage) ?? 0;
  const saves = (facts.prevented ?? [])
    .filter(([, { loss }]) => loss === kind)
    .map(([name, { amount }]) => [name, amount] as const);
  const left = saves.reduce((sum, [, amount]) => sum - amount, rolled);
  return { rolled, lost: Math.min(aboard, left), saves };
}
