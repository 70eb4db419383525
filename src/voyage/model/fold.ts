import { applyCourse, changesCourse, withPortAstern } from './course';
import type { Kind, Outcome } from './entry';
import type { Pair } from '../../text/pairs';
import { applyPlan } from './plan';
import { kmMadeGood, routeLegsBefore } from './route';
import { DEADLY_EXHAUSTION, makeRecruit } from './sailor';
import { type SailorState, dayOf, elapsedAfter, freshSailor, type State } from './state';
import { withinBounds } from './stores';

const clamp = (value: number, max: number): number => Math.max(0, Math.min(max, value));

const hasRunOut = ({ illnesses, wearyUntil }: SailorState, elapsed: number): boolean =>
  (wearyUntil !== null && wearyUntil <= elapsed) ||
  (illnesses.length > 0 && illnesses.some(({ until }) => until <= elapsed));

type Mutable = { -readonly [Key in keyof SailorState]: SailorState[Key] };

/** Spelt out, since a forecast makes a great many and spreading is slower. */
const copyOf = ({ name, duty, fate, lasting, illnesses, wearyUntil, recruit }: SailorState): Mutable => ({
  name,
  duty,
  fate,
  lasting,
  illnesses,
  wearyUntil,
  recruit,
});

function recover(one: Mutable, elapsed: number): Mutable {
  one.illnesses = one.illnesses.filter(({ until }) => until > elapsed);
  if (one.wearyUntil !== null && one.wearyUntil <= elapsed) one.wearyUntil = null;
  return one;
}

function crewAfter(before: readonly SailorState[], outcome: Outcome, elapsed: number): readonly SailorState[] {
  const { cured, exhaustion, ill, weary, fate, duty, joined } = outcome;
  if (
    !(cured ?? exhaustion ?? ill ?? weary ?? fate ?? duty ?? joined) &&
    !before.some((one) => hasRunOut(one, elapsed))
  )
    return before;
  const crew: SailorState[] = [];
  for (const one of before) crew.push(hasRunOut(one, elapsed) ? recover(copyOf(one), elapsed) : one);
  if (joined)
    for (const [name, { role, bonus }] of joined)
      if (!crew.some((one) => one.name === name)) crew.push(freshSailor(name, role, makeRecruit(name, role, bonus)));
  const change = (name: string, how: (one: Mutable) => unknown): void => {
    const index = crew.findIndex((one) => one.name === name);
    const one = crew[index];
    if (one) how((crew[index] = copyOf(one)));
  };
  if (cured) for (const name of cured) change(name, (one) => recover(one, Infinity));
  if (exhaustion)
    for (const [name, levels] of exhaustion)
      change(name, (one) => (one.lasting = clamp(one.lasting + levels, DEADLY_EXHAUSTION)));
  if (ill)
    for (const [name, { illness, days }] of ill)
      change(name, (one) => {
        const until = Math.max(elapsed + days, one.illnesses.find((had) => had.illness === illness)?.until ?? 0);
        one.illnesses = [...one.illnesses.filter((had) => had.illness !== illness), { illness, until }];
      });
  if (weary) for (const [name, days] of weary) change(name, (one) => (one.wearyUntil = elapsed + days));
  if (fate) for (const [name, value] of fate) change(name, (one) => (one.fate = value));
  if (duty) for (const [name, role] of duty) change(name, (one) => (one.duty = role));
  return crew;
}

function marksAfter(before: State['marks'], changes: readonly Pair[]): State['marks'] {
  // Twice as quick as handing `before` to the constructor.
  const marks = new Map<string, string>();
  before.forEach((value, key) => marks.set(key, value));
  for (const [key, value] of changes) {
    if (value) marks.set(key, value);
    else marks.delete(key);
  }
  return marks;
}

/** Which scheduled events an entry tries. Days can pass in port, but the ship gets no further there. */
export function eventsTriedBy(kind: Kind, { days, eventsTried }: Outcome): 'all' | 'by day' | undefined {
  if (kind === 'step' || eventsTried) return 'all';
  return kind === 'action' && days !== undefined ? 'by day' : undefined;
}

function storesAfter({ plan, stores }: State, changes: readonly Pair<number>[]): State['stores'] {
  const amounts = new Map<string, number>();
  for (const store of plan.stores) {
    let amount = stores.get(store.name) ?? 0;
    for (const [name, change] of changes) if (name === store.name) amount += change;
    amounts.set(store.name, withinBounds(store, amount));
  }
  return amounts;
}

/** The state after one entry. Play, reopening and the forecast all go through here. */
export function fold(before: State, kind: Kind, outcome: Outcome): State {
  const isStep = kind === 'step';
  let state = outcome.plan ? applyPlan(before, outcome.plan, outcome.renamed) : before;
  if (changesCourse(outcome)) state = applyCourse(state, outcome);
  if (outcome.inPort !== undefined && !isStep) state = withPortAstern(state);
  const { waypoints } = state;
  const elapsed = elapsedAfter(state.elapsed, outcome);
  const hull = clamp(state.hull + (outcome.hull ?? 0), state.plan.hull);
  const afloat = outcome.status ?? (isStep && state.afloat === 'planned' ? 'under way' : state.afloat);
  const at = { position: outcome.position ?? state.position, leg: outcome.leg ?? state.leg };
  const tried = eventsTriedBy(kind, outcome);
  return {
    plan: state.plan,
    waypoints,
    course: state.course,
    isNewLeg: at.leg !== state.leg || (state.isNewLeg && !isStep),
    status: hull === 0 ? 'wrecked' : afloat,
    afloat,
    elapsed,
    steps: state.steps + (outcome.steps ?? (isStep ? 1 : 0)),
    actions: isStep ? 0 : state.actions + (kind === 'action' ? 1 : 0),
    position: at.position,
    leg: at.leg,
    daysLeft: Math.max(0, state.daysLeft + (outcome.daysLeft ?? 0)),
    latestDay: tried ? Math.max(state.latestDay, dayOf(elapsed)) : state.latestDay,
    furthest: tried === 'all' ? Math.max(state.furthest, 0, kmMadeGood(waypoints, at)) : state.furthest,
    legsBegun: tried === 'all' ? Math.max(state.legsBegun, routeLegsBefore(waypoints, state.leg + 1)) : state.legsBegun,
    legsEnded: tried === 'all' ? Math.max(state.legsEnded, routeLegsBefore(waypoints, at.leg)) : state.legsEnded,
    hull,
    temporaryHull: Math.max(0, state.temporaryHull + (outcome.temporaryHull ?? 0)),
    rations: state.rations === null ? null : Math.max(0, state.rations + (outcome.rations ?? 0)),
    materials: state.materials === null ? null : Math.max(0, state.materials + (outcome.materials ?? 0)),
    stores: outcome.stores ? storesAfter(state, outcome.stores) : state.stores,
    supplies: outcome.supplies ?? state.supplies,
    crew: crewAfter(state.crew, outcome, elapsed),
    marks: outcome.marks ? marksAfter(state.marks, outcome.marks) : state.marks,
  };
}
