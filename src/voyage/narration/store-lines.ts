// What an entry did to the stores, in words.
import { capitalise, formatCount, formatNumber, formatSigned } from '../../text/format';
import type { Outcome } from '../model/entry';
import { suppliesAreLow } from '../model/ship';
import type { EntryContext } from '../model/narration';
import { mealsIn, type State } from '../model/state';
import {
  amountOf,
  changeIn,
  findStore,
  formatAmount,
  isBuiltIn,
  isLow,
  type Store,
  openStores,
  storeKey,
  storesOf,
} from '../model/stores';
import type { Line } from './lines';

export const storesShown = ({ forPlayers, secretStores = [] }: EntryContext, { plan }: State): Store[] =>
  (forPlayers ? openStores : storesOf)(plan).filter(({ name }) => !secretStores.includes(storeKey(name)));

/** The days of a step for which there was nothing to eat. */
function hungryDays({ entry, before, after }: EntryContext): number {
  if (entry.kind !== 'step' || before.rations === null || after.rations) return 0;
  return Math.max(0, mealsIn(before, entry.outcome.days ?? 0) - before.rations);
}

/** The stores that became low in this entry, or ran out. Damage speaks for the hull. */
function storesRunningLow(context: EntryContext): Store[] {
  const { before, after } = context;
  return storesShown(context, after).filter((store) => {
    const [was = 0, now = 0] = [amountOf(before, store.name), amountOf(after, store.name)];
    return !store.keepsAfloat && now < was && isLow(store, now) && (!isLow(store, was) || now === store.min);
  });
}

export const isDamage = ({ hull = 0 }: Outcome): boolean => hull < 0;

/** Whether a store ran low or out, food was lost beyond what was eaten, or the crew went hungry. */
export function storesNeedAttention(context: EntryContext): boolean {
  const { entry, before, after } = context;
  const { days = 0, rations = 0 } = entry.outcome;
  return (
    storesRunningLow(context).length > 0 ||
    rations < -mealsIn(before, days) ||
    hungryDays(context) > 0 ||
    (after.supplies !== before.supplies && suppliesAreLow(after.supplies)) ||
    (entry.kind === 'step' && after.supplies === 'empty')
  );
}

/** For a list of what is aboard: "shot 80 of 120". */
export function describeStore(store: Store, amount: number): string {
  const { name, max } = store;
  if (!amount && !store.min && !store.keepsAfloat) return `no ${name}`;
  if (name === 'rations') return `rations for ${formatAmount(store, amount)}`;
  return `${name} ${max === undefined || store.min ? formatAmount(store, amount) : `${formatNumber(amount)} of ${formatAmount(store, max)}`}`;
}

/** A name may be singular or plural, so no verb agrees with it. */
const lowLine = (store: Store, amount: number): string =>
  amount === 0 && store.min === 0 ? `No ${store.name} left.` : `Low on ${store.name}: ${formatAmount(store, amount)}.`;

/** A warning for each of these stores that is low now. */
export const lowWarnings = (state: State, stores: readonly Store[]): string[] =>
  stores.flatMap((store) => {
    const amount = amountOf(state, store.name) ?? 0;
    return isLow(store, amount) ? lowLine(store, amount) : [];
  });

/** What follows the rules' own lines for a step. The rules tell the hull and the rations themselves. */
export function stepStoreLines(context: EntryContext): Line[] {
  const { entry, after } = context;
  const hungry = hungryDays(context);
  const own = storesShown(context, after).filter(({ name }) => !isBuiltIn(name) && changeIn(entry.outcome, name));
  const [open, secret] = [false, true].map((isSecret) =>
    own
      .flatMap(({ name, secret }) =>
        secret === isSecret ? `${name} ${formatSigned(changeIn(entry.outcome, name))}` : [],
      )
      .join(', '),
  );
  const low = storesRunningLow(context);
  return [
    open && `${capitalise(open)}.`,
    ...lowWarnings(
      after,
      low.filter((store) => !store.secret),
    ),
    hungry > 0 && `The crew went without food${hungry > 1 ? ` for ${formatCount(hungry, 'day')}` : ''}.`,
    secret && `In secret: ${secret}.`,
    ...lowWarnings(
      after,
      low.filter((store) => store.secret),
    ),
  ];
}

function storyLine(store: Store, amount: number): string {
  if (store.name === 'rations') return `We have food for ${formatCount(amount, 'day')}.`;
  const whole = store.keepsAfloat ? ` of ${formatNumber(store.amount)}` : '';
  return `That left the ${store.name} at ${formatAmount(store, amount)}${whole}.`;
}

/** The GM's word on each store. A story gives what it came to, and leaves out the sum. */
export const wordStoreLines = (context: EntryContext, isStory: boolean): Line[] =>
  storesShown(context, context.after).map((store) => {
    const [change, amount = 0] = [changeIn(context.entry.outcome, store.name), amountOf(context.after, store.name)];
    if (!change) return false;
    const total = isBuiltIn(store.name) ? formatNumber(amount) : formatAmount(store, amount);
    return isStory ? storyLine(store, amount) : `${store.title} ${formatSigned(change)}, to ${total}.`;
  });

const descriptionOf = (store: Store | undefined, state: State): string =>
  JSON.stringify(store && [store, amountOf(state, store.name)]);

/** The stores that a set-up entry added, changed or took away. */
export function planStoreLines(context: EntryContext): Line[] {
  const { before, after } = context;
  return [
    ...storesShown(context, after).map((store) => {
      const { name, title } = store;
      const amount = amountOf(after, name) ?? 0;
      if (descriptionOf(findStore(before.plan, name), before) === descriptionOf(store, after)) return false;
      if (store.keepsAfloat) return `The ${name} is now ${formatNumber(amount)} of ${formatNumber(store.amount)}.`;
      return `${title} now at ${formatAmount(store, amount)}.`;
    }),
    ...storesShown(context, before).map(
      ({ name, title }) => !findStore(after.plan, name) && `${title} no longer counted.`,
    ),
  ];
}
