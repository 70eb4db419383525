// Where a day's sailing ends, under any rules that sail a route by the day.
import { isPort } from '../model/course';
import type { Outcome } from '../model/entry';
import { distance, field } from '../model/fields';
import { ARRIVAL_KM, distanceBetween, kmLeft, moveAlongRoute, roundPoint, type RoutePosition } from '../model/route';
import type { Setup } from '../model/setup';
import type { State } from '../model/state';

/** The house rule. */
export const LANDFALL = field(distance, 'An off-course day that ends this near the destination arrives.', ['30 km']);

/** `km` along the course, but no further than the next port or the destination. `sailed` is how far that is. */
export function intendedPoint(route: Setup['route'], state: State, km: number): RoutePosition & { sailed: number } {
  const { waypoints } = state;
  const { position, leg } = moveAlongRoute(waypoints, state, km, (stop) => isPort(route, stop));
  return { position, leg, sailed: Math.min(km, kmLeft(waypoints, state) - (waypoints[leg]?.beyond ?? 0)) };
}

/** How many days the route takes at this speed, with a day ending at each port. */
export function daysToSail(route: Setup['route'], speed: number): number {
  let days = 0;
  for (const { km, port } of route) days = port ? Math.ceil(days + km / speed - 0.001) : days + km / speed;
  return Math.ceil(days - 0.001);
}

export type DaysEnd = Pick<Outcome, 'status' | 'position' | 'leg' | 'inPort'>;

/** The outcome of a day that ends here. Within `landfall` km of a port or the destination, she makes it. */
export function endDay(route: Setup['route'], state: State, { position, leg }: RoutePosition, landfall = 0): DaysEnd {
  const stop = state.waypoints[leg];
  const isLast = leg >= state.waypoints.length - 1;
  const gap = stop ? distanceBetween(position, stop) : 0;
  const lands = (gap < ARRIVAL_KM || gap <= landfall) && (isLast || (stop !== undefined && isPort(route, stop)));
  const next = lands ? Math.min(leg + 1, state.waypoints.length) : leg;
  return {
    status: lands && isLast ? 'arrived' : undefined,
    position: roundPoint(lands ? (stop ?? position) : position),
    leg: next === state.leg ? undefined : next,
    inPort: lands && !isLast ? stop?.name : undefined,
  };
}
