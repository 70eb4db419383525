import { dice } from '../../dice/expression';
import { compassPoint } from '../../text/quantities';
import { bearing, distanceBetween, ORIGIN } from '../../voyage/model/route';
import type { Leg, Wind } from '../../voyage/model/setup';
import type { State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';
import { rollOnTable, rowFor } from '../../voyage/rolling/roll-table';

/** `to` is the widest angle between the wind and the heading. */
export const POINTS_OF_SAIL = [
  { to: 44, name: 'into the wind', factor: 0.5 },
  { to: 69, name: 'close-hauled', factor: 0.75 },
  { to: 114, name: 'beam reach', factor: 1 },
  { to: 159, name: 'broad reach', factor: 1.25 },
  { to: 180, name: 'running', factor: 1 },
] as const;

export interface PointOfSail {
  readonly to: number;
  readonly name: (typeof POINTS_OF_SAIL)[number]['name'];
  readonly factor: number;
}

export const pointOfSail = (points: readonly PointOfSail[], wind: number, heading: number): PointOfSail =>
  rowFor(points, Math.round(Math.abs(((wind - heading + 540) % 360) - 180)));

/** The way to the next waypoint. A ship that has strayed steers another heading; a leg without one has none. */
export function courseOf({ position, waypoints, leg }: State, planned: Leg): Pick<Leg, 'km' | 'heading'> {
  // Waypoints are rounded to the metre, which is enough to tip 44.5° onto the wrong point of sail.
  if (distanceBetween(position, waypoints[leg - 1] ?? ORIGIN) === 0) return planned;
  const next = waypoints[leg] ?? position;
  // An odd drift leaves a heading on a half degree, so that rounding is taken out here too.
  const heading = Math.round(bearing(position, next) * 100) / 100;
  return { km: distanceBetween(position, next), heading: planned.heading === undefined ? undefined : heading };
}

export const ANY_WIND: Wind = Array.from({ length: 8 }, (_, point) => ({ from: point * 45, weight: 1 }));

/** A wind of one point needs no roll. */
export const steadyWind = (wind?: Wind): number | undefined => (wind?.length === 1 ? wind[0]?.from : undefined);

/** Settles a wind: one die over its weights, in the order written. */
export function prepareWind(wind: Wind, unasked: boolean): (roller: Roller) => number {
  let sides = 0;
  const rows = wind
    .filter(({ weight }) => weight > 0)
    .map(({ from, weight }) => ({ wind: from, to: (sides += weight) }));
  const rose = { name: 'Wind', dice: dice(1, sides), rows };
  return (roller) =>
    steadyWind(wind) ??
    rollOnTable(roller, rose, { label: 'wind', unasked }, (row) => `From ${compassPoint(row.wind)}`).wind;
}
