import type { Sheet } from './sheet';
import { looseKey } from '../../text/keys';
import { UNITS } from '../../text/quantities';

/** From the System Reference Document 5.2.1, CC BY 4.0. */
export const SHIP_TYPES = {
  galley: { mph: 4, ac: 15, hull: 500 },
  keelboat: { mph: 1, ac: 15, hull: 100 },
  longship: { mph: 3, ac: 15, hull: 300 },
  rowboat: { mph: 1.5, ac: 11, hull: 50 },
  'sailing ship': { mph: 2, ac: 15, hull: 300 },
  warship: { mph: 2.5, ac: 15, hull: 500 },
} as const;
type ShipType = keyof typeof SHIP_TYPES;

export const DEFAULT_HULL = 300;
export const DEFAULT_SPEED = 150;

export interface Ship {
  readonly name?: string;
  readonly link?: string;
  readonly type?: ShipType;
  /** As given, else the type's, else the default. */
  readonly hull: number;
  /** Km a day, only if given: each rule set has its own default. */
  readonly speed?: number;
  readonly rowing: number;
  /** Canonical names, or as typed. Absent when the ship lists none, and then nothing is flagged. */
  readonly gear?: readonly string[];
  readonly materials?: number;
  readonly sheet?: Sheet;
}

/** Km a day, under rules that keep up her type's speed for 24 hours. */
export const speedOf = ({ speed, type }: Ship): number =>
  speed ?? (type ? SHIP_TYPES[type].mph * 24 * UNITS.miles.km : DEFAULT_SPEED);

/** Whether two voyages name the same ship. */
export const isSameShip = (name = '', other = ''): boolean =>
  name !== '' && (looseKey(name) || name) === (looseKey(other) || other);

/** The supplies die, from fullest to gone. */
export const SUPPLIES = ['d20', 'd12', 'd10', 'd8', 'd6', 'd4', 'empty'] as const;
export type Supplies = (typeof SUPPLIES)[number];

export const suppliesAreLow = (supplies: Supplies | null): boolean => supplies === 'd4' || supplies === 'empty';

/** How many more times the die can step down: 0 once it is empty. */
export const stepsLeft = (supplies: Supplies): number => SUPPLIES.length - 1 - SUPPLIES.indexOf(supplies);
