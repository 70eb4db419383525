import type { NoteLine } from './note-lines';

export interface MarkdownRow {
  readonly line: number;
  readonly cells: readonly string[];
}

/** A Markdown table, whose first row is its header, or a list, whose rows have one cell. */
export interface MarkdownTable {
  readonly isList: boolean;
  readonly rows: MarkdownRow[];
  readonly line: number;
  lastLine: number;
  id?: string;
  /** The tables inside its cells. Only their block ids lead to them. */
  inner?: MarkdownTable[];
}

const BLOCK_ID = /(?:^|[\s|])(\^[\w-]+)$/;
const DIVIDER = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
const ITEM = /^(\s*)(?:[-*+]|\d+[.)])(?:\s+(?:\[.\]\s)?|$)/;

function splitCells(text: string): string[] {
  const cells =
    text
      .trim()
      .replace(/^\|/, '')
      .match(/(?:\\\||\[\[[^[\]]*\]\]|`dice[^`]{0,200}`|[^|])*(?:\||$)/g) ?? [];
  return cells.map((cell) =>
    cell
      .replace(/(^|[^\\])\|$/, '$1')
      .replaceAll('\\|', '|')
      .trim(),
  );
}

const countColumns = (text: string): number => splitCells(text).findLastIndex(Boolean) + 1;

/** Leaves out a title that has run into the header's line, before its first bar. */
function splitHeaderCells(text: string, divider: string): string[] {
  const hasTitle = divider.startsWith('|') && !text.startsWith('|');
  return splitCells(text).slice(hasTitle ? Math.max(0, countColumns(text) - countColumns(divider)) : 0);
}

/** ttrpg-convert-cli writes a table inside a cell, with `<br>` between its lines and a block id last. */
function splitInnerTable(text: string, line: number): { outer: string; inner?: MarkdownTable } {
  const pieces = text.split(/<br ?\/?>/);
  const dividerAt = pieces.findIndex((piece) => DIVIDER.test(piece));
  const idAt = pieces.findIndex((piece, index) => index > dividerAt && piece.startsWith('^'));
  const [, id, after = ''] = /^(\^[\w-]+)(.*)/.exec(pieces[idAt] ?? '') ?? [];
  if (dividerAt < 2 || !id) return { outer: text };
  const rows = pieces
    .slice(dividerAt - 1, idAt)
    .filter((piece) => !DIVIDER.test(piece))
    .map((piece) => ({ line, cells: splitCells(piece) }));
  return {
    outer: [...pieces.slice(0, dividerAt - 1), after, ...pieces.slice(idAt + 1)].filter(Boolean).join(' '),
    inner: { isList: false, rows, line, lastLine: line, id: id.toLowerCase() },
  };
}

export function findTables(prose: readonly NoteLine[]): MarkdownTable[] {
  const lines = prose.map(({ text, line }) => ({ line, typed: text.replace(/^(\s*> ?)+/, '').trimEnd() }));
  const tables: MarkdownTable[] = [];
  let open: MarkdownTable | undefined;
  let listIndent = 0;
  for (const [index, { typed, line }] of lines.entries()) {
    const id = BLOCK_ID.exec(typed)?.[1] ?? '';
    const text = typed.slice(0, typed.length - id.length).trimEnd();
    const [marker, indent = ''] = ITEM.exec(text) ?? [];
    const isNextRow = open && !open.isList && line === open.lastLine + 1 && text.includes('|');
    const next = lines[index + 1]?.typed ?? '';
    const lastItem = open?.isList ? open.rows.at(-1) : undefined;
    if (open && isNextRow) {
      const { outer, inner } = splitInnerTable(text, line);
      if (inner) (open.inner ??= []).push(inner);
      if (!DIVIDER.test(text)) open.rows.push({ line, cells: splitCells(outer) });
    } else if (text.includes('|') && DIVIDER.test(next)) {
      const header = { line, cells: splitHeaderCells(text.trim(), next.trim()) };
      tables.push((open = { isList: false, rows: [header], line, lastLine: line }));
    } else if (open && lastItem && text.search(/\S/) > listIndent) {
      open.rows.splice(-1, 1, { line: lastItem.line, cells: [`${lastItem.cells.join('')}\n${text}`] });
    } else if (marker !== undefined) {
      if (!open?.isList) tables.push((open = { isList: true, rows: [], line, lastLine: line }));
      listIndent = indent.length;
      open.rows.push({ line, cells: [text.slice(marker.length)] });
    } else if (text) open = undefined;

    if (open && text) open.lastLine = line;
    if (open && id) open.id = id.toLowerCase();
    if (id && !text) open = undefined;
  }
  return tables;
}
