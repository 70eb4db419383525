import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Chart } from '../../review/chart/chart';
import { distanceBetween, type Point, type Stop } from '../../voyage/model/route';
import type { ShownVoyage } from '../../voyage/model/shown-voyage';
import { IconButton } from '../parts/button';
import { ChartView } from '../review/route-chart';

interface Props {
  readonly voyage: ShownVoyage;
  readonly places: readonly Stop[];
  /** The course that would be sailed. */
  readonly ahead: readonly Stop[];
  readonly onPlace: (place: Stop) => void;
  readonly onPoint: (point: Point) => void;
}

/** In pixels. A click this near to a place picks it. */
const SNAP = 14;
const MOST_ZOOM = 16;

/** The chart in the form, on which a click picks where to go. */
export function CourseChart({ voyage, places, ahead, onPlace, onPoint }: Props): JSX.Element {
  const [zoom, setZoom] = useState(1);
  const pick = (pixel: Point, { origin, pixelsPerKm }: Chart): void => {
    const point = { x: (pixel.x - origin.x) / pixelsPerKm, y: (origin.y - pixel.y) / pixelsPerKm };
    const [nearest] = places
      .filter((place) => distanceBetween(place, point) * pixelsPerKm <= SNAP)
      .sort((a, b) => distanceBetween(a, point) - distanceBetween(b, point));
    if (nearest) onPlace(nearest);
    else onPoint(point);
  };
  return (
    <div class="voyage-course-chart">
      <ChartView voyage={voyage} options={{ steering: { ahead, places, zoom } }} onPoint={pick} />
      <div class="voyage-steering-foot">
        <span class="voyage-hint">Click the chart to pick a spot.</span>
        <IconButton icon="zoom-out" label="Zoom out" disabled={zoom === MOST_ZOOM} onClick={() => setZoom(zoom * 2)} />
        <IconButton icon="zoom-in" label="Zoom in" disabled={zoom === 1} onClick={() => setZoom(zoom / 2)} />
      </div>
    </div>
  );
}
