import { distanceBetween } from '../../voyage/model/route';
import { circle, type Shape, solid, stamped } from './shapes';
import { type Mark, type Sign, SIGNS } from './track';

const FIGURES: Record<Sign, string> = {
  quiet: circle(2.5),
  event: 'm0-5 5 5-5 5-5-5z',
  trouble: 'm0-5.5 5 9h-10z',
  disaster: 'm0-2 4-4 2 2-4 4 4 4-2 2-4-4-4 4-2-2 4-4-4-4 2-2z',
};

/** In pixels: closer than this, one figure would blot out the next. */
const ELBOW_ROOM = 10;

/** One path for each sign. Of marks that crowd together, the gravest is drawn. */
export function signsAt(marks: readonly Mark[]): Shape[] {
  const shown: Mark[] = [];
  for (const mark of marks) {
    const last = shown.at(-1);
    if (!last || distanceBetween(last, mark) > ELBOW_ROOM) shown.push(mark);
    else if (SIGNS.indexOf(mark.sign) > SIGNS.indexOf(last.sign)) shown.splice(-1, 1, mark);
  }
  return SIGNS.map((sign) => {
    const ink = sign === 'quiet' || sign === 'event' ? 'track' : 'trouble';
    const signed = shown.filter((mark) => mark.sign === sign);
    return solid(ink, stamped(signed, FIGURES[sign]), { 'data-sign': sign, 'stroke-width': 2 });
  });
}
