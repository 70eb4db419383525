import type { Fate, Outcome, Plan, Status } from './entry';
import { distanceBetween, type RoutePosition, kmLeft, ORIGIN, type Waypoint } from './route';
import { DEADLY_EXHAUSTION, type Sailor } from './sailor';
import type { Supplies } from './ship';

/** One person's state. `until` is a count of days elapsed. */
export interface SailorState {
  readonly name: string;
  readonly duty: string;
  readonly fate: Fate;
  readonly lasting: number;
  readonly illnesses: readonly { readonly illness: string; readonly until: number }[];
  readonly wearyUntil: number | null;
  /** The numbers of someone who joined at a port. Everyone else's are in the set-up. */
  readonly recruit?: Sailor;
}

export const freshSailor = (name: string, duty: string, recruit?: Sailor): SailorState => ({
  name,
  duty,
  fate: 'aboard',
  lasting: 0,
  illnesses: [],
  wearyUntil: null,
  recruit,
});

/** The log's outcomes, folded. `crew` keeps its identity while nobody's state changes. */
export interface State extends RoutePosition {
  readonly plan: Plan;
  /** The block's route, or the course as it was changed. */
  readonly waypoints: readonly Waypoint[];
  /** Null while she follows the block. `isInDoubt` once the block's route has been edited too. */
  readonly course: { readonly to: string; readonly isInDoubt: boolean } | null;
  /** No step has begun on this leg yet. */
  readonly isNewLeg: boolean;
  /** Only in the players' projection: the position is the last that was known, and not the true one. */
  readonly isPositionUnknown?: boolean;
  readonly status: Status;
  /** The status but for the hull, which comes back if the GM mends a wreck. */
  readonly afloat: Status;
  readonly elapsed: number;
  readonly steps: number;
  /** The rule set's actions since the last step. */
  readonly actions: number;
  readonly daysLeft: number;
  /**
   * These four say how far play has ever come: the day, the km made good (-1 before any step) and the legs, both of
   * the block's route. Events up to there have been tried.
   * The GM's word moves none of them, so it neither skips an event nor repeats one.
   */
  readonly latestDay: number;
  readonly furthest: number;
  readonly legsBegun: number;
  readonly legsEnded: number;
  readonly hull: number;
  readonly temporaryHull: number;
  readonly rations: number | null;
  readonly materials: number | null;
  /** What is aboard of each of the GM's own stores. */
  readonly stores: ReadonlyMap<string, number>;
  readonly supplies: Supplies | null;
  /** In the plan's order, and then the recruits. */
  readonly crew: readonly SailorState[];
  readonly marks: ReadonlyMap<string, string>;
}

const UNTRACKED = { rations: null, materials: null, supplies: null };

export const INITIAL_STATE: State = {
  plan: { from: '', to: '', ship: '', hull: 0, ...UNTRACKED, stores: [], days: null, route: [], crew: [] },
  waypoints: [],
  course: null,
  isNewLeg: true,
  status: 'planned',
  afloat: 'planned',
  elapsed: 0,
  steps: 0,
  actions: 0,
  position: ORIGIN,
  leg: 0,
  daysLeft: 0,
  latestDay: 0,
  furthest: -1,
  legsBegun: 0,
  legsEnded: 0,
  hull: 0,
  temporaryHull: 0,
  ...UNTRACKED,
  stores: new Map(),
  crew: [],
  marks: new Map(),
};

export const roundDays = (days: number): number => Math.round(days * 1e6) / 1e6;

export const elapsedAfter = (elapsed: number, { days = 0 }: Outcome): number => Math.max(0, roundDays(elapsed + days));

/** Days are kept to a millionth, so thirds that add up to a whole day can overshoot it by some of those. */
export const dayOf = (elapsed: number): number => Math.max(0, Math.ceil(elapsed - 0.00005));

/** The last day whose events have been tried. It is there only while days gained keep the calendar short of it. */
export const TRIED_UNTIL = 'events-until';

export const triedUntil = ({ marks }: State): number => Number(marks.get(TRIED_UNTIL)) || 0;

export const lastDayTried = (state: State): number => Math.max(state.latestDay, triedUntil(state));

/** A ship that is halted while lost carries this mark, and is still lost when she carries on. */
export const STILL_LOST = 'still-lost';

export const isShipLost = ({ afloat, marks }: State): boolean =>
  afloat === 'lost' || (afloat === 'halted' && marks.has(STILL_LOST));

export const countsDays = ({ plan }: State): boolean => plan.days !== null;

/** Km, or days for a voyage counted in days. */
export const leftOf = (state: State): number => (countsDays(state) ? state.daysLeft : kmLeft(state.waypoints, state));

export const routeLength = ({ plan, course, waypoints: [first] }: State): number =>
  first ? (course ? distanceBetween(ORIGIN, first) : (plan.route[0]?.km ?? 0)) + first.beyond : 0;

/** From 0 to 1. */
export function progressOf(state: State): number {
  const whole = countsDays(state) ? state.elapsed + state.daysLeft : routeLength(state);
  return whole ? Math.max(0, 1 - leftOf(state) / whole) : 0;
}

export const exhaustionOf = ({ lasting, illnesses, wearyUntil }: SailorState): number =>
  Math.min(DEADLY_EXHAUSTION, lasting + illnesses.length + (wearyUntil === null ? 0 : 1));

/** The rations that `days` more call for; negative for days taken back. */
export const mealsIn = ({ elapsed }: State, days: number): number => dayOf(elapsed + days) - dayOf(elapsed);

/** The change to the rations when `days` pass and `lost` more go; nothing if they are not tracked or unchanged. */
export function rationsChange(state: State, days: number, lost = 0): number | undefined {
  if (state.rations === null) return undefined;
  return -Math.min(state.rations, mealsIn(state, days) + lost) || undefined;
}

/** A change to the hull within its bounds. Damage falls on temporary hull first. */
export function hullChange(
  state: Pick<State, 'plan' | 'hull' | 'temporaryHull'>,
  change: number,
): Pick<Outcome, 'hull' | 'temporaryHull'> {
  const absorbed = Math.min(state.temporaryHull, Math.max(0, -change));
  const hull = Math.max(-state.hull, Math.min(state.plan.hull - state.hull, change + absorbed));
  return { hull: hull || undefined, temporaryHull: -absorbed || undefined };
}
