import type { NoteLine } from './note-lines';
import { type LinkedNote, sectionOf } from '../linked/library';

export interface GridRow {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A Markdown table, whose first row is its header, or a list, whose rows have one cell. */
export interface Grid {
  readonly isList: boolean;
  readonly rows: GridRow[];
  readonly line: number;
  lastLine: number;
  id?: string;
}

const BLOCK_ID = /(?:^|[\s|])(\^[\w-]+)$/;
const RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
const ITEM = /^(\s*)(?:[-*+]|\d+[.)])(?:\s+(?:\[.\]\s)?|$)/;

function cellsOf(text: string): string[] {
  const cells =
    text
      .trim()
      .replace(/^\|/, '')
      .match(/(?:\\\||\[\[[^[\]]*\]\]|[^|])*(?:\||$)/g) ?? [];
  return cells.map((cell) =>
    cell
      .replace(/(^|[^\\])\|$/, '$1')
      .replaceAll('\\|', '|')
      .trim(),
  );
}

function gridsIn(prose: readonly NoteLine[]): Grid[] {
  const lines = prose.map(({ text, line }) => ({ line, typed: text.replace(/^(\s*> ?)+/, '').trimEnd() }));
  const grids: Grid[] = [];
  let open: Grid | undefined;
  let listIndent = 0;
  for (const [index, { typed, line }] of lines.entries()) {
    const id = BLOCK_ID.exec(typed)?.[1] ?? '';
    const text = typed.slice(0, typed.length - id.length).trimEnd();
    const [marker, indent = ''] = ITEM.exec(text) ?? [];
    const isNextRow = open && !open.isList && line === open.lastLine + 1 && text.includes('|');
    const lastItem = open?.isList ? open.rows.at(-1) : undefined;
    if (open && isNextRow) {
      if (!RULE.test(text)) open.rows.push({ line, cells: cellsOf(text) });
    } else if (text.includes('|') && RULE.test(lines[index + 1]?.typed ?? '')) {
      grids.push((open = { isList: false, rows: [{ line, cells: cellsOf(text) }], line, lastLine: line }));
    } else if (open && lastItem && text.search(/\S/) > listIndent) {
      open.rows.splice(-1, 1, { line: lastItem.line, cells: [`${lastItem.cells.join('')}\n${text}`] });
    } else if (marker !== undefined) {
      if (!open?.isList) grids.push((open = { isList: true, rows: [], line, lastLine: line }));
      listIndent = indent.length;
      open.rows.push({ line, cells: [text.slice(marker.length)] });
    } else if (text) open = undefined;

    if (open && text) open.lastLine = line;
    if (open && id) open.id = id.toLowerCase();
    if (id && !text) open = undefined;
  }
  return grids;
}

/** The tables that a link may mean, or the lists if there are none. */
export function gridsAt(note: LinkedNote): Grid[] {
  const grids = gridsIn(note.prose);
  if (note.part.startsWith('^')) return grids.filter(({ id }) => id === note.part.toLowerCase());
  const isInSection = sectionOf(note);
  const inSection = grids.filter(({ line }) => isInSection(line));
  const tables = inSection.filter(({ isList }) => !isList);
  return tables.length ? tables : inSection;
}

/** Whether nothing but headings stands beside a grid, in what the link leads to. */
export function standsAlone(grid: Grid, note: LinkedNote): boolean {
  const isInSection = sectionOf(note);
  return note.prose.every(
    ({ text, line }) => !isInSection(line) || (line >= grid.line && line <= grid.lastLine) || /^(#|\^|\s*$)/.test(text),
  );
}
