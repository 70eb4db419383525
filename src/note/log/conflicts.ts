import { noteLineAt, startOfNextLine } from '../markdown/frontmatter';
import { replaceSpan } from '../yaml/splice';
import type { Span } from '../yaml/tree';
import { type Diagnostic, errorAt, type Repair } from '../diagnostic';
import { createRepair } from './repair';

/** One conflict, split into its markers and the two sides. A third version, the common base, is part of `middle`. */
type Conflict = Readonly<Record<'opening' | 'first' | 'middle' | 'second' | 'closing', Span>>;

interface Marker extends Span {
  readonly sign: string;
}

const findMarkers = (yaml: string): Marker[] =>
  [...`\n${yaml}`.matchAll(/\n([<|=>])\1{6}(?= |\r?\n)/g)].map(({ index, 1: sign = '' }) => ({
    sign,
    start: index,
    end: startOfNextLine(yaml, index),
  }));

function groupMarkers(markers: readonly Marker[]): Conflict[] {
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

/** Git's conflict markers, with a choice of sides if every conflict lies whole within the frontmatter. */
export function checkConflicts(yaml: string): Diagnostic | undefined {
  const markers = findMarkers(yaml);
  if (!markers[0]) return undefined;
  const conflicts = groupMarkers(markers);
  const without = (label: string, ...sides: (keyof Conflict)[]): Repair =>
    createRepair(
      yaml,
      label,
      conflicts.flatMap((conflict) =>
        [conflict.opening, conflict.middle, conflict.closing, ...sides.map((side) => conflict[side])].map((span) =>
          replaceSpan(span, ''),
        ),
      ),
    );
  return errorAt(
    { place: 'note', line: noteLineAt(yaml, markers[0].start) },
    'The frontmatter holds the conflict markers of an unfinished merge. Keep what you want of each side, and remove the markers.',
    conflicts.length
      ? [without('Keep the first side', 'second'), without('Keep the second side', 'first'), without('Keep both')]
      : [
          createRepair(
            yaml,
            'Remove the markers',
            markers.map((marker) => replaceSpan(marker, '')),
          ),
        ],
  );
}
