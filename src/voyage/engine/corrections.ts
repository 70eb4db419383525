import type { Fate, Outcome } from '../model/entry';
import { unlessEmpty } from '../model/inheritance';
import { fold } from '../model/fold';
import { namesIn, type Pair } from '../../text/pairs';
import { moveAlongRoute, ARRIVAL_KM, ORIGIN, type Point, roundPoint } from '../model/route';
import type { RuleSet } from '../model/rule-set';
import { isHand } from '../model/sailor';
import type { Supplies } from '../model/ship';
import {
  type SailorState,
  countsDays,
  isShipLost,
  STILL_LOST,
  dayOf,
  roundDays,
  routeLength,
  type State,
} from '../model/state';
import { changeIn, changeStore, setStore, type StoreChanges, storesOf } from '../model/stores';
import { logEntries, type Move, type NewEntry, type Voyage } from '../model/voyage';
import { recordSkippedEvents } from './steps';

/** The GM's word on some of the crew. */
interface SailorCorrection {
  readonly names: readonly string[];
  /** The level of lasting exhaustion. Illness adds its levels on top. */
  readonly exhaustion?: number;
  readonly cured?: boolean;
  readonly fate?: Fate;
}

/** The GM's word. Each part is optional, and all that is given makes one entry. */
export interface Correction extends StoreChanges {
  readonly reason?: string;
  /** Stores to set, by name. Unlike a change, setting the hull leaves temporary hull alone. */
  readonly amounts?: readonly Pair<number>[];
  readonly supplies?: Supplies;
  /** Days that pass with no sailing. Nothing is eaten: a port feeds the crew. */
  readonly days?: number;
  /** Puts the ship on the route with this much to go: km, or days for a voyage counted in days. */
  readonly left?: number;
  /** Moves the ship here, still on the same leg. */
  readonly position?: Point;
  readonly sailors?: SailorCorrection;
}

const logWord =
  (outcomeOf: (state: State) => Outcome | string, reason?: string): Move =>
  (voyage) => {
    const outcome = outcomeOf(voyage.state);
    if (typeof outcome === 'string') return outcome;
    const text = reason?.trim() || undefined;
    if (!text && Object.values(outcome).every((part) => part === undefined)) return 'That changes nothing.';
    const after = fold(voyage.state, 'gm', outcome);
    const word: NewEntry = {
      kind: 'gm',
      day: dayOf(after.elapsed),
      outcome,
      facts: {},
      text,
    };
    const arrives = after.status === 'arrived' && voyage.state.status !== 'arrived';
    const events = arrives && recordSkippedEvents(voyage, after);
    return logEntries(voyage, events ? [word, events] : [word]);
  };

function placeOnRoute(state: State, left: number): Outcome {
  const arrives = left < (countsDays(state) ? 1 : ARRIVAL_KM);
  const isAtSea = state.afloat === 'arrived' || state.afloat === 'lost';
  const status = arrives ? 'arrived' : isAtSea ? 'under way' : state.afloat;
  const change: Outcome = { status: status === state.afloat ? undefined : status };
  if (countsDays(state)) return { ...change, daysLeft: Math.max(0, Math.round(left)) - state.daysLeft || undefined };
  const sailed = Math.max(0, routeLength(state) - (arrives ? 0 : left));
  const { position, leg } = moveAlongRoute(state.waypoints, { position: ORIGIN, leg: 0 }, sailed);
  return { ...change, position: roundPoint(position), leg: arrives ? state.waypoints.length : leg };
}

function correctStores(state: State, correction: Correction): Outcome {
  let outcome: Outcome = {};
  for (const [name, amount] of correction.amounts ?? []) outcome = setStore(state, outcome, name, amount);
  for (const { name } of storesOf(state.plan)) outcome = changeStore(state, outcome, name, changeIn(correction, name));
  return outcome;
}

export const isUnwell = ({ illnesses, wearyUntil }: SailorState): boolean =>
  illnesses.length > 0 || wearyUntil !== null;

const notAboard = (name: string): string => `${name} is not in the crew.`;

