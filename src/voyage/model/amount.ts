// An amount as the GM writes it, such as `2d6 * 10 - crew`: whole numbers, dice and names, with +, - and *.
import { type Dice, highest, lowest, parseDice } from '../../dice/expression';
import { DASHES } from '../../text/dashes';
import { formatNumber } from '../../text/format';
import { suggestOption } from './fields';
import { MAX_AMOUNT, storeKey } from './stores';

/** A string is a name, spelt as its owner spells it. */
export type Factor = number | Dice | string;

/** A sum of products. A subtracted product has a factor of −1. */
export type Amount = readonly (readonly Factor[])[];

const MAX_LENGTH = 200;
const DICE = /^\d*[dw](\d+|%)$/i;
const WORD = /^[\p{L}_][\p{L}\p{M}\p{N}_]*$/u;

/** Whether the text can stand as a name in an amount. */
export const isAmountName = (text: string): boolean => WORD.test(text) && !DICE.test(text);

/** The amount, or the reason that the text is not one. `names` are the words that it may use. */
export function parseAmount(text: string, names: readonly string[]): Amount | string {
  if (text.length > MAX_LENGTH) return `This amount is past the limit of ${MAX_LENGTH} characters. Shorten it.`;
  const notAmount = `"${text}" is not an amount. Write it like -12, 2d6 * 10 or 1d4 + crew.`;
  const signed = text.replace(DASHES, '-').trim();
  const amount: Factor[][] = [];
  for (const term of signed.split(/(?=[+-])/)) {
    const product: Factor[] = term.startsWith('-') ? [-1] : [];
    for (const part of term.replace(/^[+-]/, '').split(/[*×]/)) {
      const word = part.trim();
      if (/^(\d+|[1-9]\d{0,2}(,\d{3})+)$/.test(word)) {
        const number = Number(word.replaceAll(',', ''));
        if (number > MAX_AMOUNT) return `"${text}" is past the limit of ${formatNumber(MAX_AMOUNT)}.`;
        product.push(number);
      } else if (DICE.test(word)) {
        const dice = parseDice(word);
        if (typeof dice === 'string') return dice;
        product.push(dice);
      } else if (WORD.test(word)) {
        const name = names.find((one) => storeKey(one) === storeKey(word));
        if (name === undefined) return `"${word}" is not a store that is tracked here. ${suggestOption(word, names)}`;
        product.push(name);
      } else return notAmount;
    }
    amount.push(product);
  }
  return amount;
}

const withinLimit = (value: number): number => Math.max(-MAX_AMOUNT, Math.min(MAX_AMOUNT, value));

/** What it comes to. Dice are asked for in reading order. */
export function evaluateAmount(
  amount: Amount,
  roll: (dice: Dice) => number,
  valueOf: (name: string) => number,
): number {
  let sum = 0;
  for (const factors of amount) {
    let product = 1;
    for (const factor of factors) {
      const value = typeof factor === 'number' ? factor : typeof factor === 'string' ? valueOf(factor) : roll(factor);
      product = withinLimit(product * value);
    }
    sum += product;
  }
  return withinLimit(sum);
}

export const meanOfAmount = (amount: Amount, valueOf: (name: string) => number): number =>
  evaluateAmount(amount, (dice) => (lowest(dice) + highest(dice)) / 2, valueOf);
