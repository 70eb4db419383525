import type { Fate, Outcome, Sickness } from '../../voyage/model/entry';
import type { Pair } from '../../text/pairs';
import type { Setup } from '../../voyage/model/setup';
import type { State } from '../../voyage/model/state';

const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length ? items : undefined);

const change = (left: number | null, packed: number | undefined): number | undefined =>
  left === null || packed === undefined ? undefined : left - packed || undefined;

/** What a new voyage inherits from the state that another ended in. What its block gives itself (`own`) starts fresh. */
export function carryOver(last: State, setup: Setup, own: ReadonlySet<string>): Outcome {
  const names = new Set(setup.crew.map(({ name }) => name));
  const crew = last.crew.filter(({ name }) => names.has(name));
  const sameShip = !own.has('ship') || (setup.ship.name !== undefined && setup.ship.name === last.plan.ship);
  return {
    hull: sameShip ? last.hull - last.plan.hull || undefined : undefined,
    materials: own.has('ship') ? undefined : change(last.materials, setup.ship.materials),
    rations: own.has('rations') ? undefined : change(last.rations, setup.rations),
    supplies: own.has('supplies') || !setup.supplies ? undefined : (last.supplies ?? undefined),
    exhaustion: unlessEmpty(
      crew.filter(({ lasting }) => lasting).map(({ name, lasting }): Pair<number> => [name, lasting]),
    ),
    ill: unlessEmpty(
      crew.flatMap(({ name, illnesses }) =>
        illnesses.map(({ illness, until }): Pair<Sickness> => [
          name,
          { illness, days: Math.ceil(until - last.elapsed) },
        ]),
      ),
    ),
    weary: unlessEmpty(
      crew.flatMap(({ name, wearyUntil }): Pair<number>[] =>
        wearyUntil === null ? [] : [[name, Math.ceil(wearyUntil - last.elapsed)]],
      ),
    ),
    fate: unlessEmpty(crew.filter(({ fate }) => fate !== 'aboard').map(({ name, fate }): Pair<Fate> => [name, fate])),
  };
}
