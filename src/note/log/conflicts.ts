import { startOfNextLine } from '../markdown/frontmatter';
import type { Fix, Problem } from './problem';
import { replacing } from './splice';
import type { Span } from './tree';

/** One conflict, cut into its markers and the two sides. A third version, the common base, is part of `middle`. */
type Conflict = Readonly<Record<'opening' | 'first' | 'middle' | 'second' | 'closing', Span>>;

interface Marker extends Span {
  readonly sign: string;
}

const markersIn = (yaml: string): Marker[] =>
  [...`\n${yaml}`.matchAll(/\n([<|=>])\1{6}(?= |\r?\n)/g)].map(({ index, 1: sign = '' }) => ({
    sign,
    start: index,
    end: startOfNextLine(yaml, index),
  }));

function conflictsOf(markers: readonly Marker[]): Conflict[] {
  const signs = markers.map(({ sign }) => sign).join('');
  if (signs.replace(/<\|?=>/g, '')) return [];
  return [...signs.matchAll(/<\|?=>/g)].flatMap(({ index, 0: { length } }) => {
    const [opening, base, divider, closing] = [0, 1, length - 2, length - 1].map((i) => markers[index + i]);
    if (!opening || !base || !divider || !closing) return [];
    return {
      opening,
      first: { start: opening.end, end: base.start },
      middle: { start: base.start, end: divider.end },
      second: { start: divider.end, end: closing.start },
      closing,
    };
  });
}

/** Git's conflict markers, with repairs if every conflict lies whole within the frontmatter. */
export function conflictIn(yaml: string): Problem | undefined {
  const markers = markersIn(yaml);
  if (!markers[0]) return undefined;
  const conflicts = conflictsOf(markers);
  const without = (label: string, ...sides: (keyof Conflict)[]): Fix => ({
    label,
    edits: conflicts.flatMap((conflict) =>
      [conflict.opening, conflict.middle, conflict.closing, ...sides.map((side) => conflict[side])].map((span) =>
        replacing(span, ''),
      ),
    ),
  });
  return {
    at: markers[0].start,
    message:
      'The frontmatter holds the conflict markers of an unfinished merge. Keep what you want of each side, and remove the markers.',
    fixes: conflicts.length
      ? [without('Keep the first side', 'second'), without('Keep the second side', 'first'), without('Keep both')]
      : [],
  };
}
