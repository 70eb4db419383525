import { dice } from '../../dice/expression';
import type { Pair } from '../../text/pairs';
import { SUPPLIES, type Supplies } from '../../voyage/model/ship';
import type { State } from '../../voyage/model/state';
import type { Roller } from '../../voyage/rolling/roller';

/** Why the supplies die is rolled. */
export interface SupplyRoll {
  readonly label: string;
  readonly title: string;
  readonly reason: string;
}

export const supplyRoll = (label: string, reason: string): SupplyRoll => ({
  label: `supplies:${label}`,
  title: `Supplies die: ${reason}`,
  reason,
});

export const SETTING_OUT = supplyRoll('start', 'setting out');
export const THE_LEG = supplyRoll('leg', 'the leg');
export const AN_ENCOUNTER = supplyRoll('encounter', 'the encounter');

const DICE = SUPPLIES.slice(0, -1).map((die) => dice(1, Number(die.slice(1))));

/** The supplies die through one step, with what each roll showed. */
export class SuppliesDie {
  die: Supplies;
  private readonly rolls: { reason: string; die: Supplies; face: number; again: boolean }[] = [];

  constructor(
    private readonly state: State,
    private readonly roller: Roller,
  ) {
    this.die = state.supplies ?? 'empty';
  }

  /** A 1 or 2 steps the die down. A `careful` quartermaster has a 1 rolled again, once. */
  roll({ label, title, reason }: SupplyRoll, careful: boolean): void {
    const size = SUPPLIES.indexOf(this.die);
    const die = DICE[size];
    if (!die) return;
    let face = this.roller.roll({ label, title, dice: die });
    const again = careful && face === 1;
    if (again) face = this.roller.roll({ label, title: 'Supplies die: the quartermaster rolls again', dice: die });
    this.rolls.push({ reason, die: this.die, face, again });
    if (face > 2) return;
    this.die = SUPPLIES[size + 1] ?? 'empty';
    this.roller.say(() => `The supplies drop to ${this.die}.`);
  }

  get change(): Supplies | undefined {
    return this.die === this.state.supplies ? undefined : this.die;
  }

  get record(): Pair[] {
    return this.rolls.map(({ reason, die, face, again }) => [reason, `${again ? '1 then ' : ''}${face} on a ${die}`]);
  }
}
