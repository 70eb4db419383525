// A port call: all that is done ashore, as one entry.
import { formatList } from '../../text/format';
import { looseKey } from '../../text/keys';
import type { Pair } from '../../text/pairs';
import { destinationOf, stopOf } from '../model/course';
import type { Fate, Outcome, Recruit, Trade } from '../model/entry';
import { fold } from '../model/fold';
import type { StepResult } from '../model/game';
import { unlessEmpty } from '../model/inheritance';
import { LIMITS } from '../model/setup';
import type { Supplies } from '../model/ship';
import { countsDays, dayOf, elapsedAfter, type State } from '../model/state';
import { addChange, amountAfter, amountOf, formatAmount, storesOf, withinBounds } from '../model/stores';
import { logEntries, type Move, type NewEntry, type Voyage } from '../model/voyage';
import { stopsStep } from '../rolling/recording-roller';
import { whyNoCourse } from './change-course';
import { isUnwell } from './corrections';
import { recordStep } from './steps';

/** Stored as the entry's `action`. */
const PORT_CALL = 'port call';

export interface PortCall {
  /** The port's name, where the voyage is counted in days and has no stops. */
  readonly place?: string;
  readonly days?: number;
  readonly supplies?: Supplies;
  readonly trades?: readonly Pair<Trade>[];
  /** Rid of illness and exhaustion. */
  readonly cured?: readonly string[];
  readonly leaving?: readonly string[];
  /** Those who were left ashore earlier. */
  readonly returning?: readonly string[];
  readonly joining?: readonly Pair<Recruit>[];
  readonly reason?: string;
}

/** Why no port call can be made now, if none can. */
export const whyNoPortCall = (state: State): string | undefined =>
  whyNoCourse(state) ??
  (countsDays(state) || stopOf(state) ? undefined : 'The ship is at sea. Change course to put in at a stop.');

/** The name of the place that she lies at, as far as the voyage knows it. */
export function portNameOf(state: State): string {
  if (state.status === 'arrived') return destinationOf(state);
  return countsDays(state) ? (state.steps ? '' : state.plan.from) : (stopOf(state)?.name ?? '');
}

/** Only the sum of the trades must fit, so a sale pays for a purchase in any order. */
function settleTrades(state: State, trades: readonly Pair<Trade>[]): Outcome | string {
  let outcome: Outcome = {};
  for (const [name, { amount, payment }] of trades) {
    outcome = addChange(outcome, name, amount);
    if (payment) outcome = addChange(outcome, ...payment);
  }
  for (const store of storesOf(state.plan)) {
    const [aboard = 0, wanted = 0] = [amountOf(state, store.name), amountAfter(state, outcome, store.name)];
    const bound = withinBounds(store.keepsAfloat ? { ...store, min: 1 } : store, wanted);
    const [by, now] = [formatAmount(store, Math.abs(wanted - bound)), formatAmount(store, aboard)];
    if (wanted < bound) return `${store.title}: ${by} short, with ${now} aboard.`;
    if (wanted > bound) return `${store.title}: ${by} more than she can take.`;
  }
  return outcome;
}

function changeCrew({ crew }: State, { cured = [], leaving = [], returning = [], joining = [] }: PortCall): Outcome {
  const treated = crew.filter(({ name }) => cured.includes(name));
  return {
    joined: unlessEmpty([...joining]),
    cured: unlessEmpty(treated.filter(isUnwell).map(({ name }) => name)),
    exhaustion: unlessEmpty(
      treated.flatMap(({ name, lasting }): Pair<number>[] => (lasting ? [[name, -lasting]] : [])),
    ),
    fate: unlessEmpty(
      crew.flatMap(({ name, fate }): Pair<Fate>[] => {
        if (fate === 'aboard' && leaving.includes(name)) return [[name, 'ashore']];
        return fate === 'ashore' && returning.includes(name) ? [[name, 'aboard']] : [];
      }),
    ),
  };
}

function checkCrew({ state, rules }: Voyage, call: PortCall, outcome: Outcome): string | undefined {
  const { cured = [], leaving = [], returning = [], joining = [] } = call;
  const names = state.crew.map(({ name }) => name);
  const stranger = [...cured, ...leaving, ...returning].find((name) => !names.includes(name));
  if (stranger !== undefined) return `${stranger} is not in the crew.`;
  for (const [name] of joining) {
    if (names.some((other) => (looseKey(other) || other) === (looseKey(name) || name)))
      return `The crew has someone called ${name} already. Give the newcomer another name.`;
    names.push(name);
  }
  if (names.length > LIMITS.sailors) return `A crew is limited to ${LIMITS.sailors} people.`;
  const aboard = fold(state, 'gm', outcome).crew.filter(({ fate }) => fate === 'aboard');
  if (leaving.length && !aboard.length) return 'That would leave nobody aboard.';
  for (const { name, duty } of aboard) {
    const role = rules.roles[duty];
    if (!role || role.shared || !(returning.includes(name) || joining.some(([one]) => one === name))) continue;
    const holders = aboard.flatMap((one) => (one.duty === duty ? one.name : []));
    if (holders.length > 1) return `${formatList(holders)} cannot share the role of ${role.title.toLowerCase()}.`;
  }
  return undefined;
}

/** What the call itself does, before any of the GM's events. Nothing is eaten: a port feeds the crew. */
export function outcomeOfCall(voyage: Voyage, call: PortCall): Outcome | string {
  const { state } = voyage;
  const { place, days, supplies, trades = [] } = call;
  const stores = whyNoPortCall(state) ?? settleTrades(state, trades);
  if (typeof stores === 'string') return stores;
  const outcome: Outcome = {
    days: days || undefined,
    inPort: (countsDays(state) && place?.trim()) || portNameOf(state),
    trades: unlessEmpty([...trades]),
    ...stores,
    supplies: supplies === state.supplies ? undefined : supplies,
    ...changeCrew(state, call),
  };
  return checkCrew(voyage, call, outcome) ?? outcome;
}

/** The entry of a call in which none of the GM's events is played. */
export const portCallEntry = ({ elapsed }: State, { reason }: PortCall, outcome: Outcome): NewEntry => ({
  kind: 'gm',
  action: PORT_CALL,
  day: dayOf(elapsedAfter(elapsed, outcome)),
  outcome,
  facts: {},
  text: reason?.trim() || undefined,
});

/** It is played as an action, so that events on its days happen in port. If one asks the players, they wait for the next step. */
export const makePortCall =
  (call: PortCall): Move =>
  (voyage) => {
    const outcome = outcomeOfCall(voyage, call);
    if (typeof outcome === 'string') return outcome;
    const play = (): StepResult => ({ kind: 'action', outcome, inPort: true, facts: () => ({}) });
    const inPort = { ...voyage, game: { ...voyage.game, play } };
    const { entry, records } = recordStep(inPort, voyage.state, { orders: { action: PORT_CALL }, take: 0 });
    const plain = portCallEntry(voyage.state, call, outcome);
    return logEntries(voyage, [records.some(stopsStep) ? plain : { ...entry, text: plain.text }]);
  };
