import { ABILITIES } from '../../../voyage/model/proficiencies';
import type { NoteLine } from '../../markdown/note-lines';
import { findTables, type MarkdownRow } from '../../markdown/tables';
import { type LabelledValue, toPlainText, toShownText } from './labelled-value';
import { parseLabel, type Term, termsIn } from './vocabulary';

type Pair = Pick<LabelledValue, 'labels' | 'text'>;

/** Every value carries these, so a huge row or a deep list must not multiply them. */
const MOST_NAMES = 3;
const MOST_HEADINGS = 9;

const isName = (cell: string): boolean =>
  /\p{L}{2}/u.test(cell) && !/\d|`|^(yes|no|true|false|exp)( ?\(.*\))?$/i.test(cell);
const isKnownName = (cell: string): boolean => isName(cell) && parseLabel(cell).terms.length > 0;
const isAbilityRow = (cells: readonly string[]): boolean =>
  ABILITIES.every((name) => termsIn(cells.slice(0, ABILITIES.length)).includes(name));
const namesGroup = (column: string): boolean => termsIn([column]).some((term) => term === 'save' || term === 'passive');

/** A cell is labelled by its column, and by the names that stand before it in its row. */
function flattenRow(cells: readonly string[], columns: readonly string[]): Pair[] {
  const filled = cells.map((text, index) => ({ text, column: columns[index] ?? '' })).filter(({ text }) => text);
  // In `| +3 | Perception |` the name follows its number.
  if (/^[+-]?\d/.test(filled.find(({ text }) => /\d/.test(text) || isName(text))?.text ?? '')) filled.reverse();
  let names: string[] = [];
  let hasValue = false;
  const firstName = filled.find(({ text }) => isName(text))?.text ?? '';
  return filled.flatMap(({ text, column }) => {
    if (isName(text) && hasValue) [names, hasValue] = [[], false];
    const labels = [...(names.length || isName(text) ? names : [firstName]), column].filter(Boolean);
    // A column of names may say what their numbers are, as `Saving Throws` does over `Strength`.
    const group = isName(text) && namesGroup(column) ? [column] : [];
    if (isName(text)) names = [...names, ...group, text].slice(-MOST_NAMES);
    else hasValue ||= /\d/.test(text);
    return [{ labels, text }];
  });
}

function flattenTable(rows: readonly MarkdownRow[]): [line: number, pairs: Pair[]][] {
  let columns: string[] = [];
  return rows.map(({ line, cells: typed }, index) => {
    const cells = typed.map(toPlainText);
    const hasDigits = cells.some((cell) => /\d/.test(cell));
    // A long table may repeat its header, as in a second row of three abilities.
    const isHeader =
      !hasDigits &&
      (!index || (cells.filter(isKnownName).length > 2 && !cells.some((cell) => cell && !isKnownName(cell))));
    // A header may lack the empty cell over the rows' names.
    const isShifted =
      cells.filter(Boolean).length === ABILITIES.length + 1 && isName(cells[0] ?? '') && isAbilityRow(columns);
    if (!isHeader) return [line, flattenRow(cells, isShifted ? ['', ...columns] : columns)];
    // An infobox has its first row where the header belongs.
    const isData = cells.filter(Boolean).length === 2 && parseLabel(cells[0] ?? '').terms.includes('class');
    columns = isData ? [] : cells;
    return [line, isData ? flattenRow(cells, []) : []];
  });
}

const LABEL = /^([^\d:=]{1,50}?) ?(?:::?|=| - ) ?(.*)$/;

/** `**Str** 10 **Dex** 14`, `Wisdom: 16`, `[wis:: 16]`, or text with no label. */
function splitLine(shown: string): Pair[] {
  const parts = shown
    // A tick before a bold name belongs to that name.
    .replace(/^([^\p{L}\d*+-]+)\*\*([^*]+)/u, (_, mark: string, name: string) => `**${name.replace(/:$/, '')} ${mark}`)
    .replace(/[[(]([^[\]():]+)::([^[\]()]*)[\])]/g, '**$1** $2')
    .split(/(?=\*\*\p{L}[^*]*\*\*)/u);
  return parts.flatMap((part): Pair[] => {
    const [, bold, rest = ''] = /^\*\*([^*\d:]+):? ?\*\*[\s:.]*(?:- )?(.*)$/.exec(part) ?? [];
    const plain = (bold ? rest : part).replaceAll('**', '').replace(/[\s,;|]+$/, '');
    const [, label, text = plain] = bold ? [] : (LABEL.exec(plain) ?? []);
    const name = bold ?? label;
    return name || text ? [{ labels: name ? [name.trim()] : [], text }] : [];
  });
}

interface Heading {
  readonly text: string;
  /** 1 to 6, or more for a line such as `Skills:` that heads the lines below it. */
  readonly level: number;
}

const LABEL_LEVEL = 7;
const GROUPS: readonly Term[] = ['score', 'save', 'skill', 'tool', 'proficiency', 'expertise', 'companion'];

/** What a line such as `Skills:`, `**Skills**` or `Saving Throws` calls the lines below it. */
function titleOf([pair, another]: readonly Pair[]): string | undefined {
  if (!pair || another) return undefined;
  if (!pair.text) return pair.labels.join(' ');
  const { terms, unknown } = parseLabel(pair.text);
  const isGroup = isName(pair.text) && !unknown && terms.length > 0 && terms.every((term) => GROUPS.includes(term));
  return isGroup && !pair.labels.length ? pair.text : undefined;
}

export function flattenMarkdown(lines: readonly NoteLine[]): LabelledValue[] {
  const tables = findTables(lines).filter(({ isList }) => !isList);
  const rows = new Map(tables.flatMap((table) => flattenTable(table.rows)));
  const values: LabelledValue[] = [];
  let headings: Heading[] = [];
  let nameAbove = '';
  let isAfterValue = false;
  for (const { text: typed, line } of lines) {
    const [start = '', indent = '', bullet] = /^(?:\s*> ?)*(\s*)([-*+] (?!\d+\b))?/.exec(typed) ?? [];
    const shown = toShownText(typed.slice(start.length));
    if (!/[\p{L}\d]/u.test(shown)) {
      if (isAfterValue) headings = headings.filter(({ level }) => level < LABEL_LEVEL);
      continue;
    }
    const [, hashes, callout, rest] = /^(?:(#{1,6}) |(\[!.*?\][+-]? ?))(.*)/.exec(shown) ?? [];
    const pairs = rows.get(line) ?? splitLine(rest ?? shown);
    const title = rest === undefined ? (rows.has(line) ? undefined : titleOf(pairs)) : toPlainText(rest);
    // A list's item heads only the items that are indented under it.
    const level = hashes?.length ?? LABEL_LEVEL + (bullet && !callout ? indent.length + 1 : 0);
    headings = headings.filter((open) => open.level < level || (title === undefined && open.level === LABEL_LEVEL));
    for (const pair of pairs) {
      // A bold name with nothing after it may be an item of a list.
      const { labels, text } = pair.text ? pair : { labels: [], text: pair.labels.join(' ') };
      // A number on a line of its own takes the line above as its label.
      const isUnderName = !labels.length && nameAbove && /^[+-]?\d[^\p{L}]*$/u.test(text);
      if (pair.text || !shown.includes(':'))
        values.push({
          labels: isUnderName ? [nameAbove] : labels,
          text,
          line,
          headings: headings.map((open) => open.text),
        });
      nameAbove = !labels.length && isName(text) ? text : '';
    }
    if (title !== undefined) headings = [...headings.slice(0, MOST_HEADINGS - 1), { text: title, level }];
    isAfterValue = title === undefined || !!bullet;
  }
  return values;
}
