// The courses on a chart that the table has given up.
import { changesCourse } from '../../voyage/model/course';
import type { Entry } from '../../voyage/model/entry';
import type { Stop } from '../../voyage/model/route';
import type { State } from '../../voyage/model/state';

export type Stretch = readonly [from: Stop, to: Stop];

/** From the ship to the end of her course. */
function stretchesAhead({ position, waypoints, leg }: State): Stretch[] {
  const ahead = waypoints.slice(leg);
  return ahead.map((stop, index) => [ahead[index - 1] ?? { ...position, name: '' }, stop]);
}

const keyOf = (stretch: Stretch): string => stretch.map(({ x, y }) => `${x} ${y}`).join();

/** What lay ahead before each change of course, and does not now. There is none from an unknown position. */
export function stretchesGivenUp(entries: readonly Entry[], states: readonly State[], now: State): Stretch[] {
  return entries.flatMap(({ outcome }, index) => {
    const [before, after] = [states[index - 1], states[index]];
    if (!changesCourse(outcome) || !before || !after || before.isPositionUnknown) return [];
    const kept = new Set([...stretchesAhead(after), ...stretchesAhead(now)].map(keyOf));
    return stretchesAhead(before).filter((stretch) => !kept.has(keyOf(stretch)));
  });
}