function crewChange({ crew }: State, { names, exhaustion, cured, fate }: SailorCorrection): Outcome | string {
  const stranger = names.find((name) => !crew.some((one) => one.name === name));
  if (stranger !== undefined) return notAboard(stranger);
  const sailors = crew.filter(({ name }) => names.includes(name));
  const levels = sailors.map(({ name, lasting }): Pair<number> => [name, (exhaustion ?? lasting) - lasting]);
  return {
    exhaustion: unlessEmpty(levels.filter(([, change]) => change)),
    cured: unlessEmpty(sailors.filter((one) => cured && isUnwell(one)).map(({ name }) => name)),
    fate: unlessEmpty(sailors.flatMap((one): Pair<Fate>[] => (fate && fate !== one.fate ? [[one.name, fate]] : []))),
  };
}

export const correct = ({ reason, sailors, ...changes }: Correction): Move =>
  logWord((state) => {
    const { supplies, days, left, position } = changes;
    const personal = sailors ? crewChange(state, sailors) : {};
    if (typeof personal === 'string') return personal;
    return {
      ...personal,
      ...correctStores(state, changes),
      supplies: supplies === state.supplies ? undefined : supplies,
      days: roundDays(Math.max(-state.elapsed, days ?? 0)) || undefined,
      position: position && roundPoint(position),
      ...(left === undefined ? {} : placeOnRoute(state, left)),
    };
  }, reason);

/** It is logged even if it changes nothing, as for someone overboard who was never marked adrift. */
export const setFate = (names: string | readonly string[], fate: Fate): Move =>
  logWord(() => ({ fate: [names].flat().map((name) => [name, fate]) }));

/** What brings back everyone who is adrift, if anyone is. */
export function recovery({ crew }: State): Outcome | undefined {
  const fate = crew.filter((one) => one.fate === 'adrift').map(({ name }): Pair<Fate> => [name, 'aboard']);
  return fate.length ? { fate } : undefined;
}

export const recoverEveryone: Move = logWord((state) => recovery(state) ?? 'Nobody is adrift.');

export const canHold = ({ handRoles }: Pick<RuleSet, 'handRoles'>, name: string, duty: string): boolean =>
  !isHand(name) || (handRoles?.includes(duty) ?? true);

/** Whoever holds a role for one takes the mover's old duty. */
export const assignDuty =
  (name: string, duty: string): Move =>
  (voyage) =>
    logWord(({ crew }) => {
      const sailor = crew.find((one) => one.name === name);
      if (!sailor) return notAboard(name);
      if (sailor.duty === duty) return {};
      if (!canHold(voyage.rules, name, duty)) return `A hand makes no check, so ${name} would do nothing there.`;
      const holders = voyage.rules.roles[duty]?.shared ? [] : crew.filter((one) => one.duty === duty);
      return { duty: [[name, duty], ...holders.map((holder): Pair => [holder.name, sailor.duty])] };
    })(voyage);

const NOT_HALTED = 'The voyage is not halted.';

export const carryOn: Move = logWord((state) => {
  if (state.status !== 'halted') return NOT_HALTED;
  if (isShipLost(state)) return { status: 'lost', marks: [[STILL_LOST, '']] };
  return { status: countsDays(state) && !state.daysLeft ? 'arrived' : 'under way' };
});

export const endAsWrecked: Move = logWord(({ status }) => (status === 'halted' ? { status: 'wrecked' } : NOT_HALTED));

export const addNote =
  (day: number, text: string): Move =>
  (voyage) =>
    text.trim()
      ? logEntries(voyage, [{ kind: 'note', day, outcome: {}, facts: {}, text: text.trim() }])
      : 'The note is empty.';

/** The one name that the block has lost and the one that it has gained, if that is how its crew differs from the log's. */
export function likelyRenaming({ states, state }: Voyage): Pair | undefined {
  const [was, now] = [namesIn((states.at(-1) ?? state).plan.crew), namesIn(state.plan.crew)];
  const [left, ...alsoLeft] = was.filter((name) => !now.includes(name));
  const [joined, ...alsoJoined] = now.filter((name) => !was.includes(name));
  return left && joined && !alsoLeft.length && !alsoJoined.length ? [left, joined] : undefined;
}

/** Logs the block's changes now, with the newcomer as the one who left under a new name, so that their state is kept. */
export const keepAsRenamed: Move = (voyage) => {
  const renaming = likelyRenaming(voyage);
  return renaming ? logEntries(voyage, [], [renaming]) : 'No one name in the crew has given way to another.';
};
