import type { JSX, RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { SHIP } from '../../../review/chart/ornaments';
import { distanceBetween, type Point } from '../../../voyage/model/route';
import type { Place } from '../../../voyage/model/setup';
import { type MapRoute, pairsIn } from './map-route';
import type { Mark } from './stops';

interface Props {
  readonly url: string;
  /** What the image is stretched to, if not its own size. */
  readonly size: Point | undefined;
  readonly places: readonly Place[];
  readonly mapRoute: MapRoute;
  /** The ship's track, ending where she is. */
  readonly wake: readonly Point[];
  /** The next mark has a purpose, so a tap on a stop marks too. */
  readonly isAiming: boolean;
  readonly zoom: number;
  readonly canvas: RefObject<HTMLDivElement | null>;
  /** Where the keyboard points. */
  readonly cursor: Point | undefined;
  readonly onCursor: (point: Point) => void;
  readonly onMark: (point: Mark) => void;
  readonly onDrag: (index: number, point: Mark) => void;
  readonly onPick: (index: number) => void;
  readonly onUndo: () => void;
}

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** How many presses of an arrow key cross the image, without and with Shift. */
const [COARSE_STEPS, FINE_STEPS] = [40, 400];
/** On the screen: a stop's dot, the reach of a place, and how far a finger slips in a tap. */
const RADII = { stop: 11, place: 14, slip: 5 };
/** On the unzoomed map. More places than this go without their names. */
const MOST_NAMED = 30;

/** The GM's image with the route over it. Stops are placed in percents, so they keep their size at any zoom. */
export function MapCanvas({
  url,
  places,
  mapRoute,
  wake,
  zoom,
  canvas,
  cursor,
  onCursor,
  onMark,
  ...on
}: Props): JSX.Element {
  const [ownSize, setSize] = useState<Point | 'unreadable'>();
  const dragged = useRef<{ index: number; from: Point; hasMoved?: true }>(undefined);
  const { x: width, y: height } = typeof ownSize === 'object' ? (on.size ?? ownSize) : { x: 0, y: 0 };
  const aim = cursor ?? mapRoute.stops.at(-1) ?? { x: width / 2, y: height / 2 };

  const clampToImage = (x: number, y: number): Point => ({
    x: Math.min(Math.max(0, x), width),
    y: Math.min(Math.max(0, y), height),
  });
  const pointOf = ({ clientX, clientY, currentTarget }: MouseEvent & { readonly currentTarget: Element }): Point => {
    const box = (canvas.current ?? currentTarget).getBoundingClientRect();
    return clampToImage(((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height);
  };
  const isWithin = (radius: number, a: Point, b: Point): boolean =>
    distanceBetween(a, b) * (canvas.current?.clientWidth ?? 0) <= radius * width;
  const snap = (point: Point): Mark => {
    const [place] = places
      .filter((one) => isWithin(RADII.place, one, point))
      .sort((a, b) => distanceBetween(a, point) - distanceBetween(b, point));
    return place ? { x: place.x, y: place.y, name: place.text } : { x: point.x, y: point.y };
  };
  const drag = (index: number, point: Point): void => {
    const press = dragged.current;
    if (press?.index !== index || (!press.hasMoved && isWithin(RADII.slip, press.from, point))) return;
    press.hasMoved = true;
    on.onDrag(index, point);
  };
  const release = (index: number, stop: Point, point: Point): void => {
    if (dragged.current?.index !== index) return;
    if (dragged.current.hasMoved) on.onDrag(index, snap(point));
    else if (on.isAiming || !isWithin(RADII.stop, stop, point)) onMark(snap(point));
    else on.onPick(index);
  };
  const ship = wake.at(-1);
  const toPercent = ({ x, y }: Point) => ({ x: `${(x / width) * 100}%`, y: `${(y / height) * 100}%` });
  const lines = (points: readonly Point[], kind: string): JSX.Element[] =>
    pairsIn(points.map(toPercent)).map(([a, b]) => <line class={kind} x1={a.x} y1={a.y} x2={b.x} y2={b.y} />);

  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const step = width / (event.shiftKey ? FINE_STEPS : COARSE_STEPS);
    if (arrow) onCursor(clampToImage(aim.x + arrow.x * step, aim.y + arrow.y * step));
    else if (event.key === 'Enter' || event.key === ' ') onMark(snap(aim));
    else if (event.key === 'Backspace') on.onUndo();
    else return;
    event.preventDefault();
    canvas.current?.querySelector('.voyage-map-cursor')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  };

  if (ownSize === 'unreadable')
    return <div class="voyage-refusal">This image cannot be shown. Choose another map.</div>;
  return (
    <div class="voyage-map-viewport">
      <div
        class="voyage-map-canvas"
        data-zoom={zoom}
        role="application"
        aria-label="Map. Arrow keys aim, Enter marks, Backspace undoes."
        tabIndex={0}
        ref={canvas}
        onKeyDown={onKeyDown}
      >
        <img
          src={url}
          alt=""
          onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
            setSize({ x: naturalWidth, y: naturalHeight })
          }
          onError={() => setSize('unreadable')}
        />
        {width > 0 && (
          <svg class="voyage-map-image" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <image href={url} width={width} height={height} preserveAspectRatio="none" />
          </svg>
        )}
        {width > 0 && (
          <svg class="voyage-map-marks" aria-hidden="true">
            <rect width="100%" height="100%" onClick={(event) => onMark(snap(pointOf(event)))} />
            {lines(mapRoute.stops, 'voyage-map-outline')}
            {lines(mapRoute.stops, 'voyage-map-leg')}
            {lines(wake, 'voyage-map-wake')}
            {places.map((place) => (
              <svg {...toPercent(place)} class="voyage-map-place">
                <path d="M0-6 6 0 0 6-6 0z" />
                {places.length <= MOST_NAMED * zoom * zoom && <text y="25">{place.text}</text>}
              </svg>
            ))}
            {mapRoute.stops.map((stop, index) => (
              <svg
                {...toPercent(stop)}
                class="voyage-map-stop"
                // `touch-action` does nothing on a nested svg, and the map would scroll from under the finger.
                onTouchStart={(event) => event.preventDefault()}
                onPointerDown={(event) => {
                  event.currentTarget.setPointerCapture(event.pointerId);
                  dragged.current = { index, from: pointOf(event) };
                }}
                onPointerMove={(event) => drag(index, pointOf(event))}
                onPointerUp={(event) => release(index, stop, pointOf(event))}
                onLostPointerCapture={() => (dragged.current = undefined)}
              >
                <circle r="22" class="voyage-map-grip" />
                <circle r={RADII.stop} />
                <text y="4">{index + 1}</text>
              </svg>
            ))}
            {ship && (
              <svg {...toPercent(ship)} class="voyage-map-ship">
                <path d={SHIP} />
              </svg>
            )}
            {lines(mapRoute.ruler ?? [], 'voyage-map-ruler')}
            {mapRoute.ruler?.map((end) => (
              <svg {...toPercent(end)} class="voyage-map-ruler">
                <path d="M0-8V8" />
              </svg>
            ))}
            <svg {...toPercent(aim)} class="voyage-map-cursor">
              <path d="M-22 0h14m16 0h14M0-22v14m0 16v14" />
            </svg>
          </svg>
        )}
      </div>
    </div>
  );
}
