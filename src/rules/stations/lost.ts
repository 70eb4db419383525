import { dice } from '../../dice/expression';
import { rollDrift } from '../../voyage/engine/drift';
import { printPairs } from '../../text/pairs';
import type { Orders, StepResult } from '../../voyage/model/game';
import type { Leg } from '../../voyage/model/setup';
import type { State } from '../../voyage/model/state';
import { checkAlone, type Roller } from '../../voyage/rolling/roller';
import { Marks, markOf } from './marks';
import type { PreparedLeg, Config } from './config';
import { offerSailingDie, rollSailingDie } from './sailing-die';

const DRIFT = dice(3, 10);

export const rollAstray = (roller: Roller): number => rollDrift(roller, DRIFT, true);

/** One of the leg's nearby places, or any that the GM names; empty for open water. */
export function askWhereLost({ nearby }: Leg, roller: Roller): string {
  const hidden = { title: 'Where the ship ends up', secret: true };
  const face =
    nearby.length > 1 ? roller.roll({ ...hidden, label: 'nearby', dice: dice(1, nearby.length), unasked: true }) : 1;
  return roller.fill(nearby[face - 1]?.text ?? '', () => ({
    ...hidden,
    label: 'near',
    suggestions: nearby.map(({ text }) => text),
  }));
}

/** A day of being lost: one sailing check. */
export function findBearings(
  config: Config,
  { dc }: PreparedLeg,
  state: State,
  roller: Roller,
  orders: Orders,
): StepResult {
  const { house } = config;
  const { finder } = config.party(state, orders);
  if (!finder) return { kind: 'step', outcome: { days: 1 }, facts: () => ({}) };

  const { name, check } = finder;
  const marks = new Marks(state);
  const rolled = checkAlone(roller, check, dc);
  const spends =
    rolled < dc &&
    markOf(state, 'inspire') === 'earned' &&
    offerSailingDie(house, roller, () => [{ name, total: rolled, goal: dc }]) !== undefined;
  const boost = spends ? rollSailingDie(house, roller) : 0;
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
