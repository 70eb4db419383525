// Reads a port call as it is typed, in the tracker's form or in a script.
import { DASHES } from '../../text/dashes';
import type { Pair } from '../../text/pairs';
import { parseQuantity } from '../../text/quantities';
import type { Recruit, Trade } from '../model/entry';
import { parseWholeNumber, suggestOption } from '../model/fields';
import { SUPPLIES } from '../model/ship';
import { findStore, MAX_AMOUNT, type Store, storesOf, unitPattern } from '../model/stores';
import type { ShownVoyage } from '../model/shown-voyage';
import type { PortCall } from './port-call';

export interface TypedTrade {
  readonly way: 'buy' | 'sell';
  readonly store: string;
  readonly amount: string;
  /** For each one. Without it, nothing is paid. */
  readonly price?: string;
  readonly paidIn?: string;
}

export interface TypedRecruit {
  readonly name: string;
  readonly role: string;
  readonly bonus?: string;
}

export interface TypedCall extends Pick<PortCall, 'place' | 'cured' | 'leaving' | 'returning' | 'reason'> {
  readonly days?: string;
  readonly supplies?: string;
  readonly trades?: readonly TypedTrade[];
  readonly joining?: readonly TypedRecruit[];
}

const MAX_DAYS = 3650;
const MAX_BONUS = 30;

function parsePrice(text: string, money: Store): number | string {
  const price = parseQuantity(text);
  if (typeof price === 'string') return price;
  const fits = price.amount >= 0 && (!price.unit || unitPattern(money).test(price.unit));
  return fits ? price.amount : `"${text}" is not a price in ${money.name}. Write a number, such as 12 or 0.5.`;
}

/** Nothing while the amount is blank. The sum is rounded to a whole number. */
export function parseTrade(typed: TypedTrade, { state: { plan } }: ShownVoyage): Pair<Trade> | string | undefined {
  const names = storesOf(plan).map(({ name }) => name);
  const storeNamed = (name = ''): Store | string =>
    findStore(plan, name) ?? `"${name}" is not a store that is tracked here. ${suggestOption(name, names)}`;
  if (!typed.amount.trim()) return undefined;
  const goods = storeNamed(typed.store);
  if (typeof goods === 'string') return goods;
  const count = parseWholeNumber(typed.amount, 1, MAX_AMOUNT, unitPattern(goods));
  if (typeof count === 'string') return count;
  const amount = typed.way === 'buy' ? count : -count;
  if (!typed.price?.trim()) return [goods.name, { amount }];
  const money = storeNamed(typed.paidIn);
  if (typeof money === 'string') return money;
  if (money === goods) return `${goods.title} cannot pay for itself. Pick another store.`;
  const price = parsePrice(typed.price, money);
  if (typeof price === 'string') return price;
  // 0.35 × 10 must round as 3.5 does.
  const sum = Math.round(Number((count * price).toPrecision(12)));
  if (sum > MAX_AMOUNT) return 'That sum is past the limit of 1,000,000,000.';
  return [goods.name, sum ? { amount, payment: [money.name, amount > 0 ? -sum : sum] } : { amount }];
}

/** Nothing while the name is blank. */
export function parseRecruit(typed: TypedRecruit, { rules }: ShownVoyage): Pair<Recruit> | string | undefined {
  const [name, { role }] = [typed.name.trim(), typed];
  if (!name) return undefined;
  if (!Object.hasOwn(rules.roles, role))
    return `"${role}" is not a role. ${suggestOption(role, Object.keys(rules.roles))}`;
  const bonus = parseWholeNumber(typed.bonus?.trim().replace(DASHES, '-') || '0', -MAX_BONUS, MAX_BONUS);
  return typeof bonus === 'string' ? bonus : [name, { role, bonus }];
}

export const parseDaysAshore = (text = ''): number | string =>
  text.trim() ? parseWholeNumber(text, 0, MAX_DAYS, /^days?$/) : 0;

/** The call, or the first reason that it will not do. */
export function parsePortCall(typed: TypedCall, voyage: ShownVoyage): PortCall | string {
  const days = parseDaysAshore(typed.days);
  if (typeof days === 'string') return days;
  const trades = typed.trades?.map((trade) => parseTrade(trade, voyage)) ?? [];
  const joining = typed.joining?.map((recruit) => parseRecruit(recruit, voyage)) ?? [];
  return (
    [...trades, ...joining].find((row) => typeof row === 'string') ?? {
      ...typed,
      days,
      supplies: voyage.state.supplies ? SUPPLIES.find((die) => die === typed.supplies) : undefined,
      trades: trades.filter((row) => typeof row === 'object'),
      joining: joining.filter((row) => typeof row === 'object'),
    }
  );
}
