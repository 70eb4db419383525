import { destinationOf, withoutRepeats } from '../../voyage/model/course';
import { ORIGIN, type Point, type Stop } from '../../voyage/model/route';
import { countsDays, dayOf, type State } from '../../voyage/model/state';
import { leftInWords } from '../../voyage/narration/lines';
import type { ShownVoyage } from '../../voyage/model/shown-voyage';
import { stretchesGivenUp } from './courses';
import { contains, placeLabels, type NamedPoint } from './labels';
import {
  drawBorder,
  drawCompassRose,
  drawDayTicks,
  drawRhumbLines,
  drawScaleBar,
  drawSea,
  drawShip,
  drawWindArrow,
} from './ornaments';
import {
  boxAround,
  boundsOf,
  type Box,
  caption,
  circle,
  line,
  type Shape,
  simplifyLine,
  solid,
  repeatAt,
  pathThrough,
} from './shapes';
import { drawSymbols } from './symbols';
import { startOf, statesOnMap, type TrackPoint, trackOf } from './track';

export interface ChartOptions {
  readonly width: number;
  /** By default it follows from the route. */
  readonly height?: number;
  /** The index of the entry to show the ship at; by default, the last. */
  readonly picked?: number;
  /** Where the wind blows from. */
  readonly wind?: number;
  /** The GM's own map will lie between the sea and the rest. */
  readonly isOnMap?: boolean;
  /** While a course is being chosen: that course, the places to pick from, and how far the chart is zoomed out. */
  readonly steering?: { readonly ahead: readonly Stop[]; readonly places: readonly Stop[]; readonly zoom: number };
}

export interface Chart {
  readonly height: number;
  readonly description: string;
  readonly sea: Shape;
  readonly shapes: readonly Shape[];
  /** In pixels. */
  readonly marks: readonly TrackPoint[];
  /** Where the voyage began, in pixels. */
  readonly origin: Point;
  readonly pixelsPerKm: number;
}

const HEIGHTS = { days: 84, strip: 112, most: 240 } as const;
/** The compass and the wind have the right-hand edge to themselves. */
const GUTTER = 52;
/** So many waypoints are all shown. Of more, each that is shown gets this much of the width. */
const STOPS = { most: 16, pixelsEach: 48, offRoute: 40 } as const;

/** It follows from the route alone, so the button below the chart stays put from day to day and at any width. */
function heightOf(state: State, givenUp: readonly Point[], isOnMap: boolean): number {
  if (countsDays(state)) return HEIGHTS.days;
  const { left, top, right, bottom } = boundsOf([ORIGIN, ...state.waypoints, ...givenUp]);
  const steepness = isOnMap ? 1 : (bottom - top) / (right - left || 1e-9);
  return Math.round(Math.min(HEIGHTS.most, HEIGHTS.strip + 300 * steepness));
}

/** Fits points into a box, north up. A strip flattens a wide drift by up to `flattening` before it shrinks the route. */
function fitToBox(
  points: readonly Point[],
  box: Box,
  flattening: number,
): { scale: number; place: <P extends Point>(point: P) => P } {
  const { left, top, right, bottom } = boundsOf(points);
  const across = (box.right - box.left) / (right - left || 1e-3);
  const down = (box.bottom - box.top) / (bottom - top || 1e-3);
  const scale = Math.min(across, down * flattening);
  return {
    scale,
    place: (point) => ({
      ...point,
      x: (box.left + box.right) / 2 + (point.x - (left + right) / 2) * scale,
      y: (box.top + box.bottom) / 2 - (point.y - (top + bottom) / 2) * Math.min(scale, down),
    }),
  };
}

/** Two corners with open sea around these points, so that there is somewhere to click. */
function roomAround(points: readonly Point[], zoom: number): Point[] {
  const { left, top, right, bottom } = boundsOf(points);
  const room = Math.max(right - left, bottom - top) * (0.6 * zoom - 0.5);
  return [
    { x: left - room, y: top - room },
    { x: right + room, y: bottom + room },
  ];
}

function stopsOf(state: State): (NamedPoint & { readonly isTurn?: true })[] {
  const to = destinationOf(state);
  const { plan, waypoints, elapsed, daysLeft } = state;
  const ahead = countsDays(state) ? [{ x: elapsed + daysLeft, y: 0, name: '' }] : waypoints;
  const named = ahead.map((place, index) => (index === ahead.length - 1 && to ? { ...place, name: to } : place));
  return [{ ...ORIGIN, name: plan.from }, ...named];
}

/** The waypoint ahead comes first, and those astern last. A route with more than can be narrated apart shows a sample. */
function stopsShown(stops: ReturnType<typeof stopsOf>, leg: number, width: number): NamedPoint[] {
  const every = stops.length > STOPS.most ? Math.ceil((stops.length * STOPS.pixelsEach) / width) : 1;
  const shown = stops.map((stop, index) => (index === leg || (index + 1) % every === 0 ? stop : undefined));
  return [...shown.slice(leg), ...shown.slice(0, leg)].flatMap((stop) => (stop && !stop.isTurn ? stop : []));
}

function describe(state: State, { setup }: ShownVoyage, isHidden: boolean): string {
  const [{ from }, to] = [state.plan, destinationOf(state)];
  const left = leftInWords(state, setup.scale);
  const toGo = isHidden || state.status === 'arrived' ? '' : `, with ${left} to go`;
  const day = state.steps ? ` on day ${dayOf(state.elapsed)}` : '';
  return `Chart of the voyage${from && ` from ${from}`}${to && ` to ${to}`}: ${state.status}${day}${toGo}.`;
}

