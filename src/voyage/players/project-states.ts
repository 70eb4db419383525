// The ship as the players know it, from entry to entry.
import type { Plan, PlannedStore } from '../model/entry';
import { conversionFor } from '../model/map-change';
import type { PlayersPlan, PlayersState } from '../model/shown-voyage';
import { INITIAL_STATE, isShipLost, type State } from '../model/state';
import { findStore } from '../model/stores';
import type { Voyage } from '../model/voyage';

const NO_MARKS = new Map<string, never>();

/** A store is kept from a day on which it was secret, and from every day while it is secret `now`. */
export const openOf = (stores: readonly PlannedStore[], now: Plan): PlayersPlan['stores'] =>
  stores.flatMap((store) => (store.secret || findStore(now, store.name)?.secret ? [] : { ...store, secret: false }));

/** A lost ship that is halted or wrecked has not been found. */
const isPositionUnknown = (state: State, before: State): boolean =>
  isShipLost(state) || (before.isPositionUnknown === true && ['halted', 'wrecked'].includes(state.status));

type Whereabouts = Pick<State, 'position' | 'leg' | 'waypoints' | 'isNewLeg'>;

/** A course that is changed while she is lost is measured from where she really is, so it stays off the chart. */
function lastKnown(state: State, before: State, edit?: Partial<Plan>): Whereabouts {
  const known = conversionFor(before, edit)?.(before) ?? before;
  const waypoints = state.course ? known.waypoints : state.waypoints;
  return { position: known.position, leg: Math.min(known.leg, waypoints.length - 1), waypoints, isNewLeg: false };
}

/** A state's projection holds until the plan changes, since that can make a store secret. */
const cache = new WeakMap<State, { readonly now: Plan; readonly open: PlayersState }>();

/** The state after each entry, and then after the block's pending changes if there are any. */
export function projectStates({ entries, states, pending, state: now }: Voyage): PlayersState[] {
  const plans = new Map<Plan, PlayersPlan>();
  let before: State = INITIAL_STATE;
  return (pending ? [...states, now] : states).map((state, index) => {
    const known = cache.get(state);
    if (known?.now === now.plan) return (before = known.open);
    const plan = plans.get(state.plan) ?? { ...state.plan, stores: openOf(state.plan.stores, now.plan) };
    plans.set(state.plan, plan);
    const isUnknown = isPositionUnknown(state, before);
    const at = isUnknown ? lastKnown(state, before, (entries[index] ?? pending)?.outcome.plan) : state;
    const open: PlayersState = {
      plan,
      waypoints: at.waypoints,
      position: at.position,
      leg: at.leg,
      isNewLeg: at.isNewLeg,
      isPositionUnknown: isUnknown,
      course: state.course,
      status: state.status,
      afloat: state.afloat,
      elapsed: state.elapsed,
      steps: state.steps,
      actions: state.actions,
      daysLeft: state.daysLeft,
      hull: state.hull,
      temporaryHull: state.temporaryHull,
      rations: state.rations,
      materials: state.materials,
      stores: new Map(plan.stores.map(({ name }) => [name, state.stores.get(name) ?? 0])),
      supplies: state.supplies,
      crew: state.crew,
      marks: NO_MARKS,
      latestDay: 0,
      furthest: 0,
      legsBegun: 0,
      legsEnded: 0,
    };
    cache.set(state, { now: now.plan, open });
    return (before = open);
  });
}
