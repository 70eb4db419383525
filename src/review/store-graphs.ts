import { stepsLeft, SUPPLIES } from '../voyage/model/ship';
import type { State } from '../voyage/model/state';
import type { Voyage } from '../voyage/model/voyage';
import { formatNumber } from '../text/format';

/** The hull or one of the stores, over time. */
export interface StoreGraph {
  readonly title: string;
  /** For each entry: how far through the voyage, and how full, both from 0 to 1. */
  readonly points: readonly { readonly x: number; readonly y: number }[];
  /** What it stood at after an entry. */
  readonly amountAt: (index: number) => string;
}

const MEASURES: readonly (readonly [string, (state: State) => number | null, (amount: number) => string])[] = [
  ['Hull', ({ hull }) => hull, formatNumber],
  ['Rations', ({ rations }) => rations, formatNumber],
  ['Supplies', ({ supplies }) => supplies && stepsLeft(supplies), (amount) => SUPPLIES.at(-1 - amount) ?? ''],
];

/** A level for each thing that the voyage tracked. */
export function storeGraphsOf({ states }: Voyage): StoreGraph[] {
  const days = Math.max(1e-9, ...states.map(({ elapsed }) => elapsed));
  return MEASURES.filter(([, measure]) => states.some((state) => measure(state) !== null)).map(
    ([title, measure, print]) => {
      const amounts = states.map((state) => measure(state) ?? 0);
      const most = Math.max(1, ...amounts);
      return {
        title,
        points: states.map(({ elapsed }, index) => ({ x: elapsed / days, y: (amounts[index] ?? 0) / most })),
        amountAt: (index) => print(amounts[index] ?? 0),
      };
    },
  );
}
