// Edits that add, set and remove YAML items, leaving every other byte as it is.
import { startOfLine, startOfNextLine } from '../markdown/frontmatter';
import {
  type ScalarValue,
  type YamlData,
  printBlockStyle,
  printScalar,
  printFlowStyle,
  type Properties,
} from './print';
import type { YamlItem, CollectionLayout, Span } from './tree';

export interface TextEdit extends Span {
  readonly text: string;
}

/** The frontmatter being edited, and the line break that its note uses. */
export interface YamlText {
  readonly yaml: string;
  readonly lineBreak: string;
}

/** A key whose value holds items. It has no collection while it is empty. */
export interface PairLayout<Item extends Span = Span> extends Span {
  readonly collection?: CollectionLayout<Item>;
}

type Items = Properties | readonly YamlData[];

export const replaceSpan = ({ start, end }: Span, text: string): TextEdit => ({ start, end, text });

const insertAt = (at: number, text: string): TextEdit => ({ start: at, end: at, text });

/** Edits must not overlap. Insertions at one place keep their order. */
export function applyEdits(yaml: string, edits: readonly TextEdit[]): string {
  let result = '';
  let done = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += yaml.slice(done, start) + text;
    done = end;
  }
  return result + yaml.slice(done);
}

/** Takes items out of a collection. In block style, comments on lines between them stay. */
export function removeItems(yaml: string, { brackets, items }: CollectionLayout, gone: readonly Span[]): TextEdit[] {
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

/** Adds items in the collection's own style, in place of its last `dropped`, which are removed by other edits. */
export function appendItems(
  { yaml, lineBreak }: YamlText,
  collection: CollectionLayout,
  added: Items,
  dropped = 0,
): TextEdit {
  const { brackets, column, items } = collection;
  if (!brackets)
    return insertAt(startOfNextLine(yaml, items.at(-1)?.end ?? 0), printBlockStyle(added, column, lineBreak));
  const last = items[items.length - dropped - 1];
  return last ? insertAt(last.end, `, ${printFlowStyle(added)}`) : insertAt(brackets.start + 1, printFlowStyle(added));
}

/** Adds items just ahead of one of the collection's own, which in block style must have its line to itself. */
export function insertItems(
  { yaml, lineBreak }: YamlText,
  collection: CollectionLayout,
  next: Span,
  added: Items,
): TextEdit {
  if (collection.brackets) return insertAt(next.start, `${printFlowStyle(added)}, `);
  return insertAt(startOfLine(yaml, next.start), printBlockStyle(added, collection.column, lineBreak));
}

/**
 * Adds properties below the user's own and their closing comments. They go above a `...` that ends the YAML, and above
 * a line with a stray tab, which the parser refuses between an empty value and another key.
 */
export function appendProperties(source: YamlText, root: CollectionLayout, added: Properties): TextEdit {
  if (root.brackets) return appendItems(source, root, added);
  const last = root.items.at(-1);
  const from = last ? startOfNextLine(source.yaml, last.end) : 0;
  const stop = `\n${source.yaml.slice(from)}`.search(/\n(?:\.\.\.\s| *\t)/);
  return insertAt(stop < 0 ? source.yaml.length : from + stop, printBlockStyle(added, root.column, source.lineBreak));
}

/** Adds items under a key of `parent`, giving it a map or a list if it was empty. */
export function appendUnderKey(
  source: YamlText,
  parent: CollectionLayout,
  key: string,
  pair: PairLayout,
  added: Items,
  dropped = 0,
): TextEdit[] {
  if (pair.collection) return [appendItems(source, pair.collection, added, dropped)];
  if (parent.brackets) return [replaceSpan(pair, printFlowStyle(new Map([[key, added]])))];
  const lines = printBlockStyle(added, parent.column + 2, source.lineBreak);
  return [replaceSpan(pair, `${key}:`), insertAt(startOfNextLine(source.yaml, pair.end), lines)];
}

/** Gives a key another single value, leaving its spelling, anchor and comment alone where it can. */
export function setScalar(key: string, item: YamlItem, cell: ScalarValue): TextEdit[] {
  const { value } = item;
  if (value.kind !== 'scalar' || value.isBlock || value.start === value.end)
    return [replaceSpan(item, `${key}: ${printScalar(cell)}`)];
  return value.value === cell ? [] : [replaceSpan(value, printScalar(cell))];
}
