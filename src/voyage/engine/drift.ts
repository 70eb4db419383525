import { type Dice, dice } from '../../dice/expression';
import type { Roller } from '../rolling/roller';

const D2 = dice(1, 2);
const SIDES = [
  { total: 1, title: 'Port' },
  { total: 2, title: 'Starboard' },
];

/** Degrees to starboard, or to port if negative. */
export function rollDrift(table: Roller, degrees: Dice, secret = false): number {
  const drift = table.roll({ label: 'drift', title: 'Degrees off course', dice: degrees, secret });
  return table.roll({ label: 'side', title: 'Port or starboard', dice: D2, rows: SIDES, secret }) === 1
    ? -drift
    : drift;
}
