import { startOfLine, startOfNextLine } from '../markdown/frontmatter';
import type { Slot } from './logs';
import { type Cell, type Data, printBlock, printCell, printInline, type Properties } from './print';
import type { Item, Shelf, Span } from './tree';

export interface Edit extends Span {
  readonly text: string;
}

/** The frontmatter being edited, and the line break that its note uses. */
export interface Page {
  readonly yaml: string;
  readonly lineBreak: string;
}

type Items = Properties | readonly Data[];

export const replacing = ({ start, end }: Span, text: string): Edit => ({ start, end, text });

const inserting = (at: number, text: string): Edit => ({ start: at, end: at, text });

/** Edits must not overlap. Insertions at one place keep their order. */
export function edited(yaml: string, edits: readonly Edit[]): string {
  let result = '';
  let done = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += yaml.slice(done, start) + text;
    done = end;
  }
  return result + yaml.slice(done);
}

/** Takes items off a shelf. In block style, comments on lines between them stay. */
export function removing(yaml: string, { brackets, items }: Shelf, gone: readonly Span[]): Edit[] {
  const starts = new Set(gone.map(({ start }) => start));
  const firstKept = items.find(({ start }) => !starts.has(start));
  const [first] = items;
  // The first item may share its line with a bracket or a dash, which the first one kept then moves up to.
  const sharesLine = first && (brackets ?? yaml.slice(startOfLine(yaml, first.start), first.start).trim());
  return items.flatMap((item, i) => {
    if (!starts.has(item.start)) return [];
    if (sharesLine && item.start < (firstKept?.start ?? Infinity))
      return { start: item.start, end: items[i + 1]?.start ?? (brackets ? brackets.end - 1 : item.end), text: '' };
    if (brackets) return { start: items[i - 1]?.end ?? item.start, end: item.end, text: '' };
    return { start: startOfLine(yaml, item.start), end: startOfNextLine(yaml, item.end), text: '' };
  });
}

/** Adds items in the shelf's own style, in place of its last `dropped`, which are removed by other edits. */
export function appending({ yaml, lineBreak }: Page, shelf: Shelf, added: Items, dropped = 0): Edit {
  const { brackets, column, items } = shelf;
  if (!brackets) return inserting(startOfNextLine(yaml, items.at(-1)?.end ?? 0), printBlock(added, column, lineBreak));
  const last = items[items.length - dropped - 1];
  return last ? inserting(last.end, `, ${printInline(added)}`) : inserting(brackets.start + 1, printInline(added));
}

/**
 * Adds properties below the user's own and their closing comments. They go above a `...` that ends the YAML, and above
 * a line with a stray tab, which the parser refuses between an empty value and another key.
 */
export function appendingProperties(page: Page, root: Shelf, added: Properties): Edit {
  if (root.brackets) return appending(page, root, added);
  const last = root.items.at(-1);
  const from = last ? startOfNextLine(page.yaml, last.end) : 0;
  const stop = `\n${page.yaml.slice(from)}`.search(/\n(?:\.\.\.\s| *\t)/);
  return inserting(stop < 0 ? page.yaml.length : from + stop, printBlock(added, root.column, page.lineBreak));
}

/** Adds items under a key of `parent`, giving it a map or a list if it was empty. */
export function filling(page: Page, parent: Shelf, key: string, slot: Slot, added: Items, dropped = 0): Edit[] {
  if (slot.shelf) return [appending(page, slot.shelf, added, dropped)];
  if (parent.brackets) return [replacing(slot, printInline(new Map([[key, added]])))];
  const lines = printBlock(added, parent.column + 2, page.lineBreak);
  return [replacing(slot, `${key}:`), inserting(startOfNextLine(page.yaml, slot.end), lines)];
}

/** Gives a key another single value, leaving its spelling, anchor and comment alone where it can. */
export function setting(key: string, item: Item, cell: Cell): Edit[] {
  const { value } = item;
  if (value.kind !== 'leaf' || value.isBlock || value.start === value.end)
    return [replacing(item, `${key}: ${printCell(cell)}`)];
  return value.value === cell ? [] : [replacing(value, printCell(cell))];
}
