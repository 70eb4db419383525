// Positions are km from the route's start. When an edit moves that start or the scale, they must change for the ship to stay put.
import type { Plan } from './entry';
import { fromPixel, toPixel } from './placement';
import {
  distanceBetween,
  kmLeft,
  lengthOf,
  moveAlongRoute,
  moveTowards,
  ORIGIN,
  type Point,
  roundPoint,
  type Waypoint,
  waypointsOf,
} from './route';
import type { State } from './state';

/** Gives a state from before the edit as it is measured after it. */
type Conversion = (state: State) => State;

/** Legs are written to three figures, so a stop that was left alone can shift by this share of the route. */
const ROUNDING = 0.005;

function keepPixels(convert: (point: Point) => Point): Conversion {
  const converted = new Map<State['waypoints'], State['waypoints']>();
  return (state) => {
    const waypoints = converted.get(state.waypoints) ?? state.waypoints.map((stop) => ({ ...stop, ...convert(stop) }));
    converted.set(state.waypoints, waypoints);
    return { ...state, waypoints, position: convert(state.position) };
  };
}

/** With no place on this map yet, she keeps her share of the way between the stops that both routes name. */
function keepProgress(before: State, route: Plan['route']): Conversion {
  const waypoints = waypointsOf(route);
  const length = lengthOf(route);
  // Km to go from the start, from each of those stops and from the end: on the old route, and on the new.
  const landmarks = [{ was: lengthOf(before.plan.route), now: length }];
  for (const { name, beyond } of before.waypoints.slice(0, -1)) {
    const limit = landmarks.at(-1)?.now ?? 0;
    const same = waypoints.find((stop) => name && stop.name === name && stop.beyond < limit);
    if (same) landmarks.push({ was: beyond, now: same.beyond });
  }
  return (state) => {
    const left = kmLeft(before.waypoints, state);
    const astern = landmarks.findLast(({ was }, index) => was >= left || !index) ?? { was: 0, now: 0 };
    const ahead = landmarks[landmarks.indexOf(astern) + 1] ?? { was: 0, now: 0 };
    const km = length - ahead.now - ((left - ahead.was) / (astern.was - ahead.was)) * (astern.now - ahead.now);
    const at =
      km > 0
        ? moveAlongRoute(waypoints, { position: ORIGIN, leg: 0 }, km)
        : { position: moveTowards(ORIGIN, waypoints[0] ?? ORIGIN, km), leg: 0 };
    const leg = state.leg < before.waypoints.length ? at.leg : waypoints.length;
    return {
      ...state,
      waypoints,
      position: roundPoint(at.position),
      leg,
      legsBegun: Math.max(0, state.legsBegun + leg - state.leg),
      legsEnded: Math.max(0, state.legsEnded + leg - state.leg),
    };
  };
}

/** Nothing if the km stay as they are: the ship has not left, or the route is the same and takes her with it. */
export function conversionFor(before: State, changes: Partial<Plan> = {}): Conversion | undefined {
  const [was, now] = [before.plan.map, changes.map];
  if (!now || !changes.route?.length || !(before.leg || distanceBetween(before.position, ORIGIN))) return undefined;
  if (was?.image === now.image) return keepPixels((point) => roundPoint(fromPixel(now, toPixel(was, point))));
  // A changed course is not the block's route, so no share of the one is a share of the other.
  return before.course ? undefined : keepProgress(before, changes.route);
}

/** Where on a map's new route a stop is, by its place: it may have no name, or share one. -1 if no stop is there. */
export function findOnMap({ waypoints }: State, index: number, newStops: readonly Waypoint[]): number {
  const stop = waypoints[index];
  if (!stop) return -1;
  const reach = ROUNDING * (distanceBetween(ORIGIN, newStops[0] ?? ORIGIN) + (newStops[0]?.beyond ?? 0));
  const [best] = newStops
    .map((other, at) => ({ ...other, at }))
    .filter((other) => distanceBetween(stop, other) <= reach)
    .sort(
      (a, b) =>
        Number(b.name === stop.name) - Number(a.name === stop.name) || Math.abs(a.at - index) - Math.abs(b.at - index),
    );
  return best?.at ?? -1;
}
