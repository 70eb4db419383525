import type { Entry } from '../../voyage/model/entry';
import { type SkippedEntries, skippedBefore, spansOfSkipped } from './abridge';
import { isSameEntry, readEntry } from './entry-codec';
import { ENTRIES_KEY, isSameHeader, readHeader } from './header';
import type { EntrySpan, LogHeader, LogPart, PartLayout } from './logs';
import { createRepair } from './repair';
import { removeItems } from '../yaml/splice';
import { type Diagnostic, errorAt } from '../diagnostic';
import { type CollectionLayout, findPair, isEmpty, listNode, pairsIn, spanOf, type YamlItem } from '../yaml/tree';

export interface ParseContext {
  readonly yaml: string;
  readonly anchorOffsets: readonly number[];
  readonly skipped: readonly SkippedEntries[];
  readonly earlier: readonly LogPart[];
}

export interface ParsedPart {
  readonly part: LogPart;
  readonly layout: PartLayout;
  readonly skip?: SkippedEntries;
}

/** More would bury the first, and a slip repeated in every entry would take long to list. */
export const MAX_PART_ERRORS = 20;

export const layoutOf = ({ brackets, column, items }: CollectionLayout): CollectionLayout => ({
  brackets,
  column,
  items: items.map(spanOf),
});

function entrySpanOf(item: YamlItem): EntrySpan {
  const last = pairsIn(item.value).at(-1)?.value;
  if (last?.kind !== 'scalar' || !last.isBlock) return spanOf(item);
  return { ...spanOf(item), trailingBlockText: { ...spanOf(last), text: last.text } };
}

/** Folding and rendering are cached on identity, so whatever has not changed stays the same object. */
function reuseUnchanged(header: LogHeader, read: readonly Entry[], earlier: readonly LogPart[]): LogPart {
  const before = earlier.find(({ name }) => name === header.name) ?? earlier.find(({ id }) => id === header.id);
  if (!before) return { ...header, entries: read };
  const entries = read.map((entry, i) => {
    const known = before.entries[i];
    return known && isSameEntry(entry, known) ? known : entry;
  });
  if (!isSameList(entries, before.entries)) return { ...header, entries };
  return isSameHeader(header, before) ? before : { ...header, entries: before.entries };
}

export const isSameList = <Value>(a: readonly Value[], b: readonly Value[]): boolean =>
  a.length === b.length && a.every((value, i) => value === b[i]);

/** Reads one voyage's log. The errors of an abridged part are not to be shown: it has to be read whole. */
export function readPart(
  item: YamlItem,
  { yaml, anchorOffsets, skipped, earlier }: ParseContext,
): ParsedPart | Diagnostic[] {
  const { keyNode = item, value: map } = item;
  if (map.kind !== 'map') {
    const message = `"${item.key}" is not a voyage's log, which has keys such as id and entries. Move it out of voyage-log.`;
    return [errorAt(item.at, message)];
  }
  const read = readHeader(yaml, item, map);
  if ('message' in read) return [read];
  const { header, ruleSet } = read;

  const pair = findPair(map, ENTRIES_KEY);
  const list = !pair || isEmpty(pair.value) ? listNode([], map.at) : pair.value;
  if (list.kind !== 'list')
    return [errorAt(list.at, 'The entries are not a list. Write them out here, each beginning with a dash.')];

  const skip = skippedBefore(list, header.rules, skipped);
  const entries = [...(skip?.entries ?? [])];
  const errors: Diagnostic[] = [];
  for (const stored of list.items) {
    const entry = readEntry(yaml, stored, ruleSet);
    if (Array.isArray(entry)) {
      const removal = createRepair(yaml, 'Remove this entry', removeItems(yaml, list, [stored]));
      errors.push(...entry.map((error, i) => (i ? error : { ...error, repairs: [...(error.repairs ?? []), removal] })));
    } else entries.push(entry);
    if (errors.length >= MAX_PART_ERRORS) break;
  }
  if (errors.length) return errors;

  const items = [...(skip ? spansOfSkipped(skip) : []), ...list.items.map(entrySpanOf)];
  const collection = items.length ? { brackets: list.brackets, column: list.column, items } : undefined;
  return {
    part: reuseUnchanged(header, entries, earlier),
    layout: {
      key: spanOf(keyNode),
      header: layoutOf(map),
      headerPairs: map.items.filter((one) => one !== pair),
      entries: pair && { ...spanOf(pair), collection },
      isSelfContained: !anchorOffsets.some((at) => at > (items[0]?.start ?? Infinity) && at <= list.end),
    },
    skip,
  };
}
