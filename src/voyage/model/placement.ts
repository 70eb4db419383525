// Converts between the voyage's km and the pixels of the GM's map.
import type { Point } from './route';

/** The pixel where the route starts, counted from the top left, and the map's scale. */
export interface Placement extends Point {
  readonly kmPerPixel: number;
}

export const toPixel = ({ x, y, kmPerPixel }: Placement, point: Point): Point => ({
  x: x + point.x / kmPerPixel,
  y: y - point.y / kmPerPixel,
});

export const fromPixel = ({ x, y, kmPerPixel }: Placement, pixel: Point): Point => ({
  x: (pixel.x - x) * kmPerPixel,
  y: (y - pixel.y) * kmPerPixel,
});
