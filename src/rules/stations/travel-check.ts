import type { Pair } from '../../text/pairs';
import type { Roller } from '../../voyage/rolling/roller';
import { capitalise } from '../../text/format';
import type { House } from './house';
import { type Party, type PartyMember, successesNeeded } from './crew';
import { offerSailingDie, rollSailingDie } from './sailing-die';
import { CAPTAINS_ACTIONS, type CaptainsAction, helpFor, type StationId, STATIONS } from './roles';

export const GRADE = 5;

export interface TravelCheck {
  readonly members: readonly PartyMember[];
  /** With the sailing die counted in. */
  readonly totals: readonly number[];
  /** Whose check the sailing die went on, and what it showed. */
  readonly boost?: Pair<number>;
  readonly earned: readonly StationId[];
  readonly onCourse: boolean;
}

function chooseAction({ captain, usualAction }: Party, roller: Roller): CaptainsAction {
  if (!captain) return usualAction;
  const chosen = roller.choose(usualAction, () => ({
    label: 'captain',
    title: `${captain.name}'s action as captain`,
    options: CAPTAINS_ACTIONS.map((id) => ({ id, title: `${capitalise(id)}: ${helpFor(STATIONS[id])}` })),
  }));
  return chosen === 'position' ? chosen : 'inspire';
}

export function rollTravelCheck(
  house: House,
  party: Party,
  dc: number,
  hasSupplies: boolean,
  roller: Roller,
): TravelCheck {
  const members = party[chooseAction(party, roller)];
  const lines = members.map(({ check }) => check);
  const needed = successesNeeded(members.length);
  const totals = roller.checks({ title: 'Travel check', lines, dc, needs: { successes: needed } });
  const passed = (_: PartyMember, index: number): boolean => (totals[index] ?? 0) >= dc;

  let boost: Pair<number> | undefined;
  if (members.some((member, index) => member.station === 'inspire' && passed(member, index))) {
    const helped = offerSailingDie(house, roller, () =>
      members.map(({ name, station }, index) => {
        const total = totals[index] ?? 0;
        const isGraded = station === 'carpenter' && house.carpenter === 'graded' && hasSupplies;
        return { name, total, goal: total < dc ? dc : isGraded ? total + GRADE - ((total - dc) % GRADE) : undefined };
      }),
    );
    if (helped !== undefined) {
      const index = members.findIndex(({ name }) => name === helped);
      boost = [helped, rollSailingDie(house, roller)];
      totals[index] = (totals[index] ?? 0) + boost[1];
    }
  }

  let successes = 0;
  const earned: StationId[] = [];
  members.forEach((member, index) => {
    if (!passed(member, index)) return;
    successes++;
    if ((hasSupplies || !member.supplies) && !earned.includes(member.station)) earned.push(member.station);
  });
  const onCourse = successes >= needed;
  roller.say(() => `${successes} of ${members.length} succeed: ${onCourse ? 'on course' : 'the ship is lost'}.`);
  return { members, totals, boost, earned, onCourse };
}
