import { chanceOfAtLeast, certain, oddsOfCheck, sumOf } from '../../dice/odds';
import { roleModifier } from '../../voyage/model/sailor';
import type { Setup } from '../../voyage/model/setup';
import { checkBy, type ActiveSailor } from '../../voyage/engine/crew';
import type { Check } from '../../voyage/rolling/roller';
import { type CaptainsAction, checkName, type StationId, stationOf, STATIONS } from './roles';
import { type SupplyRoll, supplyRoll } from './supplies';

/** One line of the travel check. */
export interface PartyMember extends ActiveSailor {
  readonly station: StationId;
  readonly check: Check;
  readonly supplies?: SupplyRoll;
}

/** Who makes the travel check, under each of the captain's actions. */
export interface Party extends Readonly<Record<CaptainsAction, readonly PartyMember[]>> {
  readonly captain?: ActiveSailor;
  readonly usualAction: CaptainsAction;
  /** Whoever looks for the way when the ship is lost. */
  readonly finder?: { readonly name: string; readonly check: Check };
}

/** Their bonus counts here whichever station they hold. */
const sailingCheck = (setup: Setup, one: ActiveSailor): Check =>
  checkBy(setup, one, 'sailing check', roleModifier(one.sailor, one.sailor.role, STATIONS.position.check));

export function partyOf(setup: Setup, sailors: readonly ActiveSailor[]): Party {
  const members = (action: CaptainsAction): PartyMember[] =>
    sailors.flatMap((person) => {
      const { name, duty, sailor } = person;
      const station = stationOf(duty, action);
      if (!station || sailor.hand) return [];
      const row = STATIONS[station];
      const modifier = roleModifier(sailor, duty, row.check);
      const check = checkBy(setup, person, `${duty}, ${checkName(row)}`, modifier);
      return { ...person, station, check, supplies: row.draws && supplyRoll(name, `${name}, ${duty}`) };
    });
  const inspire = members('inspire');
  const captain = inspire.find(({ duty }) => duty === 'captain');
  // With the whole party laid low, a hand or a passenger must try, or the ship would be lost for ever.
  const finder = captain ?? inspire[0] ?? sailors[0];
  return {
    inspire,
    position: members('position'),
    captain,
    usualAction: captain?.sailor.action === 'position' ? 'position' : 'inspire',
    finder: finder && { name: finder.name, check: sailingCheck(setup, finder) },
  };
}

export const successesNeeded = (party: number): number => Math.ceil(party / 2);

/** The chance that at least half of the checks meet the DC. */
export function chanceOfHalf(checks: readonly Check[], dc: number): number {
  const successes = checks.map(({ modifier, edge }) => {
    const chance = chanceOfAtLeast(oddsOfCheck(modifier, edge), dc);
    return { from: 0, chances: [1 - chance, chance] };
  });
  return chanceOfAtLeast(successes.reduce(sumOf, certain(0)), successesNeeded(checks.length));
}
