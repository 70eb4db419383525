// Stores: the hull, rations and materials, and the GM's own. Everything that shows or changes one starts here.
import { capitalise, formatNumber } from '../../text/format';
import { keysOf, looseKey } from '../../text/keys';
import type { Pair } from '../../text/pairs';
import type { Outcome, Plan, PlannedStore } from './entry';
import { extend } from './extend';
import { hullChange, type State } from './state';

export const MAX_AMOUNT = 1_000_000_000;

export interface Store extends PlannedStore {
  /** As a heading or the start of a sentence. */
  readonly title: string;
  /** It stays with the ship when the crew takes another. */
  readonly isShips?: boolean;
  /** At 0 she is wrecked. Damage falls on its temporary points first. */
  readonly keepsAfloat?: boolean;
}

const LOW_RATIONS = 3;
const LOW_HULL = 1 / 3;

/** Each has a key of its own in the plan, the state and an outcome. */
const BUILT_IN = {
  hull: (full: number) => ({ unit: '', max: full, low: Math.floor(full * LOW_HULL), isShips: true, keepsAfloat: true }),
  rations: () => ({ unit: 'days', low: LOW_RATIONS }),
  materials: () => ({ unit: '', low: 0, isShips: true }),
};

export const isBuiltIn = (name: string): name is keyof typeof BUILT_IN => Object.hasOwn(BUILT_IN, name);

/** Names are compared without their case. */
export const storeKey = (name: string): string => name.normalize().toLowerCase();

const described = new WeakMap<Plan, ReadonlyMap<string, Store>>();

function storesByKey(plan: Plan): ReadonlyMap<string, Store> {
  const known = described.get(plan);
  if (known) return known;
  const builtIn = keysOf(BUILT_IN).flatMap((name): PlannedStore[] => {
    const amount = plan[name];
    return amount === null ? [] : [{ name, amount, min: 0, secret: false, ...BUILT_IN[name](amount) }];
  });
  const stores = new Map(
    [...builtIn, ...plan.stores].map((store) => [storeKey(store.name), { ...store, title: capitalise(store.name) }]),
  );
  described.set(plan, stores);
  return stores;
}

/** Every store that is tracked, the built-in ones first. */
export const storesOf = (plan: Plan): Store[] => [...storesByKey(plan).values()];

/** Those that are not secret. */
export const openStores = (plan: Plan): Store[] => storesOf(plan).filter(({ secret }) => !secret);

/** The store of this name in any case, if it is tracked. The functions below take the store's own `name`. */
export function findStore(plan: Plan, name: string): Store | undefined {
  const stores = storesByKey(plan);
  return stores.get(name) ?? stores.get(storeKey(name));
}

export const isTracked = (plan: Plan, name: string): boolean => findStore(plan, name) !== undefined;

/** What is aboard, or nothing if the store is not tracked. */
export const amountOf = (state: State, name: string): number | undefined =>
  isBuiltIn(name) ? (state[name] ?? undefined) : state.stores.get(name);

export const withinBounds = ({ min, max = MAX_AMOUNT }: Pick<Store, 'min' | 'max'>, amount: number): number =>
  Math.max(min, Math.min(max, amount));

export const isLow = ({ low }: Store, amount: number | undefined): boolean =>
  low !== undefined && amount !== undefined && amount <= low;

/** The GM's own units stay as typed. */
export const unitFor = ({ name, unit }: Store, amount: number): string =>
  isBuiltIn(name) && amount === 1 ? unit.replace(/s$/, '') : unit;

/** What may follow a typed amount of the store. */
export const unitPattern = ({ unit }: Store): RegExp => new RegExp(`^${looseKey(unit).replace(/s$/, '')}s?$`);

/** "40 tons", "1 day". */
export const formatAmount = (store: Store, amount: number): string =>
  `${formatNumber(amount)} ${unitFor(store, amount)}`.trim();

/** The part of an outcome that changes stores. */
export type StoreChanges = Pick<Outcome, keyof typeof BUILT_IN | 'stores'>;

export const changeIn = (changes: StoreChanges, name: string): number =>
  (isBuiltIn(name) ? changes[name] : changes.stores?.find(([other]) => other === name)?.[1]) ?? 0;

/** `outcome` with a further change to one store, whatever its bounds. */
export function addChange(outcome: Outcome, name: string, change: number): Outcome {
  if (!change) return outcome;
  const total = changeIn(outcome, name) + change;
  if (isBuiltIn(name)) return extend(outcome, { [name]: total || undefined });
  const stores: Pair<number>[] = outcome.stores?.filter(([other]) => other !== name) ?? [];
  if (total) stores.push([name, total]);
  return extend(outcome, { stores: stores.length ? stores : undefined });
}

/** What is aboard once `outcome` has happened, without the cost of a fold. */
export function amountAfter(before: State, outcome: Outcome, name: string): number | undefined {
  const amount = amountOf(before, name);
  return amount === undefined ? undefined : amount + changeIn(outcome, name);
}

/** `outcome`, begun at `before`, with a store brought to `amount` or its nearest bound. An untracked one is left. */
export function setStore(before: State, outcome: Outcome, name: string, amount: number): Outcome {
  const store = findStore(before.plan, name);
  if (!store) return outcome;
  return addChange(outcome, store.name, withinBounds(store, amount) - (amountAfter(before, outcome, store.name) ?? 0));
}

/** `outcome`, begun at `before`, with a store changed as far as its bounds allow. Damage falls on temporary hull first. */
export function changeStore(before: State, outcome: Outcome, name: string, change: number): Outcome {
  const amount = amountAfter(before, outcome, name);
  if (amount === undefined || !change) return outcome;
  if (name !== 'hull') return setStore(before, outcome, name, amount + change);
  const { temporaryHull: earlier = 0 } = outcome;
  const now = { plan: before.plan, hull: amount, temporaryHull: before.temporaryHull + earlier };
  const { hull = 0, temporaryHull = 0 } = hullChange(now, change);
  return extend(addChange(outcome, name, hull), { temporaryHull: earlier + temporaryHull || undefined });
}
