import { type Edge, keptFace } from './d20';
import type { Dice } from './expression';

/** `chances[i]` is the chance of a total of `from + i`. */
export interface Odds {
  readonly from: number;
  readonly chances: readonly number[];
}

export const certain = (total: number): Odds => ({ from: total, chances: [1] });

export function sumOf(a: Odds, b: Odds): Odds {
  const chances = Array<number>(a.chances.length + b.chances.length - 1).fill(0);
  a.chances.forEach((first, i) => {
    b.chances.forEach((second, j) => (chances[i + j] = (chances[i + j] ?? 0) + first * second));
  });
  return { from: a.from + b.from, chances };
}

function chancesOfFaces(edge: Edge): number[] {
  const chances = Array<number>(20).fill(0);
  for (let pair = 0; pair < 400; pair++) {
    const kept = keptFace(edge, (_, index) => (index ? pair % 20 : Math.floor(pair / 20)));
    chances[kept] = (chances[kept] ?? 0) + 1 / 400;
  }
  return chances;
}

const faceChances: Partial<Record<Edge, number[]>> = {};

export const oddsOfCheck = (modifier: number, edge: Edge): Odds => ({
  from: modifier + 1,
  chances: (faceChances[edge] ??= chancesOfFaces(edge)),
});

const MOST_EXACT_SIDES = 2000;

/** Exact odds, or nothing for a pool so large that working them out would hold up a click. */
export function oddsOfDice({ sides, plus }: Dice): Odds | undefined {
  if (sides.reduce((sum, size) => sum + Math.abs(size), 0) > MOST_EXACT_SIDES) return undefined;
  const oddsOfDie = (size: number): Odds => ({
    from: Math.min(size, 1),
    chances: Array<number>(Math.abs(size)).fill(1 / Math.abs(size)),
  });
  return sides.map(oddsOfDie).reduce(sumOf, certain(plus));
}

export const chanceOfAtLeast = ({ from, chances }: Odds, total: number): number =>
  chances.slice(Math.max(0, Math.ceil(total) - from)).reduce((sum, chance) => sum + chance, 0);
