import { dice } from '../../dice/expression';
import { rollDrift } from '../../voyage/engine/drift';
import { printPairs } from '../../text/pairs';
import type { Orders, StepResult } from '../../voyage/model/game';
import type { Leg } from '../../voyage/model/setup';
import type { State } from '../../voyage/model/state';
import { checkAlone, type Roller } from '../../voyage/rolling/roller';
import { Marking, markOf } from './marks';
import type { ChartedLeg, Passage } from './passage';
import { offerSailingDie, rollSailingDie } from './sailing-die';

const DRIFT = dice(3, 10);

export const rollAstray = (table: Roller): number => rollDrift(table, DRIFT, true);

/** One of the leg's nearby places, or any that the GM names; empty for open water. */
export function whereLost({ nearby }: Leg, table: Roller): string {
  const hidden = { title: 'Where the ship ends up', secret: true };
  const face =
    nearby.length > 1 ? table.roll({ ...hidden, label: 'nearby', dice: dice(1, nearby.length), unasked: true }) : 1;
  return table.fill(nearby[face - 1]?.text ?? '', () => ({
    ...hidden,
    label: 'near',
    suggestions: nearby.map(({ text }) => text),
  }));
}

/** A day of being lost: one sailing check. */
export function findBearings(
  passage: Passage,
  { dc }: ChartedLeg,
  state: State,
  table: Roller,
  orders: Orders,
): StepResult {
  const { house } = passage;
  const { finder } = passage.party(state, orders);
  if (!finder) return { kind: 'step', outcome: { days: 1 }, facts: () => ({}) };

  const { name, check } = finder;
  const marks = new Marking(state);
  const rolled = checkAlone(table, check, dc);
  const spends =
    rolled < dc &&
    markOf(state, 'inspire') === 'earned' &&
    offerSailingDie(house, table, () => [{ name, total: rolled, goal: dc }]) !== undefined;
  const boost = spends ? rollSailingDie(house, table) : 0;
  if (spends) marks.set('inspire', 'spent');
  return {
    kind: 'step',
    outcome: { days: 1, status: rolled + boost >= dc ? 'under way' : undefined, marks: marks.changed },
    facts: () => ({
      dc,
      checks: printPairs([[name, rolled + boost]]),
      'sailing-die': spends ? printPairs([[name, boost]]) : undefined,
    }),
  };
}
