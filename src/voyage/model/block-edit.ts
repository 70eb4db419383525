// What an edit of the block does to a voyage beyond the plan itself. It is logged, so reading a log never repeats it.
import type { Entry, Outcome, Plan } from './entry';
import { fold } from './fold';
import { ARRIVAL_KM } from './route';
import { INITIAL_STATE, leftOf, type State } from './state';
import { amountOf, changeIn, findStore, setStore, storesOf, withinBounds } from './stores';

/** Something that the block gives and play uses up: a store, or the days to go. */
interface Quantity {
  /** As the block gives it, with its bounds. Nothing while it is not tracked. */
  readonly given: (plan: Plan) => { readonly amount: number; readonly min: number; readonly max?: number } | undefined;
  readonly present: (state: State) => number;
  readonly isChangedBy: (outcome: Outcome) => boolean;
}

const DAYS_TO_GO: Quantity = {
  given: ({ days }) => (days === null ? undefined : { amount: days, min: 0 }),
  present: ({ daysLeft }) => daysLeft,
  isChangedBy: ({ daysLeft }) => daysLeft !== undefined,
};

const quantityOfStore = (name: string): Quantity => ({
  given(plan) {
    const store = findStore(plan, name);
    // No edit sinks a ship.
    return store?.keepsAfloat ? { ...store, min: 1 } : store;
  },
  present: (state) => amountOf(state, findStore(state.plan, name)?.name ?? name) ?? 0,
  isChangedBy: (outcome) => changeIn(outcome, name) !== 0,
});

interface History {
  readonly entries: readonly Entry[];
  readonly states: readonly State[];
}

/**
 * The amount that the block's edits come to, bounds aside. What a bound kept an edit from taking or adding counts
 * against the next edit, so mending a mistyped number restores the amount. The GM's word on the amount settles that.
 */
function amountAfterEdits({ entries, states }: History, edited: State, quantity: Quantity): number {
  let packed: number | undefined;
  let isCounted = false;
  let [amount, excess] = [0, 0];
  for (const [index, state] of [...states, edited].entries()) {
    const given = quantity.given(state.plan);
    const entry = entries[index];
    if (given) {
      // A store that is taken out and put back as it was goes on from where it stood.
      const goesOn = isCounted || given.amount === packed;
      const wanted = goesOn ? amount + excess + given.amount - (packed ?? 0) : given.amount;
      if (!entry) return wanted;
      [packed, amount] = [given.amount, quantity.present(state)];
      if (entry.outcome.plan) excess = amount === withinBounds(given, wanted) ? wanted - amount : 0;
      else if (entry.kind === 'gm' && quantity.isChangedBy(entry.outcome)) excess = 0;
    }
    isCounted = given !== undefined;
  }
  return 0;
}

/** The outcome of the set-up entry that logs these changes to the plan. */
export function outcomeOfEdit(history: History, plan: Partial<Plan>): Outcome {
  const logged = history.states.at(-1) ?? INITIAL_STATE;
  const edited = fold(logged, 'set-up', { plan });
  let outcome: Outcome = { plan };
  for (const store of storesOf(edited.plan)) {
    const { name } = store;
    const was = findStore(logged.plan, name);
    if (was?.amount === store.amount && was.min === store.min && was.max === store.max) continue;
    const amount = amountAfterEdits(history, edited, quantityOfStore(name));
    outcome = setStore(
      edited,
      outcome,
      name,
      store.keepsAfloat && amountOf(logged, name) ? Math.max(1, amount) : amount,
    );
  }
  if (typeof plan.days === 'number' && !edited.course) {
    const daysLeft = Math.max(0, amountAfterEdits(history, edited, DAYS_TO_GO));
    outcome = { ...outcome, daysLeft: daysLeft - edited.daysLeft || undefined };
  }
  const arrives = edited.afloat === 'under way' && leftOf(fold(logged, 'set-up', outcome)) < ARRIVAL_KM;
  return arrives ? { ...outcome, status: 'arrived' } : outcome;
}
