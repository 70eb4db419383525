// The table's changes of course. Each is one entry, which lists every stop that then lies ahead.
import { formatNumber } from '../../text/format';
import { destinationOf, isPort, isSamePlace } from '../model/course';
import type { Outcome } from '../model/entry';
import {
  ARRIVAL_KM,
  distanceBetween,
  ORIGIN,
  roundPoint,
  routeLegsBefore,
  type Stop,
  waypointsOf,
} from '../model/route';
import { LIMITS } from '../model/setup';
import { countsDays, dayOf, type State } from '../model/state';
import { logEntries, type Move, type Voyage } from '../model/voyage';

/** Stored as the entry's `action`. */
export type CourseAction = 'change course' | 'turn back' | 'skip a stop' | 'put in' | 'keep course' | 'follow route';

/** Why the course cannot be changed now, if it cannot. */
export function whyNoCourse({ status }: State): string | undefined {
  if (status === 'lost') return 'The ship is lost. Find her bearings first.';
  return status === 'wrecked' ? 'The ship is wrecked.' : undefined;
}

const logCourse =
  (action: CourseAction, outcomeOf: (voyage: Voyage) => Outcome | string, reason?: string): Move =>
  (voyage) => {
    const outcome = outcomeOf(voyage);
    if (typeof outcome === 'string') return outcome;
    const [day, text] = [dayOf(voyage.state.elapsed), reason?.trim() || undefined];
    return logEntries(voyage, [{ kind: 'gm', action, day, outcome, facts: {}, text }]);
  };

const steer = (action: CourseAction, outcomeOf: (voyage: Voyage) => Outcome | string, reason?: string): Move =>
  logCourse(action, (voyage) => whyNoCourse(voyage.state) ?? outcomeOf(voyage), reason);

const setsOutAgain = ({ afloat }: State): Outcome['status'] => (afloat === 'arrived' ? 'under way' : undefined);

const ALREADY = 'That is her course already.';

const storedStop = ({ name, routeLeg, port, ...point }: Stop): Stop => ({
  name,
  ...roundPoint(point),
  ...(routeLeg !== undefined && { routeLeg }),
  ...(port && { port }),
});

export const stopsAhead = ({ waypoints, leg }: State): Stop[] => waypoints.slice(leg).map(storedStop);

function byWayOf(state: State, stops: readonly Stop[]): Outcome | string {
  const course = stops.map(storedStop);
  const last = course.at(-1);
  if (!last) return 'That would leave her nowhere to go.';
  if (course.length > LIMITS.legs) return `A course is limited to ${formatNumber(LIMITS.legs)} stops.`;
  if (JSON.stringify(course) === JSON.stringify(stopsAhead(state))) return ALREADY;
  const endsAsPlanned = last.routeLeg === state.plan.route.length - 1;
  return { status: setsOutAgain(state), course, boundFor: (endsAsPlanned && state.plan.to) || last.name };
}

/** The stops of the block's route that she would still call at after a diversion. Those that were skipped stay so. */
export function routeAhead(state: State): Stop[] {
  const kept = stopsAhead(state).filter(({ routeLeg }) => routeLeg !== undefined);
  const next = routeLegsBefore(state.waypoints, state.waypoints.length);
  return [...kept, ...waypointsOf(state.plan.route).slice(next)];
}

function divert(state: State, place: Stop, rejoins: boolean): Outcome | string {
  if (distanceBetween(state.position, place) < ARRIVAL_KM) return 'The ship is there already.';
  const unreached = waypointsOf(state.plan.route).slice(routeLegsBefore(state.waypoints, state.leg));
  const routeLeg = unreached.find((stop) => isSamePlace(stop, place))?.routeLeg;
  const onward = routeAhead(state).filter((stop) => (stop.routeLeg ?? 0) > (routeLeg ?? -1));
  return byWayOf(state, [{ ...place, routeLeg }, ...(rejoins ? onward : [])]);
}

/** Makes straight for a place, and then either rejoins the route at its next stop or ends there. */
export const makeFor = (place: Stop, rejoins: boolean, reason?: string): Move =>
  steer('change course', ({ state }) => divert(state, place, rejoins), reason);

