import * as v from 'valibot';
import { fromKm, parseDistance, type Scale, toKm, UNITS } from '../../../text/quantities';
import { toPixel } from '../../../voyage/model/placement';
import {
  bearing,
  distanceBetween,
  EAST,
  lengthOf,
  ORIGIN,
  type Point,
  type PlannedLeg,
  waypointsOf,
} from '../../../voyage/model/route';
import type { Setup } from '../../../voyage/model/setup';

const pixel = { x: v.number(), y: v.number() };

export const mapRouteSchema = v.object({
  /** The start, then the end of each leg, in the image's pixels. `leg` is the block's leg that ends there, if any. */
  stops: v.array(v.object({ ...pixel, name: v.string(), leg: v.optional(v.number()) })),
  /** Two points a known distance apart. Without them, `distance` is the length of the route. */
  ruler: v.optional(v.array(v.object(pixel))),
  /** As typed. While it is empty, the saved scale holds. */
  distance: v.string(),
});

/** A route as it is being laid on the map. */
export type MapRoute = v.InferOutput<typeof mapRouteSchema>;

export type MapStop = MapRoute['stops'][number];

export const toDecimals = (amount: number, decimals: number): number => Number(amount.toFixed(decimals));

/** Three figures or more, but never three decimals, which would read as thousands. */
export function printLegDistance(km: number, scale: Scale): string {
  const amount = fromKm(km, scale);
  return `${toDecimals(amount, amount < 10 ? 2 : amount < 100 ? 1 : 0)} ${UNITS[scale.unit].short}`;
}

/** The route that the block describes: no stops, until it has been laid on its map. */
export function savedMapRoute({ map, route, from, scale }: Setup): MapRoute {
  const length = lengthOf(route);
  if (!map?.placement) return { stops: [], distance: printLegDistance(length, scale) };
  const { placement } = map;
  const waypoints = waypointsOf(route.map(({ to, km, heading = EAST }) => ({ to: to?.text ?? '', km, heading })));
  const stops = [{ ...ORIGIN, name: from?.text ?? '' }, ...waypoints].map((place, index) => ({
    ...toPixel(placement, place),
    name: place.name,
    leg: index ? index - 1 : undefined,
  }));
  return { stops, distance: '' };
}

export const pairsIn = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.slice(1).map((item, index) => [items[index] ?? item, item]);

/** Km to a pixel, or what is still needed to know it. */
export function scaleOf({ stops, ruler, distance }: MapRoute, { map, scale }: Setup): number | string {
  if (map?.leaflet) return map.leaflet.kmPerPixel;
  if (!distance.trim()) return (!ruler && map?.placement?.kmPerPixel) || 'Give the distance, to set the scale.';
  const known = parseDistance(distance, scale.unit);
  if (typeof known === 'string') return known;
  if (!known.amount) return 'Give a distance above 0.';
  const pixels = pairsIn<Point>(ruler ?? stops).reduce((sum, [a, b]) => sum + distanceBetween(a, b), 0);
  return pixels ? toKm(known, scale.mapScale) / pixels : 'Mark two points on the map.';
}

/** An image counts downwards, and north is up. */
const northUp = ({ x, y }: Point): Point => ({ x, y: -y });

export const legsOf = ({ stops }: MapRoute, kmPerPixel: number): PlannedLeg[] =>
  pairsIn(stops).map(([from, to]) => ({
    to: to.name,
    km: distanceBetween(from, to) * kmPerPixel,
    heading: toDecimals(bearing(northUp(from), northUp(to)), 1) % 360,
  }));
