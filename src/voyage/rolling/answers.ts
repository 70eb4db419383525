import { type Edge, EDGES } from '../../dice/d20';
import { DASHES } from '../../text/dashes';
import { highest, lowest, printDice } from '../../dice/expression';
import type { FreeText, Check, Checks, Choice, Roll, Selection } from './roller';
import { formatCount, formatNumber } from '../../text/format';

/** One thing asked during a step. Its `id` is the same whenever the step is played again up to that point. */
export type Question = { readonly id: string } & (
  | ({ readonly type: 'roll' } & Roll)
  | ({ readonly type: 'check'; readonly group: Checks } & Check)
  | ({ readonly type: 'choice'; readonly auto: string } & Choice)
  | ({ readonly type: 'selection'; readonly auto: readonly string[] } & Selection)
  | ({ readonly type: 'text'; readonly auto: string } & FreeText)
);

/** What was typed or picked, as plain data. Whatever it leaves out goes to the seed or to Auto. */
export interface Answer {
  /** A roll as typed: its faces, or one number. */
  readonly text?: string;
  /** A script's faces. The seed supplies any that are missing. */
  readonly faces?: readonly number[];
  /** Whether one number is the dice alone (the default) or the total with its modifier. */
  readonly as?: 'die' | 'total';
  /** Replaces a check's own advantage or disadvantage. */
  readonly edge?: Edge;
  /** A bonus on top of a check's own, as typed. */
  readonly extra?: string;
  /** The ids chosen, or free text as the only item. */
  readonly picked?: readonly string[];
}

export type Answers = (question: Question) => Answer | undefined;

/** `nth` counts the questions with this label in the step, from 1. Rolls and choices are counted apart. */
export const questionId = (sort: 'roll' | 'choice', label: string, nth: number): string => `${sort} ${nth} ${label}`;

function typedNumbers(text = ''): number[] | undefined {
  const parts = text
    .normalize('NFKC')
    .replace(DASHES, '-')
    .split(/[\s,;+]+/)
    .filter(Boolean);
  return parts.every((part) => /^-?\d{1,7}$/.test(part)) ? parts.map(Number) : undefined;
}

const NOT_NUMBERS = 'Type a number, or leave it empty to have it rolled.';

function impossibleFace(faces: readonly number[], sides: readonly number[]): string | undefined {
  const index = faces.findIndex((face, i) => face < 1 || face > Math.abs(sides[i] ?? 0));
  return index < 0 ? undefined : `A d${Math.abs(sides[index] ?? 0)} cannot show ${formatNumber(faces[index] ?? 0)}.`;
}

/** Typed faces (none if left to the seed), a total without faces, or the reason for refusing. */
export function readRoll(
  { dice, rowOptions }: Roll,
  { text, as }: Answer,
): { faces: number[]; total?: number } | string {
  const numbers = typedNumbers(text);
  if (!numbers) return NOT_NUMBERS;
  const [first] = numbers;
  if (first === undefined) return { faces: [] };
  if (numbers.length === dice.sides.length && (numbers.length > 1 || as !== 'total'))
    return impossibleFace(numbers, dice.sides) ?? { faces: numbers };
  if (numbers.length > 1) return `${printDice(dice)} takes ${formatCount(dice.sides.length, 'face')}, or one sum.`;
  // The GM may pick a row that these dice cannot reach.
  if (as === 'total' && rowOptions?.().some(({ total }) => total === first)) return { faces: [], total: first };
  const rolled = as === 'total' ? dice : { ...dice, plus: 0 };
  if (first < lowest(rolled) || first > highest(rolled))
    return `${printDice(rolled)} gives ${formatNumber(lowest(rolled))} to ${formatNumber(highest(rolled))}, not ${formatNumber(first)}.`;
  return { faces: [], total: first + dice.plus - rolled.plus };
}

/** One typed face is the die that counts, whatever the edge. */
export function readCheck(check: Check, answer: Answer): { faces: number[]; edge: Edge; extra: number } | string {
  const numbers = typedNumbers(answer.text);
  const extras = typedNumbers(answer.extra);
  if (!numbers) return NOT_NUMBERS;
  if (!extras) return 'The extra bonus is a number, such as +2.';
  const edge = answer.edge ?? check.edge;
  const extra = extras.reduce((sum, bonus) => sum + bonus, 0);
  if (numbers.length > (edge === 'flat' ? 1 : 2))
    return edge === 'flat' ? 'Type one number, or give the line advantage.' : 'Type the die that counts, or both dice.';
  const modifier = answer.as === 'total' ? check.modifier + extra : 0;
  const faces = numbers.map((number) => number - modifier);
  const refusal = impossibleFace(faces, [20, 20]);
  if (refusal && modifier)
    return `That total can only be ${formatNumber(modifier + 1)} to ${formatNumber(modifier + 20)}.`;
  return refusal ?? { faces, edge, extra };
}

/** A roll as the log keeps it: `4 4 4`, `total 14 typed`, `12 7 advantage +2 typed`. */
export interface RollRecord {
  readonly faces: readonly number[];
  readonly total?: number;
  /** Only if it was changed. */
  readonly edge?: Edge;
  readonly extra?: number;
  readonly typed: boolean;
}

export const printRollRecord = ({ faces, total, edge, extra, typed }: RollRecord): string =>
  [
    total === undefined ? faces.join(' ') : `total ${total}`,
    edge,
    extra && `${extra > 0 ? '+' : ''}${extra}`,
    typed && 'typed',
  ]
    .filter(Boolean)
    .join(' ');

export function parseRollRecord(text: string): RollRecord {
  const [, total, rest = ''] = /^(?:total (-?\d+))?(.*)$/s.exec(text) ?? [];
  const words = rest.split(' ');
  const extra = words.find((word) => /^[+-]\d+$/.test(word));
  return {
    faces: words.filter((word) => /^\d+$/.test(word)).map(Number),
    total: total === undefined ? undefined : Number(total),
    edge: EDGES.find((edge) => words.includes(edge)),
    extra: extra === undefined ? undefined : Number(extra),
    typed: words.includes('typed'),
  };
}
