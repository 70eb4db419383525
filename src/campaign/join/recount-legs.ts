// An entry stores `leg` only when it changes, and counts it among the stops of the course as it then stood. So entries
// that come after a gap can have the wrong leg, though their positions are right.
import { fold } from '../../voyage/model/fold';
import { ARRIVAL_KM, distanceBetween, isOnLine, isPast, ORIGIN, type Point } from '../../voyage/model/route';
import { INITIAL_STATE, type State } from '../../voyage/model/state';
import { changeRow, type LogRow } from './log-rows';

/** The leg that she is on at `position`, which is no earlier than the state's. */
function legAt({ waypoints, leg: first }: State, position: Point): number {
  let leg = first;
  for (let [stop, next] = waypoints.slice(leg); stop && next; [stop, next] = [next, waypoints[++leg + 1]]) {
    const isAstern =
      distanceBetween(position, stop) < ARRIVAL_KM ||
      isPast(position, waypoints[leg - 1] ?? ORIGIN, stop) ||
      isOnLine(position, stop, next);
    if (!isAstern) break;
  }
  return leg;
}

/** The rows, with the legs of the steps from index `gap` on worked out from where those steps ended. */
export function recountLegs(rows: readonly LogRow[], gap: number): LogRow[] {
  let state = INITIAL_STATE;
  let [hasMoved, isSteered] = [false, false];
  return rows.map((row, index) => {
    const { kind, outcome } = row.entry;
    const { position, leg = state.leg, course, backOnRoute, status } = outcome;
    let mended = row;
    if (index >= gap) {
      isSteered = !backOnRoute && (isSteered || course !== undefined);
      if (kind === 'step' && position && (outcome.leg === undefined ? !hasMoved : isSteered)) {
        const due = status === 'arrived' ? state.waypoints.length : legAt(state, position);
        if (due !== leg) mended = changeRow(row, { outcome: { ...outcome, leg: due } });
      }
      hasMoved ||= position !== undefined;
    }
    state = fold(state, kind, mended.entry.outcome);
    return mended;
  });
}
