// A Markdown table or list as one of the three kinds of table.
import { type Dice, dice, highest, lowest, MAX_SIDES, parseDice } from '../../dice/expression';
import { formatNumber } from '../../text/format';
import { looseKey } from '../../text/keys';
import type { Amount } from '../../voyage/model/amount';
import { suggestOption } from '../../voyage/model/fields';
import type { ConditionalRow, DiceTable, EventTable, GmEvent } from '../../voyage/model/tables';
import type { Checker } from '../block/key-schema';
import { parseNameOrLink } from '../markdown/links';
import type { MarkdownRow, MarkdownTable } from '../markdown/tables';
import type { LineLocation } from '../yaml/tree';
import { stripFormatting, type TableContext, TableMistake, tryAmount } from './table-amounts';
import { readColumns } from './table-columns';
import { readCondition } from './table-conditions';
import { isDcHeading, partGivesDc } from './table-dc';
import { checkCoverage, declaredDice, mentionedDice, parseRanges, type RollRange } from './table-ranges';
import type { TableCall, TypedCell } from './table-spans';

export interface TableSource {
  readonly markdown: MarkdownTable;
  readonly name: string;
  readonly path: string;
  readonly call: TableCall;
  readonly context: TableContext;
  readonly checker: Checker;
  readonly readCells: (cells: readonly TypedCell[], at: LineLocation) => Promise<GmEvent>;
}

/** What `read` gives, or nothing once its mistake is reported. */
export async function reportMistake<Value>(
  at: LineLocation,
  { report }: Checker,
  read: () => Value | Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof TableMistake) return report(at, error.message);
    throw error;
  }
}

function kindOf({ cells: [heading] }: MarkdownRow): 'when' | 'choice' | undefined {
  const word = stripFormatting(heading).toLowerCase();
  return word === 'when' || word === 'choice' ? word : undefined;
}

const isHeader = (row: MarkdownRow): boolean => Boolean(declaredDice(row.cells[0]) ?? kindOf(row));
const hasColumns = (rows: readonly MarkdownRow[]): boolean => rows.some(({ cells }) => cells.slice(1).some(Boolean));
const isUnrolled = ({ cells: [roll] }: MarkdownRow): boolean => /^-*$/.test(stripFormatting(roll));
/** A footnote or a subheading, alone in its row. */
const isRemark = (row: MarkdownRow): boolean => !hasColumns([row]) && !parseRanges(row.cells[0]);

/** Whether a table can only be meant for playing. */
export const isForPlaying = ({ isList, rows }: MarkdownTable): boolean =>
  !isList && (rows.slice(0, 2).some(isHeader) || !hasColumns(rows));

/** A list whose every item starts with its rolls, as in `1-3: Gulls`, has two columns. */
function splitListRows(rows: readonly MarkdownRow[]): readonly MarkdownRow[] {
  const split = rows.map(({ line, cells: [item = ''] }) => ({
    line,
    cells: /^([^:]*):(.*)$/s.exec(item)?.slice(1) ?? [''],
  }));
  return split.every(({ cells }) => parseRanges(cells[0])) ? split : rows;
}

/** Whether a title, or nothing, stands in the header's place, with the header below it. */
function hasTitleRow([first, second, third]: readonly MarkdownRow[]): boolean {
  if (!first || !second || isHeader(first)) return false;
  const isAboveRolls = !isUnrolled(second) && !parseRanges(second.cells[0]) && parseRanges(third?.cells[0]);
  return isHeader(second) || Boolean(isAboveRolls && !hasColumns([first]) && hasColumns([second]));
}

function splitHeader({ isList, rows, line }: MarkdownTable): { header: MarkdownRow; body: readonly MarkdownRow[] } {
  const filled = rows.filter(({ cells }, index) => cells.some(Boolean) || (!index && !isList));
  const headerAt = isList ? -1 : Number(hasTitleRow(filled));
  return {
    header: filled[headerAt] ?? { line, cells: [] },
    body: isList ? splitListRows(filled) : filled.slice(headerAt + 1),
  };
}

