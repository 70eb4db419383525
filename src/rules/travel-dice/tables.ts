import { type Dice, dice } from '../../dice/expression';
import { type Roll, rowFor, type Roller } from '../../voyage/rolling/roller';
import { capitalise } from '../../text/format';

/** `to` is the highest total on a row; `id` is its permanent name in the log. */
export interface Row<Id extends string = string> {
  readonly to: number;
  readonly id: Id;
}

export const TRAVEL = [
  { to: 1, id: 'storm', days: 1 },
  { to: 2, id: 'pirates', days: 1 },
  { to: 3, id: 'fog', days: 1 },
  { to: 4, id: 'one quiet day', days: 1 },
  { to: 5, id: 'dream', days: 1 },
  { to: 6, id: 'sea creature', days: 1 },
  { to: 7, id: 'two quiet days', days: 2 },
  { to: 8, id: 'three quiet days', days: 3 },
  { to: 9, id: 'four quiet days', days: 4 },
  { to: 10, id: 'uneventful journey', days: Infinity },
] as const;

/** `delay` is added to the days left. */
export const STORM = [
  { to: 2, id: 'capsized', delay: 0 },
  { to: 3, id: 'mast on fire', delay: 0 },
  { to: 4, id: 'high seas', delay: 0 },
  { to: 5, id: 'torn mainsail', delay: 1 },
  { to: 6, id: 'violently ill', delay: 0 },
  { to: 7, id: 'fair winds', delay: -2 },
  { to: 8, id: 'mild storm', delay: 0 },
  { to: 9, id: 'hold on fire', delay: 0 },
  { to: 10, id: 'cracked mainmast', delay: 2 },
  { to: 11, id: 'huge wave', delay: 0 },
  { to: 12, id: 'whirlpool', delay: 0 },
] as const;

export const PIRATES = [
  { to: 1, id: 'closing in' },
  { to: 2, id: 'a glimpse' },
  { to: 3, id: 'shadowed' },
  { to: 4, id: 'night raid' },
  { to: 5, id: 'a glimpse' },
  { to: 6, id: 'closing in' },
] as const;

export const FOG = [
  { to: 1, id: 'course held', delay: 0 },
  { to: 2, id: 'reef', delay: 3 },
  { to: 3, id: 'off course', delay: 2 },
  { to: 4, id: 'at anchor', delay: 1 },
] as const;

export const HATCHES_DC = 20;
export const WAVE_DC = 18;
/** The least d100 on which pirates who close in attack. */
export const ATTACK_FROM = 50;

/** What a storm, pirates or fog came to. Pirates who close in either attack or sheer off. */
export type Upshot =
  Exclude<(typeof STORM | typeof PIRATES | typeof FOG)[number]['id'], 'closing in'> | 'attack' | 'sheered off';

/** A roll on one of these tables, whose row the GM may pick instead. */
export function rollerOf<R extends Row>(
  label: string,
  title: string,
  rolled: Dice,
  rows: readonly R[],
): (table: Roller) => R {
  const roll: Roll = {
    label,
    title,
    dice: rolled,
    secret: true,
    rows: rows.map(({ to, id }) => ({ total: to, title: capitalise(id) })),
  };
  return (table) => rowFor(rows, table.roll(roll));
}

export const rollStorm = rollerOf('storm', 'Storm', dice(2, 6), STORM);
export const rollPirates = rollerOf('pirates', 'Pirates', dice(1, 6), PIRATES);
export const rollFog = rollerOf('fog', 'Fog', dice(1, 4), FOG);
