/** Km east and north of where the voyage began. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A leg as the log keeps it. `to` is empty for a waypoint without a name. */
export interface Stretch {
  readonly to: string;
  readonly km: number;
  readonly heading: number;
}

export interface Waypoint extends Point {
  readonly name: string;
  /** The length of the legs after it. */
  readonly beyond: number;
}

/** Where the ship is, and the index of the waypoint it is making for: past the last once it has arrived. */
export interface Fix {
  readonly position: Point;
  readonly leg: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };
export const EAST = 90;
export const ARRIVAL_KM = 0.5;

const RADIANS = Math.PI / 180;

export const between = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));

export const bearing = (from: Point, to: Point): number =>
  (Math.atan2(to.x - from.x, to.y - from.y) / RADIANS + 360) % 360;

export const moved = ({ x, y }: Point, heading: number, km: number): Point => ({
  x: x + km * Math.sin(heading * RADIANS),
  y: y + km * Math.cos(heading * RADIANS),
});

/** Up to `km` along the straight line, and no further than `to`. */
export function towards(from: Point, to: Point, km: number): Point {
  const gap = between(from, to);
  return km >= gap ? to : { x: from.x + ((to.x - from.x) * km) / gap, y: from.y + ((to.y - from.y) * km) / gap };
}

/** Where the line from `from` to `to` ends once turned to starboard, or to port for negative degrees. */
export const turned = (from: Point, to: Point, degrees: number): Point =>
  moved(from, bearing(from, to) + degrees, between(from, to));

/** Whether a point lies beyond the end of a leg, as seen along it. */
export const isPast = (point: Point, from: Point, to: Point): boolean =>
  (point.x - to.x) * (to.x - from.x) + (point.y - to.y) * (to.y - from.y) >= 0;

/** To the metre, so that a position read back from the log is the one that was played. */
export const rounded = ({ x, y }: Point): Point => ({
  x: Math.round(x * 1000) / 1000 + 0,
  y: Math.round(y * 1000) / 1000 + 0,
});

export const lengthOf = (route: readonly Pick<Stretch, 'km'>[]): number => route.reduce((sum, { km }) => sum + km, 0);

export function waypointsOf(route: readonly Stretch[]): Waypoint[] {
  let at = ORIGIN;
  let beyond = lengthOf(route);
  return route.map(({ to, km, heading }) => {
    at = moved(at, heading, km);
    beyond = Math.max(0, beyond - km);
    return { ...rounded(at), name: to, beyond };
  });
}

export function kmLeft(waypoints: readonly Waypoint[], { position, leg }: Fix): number {
  const next = waypoints[leg];
  return next ? between(position, next) + next.beyond : 0;
}

/** `km` further along the route, through waypoints, and no further than the destination. It stays on the last leg. */
export function alongRoute(waypoints: readonly Waypoint[], { position, leg }: Fix, km: number): Fix {
  for (let next = waypoints[leg]; next; next = waypoints[++leg]) {
    const gap = between(position, next);
    // Positions are rounded, so a waypoint a few metres off counts as reached.
    if (km + 0.005 < gap || leg === waypoints.length - 1) return { position: towards(position, next, km), leg };
    position = next;
    km = Math.max(0, km - gap);
  }
  return { position, leg };
}
