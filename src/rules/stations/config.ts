import type { Orders } from '../../voyage/model/game';
import type { Leg, Setup } from '../../voyage/model/setup';
import type { GmEvent } from '../../voyage/model/tables';
import { memoiseByCrew, activeSailorsOf } from '../../voyage/engine/crew';
import { isInPort, type State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';
import type { House } from './house';
import { markOf } from './marks';
import { type Party, partyOf } from './crew';
import { ANY_WIND, speedOf, steadyWind, prepareWind } from './wind';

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

/** The wind that this voyage set out with, or nothing between voyages. A steady wind follows the block. */
export function voyageWind(config: Config, state: State): number | undefined {
  const wind = markOf(state, 'wind');
  if (wind === undefined || isInPort(config.legs, state)) return undefined;
  return steadyWind(config.setup.wind) ?? (Number(wind) || 0);
}
