import { compassPoint, fromKm, printDistance, type Scale, toKm } from '../../text/quantities';
import { movePoint, type Point } from '../../voyage/model/route';
import {
  moveTo,
  caption,
  circle,
  line,
  roundAmount,
  type Shape,
  solid,
  repeatAt,
  roundToTenths,
  pathThrough,
} from './shapes';

const translateTo = ({ x, y }: Point, then = ''): string => `translate(${roundToTenths(x)} ${roundToTenths(y)})${then}`;

export const drawSea = (width: number, height: number): Shape => solid('sea', `M0 0H${width}V${height}H0z`);

/** The chequered edge of a printed chart. */
export function drawBorder(width: number, height: number): Shape[] {
  const inset = (by: number): string => `M${by} ${by}H${width - by}V${height - by}H${by}z`;
  return [
    line('route', inset(0.5) + inset(3.5), 1, { opacity: 0.4 }),
    line('route', inset(2), 2, { 'stroke-dasharray': 20, 'stroke-linecap': 'butt', opacity: 0.4 }),
  ];
}

export function drawRhumbLines(rose: Point, length: number): Shape {
  const rays = Array.from({ length: 32 }, (_, point) => pathThrough([rose, movePoint(rose, point * 11.25, length)]));
  return line('faint', rays.join(''), 0.6);
}

export const drawCompassRose = (centre: Point): Shape[] => [
  solid('sea', moveTo(centre) + circle(13)),
  line('route', `${moveTo(centre)}${circle(8)}M${centre.x} ${centre.y - 13}l3 10 10 3-10 3-3 10-3-10-10-3 10-3z`, 0.8),
  solid('text', `${moveTo(centre)}v-13l3 10zh13l-10 3zv13l-3-10zh-13l10-3z`, { 'stroke-width': 0 }),
  caption('text', { x: centre.x, y: centre.y - 19 }, 'N', 10),
];

/** The arrow flies with the wind; the caption names where it comes from, with the word if it fits. */
export const drawWindArrow = (centre: Point, from: number): Shape[] => [
  line('text', 'M0-10V10m-4-5 4 5 4-5M-3-12l3 3 3-3M-3-8l3 3 3-3', 1.3, {
    transform: translateTo(centre, `rotate(${from})`),
  }),
  caption('route', { x: centre.x, y: centre.y + 19 }, compassPoint(from).replace(/^..?$/, '$& wind'), 10),
];

/** A round distance in the GM's unit, rightwards from `start`. */
export function drawScaleBar(start: Point, pixelsPerKm: number, scale: Scale): Shape[] {
  const km = toKm({ amount: roundAmount(fromKm(60 / pixelsPerKm, scale)), unit: scale.unit }, scale.mapScale);
  const length = roundToTenths(km * pixelsPerKm);
  return [
    line('route', `${moveTo(start)}m0-2v4h${length}v-4`, 1),
    caption('route', { ...start, x: start.x + length + 5 }, printDistance(km, scale), 10, { 'text-anchor': 'start' }),
  ];
}

export const SHIP = 'M-10-4H11L6 2H-7zM-1-6V-22Q-4-12-9-6zM1-6V-19Q8-14 9-6z';

export const drawShip = (position: Point, facesWest: boolean, isWrecked: boolean): Shape =>
  solid(isWrecked ? 'trouble' : 'text', SHIP, {
    transform: translateTo(position, `scale(${facesWest ? -1 : 1} 1)rotate(${isWrecked ? 35 : 0})`),
    'data-ship': '',
  });

/** The numbers under a line of days. */
export function drawDayTicks(start: Point, pixelsPerDay: number, days: number): Shape[] {
  const every = Math.max(1, roundAmount(70 / pixelsPerDay));
  const ticks = Array.from({ length: Math.floor(days / every) + 1 }, (_, tick) => ({
    x: start.x + tick * every * pixelsPerDay,
    y: start.y + 14,
  }));
  return [
    line('route', repeatAt(ticks, 'm0-5v3'), 1),
    ...ticks.map((tick, index) =>
      caption('route', { ...tick, y: tick.y + 6 }, index ? String(index * every) : 'Day', 10),
    ),
  ];
}
