import type { Ability } from '../../voyage/model/proficiencies';
import { rowFor } from '../../voyage/rolling/roll-table';
import { type Dice, dice } from '../../dice/expression';

export interface Weather {
  readonly id: string;
  /** The highest DC of the row. */
  readonly to: number;
  readonly title: string;
  readonly icon: string;
  /** Percent of the ship's speed. */
  readonly speed: number;
  /** These four come with a failed day. Without `drift`, a current carries the ship instead. */
  readonly drift?: Dice;
  readonly strain?: Dice;
  readonly spoilage?: Dice;
  readonly danger?: 'illness' | 'either' | 'sunstroke';
}

export const MIN_DC = 5;
export const MAX_DC = 20;
export const CURRENT_KM = 60;

// prettier-ignore
export const WEATHER = [
  { to: 7,  id: 'fair',      title: 'Fair winds',          icon: 'sun',             speed: 100, drift: dice(1, 10) },
  { to: 9,  id: 'choppy',    title: 'Choppy seas',         icon: 'cloud-sun',       speed: 100, drift: dice(2, 10) },
  { to: 11, id: 'awkward',   title: 'Awkward winds',       icon: 'wind',            speed: 100, drift: dice(3, 10) },
  { to: 13, id: 'rain',      title: 'Rain and squalls',    icon: 'cloud-drizzle',   speed: 100, drift: dice(4, 10) },
  { to: 15, id: 'gales',     title: 'Rain and gales',      icon: 'cloud-rain-wind', speed: 90,  drift: dice(5, 10), strain: dice(1, 6),                        danger: 'illness' },
  { to: 17, id: 'thunder',   title: 'Thunder at times',    icon: 'cloud-lightning', speed: 80,  drift: dice(6, 10), strain: dice(3, 6),  spoilage: dice(1, 6), danger: 'either' },
  { to: 18, id: 'storm',     title: 'Day-long storm',      icon: 'zap',             speed: 60,  drift: dice(7, 10), strain: dice(6, 6),  spoilage: dice(2, 6), danger: 'either' },
  { to: 19, id: 'hurricane', title: 'Hurricane',           icon: 'tornado',         speed: 40,  drift: dice(8, 10), strain: dice(10, 6), spoilage: dice(4, 6), danger: 'either' },
  { to: 20, id: 'becalmed',  title: 'Becalmed',            icon: 'thermometer-sun', speed: 0,                                                                  danger: 'sunstroke' },
] as const satisfies readonly Weather[];

/** A row for each DC, so that the GM can pick any of them. */
export const WEATHER_BY_DC = Array.from({ length: MAX_DC - MIN_DC + 1 }, (_, i) => ({
  to: MIN_DC + i,
  weather: rowFor<Weather>(WEATHER, MIN_DC + i),
}));

export type WeatherId = (typeof WEATHER)[number]['id'];

export const isBecalmed = (weather: Weather): boolean => !weather.drift;

export const dcOf = (total: number): number => Math.max(MIN_DC, Math.min(MAX_DC, total));

export const DANGERS = ['illness', 'sunstroke', 'overboard'] as const;
export type Danger = (typeof DANGERS)[number];

// prettier-ignore
export const DANGER = { name: 'The danger: odd is illness, even is overboard', dice: dice(1, 4), rows: [
  { to: 1, id: 'illness' },
  { to: 2, id: 'overboard' },
  { to: 3, id: 'illness' },
  { to: 4, id: 'overboard' },
] } as const;

export interface Illness {
  readonly to: number;
  readonly id: string;
  /** "Oru is …". */
  readonly adjective: string;
  /** Checks and saves with these fail outright. */
  readonly blocks: readonly Ability[];
}

/** On a d4. A 4 is lack of sleep, which brings two of them. */
export const ILLNESSES: readonly [Illness, Illness, Illness] = [
  { to: 1, id: 'seasickness', adjective: 'seasick', blocks: ['dex', 'cha'] },
  { to: 2, id: 'malnutrition', adjective: 'malnourished', blocks: ['str', 'int'] },
  { to: 3, id: 'dehydration', adjective: 'dehydrated', blocks: ['con', 'wis'] },
];

export const SUNSTROKE = ILLNESSES[2];
