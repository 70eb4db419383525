// What each column of a table is for.
import { looseKey } from '../../text/keys';
import type { MarkdownRow } from '../markdown/tables';
import { effectColumnOf, isBlankCell, readEffectCell, stripFormatting, type TableContext } from './table-amounts';
import { type DcRange, isDcHeading, readDcCell } from './table-dc';
import type { TypedCell } from './table-spans';

/** Gives a function from a row to its cells in the order played. `indexes` are the columns that say what happens. */
export function readColumns(
  headings: readonly string[],
  body: readonly MarkdownRow[],
  indexes: readonly number[],
  context: TableContext,
  dcs?: DcRange,
): (row: MarkdownRow) => TypedCell[] {
  const columns = indexes.flatMap((index) => {
    const heading = headings[index] ?? '';
    const cells = body.map((row) => row.cells[index] ?? '');
    const key = looseKey(heading);
    const effect = index ? effectColumnOf(heading, cells, context) : undefined;
    const ifPassed = key === 'pass' || key === 'fail' ? key === 'pass' : undefined;
    const isAloud = key === 'readaloud';
    const isDc = dcs !== undefined && isDcHeading(heading);
    return cells.some(Boolean) || isAloud
      ? { index, title: stripFormatting(heading), effect, ifPassed, isAloud, isDc }
      : [];
  });
  // Days go by once the stores have changed, so food found on a delay is eaten during it.
  columns.sort((a, b) => Number(a.effect?.name === 'days') - Number(b.effect?.name === 'days'));
  const hasAloud = columns.some(({ isAloud }) => isAloud);
  const hasSeveral =
    columns.filter(({ effect, ifPassed, isAloud, isDc }) => !effect && !isAloud && !isDc && ifPassed === undefined)
      .length > 1;

  return ({ cells }) =>
    columns.flatMap(({ index, title, effect, ifPassed, isAloud, isDc }): TypedCell | [] => {
      const text = cells[index]?.trim() ?? '';
      if (effect) return isBlankCell(text) ? [] : { text: '', parts: [readEffectCell(effect, text, context)] };
      if (dcs && isDc) return isBlankCell(text) ? [] : { text: '', parts: [readDcCell(text, dcs, context)] };
      if (/^\p{Pd}*$/u.test(text)) return [];
      if (isAloud) return { text, audience: 'players' };
      const heading = title && (hasSeveral || ifPassed !== undefined) ? `**${title.replace(/:$/, '')}:** ` : '';
      return { text, gap: ' · ', heading, audience: hasAloud ? 'gm' : undefined, ifPassed };
    });
}
