// What the GM's stores gain or lose with each day at sea.
import { capitalise } from '../../text/format';
import type { Pair } from '../../text/pairs';
import { evaluateAmount } from '../model/amount';
import type { Outcome } from '../model/entry';
import type { StepResult } from '../model/game';
import type { Setup } from '../model/setup';
import { mealsIn, type State } from '../model/state';
import { amountAfter, changeIn, changeStore } from '../model/stores';
import type { Roller } from '../rolling/roller';

function countAboard({ crew }: State, { fate = [] }: Outcome): number {
  const fates = new Map(fate);
  return crew.filter((one) => (fates.get(one.name) ?? one.fate) === 'aboard').length;
}

/** What a name in an amount stands for, part of the way through a step: a store, or `crew`. */
export const valueInStep = (before: State, outcome: Outcome, name: string): number =>
  name === 'crew' ? countAboard(before, outcome) : (amountAfter(before, outcome, name) ?? 0);

/** A step with `daily` counted once for each of its days. Call it again whenever the step's days may have changed. */
export function settleDaily(step: StepResult, before: State, { stores }: Setup, roller: Roller): StepResult {
  if (!stores.length || step.inPort) return step;
  const days = mealsIn(before, step.outcome.days ?? 0);
  if (days === (step.daily?.length ?? 0)) return step;
  let { outcome } = step;
  const counted = [...(step.daily ?? [])];
  // A day gained gives back what it took.
  for (const [name, change] of counted.splice(days).flat()) outcome = changeStore(before, outcome, name, -change);
  while (counted.length < days) {
    const changes: Pair<number>[] = [];
    for (const { name, daily, secret } of stores) {
      if (!daily) continue;
      const earlier = outcome;
      const change = evaluateAmount(
        daily,
        (dice) => roller.roll({ label: `own:daily:${name}`, title: `${capitalise(name)} for the day`, dice, secret }),
        (other) => valueInStep(before, earlier, other),
      );
      outcome = changeStore(before, earlier, name, change);
      changes.push([name, changeIn(outcome, name) - changeIn(earlier, name)]);
    }
    counted.push(changes);
  }
  return { ...step, outcome, daily: counted };
}
