import type { Pair } from '../../text/pairs';
import { dayOf, roundDays, type State } from '../../voyage/model/state';

/** The last day on which pirates follow the ship. */
const MARK = 'shadowed-until';

/** How many more days the pirates follow. */
export const daysTrailed = ({ marks, elapsed }: State): number => dayOf((Number(marks.get(MARK)) || 0) - elapsed);

/** The mark after a step of `days`, at whose end pirates may begin to `trail`. The longer chase stands. */
export function trailMarks(state: State, days: number, trail = 0): Pair[] | undefined {
  const stillToGo = Math.max(0, daysTrailed(state) - days);
  if (trail > stillToGo) return [[MARK, String(roundDays(state.elapsed + days + trail))]];
  return state.marks.has(MARK) && !stillToGo ? [[MARK, '']] : undefined;
}
