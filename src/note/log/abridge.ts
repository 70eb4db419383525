import type { Entry } from '../../voyage/model/entry';
import type { EntrySpan, NoteLogs } from './logs';
import { applyEdits, replaceSpan } from '../yaml/splice';
import type { CollectionLayout, Span } from '../yaml/tree';

/**
 * The opening entries of a part, whose text is as it was when last read, so that the parser can skip it. It runs
 * up to the start of the next entry. What is left is still YAML, and shows whether they lay where they were thought to.
 */
export interface SkippedEntries extends Span {
  readonly rules: string;
  /** The list that they were read from, as it stood then. */
  readonly list: CollectionLayout<EntrySpan>;
  readonly entries: readonly Entry[];
}

export function findSkippable(yaml: string, earlier: NoteLogs): SkippedEntries[] {
  const skipped: SkippedEntries[] = [];
  for (const { name, rules, entries } of earlier.parts) {
    const layout = earlier.layout?.parts.get(name);
    const list = layout?.entries?.collection;
    const [first, second] = list?.items ?? [];
    if (!layout?.isSelfContained || !list || !first || !second) continue;
    const start = yaml.indexOf(earlier.yaml.slice(first.start, second.start), skipped.at(-1)?.end);
    if (start < 0) continue;
    const moved = start - first.start;
    let count = 1;
    let end = second.start;
    for (const next of list.items.slice(2)) {
      if (earlier.yaml.slice(end, next.start) !== yaml.slice(end + moved, next.start + moved)) break;
      count++;
      end = next.start;
    }
    skipped.push({ start, end: end + moved, rules, list, entries: entries.slice(0, count) });
  }
  return skipped;
}

export const abridge = (yaml: string, skipped: readonly SkippedEntries[]): string =>
  applyEdits(
    yaml,
    skipped.map((skip) => replaceSpan(skip, '')),
  );

/** Turns an offset into the abridged text into one into the whole. */
export function toFullOffset(offset: number, skipped: readonly SkippedEntries[]): number {
  for (const { start, end } of skipped) if (offset >= start) offset += end - start;
  return offset;
}

/** What was skipped at the head of this list, provided that its text reads there as it did before. */
export const skippedBefore = (
  { brackets, column, items }: CollectionLayout,
  rules: string,
  skipped: readonly SkippedEntries[],
): SkippedEntries | undefined =>
  skipped.find(
    (skip) =>
      skip.end === items[0]?.start &&
      skip.rules === rules &&
      skip.list.column === column &&
      !skip.list.brackets === !brackets,
  );

/** Where skipped entries lie now. */
export function spansOfSkipped({ start, list, entries }: SkippedEntries): EntrySpan[] {
  const by = start - (list.items[0]?.start ?? 0);
  const move = <Moved extends Span>(span: Moved): Moved => ({ ...span, start: span.start + by, end: span.end + by });
  return list.items.slice(0, entries.length).map((span) => {
    const text = span.trailingBlockText;
    return text ? { ...move(span), trailingBlockText: move(text) } : move(span);
  });
}
