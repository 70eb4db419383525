import type { Orders } from '../../voyage/model/game';
import { ARRIVAL_KM, distanceBetween } from '../../voyage/model/route';
import type { GmEvent, Leg, Setup } from '../../voyage/model/setup';
import { memoiseByCrew, activeSailorsOf } from '../../voyage/engine/active-sailors';
import type { State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';
import type { House } from './house';
import { markOf } from './marks';
import { type Party, partyOf } from './party';
import { ANY_WIND, speedOf, steadyWind, windRose } from './wind';

export interface ChartedLeg extends Leg {
  readonly dc: number;
  readonly settleWind?: (table: Roller) => number;
}

/** All that follows from the set-up alone, worked out once. */
export interface Passage {
  readonly setup: Setup;
  readonly house: House;
  readonly speed: number;
  readonly legs: readonly ChartedLeg[];
  /** The legs that have one of their own, numbered from 1. */
  readonly encounters: readonly { readonly leg: number; readonly encounter: GmEvent }[];
  readonly settleWind: (table: Roller) => number;
  readonly party: (state: State, orders?: Orders) => Party;
}

export function passageOf(setup: Setup, house: House): Passage {
  const windIsIdle = setup.route.every(({ heading }) => heading === undefined);
  const wholeParty = memoiseByCrew((state) => partyOf(setup, activeSailorsOf(setup, state)));
  return {
    setup,
    house,
    speed: speedOf(setup.ship),
    legs: setup.route.map((leg) => ({
      ...leg,
      dc: leg.dc ?? house.dc,
      settleWind: leg.wind && windRose(leg.wind, leg.heading === undefined),
    })),
    encounters: setup.route.flatMap(({ encounter }, index) => (encounter ? { leg: index + 1, encounter } : [])),
    settleWind: windRose(setup.wind ?? ANY_WIND, windIsIdle),
    party: (state, { resting } = {}) =>
      resting?.length
        ? partyOf(
            setup,
            activeSailorsOf(setup, state).filter(({ name }) => !resting.includes(name)),
          )
        : wholeParty(state),
  };
}

/** Whether the last leg ended in a port, and the ship is still there. */
export function isInPort({ legs }: Passage, { leg, waypoints, position }: State): boolean {
  const port = leg > 0 && legs[leg - 1]?.port ? waypoints[leg - 1] : undefined;
  return port !== undefined && distanceBetween(port, position) < ARRIVAL_KM;
}

/** The wind that this voyage set out with, or nothing between voyages. A steady wind follows the block. */
export function voyageWind(passage: Passage, state: State): number | undefined {
  const wind = markOf(state, 'wind');
  if (wind === undefined || isInPort(passage, state)) return undefined;
  return steadyWind(passage.setup.wind) ?? (Number(wind) || 0);
}
