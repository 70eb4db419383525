import { isInPort, isPort } from '../../voyage/model/course';
import type { Orders } from '../../voyage/model/game';
import { bearing, distanceBetween, ORIGIN } from '../../voyage/model/route';
import type { Leg, Setup } from '../../voyage/model/setup';
import type { GmEvent } from '../../voyage/model/tables';
import { memoiseByCrew, activeSailorsOf } from '../../voyage/engine/crew';
import type { State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';
import type { House } from './house';
import { markOf } from './marks';
import { type Party, partyOf } from './crew';
import { speedOf } from '../../voyage/model/ship';
import { ANY_WIND, steadyWind, prepareWind } from './wind';

export interface PreparedLeg extends Leg {
  readonly dc: number;
  readonly rollWind?: (roller: Roller) => number;
}

/** All that follows from the set-up alone, worked out once. */
export interface Config {
  readonly setup: Setup;
  readonly house: House;
  readonly speed: number;
  readonly legs: readonly PreparedLeg[];
  /** The legs that have one of their own, numbered from 1. */
  readonly encounters: readonly { readonly leg: number; readonly encounter: GmEvent }[];
  readonly rollWind: (roller: Roller) => number;
  readonly party: (state: State, orders?: Orders) => Party;
}

export function configOf(setup: Setup, house: House): Config {
  const hasNoHeadings = setup.route.every(({ heading }) => heading === undefined);
  const partyIn = (state: State, resting?: readonly string[]): Party =>
    partyOf(setup, activeSailorsOf(setup, state, resting));
  const wholeParty = memoiseByCrew(partyIn);
  return {
    setup,
    house,
    speed: speedOf(setup.ship),
    legs: setup.route.map((leg) => ({
      ...leg,
      dc: leg.dc ?? house.dc,
      rollWind: leg.wind && prepareWind(leg.wind, leg.heading === undefined),
    })),
    encounters: setup.route.flatMap(({ encounter }, index) => (encounter ? { leg: index + 1, encounter } : [])),
    rollWind: prepareWind(setup.wind ?? ANY_WIND, hasNoHeadings),
    party: (state, { resting } = {}) => (resting?.length ? partyIn(state, resting) : wholeParty(state)),
  };
}

/** The number of the block's leg that she is on, from 1, or 0 on a leg that the table added. */
export const routeLegNumber = ({ waypoints, leg }: State): number => (waypoints[leg]?.routeLeg ?? -1) + 1;

/** The leg to the next waypoint. On a changed course it keeps the DC and wind of the block's leg to that stop. */
export function legAhead({ legs, setup, house }: Config, { course, waypoints, leg }: State): PreparedLeg | undefined {
  const [from = ORIGIN, stop] = [waypoints[leg - 1], waypoints[leg]];
  if (!course || !stop) return stop && legs[leg];
  // A route without headings is only drawn running east, so the way back along it has none either.
  const hasHeading = from.y !== 0 || stop.y !== 0 || legs.some(({ heading }) => heading !== undefined);
  return {
    ...(legs[stop.routeLeg ?? -1] ?? { dc: house.dc, nearby: [] }),
    km: distanceBetween(from, stop),
    heading: hasHeading ? Math.round(bearing(from, stop) * 100) / 100 : undefined,
    port: isPort(setup.route, stop),
  };
}

/** The wind that this voyage set out with, or nothing between voyages. A steady wind follows the block. */
export function voyageWind(config: Config, state: State): number | undefined {
  const wind = markOf(state, 'wind');
  if (wind === undefined || isInPort(config.setup.route, state)) return undefined;
  return steadyWind(config.setup.wind) ?? (Number(wind) || 0);
}
