import { keptFace } from '../../dice/d20';
import { totalOf } from '../../dice/expression';
import type { Checks, Roll, Roller } from './roller';

/** The forecast's roller: every choice is Auto, and nothing is kept. */
export class AutoRoller implements Roller {
  readonly isSilent = true;

  constructor(private readonly face: (sides: number) => number) {}

  roll({ dice }: Roll): number {
    return totalOf(dice, this.face);
  }

  checks({ lines }: Checks): number[] {
    // Once compiled, `map` makes another kind of array, and all that was compiled for the first kind is thrown away.
    const totals: number[] = [];
    for (const line of lines) totals.push(line.fails ? 0 : keptFace(line.edge, this.face) + line.modifier);
    return totals;
  }

  choose(auto: string): string {
    return auto;
  }

  select(auto: readonly string[]): readonly string[] {
    return auto;
  }

  fill(auto: string): string {
    return auto;
  }

  say(): void {
    // A forecast shows no messages.
  }
}
