import type { JSX, RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Point } from '../../../voyage/model/route';
import { type MapRoute, pairsIn } from './map-route';

interface Props {
  readonly url: string;
  readonly mapRoute: MapRoute;
  readonly zoom: number;
  readonly canvas: RefObject<HTMLDivElement | null>;
  /** Where the keyboard points. */
  readonly cursor: Point | undefined;
  readonly onCursor: (point: Point) => void;
  readonly onMark: (point: Point) => void;
  readonly onDrag: (index: number, point: Point) => void;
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

/** The GM's image with the route over it. Stops are placed in percents, so they keep their size at any zoom. */
export function MapCanvas({ url, mapRoute, zoom, canvas, cursor, onCursor, onMark, ...on }: Props): JSX.Element {
  const [size, setSize] = useState<Point | 'unreadable'>();
  const dragged = useRef<number | undefined>(undefined);
  const { x: width, y: height } = typeof size === 'object' ? size : { x: 0, y: 0 };
  const aim = cursor ?? mapRoute.stops.at(-1) ?? { x: width / 2, y: height / 2 };

  const clampToImage = (x: number, y: number): Point => ({
    x: Math.min(Math.max(0, x), width),
    y: Math.min(Math.max(0, y), height),
  });
  const pointOf = ({ clientX, clientY, currentTarget }: MouseEvent & { readonly currentTarget: Element }): Point => {
    const box = (canvas.current ?? currentTarget).getBoundingClientRect();
    return clampToImage(((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height);
  };
  const toPercent = ({ x, y }: Point) => ({ x: `${(x / width) * 100}%`, y: `${(y / height) * 100}%` });
  const lines = (points: readonly Point[], kind: string): JSX.Element[] =>
    pairsIn(points.map(toPercent)).map(([a, b]) => <line class={kind} x1={a.x} y1={a.y} x2={b.x} y2={b.y} />);

  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const step = width / (event.shiftKey ? FINE_STEPS : COARSE_STEPS);
    if (arrow) onCursor(clampToImage(aim.x + arrow.x * step, aim.y + arrow.y * step));
    else if (event.key === 'Enter' || event.key === ' ') onMark(aim);
    else if (event.key === 'Backspace') on.onUndo();
    else return;
    event.preventDefault();
    canvas.current?.querySelector('.voyage-map-cursor')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  };

  if (size === 'unreadable') return <div class="voyage-refusal">This image cannot be shown. Choose another map.</div>;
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
          <svg aria-hidden="true">
            <rect width="100%" height="100%" onClick={(event) => onMark(pointOf(event))} />
            {lines(mapRoute.stops, 'voyage-map-outline')}
            {lines(mapRoute.stops, 'voyage-map-leg')}
            {mapRoute.stops.map((stop, index) => (
              <svg
                {...toPercent(stop)}
                class="voyage-map-stop"
                // `touch-action` does nothing on a nested svg, and the map would scroll from under the finger.
                onTouchStart={(event) => event.preventDefault()}
                onPointerDown={({ currentTarget, pointerId }) => {
                  currentTarget.setPointerCapture(pointerId);
                  dragged.current = index;
                }}
                onPointerMove={(event) => dragged.current === index && on.onDrag(index, pointOf(event))}
                onLostPointerCapture={() => (dragged.current = undefined)}
              >
                <circle r="22" class="voyage-map-grip" />
                <circle r="11" />
                <text y="4">{index + 1}</text>
              </svg>
            ))}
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
