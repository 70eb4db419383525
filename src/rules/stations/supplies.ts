import { dice } from '../../dice/expression';
import type { Pair } from '../../text/pairs';
import { SUPPLIES, type Supplies } from '../../voyage/model/ship';
import type { State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';

/** Why the supplies die is rolled. */
export interface Draw {
  readonly label: string;
  readonly title: string;
  readonly reason: string;
}

export const drawFor = (label: string, reason: string): Draw => ({
  label: `supplies:${label}`,
  title: `Supplies die: ${reason}`,
  reason,
});

export const SETTING_OUT = drawFor('start', 'setting out');
export const THE_LEG = drawFor('leg', 'the leg');
export const AN_ENCOUNTER = drawFor('encounter', 'the encounter');

const DICE = SUPPLIES.slice(0, -1).map((die) => dice(1, Number(die.slice(1))));

/** The supplies die through one step, with what each draw showed. */
export class Stores {
  die: Supplies;
  private readonly draws: { reason: string; die: Supplies; face: number; again: boolean }[] = [];

  constructor(
    private readonly state: State,
    private readonly table: Roller,
  ) {
    this.die = state.supplies ?? 'empty';
  }

  /** A 1 or 2 steps the die down. A `careful` quartermaster has a 1 rolled again, once. */
  draw({ label, title, reason }: Draw, careful: boolean): void {
    const size = SUPPLIES.indexOf(this.die);
    const die = DICE[size];
    if (!die) return;
    let face = this.table.roll({ label, title, dice: die });
    const again = careful && face === 1;
    if (again) face = this.table.roll({ label, title: 'Supplies die: the quartermaster rolls again', dice: die });
    this.draws.push({ reason, die: this.die, face, again });
    if (face > 2) return;
    this.die = SUPPLIES[size + 1] ?? 'empty';
    this.table.say(() => `The supplies drop to ${this.die}.`);
  }

  get change(): Supplies | undefined {
    return this.die === this.state.supplies ? undefined : this.die;
  }

  get record(): Pair[] {
    return this.draws.map(({ reason, die, face, again }) => [reason, `${again ? '1 then ' : ''}${face} on a ${die}`]);
  }
}
