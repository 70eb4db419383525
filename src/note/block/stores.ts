// The `stores` key of a block or a ship note.
import { formatNumber } from '../../text/format';
import { isAmountName, meanOfAmount, parseAmount } from '../../voyage/model/amount';
import { parsedBy, parseWholeNumber, plainText, wholeNumber } from '../../voyage/model/fields';
import { LIMITS, type StoreSetup } from '../../voyage/model/setup';
import { isBuiltIn, MAX_AMOUNT, storeKey } from '../../voyage/model/stores';
import { isBlank, type LineLocation, mapNode, pairOf, scalarNode, type YamlItem, type YamlNode } from '../yaml/tree';
import { type Checker, field, group, type KeySchema, listValues, type ValueOf } from './key-schema';
import { yesOrNo } from './values';

/** Words that mean something else in an event, a table or an amount. */
const RESERVED = new Set(
  `always and chance check choice crew day days dc dice distance every exhaustion fail for halt in is leg margin month
  not or otherwise overboard pass passed region speed table text when who`.split(/\s+/),
);

const MAX_WORD = 40;

const amountWithUnit = parsedBy((text) => {
  const unit = /\p{L}[\p{L}\p{M} .'’]*$|\p{Sc}$|%$/u.exec(text.slice(-MAX_WORD))?.[0] ?? '';
  const amount = parseWholeNumber(text.slice(0, text.length - unit.length).trim(), -MAX_AMOUNT, MAX_AMOUNT);
  if (typeof amount === 'number') return { amount, unit };
  return `"${text}" is not a whole number up to ${formatNumber(MAX_AMOUNT)} with a word for its unit. Write it like 40 tons.`;
});

const bound = wholeNumber(-MAX_AMOUNT, MAX_AMOUNT, /^/);

const storeKeys = group(
  'a store',
  'An amount, or its details.',
  {
    amount: field(amountWithUnit, 'What is aboard at the start, with any word for its unit.', '40 tons'),
    daily: field(plainText, 'What each day at sea adds; a loss is negative.', '-1', '-1d4', '-crew'),
    min: field(bound, 'The least it can be. 0 by default.', '-10'),
    max: field(bound, 'The most it can be.', '10'),
    low: field(bound, 'At or under this the tracker warns, and Sail on stops.', '3'),
    secret: field(yesOrNo, 'Whether it is kept from the players.', 'true', 'false'),
  },
  'amount',
);

export type StoreValues = ValueOf<typeof storeKeys> & { readonly name: string };

const HOMES = { hull: 'under ship', materials: 'under ship', rations: 'at the start of a line, with no indent' };

function refusalOfName(name: string): string | undefined {
  const key = storeKey(name);
  if (isBuiltIn(key)) return `${key} is a store already, with a key of its own. Write it ${HOMES[key]}.`;
  if (RESERVED.has(key)) return `"${name}" means something else in events and tables. Give the store another name.`;
  if (name.length > MAX_WORD) return `A store's name has at most ${MAX_WORD} letters. Shorten it.`;
  if (isAmountName(name)) return undefined;
  return `"${name}" cannot name a store. Use one word that starts with a letter, such as water or fresh_water.`;
}

/** Obsidian's Properties panel has no nested keys, so a list of `gold: 500 gp` or `gold 500 gp` does as well. */
function pairsInItem(item: YamlNode): readonly YamlItem[] {
  if (item.kind === 'map') return item.items;
  if (item.kind !== 'scalar') return [pairOf('[…]', item)];
  const split = item.text.search(/:|\s[+\-−]?\d|$/);
  return [pairOf(item.text.slice(0, split), scalarNode(item.text.slice(split + 1), item.at))];
}

const itemsIn = (node: YamlNode): YamlItem[] => listValues(node).flatMap(pairsInItem);

function readStores(node: YamlNode, checker: Checker): StoreValues[] | undefined {
  const pairs = itemsIn(node);
  if (pairs.length > LIMITS.stores) return checker.report(node.at, TOO_MANY);
  const seen = new Set<string>();
  return pairs.flatMap(({ key, at, value }) => {
    const name = key.trim();
    const refusal = seen.has(storeKey(name)) ? `The store ${name} is given twice. Keep one.` : refusalOfName(name);
    seen.add(storeKey(name));
    if (refusal) return checker.report(at, refusal) ?? [];
    // A store that cannot be read keeps its name, so that what uses it brings no further mistakes.
    return { given: {}, ...storeKeys.read(isBlank(value) ? mapNode([], at) : value, checker), name, at };
  });
}

const TOO_MANY = `This is past the limit of ${LIMITS.stores} stores. List fewer.`;

export const storesKey: KeySchema<StoreValues[]> = {
  read: readStores,
  help: 'Your own cargo, coin, water or morale, each by its name.',
  samples: [],
  each: storeKeys,
  itemsIn,
};

/** Days of a falling `daily` at which a store is low, unless it says otherwise. */
const LOW_DAYS = 3;

/**
 * The voyage's stores: those it inherits, then those listed, where a later one takes the place of an earlier one of its
 * name. `builtIn` has the starting value of each other name that an amount may use.
 */
export function combineStores(
  inherited: readonly StoreSetup[],
  listed: readonly StoreValues[],
  builtIn: Readonly<Record<string, number | undefined>>,
  blockStart: LineLocation,
  { report }: Checker,
): StoreSetup[] {
  const all = [...new Map([...inherited, ...listed].map((store) => [storeKey(store.name), store])).values()];
  const starts = new Map(Object.entries(builtIn).filter(([, start]) => start !== undefined));
  for (const store of all) starts.set(store.name, 'at' in store ? (store.amount?.amount ?? 0) : store.amount);
  if (all.length > LIMITS.stores) report(listed.at(-1)?.at ?? blockStart, TOO_MANY);
  return all.map((store): StoreSetup => {
    if (!('at' in store)) {
      const gone = store.daily
        ?.flat()
        .find((factor): factor is string => typeof factor === 'string' && !starts.has(factor));
      if (gone)
        report(
          blockStart,
          `The daily change to ${store.name} uses ${gone}, which is not tracked here. List ${store.name} again under stores.`,
        );
      return store;
    }
    const { name, at, given, min = 0, max, secret = false } = store;
    const { amount = 0, unit = '' } = store.amount ?? {};
    const parsed = store.daily === undefined ? undefined : parseAmount(store.daily, [...starts.keys()]);
    const daily = typeof parsed === 'string' ? report(given.daily ?? at, parsed) : parsed;
    const fall = daily ? -meanOfAmount(daily, (other) => starts.get(other) ?? 0) : 0;
    const low = store.low ?? (fall > 0 ? min + Math.ceil(LOW_DAYS * fall) : undefined);
    const starting = `${name} starts at ${formatNumber(amount)}`;
    if (amount < min) report(at, `${starting}, under its min of ${formatNumber(min)}. Change its amount or its min.`);
    else if (max !== undefined && amount > max)
      report(at, `${starting}, over its max of ${formatNumber(max)}. Change its amount or its max.`);
    return { name, amount, unit, min, max, low, secret, daily };
  });
}
