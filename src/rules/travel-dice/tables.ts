// In each row, `to` is the highest total, and `id` is the permanent name in the log.
import { dice } from '../../dice/expression';
import { rollOnTable, type RollTable, type Row, titleById } from '../../voyage/rolling/roll-table';
import type { Roller } from '../../voyage/rolling/roller';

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
// prettier-ignore
export const STORM = { name: 'Storm', dice: dice(2, 6), rows: [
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
] } as const;

// prettier-ignore
export const PIRATES = { name: 'Pirates', dice: dice(1, 6), rows: [
  { to: 1, id: 'closing in' },
  { to: 2, id: 'a glimpse' },
  { to: 3, id: 'shadowed' },
  { to: 4, id: 'night raid' },
  { to: 5, id: 'a glimpse' },
  { to: 6, id: 'closing in' },
] } as const;

// prettier-ignore
export const FOG = { name: 'Fog', dice: dice(1, 4), rows: [
  { to: 1, id: 'course held', delay: 0 },
  { to: 2, id: 'reef', delay: 3 },
  { to: 3, id: 'off course', delay: 2 },
  { to: 4, id: 'at anchor', delay: 1 },
] } as const;

export const HATCHES_DC = 20;
export const WAVE_DC = 18;

// prettier-ignore
export const CLOSING_IN = { name: 'They attack on 50 or more', dice: dice(1, 100), rows: [
  { from: 1, to: 49, id: 'they sheer off' },
  { to: 100, id: 'they attack' },
] } as const;

/** What a storm, pirates or fog came to. Pirates who close in either attack or sheer off. */
export type HazardId =
  Exclude<(typeof STORM | typeof PIRATES | typeof FOG)['rows'][number]['id'], 'closing in'> | 'attack' | 'sheered off';

/** Each dream turns on the dreamer's own story, and leaves the details to their player. */
// prettier-ignore
export const DREAMS = { name: 'The dream', dice: dice(1, 6), rows: [
  { to: 1, id: 'the drowned house', text: 'their childhood home on the sea bed, with one lamp still lit' },
  { to: 2, id: 'the rower', text: 'someone they left behind, rowing after the ship and gaining' },
  { to: 3, id: 'the last supper', text: 'supper with an old enemy, who begged them not to land' },
  { to: 4, id: 'the net', text: 'hauling in a net that held the one thing they most regret losing' },
  { to: 5, id: 'the debt', text: 'a harbourmaster who read out a promise they broke, and named the toll' },
  { to: 6, id: 'the other life', text: 'a passing ship, and at its helm the person they might have been' },
] } as const;

// prettier-ignore
export const CREATURES = { name: 'The creature', dice: dice(1, 6), rows: [
  { to: 1, id: 'sharks', text: 'sharks rammed the hull, and came leaping at the rail' },
  { to: 2, id: 'giant octopus', text: 'an arm thick as the mainmast came over the rail, feeling for us' },
  { to: 3, id: 'harpies', text: 'singing came from the masthead, so sweet that the helm was left to swing' },
  { to: 4, id: 'merrow', text: 'harpoons flew up out of the sea, and something hauled on the lines' },
  { to: 5, id: 'water elemental', text: 'one wave stood still among the rest, then climbed aboard' },
  { to: 6, id: 'sea serpent', text: 'what we took for a line of reefs lifted its head and looked at us' },
] } as const;

export const rollInSecret = <R extends Row & { id: string }>(roller: Roller, table: RollTable<R>, label: string): R =>
  rollOnTable(roller, table, { label, secret: true }, titleById);
