import { courseAfterEdit } from './course';
import type { Plan, PlannedMap, PlannedStore } from './entry';
import { conversionFor, findOnMap } from './map-change';
import type { Pair } from '../../text/pairs';
import { EAST, isPast, ORIGIN, type Waypoint, waypointsOf } from './route';
import type { SeaMap, Setup } from './setup';
import { freshSailor, type SailorState, type State } from './state';
import { findStore, withinBounds } from './stores';

const toMillionths = (value: number): number => Math.round(value * 1e6) / 1e6;

const plannedStoreOf = ({ name, amount, unit, min, max, low, secret }: PlannedStore): PlannedStore => ({
  name,
  amount,
  unit,
  min,
  max,
  low,
  secret,
});

function plannedMapOf({ image, size, placement }: SeaMap): { map: PlannedMap } | undefined {
  const name = image.slice(image.lastIndexOf('/') + 1) + (size ? ` at ${size.x} by ${size.y}` : '');
  return placement && { map: { image: name, x: placement.x, y: placement.y, kmPerPixel: placement.kmPerPixel } };
}

export const planOf = (setup: Setup): Plan => ({
  from: setup.from?.text ?? '',
  to: (setup.to ?? setup.route.at(-1)?.to)?.text ?? '',
  ship: setup.ship.name ?? '',
  hull: setup.ship.hull,
  rations: setup.rations ?? null,
  materials: setup.ship.materials ?? null,
  supplies: setup.supplies ?? null,
  stores: setup.stores.map(plannedStoreOf),
  days: setup.days ?? null,
  route: setup.route.map(({ to, km, heading = EAST }) => ({
    to: to?.text ?? '',
    km: toMillionths(km),
    heading: toMillionths(heading),
  })),
  ...(setup.map && plannedMapOf(setup.map)),
  crew: setup.crew.map(({ name, role }) => [name, role]),
});

const comparable = (plan: Plan, key: keyof Plan): string =>
  JSON.stringify(
    key === 'route'
      ? plan.route.map(({ to, km, heading }) => [to, km, heading])
      : key === 'stores'
        ? plan.stores.map(plannedStoreOf)
        : plan[key],
  );

/** The parts of `plan` that differ from `logged`, or nothing if none does. */
export function planChanges(logged: Plan, plan: Plan): Partial<Plan> | undefined {
  const changed = (Object.keys(plan) as (keyof Plan)[]).filter(
    (key) => comparable(logged, key) !== comparable(plan, key),
  );
  return changed.length ? Object.fromEntries(changed.map((key) => [key, plan[key]])) : undefined;
}

/** Packing more or less changes what is aboard by as much. */
const restock = (aboard: number | null, packed: number | null, nowPacked: number | null): number | null =>
  nowPacked === null ? null : Math.max(0, (aboard ?? 0) + nowPacked - (packed ?? 0));

function restockOwn({ plan, stores }: State, nowPacked: readonly PlannedStore[]): State['stores'] {
  return new Map(
    nowPacked.map((store) => {
      const was = findStore(plan, store.name);
      const used = was ? was.amount - (stores.get(was.name) ?? 0) : 0;
      return [store.name, withinBounds(store, store.amount - used)];
    }),
  );
}

function replaceCrew(state: State, crew: readonly Pair[], renamed: readonly Pair[]): SailorState[] {
  const formerNames = new Map(renamed.map(([former, name]) => [name, former]));
  const roles = new Map(state.plan.crew);
  const people = new Map(state.crew.map((person) => [person.name, person]));
  const holders = (duty: string): number => crew.filter(([, role]) => role === duty).length;
  // Held by one person in the block now, and not by that person before.
  const givenAway = new Set(
    crew
      .filter(([name, role]) => roles.get(formerNames.get(name) ?? name) !== role && holders(role) === 1)
      .map(([, role]) => role),
  );
  const listed = crew.map(([name, role]): SailorState => {
    const former = formerNames.get(name) ?? name;
    const known = people.get(former);
    if (!known) return freshSailor(name, role);
    // A duty picked in the tracker stands until the block gives that person, or that duty, to something else.
    const keepsDuty = roles.get(former) === role && !givenAway.has(known.duty);
    return { ...known, name, duty: keepsDuty ? known.duty : role, recruit: undefined };
  });
  return [...listed, ...state.crew.filter(({ name, recruit }) => recruit && !listed.some((one) => one.name === name))];
}

/**
 * The ship makes for what now follows the last place it passed. Of waypoints put in ahead of the place it was making
 * for, those that lie astern count as passed.
 */
function legOnNewRoute(state: State, waypoints: readonly Waypoint[], isOnMap: boolean): number {
  const { plan, leg, position } = state;
  const indexOf = (index: number): number => {
    const byPlace = isOnMap ? findOnMap(state, index, waypoints) : -1;
    if (byPlace >= 0) return byPlace;
    const name = plan.route[index]?.to;
    if (!name) return -1;
    return waypoints[index]?.name === name ? index : waypoints.findIndex((waypoint) => waypoint.name === name);
  };
  const [passed, target] = [indexOf(leg - 1), indexOf(leg)];
  if (leg === 0 || (passed >= 0 && passed < waypoints.length - 1)) {
    let next = passed + 1;
    while (next < target && isPast(position, waypoints[next - 1] ?? ORIGIN, waypoints[next] ?? ORIGIN)) next++;
    return next;
  }
  if (leg >= plan.route.length) return Math.min(leg, waypoints.length);
  return target >= 0 ? target : Math.max(0, Math.min(leg, waypoints.length - 1));
}

/** The state once the plan has changed. */
export function applyPlan(before: State, changes: Partial<Plan>, renamed: readonly Pair[] = []): State {
  const state = conversionFor(before, changes)?.(before) ?? before;
  const was = state.plan;
  const plan = { ...was, ...changes };
  const waypoints = changes.route ? waypointsOf(plan.route) : state.waypoints;
  const leg = changes.route ? legOnNewRoute(state, waypoints, plan.map !== undefined) : state.leg;
  const daysLeft = restock(state.daysLeft, was.days, plan.days) ?? 0;
  const hasFurtherToGo = plan.days === null ? leg < waypoints.length : daysLeft > 0;
  return {
    ...state,
    plan,
    waypoints,
    leg,
    // A new route can give the legs already sailed new numbers.
    legsBegun: Math.max(0, state.legsBegun + leg - state.leg),
    legsEnded: Math.max(0, state.legsEnded + leg - state.leg),
    daysLeft,
    afloat: state.afloat === 'arrived' && hasFurtherToGo ? 'under way' : state.afloat,
    // A smaller hull in the block does not sink a ship that was afloat.
    hull: Math.max(Math.min(1, state.hull), state.hull + plan.hull - was.hull),
    rations: restock(state.rations, was.rations, plan.rations),
    materials: restock(state.materials, was.materials, plan.materials),
    stores: changes.stores ? restockOwn(state, plan.stores) : state.stores,
    supplies: plan.supplies === was.supplies ? state.supplies : plan.supplies,
    crew: changes.crew ? replaceCrew(state, plan.crew, renamed) : state.crew,
    ...courseAfterEdit(state, changes),
  };
}
