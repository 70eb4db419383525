// Reads a change of course as it is typed, in the tracker's form or in a script.
import { looseKey } from '../../text/keys';
import { parseDistance, parseHeading, toKm } from '../../text/quantities';
import { withoutRepeats } from '../model/course';
import { parseWholeNumber, suggestOption } from '../model/fields';
import { ARRIVAL_KM, distanceBetween, movePoint, ORIGIN, type Stop, waypointsOf } from '../model/route';
import type { ShownVoyage } from '../model/shown-voyage';
import { countsDays } from '../model/state';
import type { Move, Voyage } from '../model/voyage';
import { makeFor, makeForInDays } from './change-course';

export type TypedCourse = Readonly<Partial<Record<'to' | 'distance' | 'heading' | 'days' | 'then' | 'reason', string>>>;

const MAX_DAYS = 10_000;
const MAX_KM = 1_000_000;

/** The named places that she could make for: ahead, on the block's route, astern, and then those on the GM's map. */
export function placesOf({ state, setup }: ShownVoyage): Stop[] {
  const { plan, waypoints, leg, position } = state;
  const stops = [...waypoints.slice(leg), ...waypointsOf(plan.route), ...waypoints, { ...ORIGIN, name: plan.from }];
  const onMap = setup.places
    .map(({ text, x, y }) => ({ name: text, x, y }))
    .filter(({ name }) => !stops.some((stop) => stop.name === name))
    .sort((a, b) => a.name.localeCompare(b.name));
  const named = [...withoutRepeats(stops), ...onMap].filter(({ name }) => name);
  return countsDays(state) ? [] : named.filter((place) => distanceBetween(place, position) >= ARRIVAL_KM);
}

export const isNamed = (typed: string, { name }: Pick<Stop, 'name'>): boolean =>
  (looseKey(name) || name) === (looseKey(typed) || typed);

export const makeForPlace = (place: Stop, { then, reason }: TypedCourse): Move =>
  makeFor({ ...place, port: true }, then !== 'stop', reason);

/** The move, or the reason for each field that will not do. Without a distance, `to` must be a known place. */
export function parseCourse(typed: TypedCourse, voyage: Voyage, places = placesOf(voyage)): Move | TypedCourse {
  const { state, setup } = voyage;
  const name = typed.to?.trim() ?? '';
  if (countsDays(state)) {
    const days = typed.days?.trim() ? parseWholeNumber(typed.days, 1, MAX_DAYS, /^days?$/) : 'Say how many days away.';
    return typeof days === 'string' ? { days } : makeForInDays(name, days, typed.reason);
  }
  if (!typed.distance?.trim()) {
    const place = places.find((one) => isNamed(name, one));
    const names = places.map((one) => one.name);
    const known = name && names.length ? ` Or name a known place. ${suggestOption(name, names)}` : '';
    return place ? makeForPlace(place, typed) : { distance: `Say how far it is from the ship.${known}` };
  }
  const distance = parseDistance(typed.distance, setup.scale.unit);
  if (typeof distance === 'string') return { distance };
  const km = toKm(distance, setup.scale.mapScale);
  if (km > MAX_KM) return { distance: 'That is past the limit of 1,000,000 km.' };
  const heading = typed.heading?.trim() ? parseHeading(typed.heading) : 'Give a compass point, or degrees.';
  if (typeof heading === 'string') return { heading };
  return makeForPlace({ ...movePoint(state.position, heading, km), name }, typed);
}
