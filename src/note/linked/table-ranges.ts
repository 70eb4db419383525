// What a table is rolled with, and the totals that each of its rows takes.
import { type Dice, highest, lowest, printDice } from '../../dice/expression';
import { formatNumber } from '../../text/format';
import type { Row } from '../../voyage/rolling/roll-table';
import type { Checker } from '../block/key-schema';
import type { LineLocation } from '../yaml/tree';
import { stripFormatting } from './table-amounts';

export type RollRange = Required<Row>;

/** The dice of a heading that is nothing else, as `dice: 2d6`, `d20` or `Roll (1d8)`. */
export function declaredDice(heading: string | undefined): string | undefined {
  const [, declared, bare] =
    /^dice(?:\+|-|-mod)? ?: ?([^|[]*)(?:\||$)|^(?:roll )?\(?(\d*d[\d%][\dd+ -]*)\)?(?: roll)?$/i.exec(
      stripFormatting(heading),
    ) ?? [];
  return declared ?? bare;
}

/** The dice among other words, with what is added to them, as in `Result (3d6 + morale)`. */
export const mentionedDice = (heading: string | undefined): string | undefined =>
  /(?:^|[^\p{L}\d])(\d*[dw](?:\d+|%)(?![\p{L}\d])(?: ?[+*] ?[\p{L}\d_]+| ?- ?\d[\dd]*)*)/iu.exec(
    stripFormatting(heading),
  )?.[1];

/** The totals in a cell such as `3`, `1-7`, `91-00`, `-3 to -1`, `11+` or `2, 5`. An open end takes `least` or `most`. */
export function parseRanges(cell: string | undefined, least = -Infinity, most = Infinity): RollRange[] | undefined {
  // A percentile die shows 100 as 00, and a d10 shows 10 as 0.
  const total = (digits: string): number =>
    !/^0+$/.test(digits) ? Number(digits) : least > 0 && most % 10 === 0 ? most : digits.length > 1 ? 100 : 0;
  const ranges = stripFormatting(cell?.replace(/[*_]/g, ''))
    .replace(/^(?:≤|<=) ?(.*)/, '$1 or less')
    .replace(/^(?:≥|>=) ?(.*)/, '$1+')
    .split(/,|\/| or (?=-?\d)/)
    .map((part) => {
      const [, from, to, orMore, orLess] =
        /^(-?\d+)\.?(?: ?(?:-|to|\.\.) ?(-?\d+)|( ?\+| or (?:more|higher|above))|( or (?:less|lower|below|fewer)))?$/i.exec(
          part.trim(),
        ) ?? [];
      if (from === undefined) return undefined;
      return { from: orLess ? least : total(from), to: orMore ? most : total(to ?? from) };
    });
  return ranges.every((range) => range !== undefined) ? ranges : undefined;
}

function printRange(from: number, to: number): string {
  if (from === -Infinity) return `${formatNumber(to)} or less`;
  if (to === Infinity) return `${formatNumber(from)} or more`;
  return from === to ? formatNumber(from) : `${formatNumber(from)} to ${formatNumber(to)}`;
}

/** `rows` are in order. Without `rolled`, totals past either end take the end row, so only what lies between counts. */
export function checkCoverage(
  rows: readonly (RollRange & { readonly at: LineLocation })[],
  rolled: Dice | undefined,
  { report }: Checker,
): void {
  let next = rolled ? lowest(rolled) : (rows[0]?.from ?? 0);
  for (const { from, to, at } of rows) {
    const row = `The row for ${printRange(from, to)}`;
    if (from > to) report(at, `${row} runs backwards. Put the lower number first.`);
    else if (rolled && (from < lowest(rolled) || to > highest(rolled)))
      report(
        at,
        `${row} is outside ${printDice(rolled)}, which rolls ${printRange(lowest(rolled), highest(rolled))}. Change the row or the dice.`,
      );
    else if (from < next)
      report(at, `${row} overlaps another at ${printRange(from, Math.min(to, next - 1))}. Give each roll one row.`);
    else if (from > next) report(at, `${row} leaves a gap before it. Add a row for ${printRange(next, from - 1)}.`);
    next = Math.max(next, to + 1, from + 1);
  }
  const last = rows.at(-1);
  if (rolled && last && next <= highest(rolled))
    report(
      last.at,
      `The row for ${printRange(last.from, last.to)} leaves a gap after it. Add a row for ${printRange(next, highest(rolled))}.`,
    );
}
