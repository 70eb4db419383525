// The DC column of a table that stands in for the rules' own roll of the day's DC.
import { looseKey } from '../../text/keys';
import { parseWholeNumber } from '../../voyage/model/fields';
import type { EventTable, Part } from '../../voyage/model/tables';
import { checkLength, orThrow, readAmount, stripFormatting, type TableContext } from './table-amounts';

export type DcRange = readonly [least: number, most: number];

export const isDcHeading = (heading: string): boolean => looseKey(heading) === 'dc';

export function readDcCell(cell: string, [least, most]: DcRange, context: TableContext): Part {
  checkLength(cell);
  const text = stripFormatting(cell).replace(/^dc ?/i, '');
  const isNumber = /^-?[\d.]+$/.test(text);
  return {
    type: 'dc',
    amount: isNumber ? [[orThrow(parseWholeNumber(text, least, most))]] : readAmount(text, context),
  };
}

const known = new WeakMap<EventTable, boolean>();

/** Whether any of its rows gives a DC, or calls a table that does. */
export function tableGivesDc(table: EventTable): boolean {
  const gives = known.get(table) ?? table.rows.some(({ parts }) => parts.some(partGivesDc));
  known.set(table, gives);
  return gives;
}

export function partGivesDc(part: Part): boolean {
  if (typeof part === 'string') return false;
  if (part.type === 'call') return tableGivesDc(part.table);
  return 'parts' in part ? part.parts.some(partGivesDc) : part.type === 'dc';
}
