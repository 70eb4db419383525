// Days lost or gained in the middle of a step.
import type { Outcome } from '../../model/entry';
import { extend } from '../../model/extend';
import type { StepResult } from '../../model/game';
import { countsDays, mealsIn, rationsChange, roundDays, type State } from '../../model/state';
import { MAX_DELAY } from '../../model/tables';

const plus = (a: number | undefined, b: number | undefined): number | undefined => (a ?? 0) + (b ?? 0) || undefined;

/** Days lost lengthen a voyage counted in days. Elsewhere they pass at once; a gain can only shorten this step. */
function withDelay(outcome: Outcome, before: State, after: State, days: number): Outcome {
  if (!countsDays(after)) return { days: roundDays(Math.max(0, (outcome.days ?? 0) + days)) };
  const change = Math.max(-after.daysLeft, days);
  const arrives = after.daysLeft + change === 0;
  const isSailing = after.afloat === 'arrived' || after.afloat === 'under way';
  const status = arrives ? 'arrived' : 'under way';
  return {
    daysLeft: plus(outcome.daysLeft, change),
    status: isSailing ? (arrives || before.afloat === 'arrived' ? status : undefined) : outcome.status,
  };
}

/** The rations that a step called for, and that were not aboard. */
export const shortfallOf = ({ outcome: { days = 0, rations = 0 }, spoiled = 0 }: StepResult, before: State): number =>
  mealsIn(before, days) + spoiled + rations;

/** A step that has led from `before` to `after`, with these days and their rations added. */
export function addDelay(step: StepResult, before: State, after: State, days: number): StepResult {
  const { delay: earlier = 0 } = step;
  const delay = Math.max(-MAX_DELAY, Math.min(MAX_DELAY, earlier + days));
  if (delay === earlier) return step;
  const outcome = extend(step.outcome, withDelay(step.outcome, before, after, delay - earlier));
  const extraDays = (outcome.days ?? 0) - (step.outcome.days ?? 0);
  // A day gained gives back its meal only if there was one to eat.
  const unfed = extraDays < 0 ? Math.min(-mealsIn(after, extraDays), shortfallOf(step, before)) : 0;
  const rations = plus(outcome.rations, rationsChange(after, extraDays, unfed));
  return extend(step, { delay, outcome: extend(outcome, { rations }) });
}
