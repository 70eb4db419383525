import type { Pair } from '../../text/pairs';
import type { Roller } from '../../voyage/rolling/roller';
import { capitalise } from '../../text/format';
import type { House } from './house';
import { type Party, type PartyMember, successesNeeded } from './party';
import { offerSailingDie, rollSailingDie } from './sailing-die';
import { CAPTAINS_ACTIONS, type CaptainsAction, helpFor, type StationId, STATIONS } from './stations';

export const GRADE = 5;

export interface TravelCheck {
  readonly rollers: readonly PartyMember[];
  /** With the sailing die counted in. */
  readonly totals: readonly number[];
  /** Whose check the sailing die went on, and what it showed. */
  readonly boost?: Pair<number>;
  readonly earned: readonly StationId[];
  readonly onCourse: boolean;
}

function captainsAction({ captain, usualAction }: Party, table: Roller): CaptainsAction {
  if (!captain) return usualAction;
  const chosen = table.choose(usualAction, () => ({
    label: 'captain',
    title: `${captain.name}'s action as captain`,
    options: CAPTAINS_ACTIONS.map((id) => ({ id, title: `${capitalise(id)}: ${helpFor(STATIONS[id])}` })),
  }));
  return chosen === 'position' ? chosen : 'inspire';
}

export function travelCheck(house: House, party: Party, dc: number, hasSupplies: boolean, table: Roller): TravelCheck {
  const rollers = party[captainsAction(party, table)];
  const lines = rollers.map(({ check }) => check);
  const needed = successesNeeded(rollers.length);
  const totals = table.checks({ title: 'Travel check', lines, dc, needs: { successes: needed } });
  const passed = (_: PartyMember, index: number): boolean => (totals[index] ?? 0) >= dc;

  let boost: Pair<number> | undefined;
  if (rollers.some((roller, index) => roller.station === 'inspire' && passed(roller, index))) {
    const helped = offerSailingDie(house, table, () =>
      rollers.map(({ name, station }, index) => {
        const total = totals[index] ?? 0;
        const isGraded = station === 'carpenter' && house.carpenter === 'graded' && hasSupplies;
        return { name, total, goal: total < dc ? dc : isGraded ? total + GRADE - ((total - dc) % GRADE) : undefined };
      }),
    );
    if (helped !== undefined) {
      const index = rollers.findIndex(({ name }) => name === helped);
      boost = [helped, rollSailingDie(house, table)];
      totals[index] = (totals[index] ?? 0) + boost[1];
    }
  }

  let successes = 0;
  const earned: StationId[] = [];
  rollers.forEach((roller, index) => {
    if (!passed(roller, index)) return;
    successes++;
    if ((hasSupplies || !roller.draw) && !earned.includes(roller.station)) earned.push(roller.station);
  });
  const onCourse = successes >= needed;
  table.say(() => `${successes} of ${rollers.length} succeed: ${onCourse ? 'on course' : 'the ship is lost'}.`);
  return { rollers, totals, boost, earned, onCourse };
}
