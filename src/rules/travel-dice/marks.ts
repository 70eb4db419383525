import type { Pair } from '../../text/pairs';
import { dayOf, roundDays, type State } from '../../voyage/model/state';

/** The last day on which pirates follow the ship. */
const MARK = 'shadowed-until';

/** How many more days the pirates follow. */
export const daysShadowed = ({ marks, elapsed }: State): number => dayOf((Number(marks.get(MARK)) || 0) - elapsed);

/** The mark after a step of `days`, at whose end pirates may begin to follow for `newDays`. The longer chase stands. */
export function shadowMarks(state: State, days: number, newDays = 0): Pair[] | undefined {
  const stillToGo = Math.max(0, daysShadowed(state) - days);
  if (newDays > stillToGo) return [[MARK, String(roundDays(state.elapsed + days + newDays))]];
  return state.marks.has(MARK) && !stillToGo ? [[MARK, '']] : undefined;
}
