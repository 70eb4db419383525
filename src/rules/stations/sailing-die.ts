import { highest, printDice } from '../../dice/expression';
import type { Roller } from '../../voyage/rolling/roller';
import type { House } from './house';

export const rollSailingDie = (house: House, roller: Roller): number =>
  roller.roll({ label: 'sailing-die', title: 'Sailing die', dice: house['sailing-die'] });

/** Each check as it stands, and the next total at which it would earn more. */
type Totals = () => readonly { name: string; total: number; goal?: number }[];

/** Whose check the sailing die is spent on, if anyone's. It is offered only where it could change something. */
export function offerSailingDie(house: House, roller: Roller, totals: Totals): string | undefined {
  const die = house['sailing-die'];
  const choice = roller.choose('keep', () => {
    const options = totals()
      .filter(({ total, goal = Infinity }) => total + highest(die) >= goal)
      .map(({ name, total }) => ({ id: `on ${name}`, title: `Add it to ${name}'s ${total}` }));
    return {
      label: 'sailing-die',
      title: `Spend the sailing die (${printDice(die)})?`,
      options: [{ id: 'keep', title: 'Keep it' }, ...options],
      unasked: !options.length,
    };
  });
  return choice === 'keep' ? undefined : choice.slice('on '.length);
}
