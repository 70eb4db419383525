import { ORIGIN, type Point } from '../../voyage/route';
import { countsDays, type State } from '../../voyage/state';
import type { Voyage } from '../../voyage/voyage';
import { type Harm, harmsOf, weightOf } from '../harm';

export type Sign = 'quiet' | 'event' | 'trouble' | 'disaster';

/** Where an entry left the ship: in km, or in days along one line. */
export interface Mark extends Point {
  readonly index: number;
  readonly sign: Sign;
  /** The waypoints that the ship rounded on its way here. */
  readonly via: readonly Point[];
}

function signOf(harm: Harm | undefined, hasEvent: boolean): Sign {
  if (harm?.overboard.length || harm?.befell === 'wrecked' || harm?.befell === 'halted') return 'disaster';
  if (harm && weightOf(harm)) return 'trouble';
  return hasEvent ? 'event' : 'quiet';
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
    const via =
      entry?.kind === 'step' ? state.waypoints.slice(leg, Math.min(state.leg, state.waypoints.length - 1)) : [];
    marks.push({ x, y, index, via, sign: signOf(harms[index], !forPlayers && entry?.event !== undefined) });
    [last, leg] = [{ x, y }, state.leg];
  });
  return marks;
}
