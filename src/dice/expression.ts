import { DASHES } from '../text/dashes';

const MAX_DICE = 1000;
export const MAX_SIDES = 1000;

/** A dice expression. `sides` has one item per die, in the order rolled; a subtracted die is negative. */
export interface Dice {
  readonly sides: readonly number[];
  readonly plus: number;
}

export const dice = (count: number, sides: number, plus = 0): Dice => ({
  sides: Array<number>(count).fill(sides),
  plus,
});

const TERM = /([+-]*)(?:(\d*)[dw](\d+|%)|(\d+))/y;

/** Reads `3d6+2`, `d%` or `1d20 + -2`. Returns the reason when the text is not dice. */
export function parseDice(text: string): Dice | string {
  const notDice = `"${text}" is not a dice expression. Write it like 3d6+2.`;
  if (/\d\s+\d/.test(text)) return notDice;
  const compact = text.toLowerCase().replace(/\s/g, '').replace(DASHES, '-');
  const sides: number[] = [];
  let plus = 0;
  let at = 0;
  do {
    TERM.lastIndex = at;
    const [term, signs = '', count, size, constant] = TERM.exec(compact) ?? [];
    if (!term || (at > 0 && !signs)) return notDice;
    at += term.length;
    const sign = signs.split('-').length % 2 ? 1 : -1;
    if (constant) {
      plus += sign * Number(constant);
      if (Math.abs(plus) > MAX_DICE * MAX_SIDES) return `"${text}" adds more than the limit of 1,000,000.`;
      continue;
    }
    const many = count ? Number(count) : 1;
    const faces = size === '%' ? 100 : Number(size);
    if (many < 1 || faces < 1) return notDice;
    if (sides.length + many > MAX_DICE || faces > MAX_SIDES)
      return `"${text}" is past the limit of 1,000 dice of 1,000 sides.`;
    sides.push(...dice(many, sign * faces).sides);
  } while (at < compact.length);
  return { sides, plus };
}

export function printDice({ sides, plus }: Dice): string {
  let text = '';
  let count = 0;
  sides.forEach((size, i) => {
    count++;
    if (sides[i + 1] === size) return;
    text += `${size < 0 ? '-' : '+'}${count}d${Math.abs(size)}`;
    count = 0;
  });
  if (plus || !text) text += `${plus < 0 ? '-' : '+'}${Math.abs(plus)}`;
  return text.replace(/^\+/, '');
}

/** The total when each die shows what `face` gives it. */
export function totalOf({ sides, plus }: Dice, face: (sides: number, index: number) => number): number {
  let total = plus;
  let index = 0;
  for (const size of sides) total += size < 0 ? -face(-size, index++) : face(size, index++);
  return total;
}

export const lowest = ({ sides, plus }: Dice): number => sides.reduce((sum, size) => sum + (size < 0 ? size : 1), plus);

export const highest = ({ sides, plus }: Dice): number =>
  sides.reduce((sum, size) => sum + (size < 0 ? -1 : size), plus);