export function drawChart(
  voyage: ShownVoyage,
  { width, height: given, picked = Infinity, wind, isOnMap = false, steering }: ChartOptions,
): Chart {
  const { state } = voyage;
  const states = statesOnMap(voyage);
  const then = states[picked] ?? state;
  const isDays = countsDays(state);
  const givenUp = stretchesGivenUp(voyage.entries, states, state);
  const height = given ?? (steering ? HEIGHTS.most : heightOf(state, givenUp.flat(), isOnMap));
  const frame = { left: 6, top: 5, right: width - (isDays ? 6 : GUTTER), bottom: height - 5 };
  const waters = { left: 30, top: isDays ? 48 : 32, right: frame.right - 22, bottom: height - 36 + Number(isDays) };

  const [route, start, track] = [stopsOf(state), startOf(voyage, states), trackOf(voyage, states)];
  const known = [...route, start, ...track, ...givenUp.flat()];
  const shown = steering ? [...roomAround(known, steering.zoom), ...steering.ahead] : known;
  const { scale, place } = fitToBox(shown, waters, height < HEIGHTS.strip + 20 ? 3 : 1);
  const [places, marks, origin] = [route.map(place), track.map(place), place(ORIGIN)];
  const wakeOf = (sailed: readonly TrackPoint[]): Point[] =>
    simplifyLine([
      place(start),
      ...sailed.flatMap((mark) => (mark.via.length ? [...mark.via.map(place), mark] : mark)),
    ]);
  const sailed = marks.filter(({ index }) => index <= picked);
  const [course, wake] = [simplifyLine(places), wakeOf(sailed)];
  const wholeWake = sailed.length < marks.length ? wakeOf(marks) : wake;
  const position = sailed.at(-1) ?? place(start);
  const isHidden = then.isPositionUnknown === true && !isDays;
  const leg = Math.min(then.leg, places.length - 2);
  const facesWest = (places[leg + 1]?.x ?? 0) < (places[leg]?.x ?? 0) - 1;

  const ends = withoutRepeats(places.filter((_, index) => !index || index === places.length - 1).reverse());
  const stops = withoutRepeats(stopsShown(places.slice(1, -1), then.leg, width), ends);
  const chosen = steering?.ahead.map(place) ?? [];
  const offRoute = [...chosen.slice(0, 1), ...[...givenUp.map(([, to]) => to), ...(steering?.places ?? [])].map(place)];
  const others = withoutRepeats(offRoute.filter((point) => contains(frame, point)).slice(0, STOPS.offRoute), places);
  const names = placeLabels([...ends, ...stops, ...others], {
    frame,
    taken: [
      ...[...ends, ...stops, ...others].map((point) => boxAround(point, 11)),
      { ...frame, top: isDays ? origin.y : height - 19, right: isDays ? width : 135 },
    ],
    ship: boxAround({ ...position, y: position.y - 10 }, 24, 26),
    lines: [course, wholeWake, [position, ...chosen]],
  });

  const rose = { x: width - GUTTER / 2 - 5, y: 34 };
  const shapes = [
    ...(isDays || isOnMap ? [] : [drawRhumbLines(rose, width + height)]),
    ...drawBorder(width, height),
    ...(isDays
      ? drawDayTicks(origin, scale, state.elapsed + state.daysLeft)
      : [...drawCompassRose(rose), ...drawScaleBar({ x: 12, y: height - 13 }, scale, voyage.setup.scale)]),
    ...(wind === undefined || isDays ? [] : drawWindArrow({ x: rose.x, y: height - 35 }, wind)),
    line('sea', isOnMap ? pathThrough(course) + pathThrough(wake) : '', 5, { opacity: 0.8 }),
    line('route', givenUp.map((stretch) => pathThrough(stretch.map(place))).join(''), 1, {
      opacity: 0.45,
      'stroke-dasharray': '5 4',
      'data-given-up': '',
    }),
    line('route', repeatAt(others, circle(3)), 1.25),
    line('track', chosen.length ? pathThrough([position, ...chosen]) : '', 2, { 'stroke-dasharray': '6 5' }),
    line('route', pathThrough(course), 1.5, { 'stroke-dasharray': '1 5' }),
    line('track', wholeWake === wake ? '' : pathThrough(wholeWake), 2, { opacity: 0.35 }),
    line('track', pathThrough(wake), 2, { 'data-track': '' }),
    solid('sea', repeatAt(stops, circle(2.5)) + repeatAt(ends, circle(4))),
    line('text', repeatAt(stops, circle(3.5)) + repeatAt(ends, `${circle(5)}m5 0h.01`), 1.5),
    ...drawSymbols(marks),
    ...names,
    drawShip(position, facesWest, then.status === 'wrecked'),
    ...(then.status === 'lost' || isHidden
      ? [caption('trouble', { x: position.x + 14, y: position.y - 18 }, '?', 15, { 'font-weight': 700 })]
      : []),
  ].filter(({ attributes }) => attributes.d !== '');

  return {
    height,
    description: describe(then, voyage, isHidden),
    sea: drawSea(width, height),
    shapes,
    marks,
    origin,
    pixelsPerKm: scale,
  };
}
