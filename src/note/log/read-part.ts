import type { Entry } from '../../voyage/model/entry';
import { type Cut, cutBefore, placesIn } from './abridge';
import { isSameEntry, readEntry } from './entry-codec';
import { ENTRIES_KEY, readHeader } from './header';
import type { EntryPlace, LogHeader, LogPart, PartLayout } from './logs';
import { endOfRun, misnumbering } from './numbering';
import type { Problem } from './problem';
import { findUnknownReference } from './unknown-references';
import { type Branch, isEmpty, type Item, itemNamed, nameOf, shelfOf, spanOf } from './tree';

export interface Reading {
  readonly yaml: string;
  readonly ties: readonly number[];
  readonly cuts: readonly Cut[];
  readonly earlier: readonly LogPart[];
}

export interface SoundPart {
  readonly part: LogPart;
  readonly layout: PartLayout;
  readonly cut?: Cut;
}

/** More would bury the first, and a slip repeated in every entry would take long to list. */
export const MOST_PROBLEMS = 20;

const NO_ENTRIES: Branch = { kind: 'list', start: 0, end: 0, column: 0, items: [] };

function placeOf(item: Item): EntryPlace {
  const last = item.value.kind === 'map' ? item.value.items.at(-1)?.value : undefined;
  return last?.kind === 'leaf' && last.isBlock ? { ...spanOf(item), openEnd: last } : spanOf(item);
}

/** Folding and rendering are cached on identity, so whatever has not changed stays the same object. */
function keepingIdentity(header: LogHeader, read: readonly Entry[], earlier: readonly LogPart[]): LogPart {
  const before = earlier.find(({ name }) => name === header.name) ?? earlier.find(({ id }) => id === header.id);
  if (!before) return { ...header, entries: read };
  const entries = read.map((entry, i) => {
    const known = before.entries[i];
    return known && isSameEntry(entry, known) ? known : entry;
  });
  if (!isSameList(entries, before.entries)) return { ...header, entries };
  const isSameHeader = (['name', 'id', 'rules', 'seed', 'setupLink'] as const).every(
    (key) => header[key] === before[key],
  );
  return isSameHeader ? before : { ...header, entries: before.entries };
}

export const isSameList = <Value>(a: readonly Value[], b: readonly Value[]): boolean =>
  a.length === b.length && a.every((value, i) => value === b[i]);

function strayIn(list: Branch, entries: readonly Entry[]): Problem | undefined {
  const stray = entries[0]?.n === 1 ? findUnknownReference(entries) : undefined;
  if (!stray) return undefined;
  const map = list.items[stray.n - 1]?.value;
  return { at: ((map?.kind === 'map' && itemNamed(map, stray.key)) || list).start, message: stray.message };
}

/** Reads one voyage's log. The problems of a part that was cut are not to be shown: it has to be read whole. */
export function readPart(item: Item, { yaml, ties, cuts, earlier }: Reading): SoundPart | Problem[] {
  const { key = item, value: map } = item;
  if (map.kind !== 'map') {
    const message = `"${nameOf(item)}" is not a voyage's log, which has keys such as id and entries. Move it out of voyage-log.`;
    return [{ at: item.start, message }];
  }
  const opening = readHeader(yaml, item, map);
  if ('message' in opening) return [opening];
  const { header, ruleSet } = opening;

  const slot = itemNamed(map, ENTRIES_KEY);
  const list = !slot || isEmpty(slot.value) ? NO_ENTRIES : slot.value;
  if (list.kind !== 'list')
    return [
      { at: list.start, message: 'The entries are not a list. Write them out here, each beginning with a dash.' },
    ];

  const cut = cutBefore(list, header.rules, cuts);
  const entries = [...(cut?.entries ?? [])];
  const problems: Problem[] = [];
  for (const stored of list.items) {
    const entry = readEntry(yaml, stored, ruleSet);
    if (Array.isArray(entry)) problems.push(...entry);
    else entries.push(entry);
    if (problems.length >= MOST_PROBLEMS) break;
  }
  if (problems.length) return problems;
  if (cut && endOfRun(entries) < entries.length) return [];
  const problem = misnumbering(yaml, list, entries) ?? strayIn(list, entries);
  if (problem) return [problem];

  const items = [...(cut ? placesIn(cut) : []), ...list.items.map(placeOf)];
  const shelf = items.length ? { brackets: list.brackets, column: list.column, items } : undefined;
  return {
    part: keepingIdentity(header, entries, earlier),
    layout: {
      key: spanOf(key),
      header: shelfOf(map),
      labels: map.items.filter((one) => one !== slot),
      entries: slot && { ...spanOf(slot), shelf },
      standsAlone: !ties.some((at) => at > (items[0]?.start ?? Infinity) && at <= list.end),
    },
    cut,
  };
}
