import { DASHES } from '../../text/dashes';
import { type Dice, dice, highest, lowest, MAX_SIDES, parseDice, printDice } from '../../dice/expression';
import type { Effects } from '../../voyage/model/setup';
import type { RollTable, Row } from '../../voyage/rolling/roll-table';
import { formatNumber } from '../../text/format';
import { keysOf, looseKey } from '../../text/keys';
import { EFFECT_KEYS } from '../block/block-keys';
import type { Checker } from '../block/key-schema';
import { type LineLocation, scalarNode } from '../yaml/tree';
import type { MarkdownTable, MarkdownRow } from '../markdown/tables';

type RollRange = Required<Row>;

export interface TableRow extends RollRange, Effects {
  readonly text: string;
  readonly at: LineLocation;
}

const stripFormatting = (cell = ''): string =>
  cell.replace(/[`*_]/g, '').replace(DASHES, '-').replace(/\s+/g, ' ').trim();

/** The dice that a header names, as `dice: 2d6`, `d20` or `Roll (1d8)`. */
function diceIn({ cells: [cell] }: MarkdownRow): string | undefined {
  const [, declared, bare] =
    /^dice ?: ?([^|[]*)(?:\||$)|^(?:roll )?\(?(\d*d[\d%][\dd+ -]*)\)?(?: roll)?$/i.exec(stripFormatting(cell)) ?? [];
  return declared ?? bare;
}

/** Whether a table can only be meant for rolling on. */
export const isForRolling = ({ isList, rows }: MarkdownTable): boolean =>
  !isList && (rows.slice(0, 2).some(diceIn) || rows.every(({ cells }) => !cells.slice(1).some(Boolean)));

/** The totals in a cell such as `3`, `1-7`, `91-00`, `-3 to -1`, `11+` or `2, 5`. */
function parseRanges(cell: string | undefined, least: number, most: number): RollRange[] | undefined {
  // A percentile die shows 100 as 00, and a d10 shows 10 as 0.
  const total = (digits: string): number =>
    /^0+$/.test(digits) && least > 0 && most % 10 === 0 ? most : Number(digits);
  const ranges = stripFormatting(cell)
    .split(/,|\/| or (?=-?\d)/)
    .map((part) => {
      const [, from, to, orMore, orLess] =
        /^(-?\d+)\.?(?: ?(?:-|to|\.\.) ?(-?\d+)|( ?\+| or (?:more|higher))|( or (?:less|lower)))?$/i.exec(
          part.trim(),
        ) ?? [];
      if (from === undefined) return undefined;
      return { from: orLess ? least : total(from), to: orMore ? most : total(to ?? from) };
    });
  return ranges.every((range) => range !== undefined) ? ranges : undefined;
}

const printRange = (from: number, to: number): string =>
  from === to ? formatNumber(from) : `${formatNumber(from)} to ${formatNumber(to)}`;

function checkCoverage(rows: readonly TableRow[], rolled: Dice, { report }: Checker): void {
  const [least, most] = [lowest(rolled), highest(rolled)];
  let next = least;
  for (const { from, to, at } of rows) {
    const row = `The row for ${printRange(from, to)}`;
    if (from > to) report(at, `${row} runs backwards. Put the lower number first.`);
    else if (from < least || to > most)
      report(
        at,
        `${row} is outside ${printDice(rolled)}, which rolls ${printRange(least, most)}. Change the row or the dice.`,
      );
    else if (from < next)
      report(at, `${row} overlaps another at ${printRange(from, Math.min(to, next - 1))}. Give each roll one row.`);
    else if (from > next) report(at, `${row} leaves a gap before it. Add a row for ${printRange(next, from - 1)}.`);
    next = Math.max(next, to + 1, from + 1);
  }
  const last = rows.at(-1);
  if (last && next <= most)
    report(
      last.at,
      `The row for ${printRange(last.from, last.to)} leaves a gap after it. Add a row for ${printRange(next, most)}.`,
    );
}

/** A list whose every item starts with its rolls, as in `1-3: Gulls`, has two columns. */
function splitListRows(rows: readonly MarkdownRow[]): readonly MarkdownRow[] {
  const split = rows.map(({ line, cells: [item = ''] }) => ({
    line,
    cells: /^([^:]*):(.*)$/s.exec(item)?.slice(1) ?? [''],
  }));
  return split.every(({ cells }) => parseRanges(cells[0], 1, 100)) ? split : rows;
}

/** A table's dice, and its rows in order. Rows without rolls are equally likely. */
export function readRows(
  table: MarkdownTable,
  path: string,
  checker: Checker,
): Omit<RollTable<TableRow>, 'name'> | undefined {
  const locate = (line: number): LineLocation => ({ place: 'note', path, line });
  const filled = table.rows.filter(({ cells }, index) => cells.some(Boolean) || (!index && !table.isList));
  // A title may stand in the header's place, with the header below it.
  const headerAt = table.isList ? -1 : Math.max(0, filled.slice(0, 2).findIndex(diceIn));
  const header = filled[headerAt];
  const body = table.isList ? splitListRows(filled) : filled.slice(headerAt + 1);
  const at = locate(header?.line ?? table.line);
  if (!body.length || body.length > MAX_SIDES)
    return checker.report(
      at,
      `This table has ${formatNumber(body.length)} rows. Give it from 1 to ${formatNumber(MAX_SIDES)}.`,
    );

  const declared = header && diceIn(header);
  const hasColumns = [header, ...body].some((row) => row?.cells.slice(1).some(Boolean));
  const typedRanges = body.flatMap(({ cells }) => parseRanges(cells[0], 1, 100) ?? []);
  const hasRolls = hasColumns && (declared !== undefined || typedRanges.length * 2 >= body.length);
  const sides = hasRolls ? typedRanges.reduce((most, { to }) => Math.max(most, to), 1) : body.length;
  if (declared === undefined && hasRolls && (sides > MAX_SIDES || !typedRanges.some(({ from }) => from === 1)))
    return checker.report(
      at,
      'This table does not say what is rolled. Make its first header the dice, such as dice: 2d6.',
    );
  const rolled = declared === undefined ? dice(1, sides) : parseDice(declared);
  if (typeof rolled === 'string') return checker.report(at, rolled);
  const [least, most] = [lowest(rolled), highest(rolled)];

  const columns = (header?.cells ?? []).map((title, index) =>
    index ? keysOf(EFFECT_KEYS).find((effect) => effect === looseKey(title)) : undefined,
  );
  const rows = body.map(({ line, cells }, index) => {
    const at = locate(line);
    const effects: Partial<Record<keyof Effects, number>> = {};
    const texts: string[] = [];
    cells.forEach((cell, column) => {
      const effect = columns[column];
      if (effect && !/^-*$/.test(stripFormatting(cell)))
        effects[effect] = EFFECT_KEYS[effect].read(scalarNode(stripFormatting(cell), at), checker);
      else if (!effect && cell && (column || !hasRolls)) texts.push(cell.trim());
    });
    const ranges = hasRolls ? parseRanges(cells[0], least, most) : [{ from: least + index, to: least + index }];
    if (!ranges) return checker.report(at, `"${cells[0]}" is not a roll. Write a number or a range, such as 1-7.`);
    return ranges.map((range): TableRow => ({ ...range, ...effects, text: texts.join(' · '), at }));
  });
  if (!rows.every((row) => row !== undefined)) return undefined;
  const sorted = rows.flat().sort((a, b) => a.from - b.from);
  checkCoverage(sorted, rolled, checker);
  return { dice: rolled, rows: sorted };
}
