// What the GM's stores gain or lose with each day at sea.
import type { Dice } from '../../dice/expression';
import { capitalise } from '../../text/format';
import type { Pair } from '../../text/pairs';
import { evaluateAmount } from '../model/amount';
import type { Outcome } from '../model/entry';
import { extend } from '../model/extend';
import type { StepResult } from '../model/game';
import type { Setup, StoreSetup } from '../model/setup';
import { mealsIn, type State } from '../model/state';
import { amountAfter, changeIn, withinBounds } from '../model/stores';
import type { Roller } from '../rolling/roller';

function countAboard({ crew }: State, { fate }: Outcome): number {
  let count = 0;
  for (const one of crew) if ((fate?.findLast(([name]) => name === one.name)?.[1] ?? one.fate) === 'aboard') count++;
  return count;
}

/** What a name in an amount stands for, part of the way through a step: a store, or `crew`. */
export const valueInStep = (before: State, outcome: Outcome, name: string): number =>
  name === 'crew' ? countAboard(before, outcome) : (amountAfter(before, outcome, name) ?? 0);

/** A step with `daily` counted once for each of its days. Call it again whenever the step's days may have changed. */
export function settleDaily(step: StepResult, before: State, { stores }: Setup, roller: Roller): StepResult {
  if (!stores.length || step.inPort) return step;
  const { outcome, daily: counted = [] } = step;
  const days = Math.max(0, mealsIn(before, outcome.days ?? 0) - (step.isDayAhead ? 1 : 0));
  if (days === counted.length) return step;

  // The forecast comes here for every day, so the amounts are kept in a list and the outcome is made once.
  const amounts = stores.map(
    ({ name }) => (before.stores.get(name) ?? 0) + (outcome.stores ? changeIn(outcome, name) : 0),
  );
  const valueOf = (name: string): number =>
    amounts[stores.findIndex((store) => store.name === name)] ?? valueInStep(before, outcome, name);
  const changeEach = (changeOf: (store: StoreSetup, index: number) => number): number[] =>
    stores.map((store, index) => {
      const was = amounts[index] ?? 0;
      return (amounts[index] = withinBounds(store, was + changeOf(store, index))) - was;
    });

  // A day gained gives back what it took.
  for (const changes of counted.slice(days).reverse()) changeEach((_, index) => -(changes[index] ?? 0));
  const daily = counted.slice(0, days);
  while (daily.length < days)
    daily.push(
      changeEach(({ name, daily: amount, secret }) => {
        const roll = (dice: Dice): number =>
          roller.roll({ label: `own:daily:${name}`, title: `${capitalise(name)} for the day`, dice, secret });
        return amount ? evaluateAmount(amount, roll, valueOf) : 0;
      }),
    );

  const changes: Pair<number>[] = [];
  stores.forEach(({ name }, index) => {
    const change = (amounts[index] ?? 0) - (before.stores.get(name) ?? 0);
    if (change) changes.push([name, change]);
  });
  return extend(step, { outcome: extend(outcome, { stores: changes.length ? changes : undefined }), daily });
}