const inDays = (state: State, boundFor: string, days: number): Outcome | string =>
  boundFor === destinationOf(state) && days === state.daysLeft
    ? ALREADY
    : { status: setsOutAgain(state), boundFor, daysLeft: days - state.daysLeft || undefined };

/** For a voyage that is counted in days. */
export const makeForInDays = (name: string, days: number, reason?: string): Move =>
  steer('change course', ({ state }) => inDays(state, name, days), reason);

/** Leaves out one of the stops ahead, by its place among them. */
export const skipStop = (index: number, reason?: string): Move =>
  steer(
    'skip a stop',
    ({ state }) =>
      byWayOf(
        state,
        stopsAhead(state).filter((_, other) => other !== index),
      ),
    reason,
  );

/** Makes one of the stops ahead a port, so that a day's sailing ends there. */
export const putIn = (index: number, reason?: string): Move =>
  steer(
    'put in',
    ({ state }) =>
      byWayOf(
        state,
        stopsAhead(state).map((stop, other) => (other === index ? { ...stop, port: true } : stop)),
      ),
    reason,
  );

/** The last port that she left, or else the start. */
export function lastPortOf({ state, setup }: Voyage): Stop {
  const port = state.waypoints
    .slice(0, state.leg)
    .findLast((stop) => isPort(setup.route, stop) && distanceBetween(stop, state.position) >= ARRIVAL_KM);
  return port ?? { ...ORIGIN, name: state.plan.from };
}

/** The same where the voyage is counted in days, with how many she has made good since. */
export function lastPortInDays({ entries, states, state }: Voyage): { name: string; days: number } {
  let port = { name: state.plan.from, days: 0 };
  let earlier = port;
  entries.forEach(({ kind, action, outcome }, index) => {
    const [before, after] = [states[index - 1], states[index]];
    if (!before || !after) return;
    if (kind === 'step') port.days += outcome.days ?? 0;
    // On her way back she comes nearer to it again.
    if (action === 'turn back') port.days = 0;
    const name = outcome.inPort ?? (after.status === 'arrived' ? destinationOf(after) : undefined);
    if (name !== undefined && port.days) [earlier, port] = [port, { name, days: 0 }];
  });
  return port.days ? port : earlier;
}

/** Makes for the last port or the start, and ends there. */
export const turnBack = (reason?: string): Move =>
  steer(
    'turn back',
    (voyage) => {
      const { state, entries } = voyage;
      if (!state.steps && !state.leg && !distanceBetween(state.position, ORIGIN)) return 'The ship has not left yet.';
      if (!countsDays(state)) return divert(state, lastPortOf(voyage), false);
      const isOnHerWay = entries.findLast(({ outcome }) => outcome.boundFor !== undefined)?.action === 'turn back';
      const { name, days } = lastPortInDays(voyage);
      return isOnHerWay && state.status !== 'arrived' ? ALREADY : inDays(state, name, Math.max(1, Math.round(days)));
    },
    reason,
  );

const NOT_IN_DOUBT = "The block's route has not changed since the course did.";

/** One answer to an edit of the block's route: the changed course holds. */
export const keepCourse: Move = logCourse('keep course', ({ state }) =>
  state.course?.isInDoubt ? { boundFor: state.course.to } : NOT_IN_DOUBT,
);

/** The other: the block holds. */
export const followRoute: Move = logCourse('follow route', ({ state, entries }) => {
  if (!state.course) return "She follows the block's route already.";
  const { plan, position, afloat, daysLeft } = state;
  const sailed = entries.reduce((days, { kind, outcome }) => days + (kind === 'step' ? (outcome.days ?? 0) : 0), 0);
  if (plan.days !== null) {
    const left = Math.max(1, Math.round(plan.days - sailed));
    return { status: setsOutAgain(state), backOnRoute: true, daysLeft: left - daysLeft || undefined };
  }
  const isThere =
    routeLegsBefore(state.waypoints, state.leg) >= plan.route.length &&
    distanceBetween(position, waypointsOf(plan.route).at(-1) ?? ORIGIN) < ARRIVAL_KM;
  const arrives = afloat === 'arrived' ? undefined : 'arrived';
  return { status: isThere ? arrives : setsOutAgain(state), backOnRoute: true };
});
