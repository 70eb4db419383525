// The changes that the editor makes to a route's stops.
import { distanceBetween, type Point } from '../../../voyage/model/route';
import type { Setup } from '../../../voyage/model/setup';
import type { MapStop } from './map-route';

/** A point that was marked, with the name of the map's place if it is one. */
export type Mark = Point & { readonly name?: string };

/** In pixels: legs are rounded, so a saved round trip ends a little way from its start. */
const SAME_SPOT = 2;

/** A stop marked at the end takes the block's next name and leg. The destination's go to whichever stop ends up last. */
export function appendStop(stops: readonly MapStop[], mark: Mark, { from, route }: Setup): MapStop[] {
  if (!stops.length) return [{ name: from?.text ?? '', ...mark }];
  const leg = Math.max(-1, ...stops.map((stop) => stop.leg ?? -1)) + 1;
  const name = route[leg]?.to?.text ?? '';
  const isNext = leg < route.length - 1 && (mark.name ?? name) === name;
  return [...stops, isNext ? { ...mark, name, leg } : { name: '', ...mark }];
}

/** The last stop becomes the block's destination, unless another stop is. */
export function withDestination(stops: readonly MapStop[], { route, to }: Setup): MapStop[] {
  const leg = route.length - 1;
  const destination = stops.some(({ name }, index) => index && name.trim() === to?.text) ? '' : (to?.text ?? '');
  return stops.map((stop, index) =>
    index && index === stops.length - 1
      ? {
          ...stop,
          name: stop.name.trim() || destination,
          leg: stop.leg ?? (stops.some((other) => other.leg === leg) ? undefined : leg),
        }
      : stop,
  );
}

export function isRoundTrip([start, ...rest]: readonly MapStop[]): boolean {
  const end = rest.at(-1);
  return !!start && !!end && rest.length > 1 && start.name === end.name && distanceBetween(start, end) < SAME_SPOT;
}

export const closeRoundTrip = (stops: readonly MapStop[], setup: Setup): MapStop[] => [
  ...withDestination(stops, setup),
  ...stops.slice(0, 1),
];

/** The two ends of a round trip are one place, and change together. */
export function changeStop(stops: readonly MapStop[], index: number, part: Partial<MapStop>): MapStop[] {
  const ends = [0, stops.length - 1];
  const changed = isRoundTrip(stops) && ends.includes(index) ? ends : [index];
  return stops.map((stop, at) => (changed.includes(at) ? { ...stop, ...part } : stop));
}
