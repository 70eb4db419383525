import { conversionFor } from '../../voyage/model/map-change';
import { isOnLine, ORIGIN, type Point } from '../../voyage/model/route';
import { countsDays, type State } from '../../voyage/model/state';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import type { ShownVoyage } from '../../voyage/model/shown-voyage';
import { type Harm, harmsOf, weightOf } from '../harm';

/** From least to most grave. */
export const SEVERITIES = ['quiet', 'event', 'trouble', 'disaster'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Where an entry left the ship: in km, or in days along one line. */
export interface TrackPoint extends Point {
  readonly index: number;
  readonly severity: Severity;
  /** The waypoints that the ship rounded on its way here. */
  readonly via: readonly Point[];
}

/** Narrating an entry is slow, so older marks rest on their outcomes alone, which miss only a fight or a dream. */
const MOST_NARRATED = 40;

function severityOf(voyage: ShownVoyage, index: number, harm: Harm | undefined): Severity {
  const narration = index < voyage.entries.length - MOST_NARRATED ? undefined : narrateEntry(voyage, index);
  if (harm?.overboard.length || harm?.badStatus === 'wrecked' || harm?.badStatus === 'halted') return 'disaster';
  if (
    (harm && weightOf(harm)) ||
    narration?.tone === 'disaster' ||
    (narration?.tone === 'trouble' && narration.tags.includes('event'))
  )
    return 'trouble';
  return (voyage.entries[index]?.event ?? narration?.tags.includes('event')) ? 'event' : 'quiet';
}

/** A step that ends off the route has cut the corner. */
function waypointsPassed(earlierLeg: number, { waypoints, leg, position }: State): Point[] {
  const passed = waypoints.slice(earlierLeg, Math.min(leg, waypoints.length - 1));
  const [from, to] = [passed.at(-1), waypoints[earlierLeg + passed.length]];
  return from && to && isOnLine(position, from, to) ? passed : [];
}

const placeOf = (state: State): Point => (countsDays(state) ? { x: state.elapsed, y: 0 } : state.position);

/** The state after each entry, measured from where the route starts now and at the map's present scale. */
export function statesOnMap({ entries, states, pending }: ShownVoyage): readonly State[] {
  let converted = states;
  states.forEach((before, last) => {
    const convert = conversionFor(before, (entries[last + 1] ?? pending)?.outcome.plan);
    if (convert) converted = converted.map((state, index) => (index <= last ? convert(state) : state));
  });
  return converted;
}

/** Where she set out, which is no longer the route's start if that has been moved since. */
export const startOf = (voyage: ShownVoyage, states: readonly State[]): Point =>
  states[0] && states[0] !== voyage.states[0] ? states[0].position : ORIGIN;

/** A mark for each step, and for each time the GM moved the ship. There is none where her position is unknown. */
export function trackOf(voyage: ShownVoyage, states = statesOnMap(voyage)): TrackPoint[] {
  const harms = harmsOf(voyage);
  const marks: TrackPoint[] = [];
  let [last, leg] = [startOf(voyage, states), 0];
  states.forEach((state, index) => {
    const entry = voyage.entries[index];
    const { x, y } = placeOf(state);
    if (state.isPositionUnknown) return;
    if (entry?.kind !== 'step' && x === last.x && y === last.y) return;
    const via = entry?.kind === 'step' ? waypointsPassed(leg, state) : [];
    marks.push({ x, y, index, via, severity: severityOf(voyage, index, harms[index]) });
    [last, leg] = [{ x, y }, state.leg];
  });
  return marks;
}
