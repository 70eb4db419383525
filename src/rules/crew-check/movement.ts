import { dice } from '../../dice/expression';
import { rollDrift } from '../../voyage/engine/drift';
import { type DaysEnd, endDay, intendedPoint } from '../../voyage/engine/landfall';
import { distanceBetween, kmLeft, movePoint, moveTowards, turnCourse } from '../../voyage/model/route';
import type { Setup } from '../../voyage/model/setup';
import type { State } from '../../voyage/model/state';
import type { Roll, Roller } from '../../voyage/rolling/roller';
import type { Worker } from './member';
import { CURRENT_KM, isBecalmed, type Weather } from './tables';

export interface Movement {
  readonly end: DaysEnd;
  /** Km under sail or oars. */
  readonly sailed: number;
  /** Degrees to starboard; negative to port. */
  readonly drift?: number;
  /** The bearing of a calm's current. */
  readonly current?: number;
  /** Km that the navigator won back. */
  readonly wonBack?: number;
}

const CURRENT: Roll = { label: 'current', title: 'Bearing of the current', dice: dice(1, 360) };
const D10 = dice(1, 10);

interface MoveOptions {
  readonly weather: Weather;
  readonly km: number;
  /** Degrees that one of the GM's tables turns her. */
  readonly turn: number;
  readonly passed: boolean;
  /** The navigator, if their own check met the DC. */
  readonly navigator?: Worker;
  readonly route: Setup['route'];
  readonly landfall: number;
}

export function moveShip(
  roller: Roller,
  state: State,
  { weather, km, turn, passed, navigator, route, landfall }: MoveOptions,
): Movement {
  const { waypoints } = state;
  const { position: intended, leg, sailed } = intendedPoint(route, state, km);
  const isBlown = !isBecalmed(weather) && !passed;
  const blown = isBlown && weather.drift ? rollDrift(roller, weather.drift) : undefined;
  const drift = turn && km ? turn + (blown ?? 0) : blown;
  let position = drift === undefined ? intended : turnCourse(state.position, intended, drift);
  let current: number | undefined;
  let wonBack: number | undefined;

  if (isBecalmed(weather)) {
    current = roller.roll(CURRENT);
    position = movePoint(position, current, CURRENT_KM);
  }

  const isOffCourse = position !== intended;
  if (isOffCourse && navigator) {
    const { name, member } = navigator;
    const title = `${name} corrects the course, in km`;
    const rolled = roller.roll({ label: `prevent:${name}`, title, dice: D10, unasked: member.sailor.hand });
    const corrected = moveTowards(position, intended, rolled);
    if (kmLeft(waypoints, { position: corrected, leg }) < kmLeft(waypoints, { position, leg })) {
      wonBack = distanceBetween(position, corrected);
      position = corrected;
    }
  }

  return {
    end: endDay(route, state, { position, leg }, isOffCourse ? landfall : 0),
    sailed,
    drift,
    current,
    wonBack,
  };
}
