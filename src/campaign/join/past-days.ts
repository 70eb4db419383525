// A voyage whose set-up cannot be read, opened from its log alone.
import { readDisplay } from '../../note/block';
import { ruleSetOf } from '../../rules';
import type { Plan } from '../../voyage/model/entry';
import { isHand, makeHand } from '../../voyage/model/sailor';
import type { Setup } from '../../voyage/model/setup';
import { INITIAL_STATE } from '../../voyage/model/state';
import { type LogSources, partsOf } from '../find/log-notes';
import { type LoadedVoyage, loadVoyage } from './load-voyage';

/** It has names and lengths to show. The log keeps no speeds or bonuses, so nothing may be played or foretold from it. */
const setupOfPlan = (plan: Plan): Omit<Setup, 'rules' | 'scale'> => ({
  from: plan.from ? { text: plan.from } : undefined,
  to: plan.to ? { text: plan.to } : undefined,
  route: plan.route.map(({ to, km, heading }) => ({
    to: to ? { text: to } : undefined,
    km,
    heading,
    port: false,
    nearby: [],
  })),
  days: plan.days ?? undefined,
  ship: { name: plan.ship || undefined, hull: plan.hull, rowing: 0, materials: plan.materials ?? undefined },
  crew: plan.crew.map(([name, role]) => ({ ...makeHand(0, role), name, hand: isHand(name) })),
  rations: plan.rations ?? undefined,
  stores: plan.stores,
  supplies: plan.supplies ?? undefined,
  exhaustion: 'none',
  house: {},
  events: [],
  tables: {},
  places: [],
});

/** Nothing if no day is logged. Throws if the log has a mistake of its own. */
export function loadPastDays(logs: LogSources): LoadedVoyage | undefined {
  const parts = partsOf(logs).filter(({ part }) => part.entries.length);
  const entries = parts.flatMap(({ part }) => part.entries);
  const rules = ruleSetOf(parts[0]?.part.rules ?? '');
  if (!rules || entries.every(({ kind }) => kind === 'set-up')) return undefined;
  const plan = entries.reduce<Plan>((earlier, { outcome }) => ({ ...earlier, ...outcome.plan }), INITIAL_STATE.plan);
  const setup = { ...setupOfPlan(plan), ...readDisplay(logs.setupBlock.source, rules), rules: rules.id };
  const loaded = loadVoyage({ ...logs, setup, rules, own: new Set(), linkTargets: new Map() });
  const { voyage } = loaded;
  const game = { ...voyage.game, plannedDays: plan.days ?? 0 };
  return { ...loaded, voyage: { ...voyage, game, pending: undefined, state: voyage.states.at(-1) ?? voyage.state } };
}
