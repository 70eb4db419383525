// The rows of the GM's `actions` table: which are offered now, and playing one.
import type { StepResult } from '../model/game';
import { ownActionId } from '../model/own-actions';
import type { Setup } from '../model/setup';
import { dayOf } from '../model/state';
import type { GmEvent } from '../model/tables';
import type { Voyage } from '../model/voyage';
import { RecordingRoller } from '../rolling/recording-roller';
import { ConditionWalk } from './tables/conditions';
import { playEvent } from './tables/play';
import { createScope, RunningStep, type StepContext } from './tables/running-step';

const NOTHING_DONE: StepResult = { kind: 'action', outcome: {}, facts: () => ({}) };

export const findOwnAction = ({ actions }: Setup, id: string | undefined): GmEvent | undefined =>
  id === undefined ? undefined : actions?.rows.find(({ title }) => ownActionId(title) === id);

export const playOwnAction = (action: GmEvent, context: StepContext): StepResult =>
  playEvent(NOTHING_DONE, action, context);

/** The ids of the rows that hold. A chance comes out the same until the next step, so that no button flickers. */
export function offeredOwnActions({ setup, seed, state, states }: Voyage): string[] {
  if (!setup.actions) return [];
  const roller = new RecordingRoller({ seed: `${seed}\noffered`, step: state.steps + 1, take: 0 });
  // As a step, so that `new leg` holds until the leg's first sailing.
  const run = new RunningStep({ ...NOTHING_DONE, kind: 'step' }, { setup, before: state, roller });
  const walk = new ConditionWalk(run, createScope());
  const today = dayOf(state.elapsed);
  const dayBefore = dayOf(states.findLast(({ elapsed }) => dayOf(elapsed) < today)?.elapsed ?? 0);
  return setup.actions.rows.flatMap((row) => (walk.holds(row, dayBefore) ? ownActionId(row.title) : []));
}
