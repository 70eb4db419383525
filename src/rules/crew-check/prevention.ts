import { dice } from '../../dice/expression';
import type { Roller } from '../../voyage/rolling/roller';
import { capitalise } from '../../text/format';
import type { Worker } from './member';
import { type Loss, LOSS_NAMES } from './roles';

/** How much of each loss is still to be suffered. */
export type LossesLeft = Record<Loss, number>;

export interface Prevention {
  readonly name: string;
  readonly loss: Loss;
  readonly amount: number;
}

const D6 = dice(1, 6);

/** Single-purpose roles go first, then the cook, then captain and mate, so that no flexible die is wasted. */
const TURNS = [
  ({ job }: Worker) => job.prevents.length === 1,
  ({ role }: Worker) => role === 'cook',
  ({ role }: Worker) => role === 'captain' || role === 'mate',
];

/** Takes each successful worker's die off the day's losses. */
export function prevent(roller: Roller, successes: readonly Worker[], losses: LossesLeft): Prevention[] {
  const prevented: Prevention[] = [];
  for (const hasTurn of TURNS) {
    for (const worker of successes) {
      if (!hasTurn(worker)) continue;
      const { name, job, member } = worker;
      const open = job.prevents.filter((loss) => losses[loss] > 0);
      const [auto] = open;
      if (!auto) continue;
      const chosen = roller.choose(auto, () => ({
        label: `prevent:${name}`,
        title: `What does ${name} prevent?`,
        options: open.map((id) => ({ id, title: `${capitalise(LOSS_NAMES[id])} (${losses[id]})` })),
        unasked: open.length < 2,
      }));
      const loss = open.find((id) => id === chosen) ?? auto;
      const title = `${name} prevents ${LOSS_NAMES[loss]}`;
      const rolled = roller.roll({ label: `prevent:${name}`, title, dice: D6, unasked: member.sailor.hand });
      const amount = Math.min(losses[loss], rolled);
      losses[loss] -= amount;
      prevented.push({ name, loss, amount });
    }
  }
  return prevented;
}
