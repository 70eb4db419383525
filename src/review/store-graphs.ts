import { stepsLeft, SUPPLIES } from '../voyage/model/ship';
import type { State } from '../voyage/model/state';
import { amountOf, findStore, isBuiltIn, type Store, storeKey, storesOf } from '../voyage/model/stores';
import type { ShownVoyage } from '../voyage/model/shown-voyage';
import { formatNumber } from '../text/format';

/** One of the stores, over time. */
export interface StoreGraph {
  readonly title: string;
  /** For each entry: how far through the voyage, and how full, both from 0 to 1. */
  readonly points: readonly { readonly x: number; readonly y: number }[];
  /** What it stood at after an entry. */
  readonly amountAt: (index: number) => string;
}

function graphOf(
  states: readonly State[],
  title: string,
  measure: (state: State) => number | undefined,
  print: (amount: number) => string,
): StoreGraph {
  const days = Math.max(1e-9, ...states.map(({ elapsed }) => elapsed));
  const amounts = states.map((state) => measure(state) ?? 0);
  const [least, most] = [Math.min(0, ...amounts), Math.max(1, ...amounts)];
  return {
    title,
    points: states.map(({ elapsed }, index) => ({
      x: elapsed / days,
      y: ((amounts[index] ?? 0) - least) / (most - least),
    })),
    amountAt: (index) => print(amounts[index] ?? 0),
  };
}

/** A graph for each store, but for the GM's own that never changed. */
export function storeGraphsOf({ states }: ShownVoyage): StoreGraph[] {
  const plans = [...new Set(states.map(({ plan }) => plan))];
  const stores = new Map(plans.flatMap(storesOf).map((store) => [storeKey(store.name), store]));
  const amountIn = (then: State, name: string): number | undefined =>
    amountOf(then, findStore(then.plan, name)?.name ?? name);
  const hasChanged = ({ name }: Store): boolean => new Set(states.map((then) => amountIn(then, name))).size > 1;
  const graphs = [...stores.values()]
    .filter((store) => isBuiltIn(store.name) || hasChanged(store))
    .map(({ name, title }) => graphOf(states, title, (then) => amountIn(then, name), formatNumber));
  if (!states.some(({ supplies }) => supplies)) return graphs;
  const printDie = (steps: number): string => SUPPLIES.at(-1 - steps) ?? '';
  return [...graphs, graphOf(states, 'Supplies', ({ supplies }) => stepsLeft(supplies ?? 'empty'), printDie)];
}
