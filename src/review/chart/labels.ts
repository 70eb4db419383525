import { distanceBetween, type Point, moveTowards } from '../../voyage/model/route';
import { boxAround, type Box, caption, FONT_SIZE, type Shape } from './shapes';

export interface NamedPoint extends Point {
  readonly name: string;
}

export interface LabelSpace {
  readonly frame: Box;
  /** No label may touch these. */
  readonly taken: readonly Box[];
  /** Where the ship is drawn. A name that it crowds out may stand a row further off. */
  readonly ship: Box;
  /** Lines that a label keeps off if it can. */
  readonly lines: readonly (readonly Point[])[];
}

const HEIGHT = FONT_SIZE + 4;
const WIDEST = 170;

/** In ems, and generous: there is no font to measure in a file, and themes choose their own. */
function emsOf(letter: string): number {
  if (/[ijlftr.,:;'’!| ]/.test(letter)) return 0.42;
  if (/[a-ln-vx-z\d]/.test(letter)) return 0.65;
  return /[mwMW@%]|[^\0-\u04ff]/.test(letter) ? 1.1 : 0.8;
}

const widthOf = (text: string): number => [...text].reduce((sum, letter) => sum + emsOf(letter) * FONT_SIZE, 0);

function shorten(name: string, width: number): string {
  const letters = [...name.replace(/\s+/g, ' ').trim()].slice(0, 60);
  if (widthOf(letters.join('')) <= width) return letters.join('');
  while (letters.length > 1 && widthOf(`${letters.join('')}…`) > width) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const gapTo = ({ left, top, right, bottom }: Box, { x, y }: Point): number =>
  Math.max(0, left - x, x - right) + Math.max(0, top - y, y - bottom);

export const contains = ({ left, top, right, bottom }: Box, { x, y }: Point): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

const MOST_SAMPLES = 300;

/** Evenly spaced points along a line. */
function samplePoints(points: readonly Point[]): Point[] {
  const length = points.reduce((sum, point, index) => sum + distanceBetween(points[index - 1] ?? point, point), 0);
  const spacing = Math.max(6, length / MOST_SAMPLES);
  const samples: Point[] = [];
  let ahead = 0;
  points.forEach((to, index) => {
    const from = points[index - 1] ?? to;
    const gap = distanceBetween(from, to);
    for (; ahead < gap; ahead += spacing) samples.push(moveTowards(from, to, ahead));
    ahead -= gap;
  });
  return samples;
}

/** Sides of a place, best first: across in half-labels, and down in rows. */
const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
  [0, -2],
  [0, 2],
] as const;

/** Names the places in the order given. One that has no room left goes unnamed, so labels never collide or clip. */
export function placeLabels(places: readonly NamedPoint[], { frame, taken, ship, lines }: LabelSpace): Shape[] {
  const blocked = [...taken, ship];
  const samples = lines.flatMap(samplePoints);
  // A round trip has one place twice.
  const firstAt = (place: NamedPoint): number =>
    places.findIndex((other) => other.name === place.name && distanceBetween(other, place) < HEIGHT);
  return places
    .filter((place, index) => place.name.trim() && firstAt(place) === index)
    .flatMap((place) => {
      const text = shorten(place.name, Math.min(WIDEST, (frame.right - frame.left) / 2 - 4));
      const width = widthOf(text) + 4;
      const reach = boxAround(place, 2 * width + 18, 5 * HEIGHT);
      const [crowding, crossing] = [
        blocked.filter((box) => overlap(box, reach)),
        samples.filter((at) => contains(reach, at)),
      ];
      let best: { centre: Point; box: Box; across: number; cost: number } | undefined;
      for (const [rank, [across, down]] of SIDES.entries()) {
        if (best && best.cost <= rank) break;
        if (Math.abs(down) > 1 && !overlap(ship, boxAround(place, 2 * width, 3 * HEIGHT))) continue;
        const wanted = place.x + across * (width / 2 + (down ? 2 : 9));
        const x = Math.max(frame.left + width / 2, Math.min(frame.right - width / 2, wanted));
        const centre = { x, y: place.y + down * HEIGHT };
        const box = boxAround(centre, width, HEIGHT);
        if (box.top < frame.top || box.bottom > frame.bottom || crowding.some((other) => overlap(box, other))) continue;
        // A name that lies nearer to another place would seem to be that one's.
        const ownGap = gapTo(box, place);
        const misleads = ownGap > 2 && places.some((other) => gapTo(box, other) < ownGap - 2);
        if (misleads && Math.abs(down) > 1) continue;
        const cost = rank + (misleads ? 12 : 0) + 4 * crossing.filter((sample) => contains(box, sample)).length;
        if (!best || cost < best.cost) best = { centre, box, across: x === wanted ? across : 0, cost };
      }
      if (!best) return [];
      blocked.push(best.box);
      // Set from the side nearest its place, so that the slack in the estimate falls on the far side.
      const anchor = best.across ? (best.across > 0 ? 'start' : 'end') : 'middle';
      const start = { ...best.centre, x: best.centre.x - best.across * (width / 2 - 2) };
      return [caption('text', start, text, FONT_SIZE, { 'text-anchor': anchor })];
    });
}
