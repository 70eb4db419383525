import { distanceBetween, type Point } from '../../voyage/model/route';

/** The colours of a chart. The tracker takes them from the theme, and the SVG file carries its own. */
export type Colour = 'sea' | 'faint' | 'route' | 'track' | 'trouble' | 'text';

/** One SVG element, as data that both the tracker and the SVG file can draw. */
export interface Shape {
  readonly tag: 'path' | 'text';
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly text?: string;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const FONT_SIZE = 12;

export const roundToTenths = (value: number): number => Math.round(value * 10) / 10;

export const moveTo = ({ x, y }: Point): string => `M${roundToTenths(x)} ${roundToTenths(y)}`;

export const pathThrough = (points: readonly Point[]): string =>
  points.map((point, index) => (index ? `L${moveTo(point).slice(1)}` : moveTo(point))).join('');

/** In pixels: a line shows no turn that is smaller. */
const FINEST = 2;

/** A line's points, less those too near the one before to show. Both ends stay. */
export function simplifyLine(points: readonly Point[]): Point[] {
  let kept: Point | undefined;
  return points.filter((point, index) => {
    if (kept && index < points.length - 1 && distanceBetween(kept, point) < FINEST) return false;
    kept = point;
    return true;
  });
}

/** The same figure, given in relative moves, at every point. */
export const repeatAt = (points: readonly Point[], figure: string): string =>
  points.map((point) => moveTo(point) + figure).join('');

export const circle = (radius: number): string =>
  `m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

type Extra = Shape['attributes'];

export const line = (colour: Colour, d: string, width: number, extra?: Extra): Shape => ({
  tag: 'path',
  attributes: {
    class: `voyage-colour-${colour}`,
    d,
    fill: 'none',
    stroke: 'currentColor',
    'stroke-width': width,
    ...extra,
  },
});

/** A rim in the sea's colour keeps a figure clear of whatever lies under it. */
const outlineIn = (colour: Colour): Extra => ({
  class: `voyage-colour-${colour} voyage-outlined`,
  fill: 'currentColor',
  'stroke-width': 3,
  'paint-order': 'stroke',
});

export const solid = (colour: Colour, d: string, extra?: Extra): Shape => ({
  tag: 'path',
  attributes: { ...outlineIn(colour), d, ...extra },
});

/** Centred on the point. */
export const caption = (colour: Colour, { x, y }: Point, text: string, size = FONT_SIZE, extra?: Extra): Shape => ({
  tag: 'text',
  attributes: {
    ...outlineIn(colour),
    x: roundToTenths(x),
    y: roundToTenths(y + size * 0.35),
    'font-size': size,
    'text-anchor': 'middle',
    ...extra,
  },
  text,
});

export const boxAround = ({ x, y }: Point, width: number, height = width): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export function boundsOf(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** The largest of 1, 2, 5, 10, 20 and so on, or their fractions, that is no more than `most`. */
export function roundAmount(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most));
  return power * ([5, 2].find((digit) => digit * power <= most) ?? 1);
}
