// What an entry did to the stores, in words.
import { formatCount, formatNumber, formatSigned } from '../../text/format';
import type { Outcome } from '../model/entry';
import { suppliesAreLow } from '../model/ship';
import type { Chip, EntryContext } from '../model/narration';
import { mealsIn, type State } from '../model/state';
import { amountOf, changeIn, findStore, formatAmount, isLow, type Store, storeKey, storesOf } from '../model/stores';
import { hasTableWords } from './table-lines';

export const isSecret = ({ secretStores = [] }: EntryContext, { name, secret }: Store): boolean =>
  secret || secretStores.includes(storeKey(name));

/** The days of a step for which there was nothing to eat. */
function hungryDays({ entry, before, after }: EntryContext): number {
  if (entry.kind !== 'step' || before.rations === null || after.rations) return 0;
  return Math.max(0, mealsIn(before, entry.outcome.days ?? 0) - before.rations);
}

/** The stores that became low in this entry, or ran out. Damage speaks for the hull. */
function storesRunningLow(context: EntryContext): Store[] {
  const { before, after } = context;
  return storesOf(after.plan).filter((store) => {
    const [was = 0, now = 0] = [amountOf(before, store.name), amountOf(after, store.name)];
    return !store.keepsAfloat && now < was && isLow(store, now) && (!isLow(store, was) || now === store.min);
  });
}

export const isDamage = ({ hull = 0 }: Outcome): boolean => hull < 0;

/** Whether a store ran low or out, food was lost beyond what was eaten, or the crew went hungry. */
export function storesNeedAttention(context: EntryContext, countsSecrets: boolean): boolean {
  const { entry, before, after } = context;
  const { days = 0, rations = 0 } = entry.outcome;
  return (
    storesRunningLow(context).some((store) => countsSecrets || !isSecret(context, store)) ||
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

const storeChip = (context: EntryContext, store: Store, text: string, tone?: Chip['tone']): Chip => ({
  text,
  icon: store.keepsAfloat ? 'ship' : store.name === 'rations' ? 'utensils' : 'package',
  tone,
  secret: isSecret(context, store),
});

function lowEnding(store: Store, amount: number): string {
  if (amount > 0) return `, only ${formatAmount(store, amount)} left`;
  return store.min ? `, low at ${formatAmount(store, amount)}` : ', none left';
}

/** "Rations −4". It gives what is left after the GM's word, and when the store runs low. */
function changeChips(context: EntryContext): Chip[] {
  const { entry, before, after } = context;
  const runningLow = storesRunningLow(context);
  return storesOf(after.plan).flatMap((store) => {
    const [change, amount = 0] = [changeIn(entry.outcome, store.name), amountOf(after, store.name)];
    if (!change) return [];
    const ranLow = runningLow.includes(store);
    const total = ranLow ? lowEnding(store, amount) : entry.kind === 'gm' ? `, to ${formatAmount(store, amount)}` : '';
    const isSpoiled = store.name === 'rations' && change < -mealsIn(before, entry.outcome.days ?? 0);
    const isLoss = ranLow || isSpoiled || (store.keepsAfloat && change < 0);
    const tone = isLoss ? 'trouble' : store.keepsAfloat ? 'good' : undefined;
    return storeChip(context, store, `${store.title} ${formatSigned(change)}${total}`, tone);
  });
}

const descriptionOf = (store: Store | undefined, state: State): string =>
  JSON.stringify(store && [store, amountOf(state, store.name)]);

/** The stores that a set-up entry added, changed or took away. */
function planChips(context: EntryContext): Chip[] {
  const { before, after } = context;
  const changed = storesOf(after.plan).filter(
    (store) => descriptionOf(findStore(before.plan, store.name), before) !== descriptionOf(store, after),
  );
  const dropped = storesOf(before.plan).filter(({ name }) => !findStore(after.plan, name));
  return [
    ...changed.map((store) => {
      const whole = store.keepsAfloat ? ` of ${formatNumber(store.amount)}` : '';
      const amount = formatAmount(store, amountOf(after, store.name) ?? 0);
      return storeChip(context, store, `${store.title} now at ${amount}${whole}`);
    }),
    ...dropped.map((store) => storeChip(context, store, `${store.title} no longer counted`)),
  ];
}

export function storeChips(context: EntryContext): Chip[] {
  const { kind, outcome } = context.entry;
  const { temporaryHull, supplies = outcome.plan?.supplies } = outcome;
  const hungry = hungryDays(context);
  const chips = kind === 'set-up' ? planChips(context) : changeChips(context);
  // Temporary hull lapses with every leg, which is no news.
  if (temporaryHull && (temporaryHull > 0 || kind !== 'step' || hasTableWords(context.entry)))
    chips.push({ text: `Temporary hull ${formatSigned(temporaryHull)}`, icon: 'shield' });
  if (supplies)
    chips.push({
      text: `Supplies now ${supplies}`,
      icon: 'package',
      tone: suppliesAreLow(supplies) ? 'trouble' : undefined,
    });
  if (hungry)
    chips.push({ text: `No food for ${formatCount(hungry, 'day')}`, icon: 'utensils-crossed', tone: 'trouble' });
  return chips;
}