function checkRowCount({ length }: readonly unknown[]): void {
  if (!length || length > MAX_SIDES)
    throw new TableMistake(
      `This table has ${formatNumber(length)} rows. Give it from 1 to ${formatNumber(MAX_SIDES)}.`,
    );
}

const locate = ({ path }: TableSource, { line }: MarkdownRow): LineLocation => ({ place: 'note', path, line });

const MAX_COLUMNS = 200;

/** The columns from `first` on, or the one that the call picks. */
function columnsWanted(
  { call: { column }, name }: TableSource,
  header: MarkdownRow,
  body: readonly MarkdownRow[],
  first: number,
): number[] {
  const width = Math.max(header.cells.length, ...body.map(({ cells }) => cells.length));
  if (width > MAX_COLUMNS) throw new TableMistake(`This table is past the limit of ${MAX_COLUMNS} columns. Use fewer.`);
  const all = Array.from({ length: width }, (_, index) => index).slice(first);
  if (column === undefined) return all;
  const picked = all.find((index) => looseKey(header.cells[index] ?? '') === looseKey(column));
  if (picked !== undefined) return [picked];
  const titles = header.cells.slice(first).filter(Boolean);
  throw new TableMistake(
    `A call asks for the column "${column}", which ${name} does not have. ${titles.length ? suggestOption(column, titles) : 'Remove it from the call.'}`,
  );
}

/** Every row is read, so that all their mistakes show at once. */
async function readEach<Value>(
  source: TableSource,
  body: readonly MarkdownRow[],
  read: (row: MarkdownRow, at: LineLocation, index: number) => Promise<Value>,
): Promise<Value[] | undefined> {
  const values: (Value | undefined)[] = [];
  for (const [index, row] of body.entries()) {
    const at = locate(source, row);
    values.push(await reportMistake(at, source.checker, () => read(row, at, index)));
  }
  return values.every((value) => value !== undefined) ? values : undefined;
}

async function readConditionalRows(
  source: TableSource,
  header: MarkdownRow,
  body: readonly MarkdownRow[],
): Promise<ConditionalRow[] | undefined> {
  const { context } = source;
  const whenAt = header.cells.findIndex((cell) => looseKey(cell) === 'when');
  const columns = columnsWanted(source, header, body, 1).filter((index) => index !== whenAt);
  const cellsOf = readColumns(header.cells, body, columns, context, source.call.dcs);
  const titles = new Set<string>();
  return readEach(source, body, async (row, at) => {
    const when = readCondition(row.cells[whenAt] ?? '', context);
    const event = await source.readCells(cellsOf(row), at);
    if (whenAt === 0) return { ...event, when };
    const [first = ''] = row.cells;
    const title = parseNameOrLink(first.replace(/\*\*|__/g, '')).text;
    if (!title || /`[^`]*:/.test(first))
      throw new TableMistake(
        'The first cell of a choice is the words on its button. Write some, and put what it does in another column.',
      );
    if (titles.has(title)) throw new TableMistake(`There are two choices called "${title}". Reword one.`);
    titles.add(title);
    return { ...event, title, when };
  });
}

function readRoll(typed: string, { context }: TableSource): Dice | Amount {
  const plain = parseDice(typed);
  const roll = typeof plain === 'string' ? tryAmount(typed, context) : plain;
  if (typeof roll !== 'string') return roll;
  throw new TableMistake(
    `This table is rolled with "${typed.trim()}". ${roll} Make its first heading the dice, such as dice: 2d6.`,
  );
}

