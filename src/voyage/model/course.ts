// The course that the table has chosen, in place of what was left of the block's route.
import type { Outcome, Plan } from './entry';
import {
  ARRIVAL_KM,
  distanceBetween,
  isPast,
  ORIGIN,
  type PlannedLeg,
  routeLegsBefore,
  type Stop,
  type Waypoint,
  waypointsOf,
} from './route';
import type { Leg, Setup } from './setup';
import type { State } from './state';

export const COURSE_IN_DOUBT = "The block's route was edited after the course was changed. Say which holds.";

export const isSamePlace = (a: Stop, b: Stop): boolean => a.name === b.name && distanceBetween(a, b) < ARRIVAL_KM;

/** Each place once, less any that are `known`. */
export const withoutRepeats = (places: readonly Stop[], known: readonly Stop[] = []): Stop[] =>
  places.filter(
    (place, index) =>
      places.findIndex((other) => isSamePlace(other, place)) === index && !known.some((one) => isSamePlace(one, place)),
  );

/** The name of the place where the voyage will end, as things stand. */
export const destinationOf = ({ course, plan }: State): string => course?.to ?? plan.to;

/** The stop that the ship lies at, if she is not at sea. The start is one too. */
export function stopOf({ plan, waypoints, leg, position }: State): Stop | undefined {
  const last = waypoints[leg - 1] ?? { ...ORIGIN, name: plan.from };
  return distanceBetween(last, position) < ARRIVAL_KM && !waypoints[leg - 1]?.isTurn ? last : undefined;
}

/** Whether a day's sailing ends there: the block says so, or the GM does. */
export const isPort = (route: readonly Pick<Leg, 'port'>[], { port, routeLeg }: Stop): boolean =>
  port ?? (routeLeg !== undefined && route[routeLeg]?.port === true);

export function isInPort(route: readonly Pick<Leg, 'port'>[], state: State): boolean {
  const stop = stopOf(state);
  return stop !== undefined && isPort(route, stop);
}

/** A leg that the table added lies in the region of the leg that she rejoins, or else of the one that she left. */
export function regionOf(route: Setup['route'], { waypoints, leg }: State): string | undefined {
  const onRoute = waypoints[leg]?.routeLeg ?? waypoints[leg + 1]?.routeLeg ?? routeLegsBefore(waypoints, leg);
  return route[Math.min(onRoute, route.length - 1)]?.region;
}

/** Whether this leg of the block's route is still part of the voyage. */
export const isOnCourse = ({ course, waypoints }: State, leg: number): boolean =>
  !course || waypoints.some(({ routeLeg }) => routeLeg === leg);

/** Whether the point this far along the block's route lies on such a leg. */
export const isKmOnCourse = (state: State, km: number): boolean =>
  !state.course ||
  isOnCourse(
    state,
    waypointsOf(state.plan.route).findIndex(({ along = 0 }) => km <= along + ARRIVAL_KM),
  );

function measure(stops: readonly Omit<Waypoint, 'beyond'>[], route: readonly PlannedLeg[]): Waypoint[] {
  const planned = waypointsOf(route);
  let beyond = 0;
  return stops
    .map((stop, index) => ({ stop, next: stops[index + 1] ?? stop }))
    .reverse()
    .map(({ stop, next }) => ({
      ...stop,
      along: planned[stop.routeLeg ?? -1]?.along,
      beyond: (beyond += distanceBetween(stop, next)),
    }))
    .reverse();
}

/** The state with these stops ahead. Where she turns at sea becomes a waypoint astern, so the way sailed adds up. */
function withStopsAhead(state: State, ahead: readonly Stop[]): State {
  const { waypoints, leg, position, plan } = state;
  const [was, now] = [waypoints[leg], ahead[0]];
  const holdsOn = was !== undefined && now !== undefined && isSamePlace(was, now);
  const hasMoved = distanceBetween(waypoints[leg - 1] ?? ORIGIN, position) >= ARRIVAL_KM;
  const turn = hasMoved && !holdsOn ? [{ ...position, name: '', isTurn: true as const }] : [];
  const astern = [...waypoints.slice(0, leg), ...turn];
  return {
    ...state,
    waypoints: measure([...astern, ...ahead], plan.route),
    leg: astern.length,
    isNewLeg: state.isNewLeg || !holdsOn,
  };
}

/** Back on the block's route, she makes for what follows the last of its stops that she reached or has left astern. */
function backOnRoute(state: State): State {
  const waypoints = waypointsOf(state.plan.route);
  const rejoins = state.waypoints.slice(state.leg).find(({ routeLeg }) => routeLeg !== undefined)?.routeLeg ?? 0;
  let leg = routeLegsBefore(state.waypoints, state.leg);
  while (leg < rejoins && isPast(state.position, waypoints[leg - 1] ?? ORIGIN, waypoints[leg] ?? ORIGIN)) leg++;
  const end = waypoints[leg] ? undefined : waypoints.at(-1);
  if (end && distanceBetween(end, state.position) >= ARRIVAL_KM) leg = waypoints.length - 1;
  return { ...state, waypoints, leg, course: null, isNewLeg: true };
}

export const changesCourse = ({ boundFor, backOnRoute }: Outcome): boolean =>
  boundFor !== undefined || backOnRoute === true;

/** The state once an entry has changed the course. */
export function applyCourse(state: State, { course, boundFor = '', daysLeft, backOnRoute: isBack }: Outcome): State {
  if (isBack) return backOnRoute(state);
  const left = state.afloat === 'arrived' && course ? withPortAstern(state) : state;
  const steered = course ? withStopsAhead(left, course) : state;
  const isNewLeg = steered.isNewLeg || daysLeft !== undefined;
  return { ...steered, isNewLeg, course: { to: boundFor, isInDoubt: false } };
}

/** A stop where the ship has made a port call, or ended a voyage, is a port from then on. */
export const withPortAstern = (state: State): State => ({
  ...state,
  waypoints: state.waypoints.map((stop, index) => (index === state.leg - 1 ? { ...stop, port: true } : stop)),
});

/** An edit of the block moves no stop of a changed course, though their legs may have new numbers. */
export function courseAfterEdit(state: State, changes: Partial<Plan>): Partial<State> {
  const { course, plan, waypoints, leg, daysLeft, afloat } = state;
  const { route = plan.route } = changes;
  if (!course || !(changes.route || 'days' in changes || 'to' in changes)) return {};
  const renumber = (index: number): number | undefined => {
    const name = plan.route[index]?.to;
    if (route[index]?.to === name) return index;
    const named = name ? route.findIndex(({ to }) => to === name) : -1;
    return named >= 0 ? named : route.length === plan.route.length ? index : undefined;
  };
  const stops = waypoints.map((stop) =>
    stop.routeLeg === undefined ? stop : { ...stop, routeLeg: renumber(stop.routeLeg) },
  );
  const kept = measure(stops, route);
  const shift = routeLegsBefore(kept, leg) - routeLegsBefore(waypoints, leg);
  return {
    course: { ...course, isInDoubt: true },
    waypoints: kept,
    leg,
    legsBegun: Math.max(0, state.legsBegun + shift),
    legsEnded: Math.max(0, state.legsEnded + shift),
    daysLeft,
    afloat,
  };
}
