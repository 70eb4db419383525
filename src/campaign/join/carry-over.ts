import type { Outcome } from '../../voyage/model/entry';
import { fold } from '../../voyage/model/fold';
import { crewChanges } from '../../voyage/model/inheritance';
import { planOf } from '../../voyage/model/plan';
import { roleNamed } from '../../note/block/sailor-keys';
import { isSameShip } from '../../voyage/model/ship';
import { INITIAL_STATE, type State } from '../../voyage/model/state';
import { amountOf, findStore, setStore, storesOf } from '../../voyage/model/stores';
import type { VoyageSources } from '../find/find-voyage';

/** What a new voyage inherits from the state that another ended in. What its block gives itself (`own`) starts fresh. */
export function carryOver(last: State, { setup, rules, own }: VoyageSources): Outcome {
  const fresh = fold(INITIAL_STATE, 'set-up', { plan: planOf(setup) });
  const newHands = new Set(setup.crew.filter(({ hand }) => hand && own.has('hands')).map(({ name }) => name));
  const returning = fresh.crew.filter(({ name }) => !newHands.has(name));
  const wanted = last.crew.map((one) => ({
    ...one,
    duty: roleNamed(rules, one.duty) ?? rules.defaultRole,
    recruit: own.has('crew') ? undefined : one.recruit,
  }));
  const keepsShip = !own.has('ship') || isSameShip(setup.ship.name, last.plan.ship);
  let outcome: Outcome = {
    ...crewChanges(returning, wanted, last.elapsed),
    supplies: own.has('supplies') || !setup.supplies ? undefined : (last.supplies ?? undefined),
  };
  for (const { name, amount, isShips, keepsAfloat } of storesOf(fresh.plan)) {
    const earlier = findStore(last.plan, name);
    const left = earlier && amountOf(last, earlier.name);
    if (!earlier || left === undefined || own.has(`store:${name}`) || (isShips && !keepsShip)) continue;
    // The damage carries over, even if the block gives the ship another full hull.
    const damaged = last.status === 'wrecked' ? 0 : Math.max(1, left + amount - earlier.amount);
    outcome = setStore(fresh, outcome, name, keepsAfloat ? damaged : left);
  }
  return outcome;
}
