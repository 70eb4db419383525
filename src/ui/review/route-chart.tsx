import { h, type JSX, type RefObject } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Chart, type ChartOptions, drawChart } from '../../review/chart/chart';
import type { Shape } from '../../review/chart/shapes';
import type { Placement } from '../../voyage/model/placement';
import { distanceBetween, type Point } from '../../voyage/model/route';
import type { SeaMap } from '../../voyage/model/setup';
import { countsDays } from '../../voyage/model/state';
import type { ShownVoyage } from '../../voyage/model/shown-voyage';
import type { PanelProps } from '../props';
import { useShell } from '../shell';

/** Half a fingertip, in pixels. */
const PICK_RADIUS = 24;
const MIN_WIDTH = 200;
const PAGE_WIDTH = 680;

/** A new chart is most likely as wide as the last, and then need not be drawn again once it is measured. */
let lastWidth = PAGE_WIDTH;

/** The chart is drawn at its true size, so that its lettering is the same on a phone. Without `fillsHeight` it picks its own. */
function useSize(holder: RefObject<HTMLElement | null>, fillsHeight = false): { width: number; height?: number } {
  const { printing } = useShell();
  const [width, setWidth] = useState(printing ? PAGE_WIDTH : lastWidth);
  const [height, setHeight] = useState<number>();
  useLayoutEffect(() => {
    const el = holder.current;
    const win = el?.ownerDocument.defaultView;
    if (!el || !win || printing) return undefined;
    const observer = new win.ResizeObserver(() => {
      if (!el.clientWidth) return;
      const measured = Math.max(MIN_WIDTH, el.clientWidth);
      setWidth(measured);
      if (fillsHeight) setHeight(el.clientHeight);
      else lastWidth = measured;
    });
    observer.observe(el);
    return () => observer.disconnect();
  }, [holder, printing, fillsHeight]);
  return { width, height };
}

const renderShape = ({ tag, attributes, text }: Shape): JSX.Element => h(tag, { ...attributes }, text);

function MapImage({
  image,
  size,
  placement,
  chart,
}: SeaMap & { readonly placement: Placement; readonly chart: Chart }): JSX.Element {
  const { x, y, kmPerPixel } = placement;
  const { origin, pixelsPerKm } = chart;
  const transform = `translate(${origin.x} ${origin.y})scale(${pixelsPerKm * kmPerPixel})translate(${-x} ${-y})`;
  const href = useShell().resourceUrl(image);
  const blur = useId();
  // Where the map does not reach, a blur of it stands in for the bare sea, which is near black in a dark theme.
  return (
    <g class="voyage-chart-map">
      <filter id={blur}>
        <feGaussianBlur stdDeviation="40" />
      </filter>
      <image
        href={href}
        x="-50%"
        y="-100%"
        width="200%"
        height="300%"
        preserveAspectRatio="none"
        filter={`url(#${blur})`}
      />
      <image href={href} width={size?.x} height={size?.y} preserveAspectRatio="none" transform={transform} />
    </g>
  );
}

interface ChartViewProps {
  readonly voyage: ShownVoyage;
  readonly options: Omit<ChartOptions, 'width' | 'height' | 'isOnMap'>;
  /** Its height is set by the page. */
  readonly fillsHeight?: boolean;
  /** A click, in the chart's pixels. */
  readonly onPoint?: (point: Point, chart: Chart) => void;
}

export function ChartView({ voyage, options, fillsHeight, onPoint }: ChartViewProps): JSX.Element {
  const { picked, wind, steering } = options;
  const holder = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(holder, fillsHeight);
  const map = countsDays(voyage.state) ? undefined : voyage.setup.map;
  const isOnMap = map?.placement !== undefined;
  const chart = useMemo(
    () => drawChart(voyage, { width, height, picked, wind, isOnMap, steering }),
    [voyage, width, height, picked, wind, isOnMap, steering],
  );

  const onClick = ({ clientX, clientY }: MouseEvent): void => {
    const box = holder.current?.getBoundingClientRect();
    if (!box) return;
    // A Canvas card is zoomed, so its pixels are not the screen's.
    const zoom = box.width / width;
    onPoint?.({ x: (clientX - box.left) / zoom, y: (clientY - box.top) / zoom }, chart);
  };

  return (
    <div class="voyage-chart" role="img" aria-label={chart.description} ref={holder} onClick={onClick}>
      <svg width="100%" height={chart.height} viewBox={`0 0 ${width} ${chart.height}`}>
        <svg width={width} height={chart.height} stroke-linecap="round" stroke-linejoin="round">
          {renderShape(chart.sea)}
          {map?.placement && <MapImage {...map} placement={map.placement} chart={chart} />}
          {chart.shapes.map(renderShape)}
        </svg>
      </svg>
    </div>
  );
}

export function RouteChart({ onPick, view, picked, wind }: PanelProps & { readonly wind?: number }): JSX.Element {
  const pickNearest = (point: Point, { marks }: Chart): void => {
    const [nearest] = marks
      .filter((mark) => distanceBetween(mark, point) <= PICK_RADIUS)
      .sort((a, b) => distanceBetween(a, point) - distanceBetween(b, point) || b.index - a.index);
    onPick(nearest?.index === picked ? undefined : nearest?.index);
  };
  return <ChartView voyage={view.voyage} options={{ picked, wind }} onPoint={pickNearest} />;
}
