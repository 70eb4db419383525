import { distanceBetween, ORIGIN, type Point } from '../../voyage/model/route';
import { countsDays, type State } from '../../voyage/model/state';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import type { Voyage } from '../../voyage/model/voyage';
import { type Harm, harmsOf, weightOf } from '../harm';

/** From least to most grave. */
export const SIGNS = ['quiet', 'event', 'trouble', 'disaster'] as const;
export type Sign = (typeof SIGNS)[number];

/** Where an entry left the ship: in km, or in days along one line. */
export interface Mark extends Point {
  readonly index: number;
  readonly sign: Sign;
  /** The waypoints that the ship rounded on its way here. */
  readonly via: readonly Point[];
}

/** Telling an entry is slow, so older marks rest on their outcomes alone, which miss only a fight or a dream. */
const LATEST_TOLD = 40;

function signOf(voyage: Voyage, index: number, harm: Harm | undefined, forPlayers: boolean): Sign {
  const told = index < voyage.entries.length - LATEST_TOLD ? undefined : narrateEntry(voyage, index, forPlayers);
  if (harm?.overboard.length || harm?.befell === 'wrecked' || harm?.befell === 'halted') return 'disaster';
  if (
    (harm && weightOf(harm)) ||
    told?.tone === 'disaster' ||
    (told?.tone === 'trouble' && told.tags.includes('event'))
  )
    return 'trouble';
  return !forPlayers && (voyage.entries[index]?.event ?? told?.tags.includes('event')) ? 'event' : 'quiet';
}

/** A step that ends off the route has cut the corner. */
function roundedSince(earlierLeg: number, { waypoints, leg, position }: State): Point[] {
  const passed = waypoints.slice(earlierLeg, Math.min(leg, waypoints.length - 1));
  const [from, to] = [passed.at(-1), waypoints[earlierLeg + passed.length]];
  return from &&
    to &&
    distanceBetween(from, position) + distanceBetween(position, to) < distanceBetween(from, to) + 0.01
    ? passed
    : [];
}

const placeOf = (state: State): Point => (countsDays(state) ? { x: state.elapsed, y: 0 } : state.position);

/** A mark for each step, and for each time the GM moved the ship. Players get none while the ship is lost. */
export function trackOf(voyage: Voyage, forPlayers: boolean): Mark[] {
  const harms = harmsOf(voyage);
  const marks: Mark[] = [];
  let [last, leg, isAstray] = [ORIGIN, 0, false];
  voyage.states.forEach((state, index) => {
    const entry = voyage.entries[index];
    const { x, y } = placeOf(state);
    isAstray = state.status === 'lost' || (isAstray && (state.status === 'wrecked' || state.status === 'halted'));
    if (forPlayers && isAstray) return;
    if (entry?.kind !== 'step' && x === last.x && y === last.y) return;
    const via = entry?.kind === 'step' ? roundedSince(leg, state) : [];
    marks.push({ x, y, index, via, sign: signOf(voyage, index, harms[index], forPlayers) });
    [last, leg] = [{ x, y }, state.leg];
  });
  return marks;
}
