import { type Dice, dice } from '../../dice/expression';
import { rollOnTable, titleById } from '../rolling/roll-table';
import type { Roller } from '../rolling/roller';

const SIDES = {
  name: 'Port or starboard',
  dice: dice(1, 2),
  rows: [
    { to: 1, id: 'port', sign: -1 },
    { to: 2, id: 'starboard', sign: 1 },
  ],
};

/** Degrees to starboard, or to port if negative. */
export const rollDrift = (roller: Roller, degrees: Dice, secret = false): number =>
  roller.roll({ label: 'drift', title: 'Degrees off course', dice: degrees, secret }) *
  rollOnTable(roller, SIDES, { label: 'side', secret }, titleById).sign;
