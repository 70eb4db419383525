import { distanceBetween } from '../../voyage/model/route';
import { circle, type Shape, solid, repeatAt } from './shapes';
import { type TrackPoint, type Severity, SEVERITIES } from './track';

const SYMBOL_PATHS: Record<Severity, string> = {
  quiet: circle(2.5),
  event: 'm0-5 5 5-5 5-5-5z',
  trouble: 'm0-5.5 5 9h-10z',
  disaster: 'm0-2 4-4 2 2-4 4 4 4-2 2-4-4-4 4-2-2 4-4-4-4 2-2z',
};

/** In pixels: closer than this, one figure would blot out the next. */
const LEAST_GAP = 10;

/** One path for each sign. Of marks that crowd together, the gravest is drawn. */
export function drawSymbols(marks: readonly TrackPoint[]): Shape[] {
  const shown: TrackPoint[] = [];
  for (const mark of marks) {
    const last = shown.at(-1);
    if (!last || distanceBetween(last, mark) > LEAST_GAP) shown.push(mark);
    else if (SEVERITIES.indexOf(mark.severity) > SEVERITIES.indexOf(last.severity)) shown.splice(-1, 1, mark);
  }
  return SEVERITIES.map((sign) => {
    const colour = sign === 'quiet' || sign === 'event' ? 'track' : 'trouble';
    const signed = shown.filter((mark) => mark.severity === sign);
    return solid(colour, repeatAt(signed, SYMBOL_PATHS[sign]), { 'data-sign': sign, 'stroke-width': 2 });
  });
}
