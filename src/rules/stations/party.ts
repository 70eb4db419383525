import { chanceOfAtLeast, certain, oddsOfCheck, sumOf } from '../../dice/odds';
import { roleModifier } from '../../voyage/model/sailor';
import type { Setup } from '../../voyage/model/setup';
import { checkBy, type ActiveSailor } from '../../voyage/engine/active-sailors';
import type { Check } from '../../voyage/rolling/roller';
import { type CaptainsAction, checkName, type StationId, stationOf, STATIONS } from './stations';
import { type Draw, drawFor } from './supplies';

/** One line of the travel check. */
export interface PartyMember extends ActiveSailor {
  readonly station: StationId;
  readonly check: Check;
  readonly draw?: Draw;
}

/** Who makes the travel check, under each of the captain's actions. */
export interface Party extends Readonly<Record<CaptainsAction, readonly PartyMember[]>> {
  readonly captain?: ActiveSailor;
  readonly usualAction: CaptainsAction;
  /** Whoever looks for the way when the ship is lost. */
  readonly finder?: { readonly name: string; readonly check: Check };
}

export function partyOf(setup: Setup, shipmates: readonly ActiveSailor[]): Party {
  const rollers = (action: CaptainsAction): PartyMember[] =>
    shipmates.flatMap((mate) => {
      const station = stationOf(mate.duty, action);
      if (!station || mate.sailor.hand) return [];
      const row = STATIONS[station];
      const modifier = roleModifier(mate.sailor, mate.duty, row.check);
      const check = checkBy(setup, mate, `${mate.duty}, ${checkName(row)}`, modifier);
      return { ...mate, station, check, draw: row.draws && drawFor(mate.name, `${mate.name}, ${mate.duty}`) };
    });
  const inspire = rollers('inspire');
  const captain = inspire.find(({ duty }) => duty === 'captain');
  // With the whole party laid low, a hand or a passenger must try, or the ship would be lost for ever.
  const finder = captain ?? inspire[0] ?? shipmates[0];
  return {
    inspire,
    position: rollers('position'),
    captain,
    usualAction: captain?.sailor.action === 'position' ? 'position' : 'inspire',
    finder: finder && {
      name: finder.name,
      // Their bonus counts here whichever station they hold.
      check: checkBy(
        setup,
        finder,
        'sailing check',
        roleModifier(finder.sailor, finder.sailor.role, STATIONS.position.check),
      ),
    },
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
