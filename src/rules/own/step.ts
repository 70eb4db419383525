// A day under a rule note: its Each day table, the sailing, and the meal. `daily` and `events` follow, as under any rules.
import { endDay, intendedPoint } from '../../voyage/engine/landfall';
import { shortfallOf } from '../../voyage/engine/tables/delay';
import { playEvent } from '../../voyage/engine/tables/play';
import type { StepContext } from '../../voyage/engine/tables/running-step';
import { joinMarks, nextSailing, speedFactorOf } from '../../voyage/engine/tables/sailing';
import type { Outcome } from '../../voyage/model/entry';
import { extend } from '../../voyage/model/extend';
import { fold } from '../../voyage/model/fold';
import type { StepResult } from '../../voyage/model/game';
import { turnCourse } from '../../voyage/model/route';
import { countsDays, type State } from '../../voyage/model/state';

/** In km. */
interface Config {
  readonly pace: number;
  readonly landfall: number;
}

type Progress = Pick<StepResult, 'outcome' | 'facts'>;

/** The date has moved on, so that a row for `day 3` holds on that day. */
const DAWN: StepResult = { kind: 'step', outcome: { days: 1 }, isDayAhead: true, facts: () => ({}) };

const WRECKED: Progress = { outcome: { status: undefined }, facts: DAWN.facts };

function countOffDay({ daysLeft: planned }: State, { daysLeft: delay = 0 }: Outcome): Progress {
  const left = Math.max(0, planned + delay - 1);
  return {
    outcome: { status: left ? undefined : 'arrived', daysLeft: left - planned || undefined },
    facts: DAWN.facts,
  };
}

function sail({ pace, landfall }: Config, { setup: { route }, before }: StepContext, { marks }: Outcome): Progress {
  const sailing = nextSailing(marks ? fold(before, 'gm', { marks }) : before);
  const km = pace * speedFactorOf(sailing.changes);
  const turn = km ? sailing.turn : 0;
  const { position: intended, leg, sailed } = intendedPoint(route, before, km);
  const position = turn ? turnCourse(before.position, intended, turn) : intended;
  const outcome: Outcome = endDay(route, before, { position, leg }, turn ? landfall : 0);
  return {
    outcome: sailing.marks ? extend(outcome, { marks: joinMarks(before, marks, sailing.marks) }) : outcome,
    facts: () => ({
      sailed: Math.round(sailed),
      ...(turn && { drift: Math.abs(turn), side: turn < 0 ? 'port' : 'starboard' }),
    }),
  };
}

/** The change to the rations once today's meal is eaten, unless a day gained has saved it. */
function eatMeal(step: StepResult, before: State): number | undefined {
  if (before.rations === null) return undefined;
  const { rations = 0 } = step.outcome;
  return rations - Math.max(0, Math.min(1, shortfallOf(step, before), before.rations + rations)) || undefined;
}

export function playDay(config: Config, context: StepContext): StepResult {
  const { setup, before } = context;
  if (!setup.ruleNote) throw new RangeError('A day cannot be played without its rule note.');
  const step = playEvent(DAWN, setup.ruleNote.eachDay, context, { isDaily: true });
  const { outcome, facts } =
    before.hull + (step.outcome.hull ?? 0) === 0
      ? WRECKED
      : countsDays(before)
        ? countOffDay(before, step.outcome)
        : sail(config, context, step.outcome);
  return extend(step, {
    outcome: Object.assign({}, step.outcome, outcome, { rations: eatMeal(step, before) }),
    isDayAhead: false,
    facts,
  });
}
