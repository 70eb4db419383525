import type { Entry } from '../../voyage/model/entry';
import type { EntryPlace, NoteLogs } from './logs';
import { edited, replacing } from './splice';
import type { Shelf, Span } from './tree';

/**
 * The opening entries of a part, whose text is as it was at the last reading, so that the parser can skip it. It runs
 * up to the start of the next entry. What is left is still YAML, and shows whether the cut lay where it was thought to.
 */
export interface Cut extends Span {
  readonly rules: string;
  /** The list that they were read from, as it stood then. */
  readonly shelf: Shelf<EntryPlace>;
  readonly entries: readonly Entry[];
}

export function cutsOf(yaml: string, earlier: NoteLogs): Cut[] {
  const cuts: Cut[] = [];
  for (const { name, rules, entries } of earlier.parts) {
    const layout = earlier.layout?.parts.get(name);
    const shelf = layout?.entries?.shelf;
    const [first, second] = shelf?.items ?? [];
    if (!layout?.standsAlone || !shelf || !first || !second) continue;
    const start = yaml.indexOf(earlier.yaml.slice(first.start, second.start), cuts.at(-1)?.end);
    if (start < 0) continue;
    const moved = start - first.start;
    let count = 1;
    let end = second.start;
    for (const next of shelf.items.slice(2)) {
      if (earlier.yaml.slice(end, next.start) !== yaml.slice(end + moved, next.start + moved)) break;
      count++;
      end = next.start;
    }
    cuts.push({ start, end: end + moved, rules, shelf, entries: entries.slice(0, count) });
  }
  return cuts;
}

export const abridged = (yaml: string, cuts: readonly Cut[]): string =>
  edited(
    yaml,
    cuts.map((cut) => replacing(cut, '')),
  );

/** Turns an offset into the abridged text into one into the whole. */
export function unabridged(offset: number, cuts: readonly Cut[]): number {
  for (const { start, end } of cuts) if (offset >= start) offset += end - start;
  return offset;
}

/** The cut that was made at the head of this list, provided that its text reads there as it did before. */
export const cutBefore = ({ brackets, column, items }: Shelf, rules: string, cuts: readonly Cut[]): Cut | undefined =>
  cuts.find(
    (cut) =>
      cut.end === items[0]?.start &&
      cut.rules === rules &&
      cut.shelf.column === column &&
      !cut.shelf.brackets === !brackets,
  );

/** Where a cut's entries lie now. */
export function placesIn({ start, shelf, entries }: Cut): EntryPlace[] {
  const by = start - (shelf.items[0]?.start ?? 0);
  const moved = (span: Span): Span => ({ start: span.start + by, end: span.end + by });
  return shelf.items
    .slice(0, entries.length)
    .map((place) =>
      place.openEnd ? { ...moved(place), openEnd: { ...place.openEnd, ...moved(place.openEnd) } } : moved(place),
    );
}
