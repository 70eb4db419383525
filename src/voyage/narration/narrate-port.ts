// A port call, in words.
import { capitalise, formatCount } from '../../text/format';
import { namesIn, type Pair } from '../../text/pairs';
import type { Fate, Trade } from '../model/entry';
import type { EntryContext, Narration } from '../model/narration';
import type { RuleSet } from '../model/rule-set';
import { formatAmount, isBuiltIn, type Store, storesOf } from '../model/stores';
import { compactLines, type Line, makeNarration } from './lines';
import { formatPeople } from './people';
import { isSecret } from './store-lines';

/** "20 tons of wool", "5 shot". */
const describeGoods = (store: Store, amount: number): string =>
  `${formatAmount(store, Math.abs(amount))}${store.unit ? ' of' : ''} ${store.name}`;

/** "240 gp": a coin needs no more said. */
export const describePayment = (store: Store, amount: number): string =>
  /^[cegps]p$/i.test(store.unit) ? formatAmount(store, Math.abs(amount)) : describeGoods(store, amount);

function tradeLine(stores: readonly Store[], [name, { amount, payment }]: Pair<Trade>): Line {
  const [goods, money] = [name, payment?.[0]].map((wanted) => stores.find((store) => store.name === wanted));
  if (!goods) return false;
  const paid = money && payment ? ` for ${describePayment(money, payment[1])}` : '';
  const [gain, loss] = payment ? ['Bought', 'Sold'] : [isBuiltIn(name) ? 'Took on' : 'Loaded', 'Landed'];
  return `${amount < 0 ? loss : goods.keepsAfloat ? 'Repaired' : gain} ${describeGoods(goods, amount)}${paid}.`;
}

export function narratePortCall({ roles, defaultRole }: RuleSet, context: EntryContext): Narration {
  const { entry, after } = context;
  const { inPort, days, trades = [], joined = [], cured = [], exhaustion = [], fate = [] } = entry.outcome;
  const stores = storesOf(after.plan).filter((store) => !isSecret(context, store));
  const whose = (wanted: Fate): string => formatPeople(namesIn(fate.filter(([, one]) => one === wanted)));
  const healed = formatPeople([...new Set([...cured, ...namesIn(exhaustion.filter(([, levels]) => levels < 0))])]);
  const [left, returned] = [whose('ashore'), whose('aboard')];
  const where = inPort ? `at ${inPort}` : 'in port';
  const deeds = compactLines(
    ...trades.map((trade) => tradeLine(stores, trade)),
    healed && `${capitalise(healed)} recovered.`,
    left && `${capitalise(left)} left the ship.`,
    returned && `${capitalise(returned)} came back aboard.`,
    ...joined.map(
      ([name, { role }]) =>
        `${name} joined ${role === defaultRole ? 'the crew' : `as ${(roles[role]?.title ?? role).toLowerCase()}`}.`,
    ),
  );
  const stay = days && formatCount(days, 'day');
  return makeNarration({
    title: inPort ? `Port call at ${inPort}` : 'Port call',
    icon: 'warehouse',
    tone: 'good',
    story: [stay ? `We lay ${stay} ${where}.` : `We made a short call ${where}.`, ...deeds].join(' '),
    people: namesIn(joined),
  });
}
