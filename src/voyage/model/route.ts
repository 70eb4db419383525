/** Km east and north of where the voyage began. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A leg as the log keeps it. `to` is empty for a waypoint without a name. */
export interface PlannedLeg {
  readonly to: string;
  readonly km: number;
  readonly heading: number;
}

/** A place on the ship's course. */
export interface Stop extends Point {
  readonly name: string;
  /** The index of the block's leg that ends here. A stop that the table added has none. */
  readonly routeLeg?: number;
  /** The GM puts in here, whatever the block says. */
  readonly port?: true;
}

export interface Waypoint extends Stop {
  /** Km from the start by the block's route, if it lies on that. */
  readonly along?: number;
  /** Where the ship was when she changed course at sea. */
  readonly isTurn?: true;
  /** The length of the legs after it. */
  readonly beyond: number;
}

/** Where the ship is, and the index of the waypoint it is making for: past the last once it has arrived. */
export interface RoutePosition {
  readonly position: Point;
  readonly leg: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };
export const EAST = 90;
export const ARRIVAL_KM = 0.5;

const RADIANS = Math.PI / 180;

export const distanceBetween = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

export const bearing = (from: Point, to: Point): number =>
  (Math.atan2(to.x - from.x, to.y - from.y) / RADIANS + 360) % 360;

export const movePoint = ({ x, y }: Point, heading: number, km: number): Point => ({
  x: x + km * Math.sin(heading * RADIANS),
  y: y + km * Math.cos(heading * RADIANS),
});

/** Up to `km` along the straight line, and no further than `to`. */
export function moveTowards(from: Point, to: Point, km: number): Point {
  const gap = distanceBetween(from, to);
  return km >= gap ? to : { x: from.x + ((to.x - from.x) * km) / gap, y: from.y + ((to.y - from.y) * km) / gap };
}

/** Where the line from `from` to `to` ends once turned to starboard, or to port for negative degrees. */
export const turnCourse = (from: Point, to: Point, degrees: number): Point =>
  movePoint(from, bearing(from, to) + degrees, distanceBetween(from, to));

/** Whether a point lies beyond the end of a leg, as seen along it. */
export const isPast = (point: Point, from: Point, to: Point): boolean =>
  (point.x - to.x) * (to.x - from.x) + (point.y - to.y) * (to.y - from.y) >= 0;

export const isOnLine = (point: Point, from: Point, to: Point): boolean =>
  distanceBetween(from, point) + distanceBetween(point, to) < distanceBetween(from, to) + 0.01;

/** To the metre, so that a position read back from the log is the one that was played. */
export const roundPoint = ({ x, y }: Point): Point => ({
  x: Math.round(x * 1000) / 1000 + 0,
  y: Math.round(y * 1000) / 1000 + 0,
});

export const lengthOf = (route: readonly Pick<PlannedLeg, 'km'>[]): number =>
  route.reduce((sum, { km }) => sum + km, 0);

export function waypointsOf(route: readonly PlannedLeg[]): Waypoint[] {
  let at = ORIGIN;
  let [along, beyond] = [0, lengthOf(route)];
  return route.map(({ to, km, heading }, routeLeg) => {
    at = movePoint(at, heading, km);
    beyond = Math.max(0, beyond - km);
    return { ...roundPoint(at), name: to, routeLeg, along: (along += km), beyond };
  });
}

export function kmLeft(waypoints: readonly Waypoint[], { position, leg }: RoutePosition): number {
  const next = waypoints[leg];
  return next ? distanceBetween(position, next) + next.beyond : 0;
}

/** How many legs of the block's route lie astern, sailed or skipped, of a ship that has passed `leg` waypoints. */
export function routeLegsBefore(waypoints: readonly Waypoint[], leg: number): number {
  while (leg > 0 && waypoints[leg - 1]?.routeLeg === undefined) leg--;
  return (waypoints[leg - 1]?.routeLeg ?? -1) + 1;
}

/** How far along the block's route a position counts as. A diversion gets no further along it. */
export function kmMadeGood(waypoints: readonly Waypoint[], { position, leg }: RoutePosition): number {
  const next = waypoints[leg];
  if (next?.along !== undefined) return next.along - distanceBetween(position, next);
  return waypoints.findLast(({ along }, index) => index < leg && along !== undefined)?.along ?? 0;
}

/** `km` further along the route, through waypoints, up to the destination or one that it `endsAt`. It stays on that leg. */
export function moveAlongRoute(
  waypoints: readonly Waypoint[],
  { position, leg }: RoutePosition,
  km: number,
  endsAt?: (stop: Stop) => boolean,
): RoutePosition {
  for (let next = waypoints[leg]; next; next = waypoints[++leg]) {
    const gap = distanceBetween(position, next);
    // Positions are rounded, so a waypoint a few metres off counts as reached.
    if (km + 0.005 < gap || leg === waypoints.length - 1 || endsAt?.(next))
      return { position: moveTowards(position, next, km), leg };
    position = next;
    km = Math.max(0, km - gap);
  }
  return { position, leg };
}
