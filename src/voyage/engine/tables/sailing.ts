// What `speed` and `off course` hold in store for the ship's next sailing. Both are kept as marks.
import { formatCount, formatNumber } from '../../../text/format';
import type { Pair } from '../../../text/pairs';
import type { ActiveEffect } from '../../model/game';
import type { State } from '../../model/state';
import { MAX_SPEED } from '../../model/tables';

const SPEED = 'speed';
const OFF_COURSE = 'off-course';

export interface SpeedChange {
  readonly percent: number;
  readonly days: number;
}

const NONE: readonly SpeedChange[] = [];

/** Stored as `50% for 2, 90% for 1`. */
const speedChangesIn = ({ marks }: State): readonly SpeedChange[] =>
  marks
    .get(SPEED)
    ?.split(', ')
    .map((text) => text.split('% for ').map((digits) => Math.max(0, Number(digits) || 0)))
    .map(([percent = 0, days = 1]) => ({ percent, days })) ?? NONE;

const speedMark = (changes: readonly SpeedChange[]): Pair => [
  SPEED,
  changes.flatMap(({ percent, days }) => (days > 0 ? `${percent}% for ${days}` : [])).join(', '),
];

const turnIn = ({ marks }: State): number => Number(marks.get(OFF_COURSE)) || 0;

export const markSpeed = (state: State, change: SpeedChange): Pair => speedMark([...speedChangesIn(state), change]);

export const markTurn = (state: State, degrees: number): Pair => [
  OFF_COURSE,
  String((turnIn(state) + degrees) % 360 || ''),
];

export interface Sailing {
  readonly changes: readonly SpeedChange[];
  /** Degrees to starboard; negative to port. */
  readonly turn: number;
  /** What is left of both once she has sailed. */
  readonly marks?: readonly Pair[];
}

const AS_USUAL: Sailing = { changes: NONE, turn: 0 };

/** The ship's next sailing, which uses up this many days of each change of speed. */
export function nextSailing(state: State, days = 1): Sailing {
  const [changes, turn] = [speedChangesIn(state), turnIn(state)];
  if (!changes.length && !turn) return AS_USUAL;
  const marks: Pair[] = turn ? [[OFF_COURSE, '']] : [];
  if (changes.length) marks.push(speedMark(changes.map((change) => ({ ...change, days: change.days - days }))));
  return { changes, turn, marks };
}

/** The marks that a table set, with those of the sailing after it. A change that began and ended today leaves none. */
export const joinMarks = (before: State, first: readonly Pair[] = [], then: readonly Pair[] = []): Pair[] =>
  [...new Map([...first, ...then])].filter(([key, value]) => value || before.marks.has(key));

/** What the usual speed is multiplied by. */
export const speedFactorOf = (changes: readonly SpeedChange[]): number =>
  changes.some(({ percent }) => !percent)
    ? 0
    : Math.min(
        MAX_SPEED / 100,
        changes.reduce((factor, { percent }) => (factor * percent) / 100, 1),
      );

export const describeSpeed = ({ percent, days }: SpeedChange): string =>
  `${formatNumber(percent)}% for ${formatCount(days, 'day')}`;

export const describeTurn = (degrees: number): string =>
  `${formatNumber(Math.abs(degrees))}° to ${degrees < 0 ? 'port' : 'starboard'}`;

export function sailingEffects(state: State): ActiveEffect[] {
  const { changes, turn } = nextSailing(state);
  return [
    ...changes.map((change) => ({ title: 'Speed', text: describeSpeed(change), icon: 'wind', secret: true })),
    ...(turn ? [{ title: 'Off course', text: describeTurn(turn), icon: 'compass', secret: true }] : []),
  ];
}