/** Only rows that run from 1 to a fixed top can be one die and nothing else. */
function inferDie(ranges: readonly RollRange[]): Dice {
  const top = ranges.reduce((most, { to }) => Math.max(most, to), 1);
  if (top <= MAX_SIDES && ranges.some(({ from }) => from === 1) && ranges.every(({ from }) => from >= 0))
    return dice(1, top);
  throw new TableMistake('This table does not say what is rolled. Make its first heading the dice, such as dice: 2d6.');
}

async function readDiceTable(
  source: TableSource,
  header: MarkdownRow,
  all: readonly MarkdownRow[],
): Promise<DiceTable | undefined> {
  const { call, context, checker, name } = source;
  const declared = call.lookup ?? declaredDice(header.cells[0]);
  const withRolls = all.filter((row) => !isUnrolled(row));
  const typedRanges = withRolls.flatMap(({ cells }) => parseRanges(cells[0]) ?? []);
  const hasRollColumn =
    hasColumns([header, ...all]) && (declared !== undefined || typedRanges.length * 2 >= (withRolls.length || 1));
  const hasRolls = hasRollColumn && withRolls.length > 0;
  const columns = columnsWanted(source, header, all, Number(hasRollColumn));
  const body = hasRolls
    ? withRolls
    : all.filter(({ cells }) => call.column === undefined || columns.some((index) => cells[index]));
  checkRowCount(body);

  const typed = declared ?? (hasRolls ? mentionedDice(header.cells[0]) : undefined);
  const roll =
    typed === undefined ? (hasRolls ? inferDie(typedRanges) : dice(1, body.length)) : readRoll(typed, source);
  const plain = 'sides' in roll ? roll : undefined;
  const [least, most] = plain ? [lowest(plain), highest(plain)] : [];
  const cellsOf = readColumns(header.cells, body, columns, context, call.dcs);
  const needsDc = header.cells.some(isDcHeading) && call.dcs;
  // Only known dice show up a mistyped roll as a gap, so only they may pass over a remark.
  const played = plain && typed && typedRanges.length ? body.filter((row) => !isRemark(row)) : body;
  const read = await readEach(source, played, async (row, at, index) => {
    const ranges = hasRolls
      ? parseRanges(row.cells[0], least, most)
      : [{ from: (least ?? 1) + index, to: (least ?? 1) + index }];
    if (!ranges) throw new TableMistake(`"${row.cells[0]}" is not a roll. Write a number or a range, such as 1-7.`);
    const event = await source.readCells(cellsOf(row), at);
    if (needsDc && !event.parts.some(partGivesDc))
      throw new TableMistake(`This row has no DC. Give it one from ${needsDc.join(' to ')}.`);
    return ranges.map((range) => ({ ...event, ...range, at }));
  });
  const rows = read?.flat().sort((a, b) => a.from - b.from);
  if (rows) checkCoverage(rows, plain, checker);
  const closed = rows?.map(({ title, parts, dice, from, to }) => {
    const [first = 0, last = first] = [from, to].filter(Number.isFinite);
    return { title, parts, dice, from: first, to: last };
  });
  return closed && { kind: 'dice', name, roll, rows: closed };
}

/** Dice Roller's `|xy` picks any cell of a grid, whose first column only names its rows. */
function flattenGrid(markdown: MarkdownTable): MarkdownTable {
  const rows = markdown.rows
    .slice(1)
    .flatMap(({ line, cells }) => cells.slice(1).map((cell) => ({ line, cells: [cell] })));
  return { ...markdown, isList: true, rows };
}

export function readTable(given: TableSource): Promise<EventTable | undefined> {
  const source =
    given.call.column === 'xy'
      ? { ...given, markdown: flattenGrid(given.markdown), call: { link: given.call.link } }
      : given;
  const { header, body } = splitHeader(source.markdown);
  return reportMistake(locate(source, header), source.checker, async () => {
    checkRowCount(body);
    const kind = kindOf(header);
    if (!kind) return readDiceTable(source, header, body);
    const rows = await readConditionalRows(source, header, body);
    return rows && { kind, name: source.name, rows };
  });
}
