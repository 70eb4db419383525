// Lays the block's route on its map, and measures each leg that is given as a place alone.
import { toKm } from '../../text/quantities';
import { fromPixel } from '../../voyage/model/placement';
import { ARRIVAL_KM, bearing, distanceBetween, EAST, movePoint, ORIGIN, type Point } from '../../voyage/model/route';
import type { RuleSet } from '../../voyage/model/rule-set';
import type { NameOrLink, Setup } from '../../voyage/model/setup';
import { isSamePlace } from '../linked/places';
import type { LineLocation } from '../yaml/tree';
import type { BlockValues } from './block-keys';
import type { Checker } from './key-schema';
import type { MapSource } from './map';

type LegValues = NonNullable<BlockValues['route']>[number];

export interface PlacedRoute extends Pick<Setup, 'map' | 'places'> {
  /** With `from` and each leg's distance and heading filled in from the places. */
  readonly block: BlockValues;
}

interface Context {
  readonly rules: RuleSet;
  readonly mapScale: number;
  /** Where the voyage before this one ended. */
  readonly lastPort?: NameOrLink;
  readonly checker: Checker;
}

const isPlaceAlone = (leg: LegValues | undefined): leg is LegValues & { to: NameOrLink } =>
  leg?.to !== undefined && !leg.given.distance;

/** The block's legs, which for a plain `distance` are one. One more is added if a route of places stops short of its `to`. */
function legsOf({ route = [], distance, to, given }: BlockValues): LegValues[] {
  if (distance && given.distance && !given.route)
    return [{ to, distance, at: given.distance, given: { distance: given.distance } }];
  const last = route.at(-1);
  const goesOn = to && !given.distance && (!last || (isPlaceAlone(last) && !isSamePlace(last.to, to)));
  return goesOn && given.to ? [...route, { to, at: given.to, given: {} }] : route;
}

export async function placeRoute(
  block: BlockValues,
  source: MapSource | undefined,
  { rules, mapScale, lastPort, checker }: Context,
): Promise<PlacedRoute> {
  const { image = '', size, kmPerPixel, finder } = source ?? {};
  let start = block.map?.start;
  if (!finder || !kmPerPixel) {
    const placement = start && kmPerPixel ? { ...start, kmPerPixel } : undefined;
    return { block, places: [], map: source && { image, placement } };
  }
  const locate = async (place: NameOrLink | undefined, at: LineLocation): Promise<Point | undefined> =>
    place && finder.locate(place, at);
  const reportMissing = ({ text }: NameOrLink, at: LineLocation, otherwise: string): undefined =>
    checker.report(
      at,
      `"${text}" is not on the map. Give its note a property like location: [120, 340], or ${otherwise}.`,
    );

  let legs = rules.keys.includes('route') && !block.given.days ? legsOf(block) : [];
  let { from } = block;
  const [first, second] = legs;
  start ??= await locate(from ?? lastPort, block.given.from ?? block.at);
  const origin = from ?? (start && lastPort);
  if (isPlaceAlone(first) && second && (origin ? isSamePlace(origin, first.to) : !start)) {
    [from, legs] = [from ?? first.to, legs.slice(1)];
    start ??= await locate(first.to, first.at);
  }
  if (!start && legs.some(isPlaceAlone)) {
    if (from) reportMissing(from, block.given.from ?? first?.at ?? block.at, 'give the map a start');
    else checker.report(block.at, 'The route has no start. Add a place on the map, such as from: [[Seaton]].');
  }

  const placement = start && { x: start.x, y: start.y, kmPerPixel };
  const route: LegValues[] = [];
  let end = ORIGIN;
  for (const leg of legs) {
    const { to = leg === legs.at(-1) ? block.to : undefined, at, given } = leg;
    const pixel = given.distance && given.heading ? undefined : placement && (await locate(to, at));
    const place = placement && pixel && fromPixel(placement, pixel);
    const distance = leg.distance ?? { amount: place ? distanceBetween(end, place) : Infinity, unit: 'km' };
    if (!given.distance && to && placement) {
      if (!place) reportMissing(to, at, 'give the leg a distance');
      else if (distance.amount < ARRIVAL_KM)
        checker.report(at, `"${to.text}" lies where its leg begins. Take it out, or check the map's scale and unit.`);
    }
    const heading = place ? bearing(end, place) : leg.heading;
    end = movePoint(end, heading ?? EAST, Number.isFinite(distance.amount) ? toKm(distance, mapScale) : 0);
    route.push(to ? { ...leg, distance, heading, given: { distance: at, ...given } } : leg);
  }
  const asRoute = !block.given.route && {
    distance: undefined,
    given: { ...block.given, distance: undefined, route: block.at },
  };
  return {
    block: { ...block, from, ...(route.length > 0 && { route, ...asRoute }) },
    map: { image, size, placement, leaflet: { kmPerPixel, markers: finder.places } },
    places: placement ? finder.places.map((place) => ({ ...place, ...fromPixel(placement, place) })) : [],
  };
}
