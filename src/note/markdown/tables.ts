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
    const lastItem = open?.isList ? open.rows.at(-1) : undefined;
    if (open && isNextRow) {
      if (!DIVIDER.test(text)) open.rows.push({ line, cells: splitCells(text) });
    } else if (text.includes('|') && DIVIDER.test(lines[index + 1]?.typed ?? '')) {
      tables.push((open = { isList: false, rows: [{ line, cells: splitCells(text) }], line, lastLine: line }));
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
