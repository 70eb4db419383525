import { keptFace } from '../dice/d20';
import { totalOf } from '../dice/expression';
import type { Checks, Roll, Table } from './table';

/** The table of a forecast: every choice is Auto, and nothing is told or kept. */
export class AutoTable implements Table {
  constructor(private readonly face: (sides: number) => number) {}

  roll({ dice }: Roll): number {
    return totalOf(dice, this.face);
  }

  checks({ lines }: Checks): number[] {
    return lines.map((line) => (line.fails ? 0 : keptFace(line.edge, this.face) + line.modifier));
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
    // Nobody is listening.
  }
}
