// The block's `events`: which are due in a step, and that each happens once.
import { dice } from '../../dice/expression';
import { formatPercent } from '../../text/format';
import { isKmOnCourse, isOnCourse } from '../model/course';
import { eventsTriedBy, fold } from '../model/fold';
import type { StepResult } from '../model/game';
import { ARRIVAL_KM } from '../model/route';
import type { ScheduledEvent } from '../model/setup';
import { dayOf, lastDayTried, type State, TRIED_UNTIL, triedUntil } from '../model/state';
import type { Roller } from '../rolling/roller';
import { playEvent } from './tables/play';
import type { StepContext } from './tables/running-step';

const D100 = dice(1, 100);

/** Marks `day` if the step ends short of it, and clears the mark once the calendar has caught up. */
function withTriedUntil(step: StepResult, before: State, day: number): StepResult {
  const { days = 0, marks = [] } = step.outcome;
  const mark = day > dayOf(before.elapsed + days) ? day : 0;
  if (mark === triedUntil(before)) return step;
  return { ...step, outcome: { ...step.outcome, marks: [...marks, [TRIED_UNTIL, mark ? String(mark) : '']] } };
}

function isDue({ day, km, leg }: ScheduledEvent, before: State, after: State): boolean {
  if (day !== undefined) return lastDayTried(before) < day && day <= after.latestDay;
  if (km !== undefined)
    return before.furthest + ARRIVAL_KM < km && km <= after.furthest + ARRIVAL_KM && isKmOnCourse(after, km);
  if (leg !== undefined) return before.legsEnded <= leg && leg < after.legsEnded && isOnCourse(after, leg);
  return after.steps > before.steps;
}

function misses({ chance }: ScheduledEvent, label: string, roller: Roller): boolean {
  const title = roller.isSilent ? '' : `Chance of an event (${formatPercent(chance)})`;
  return roller.roll({ label: `${label}:chance`, title, dice: D100, secret: true }) > Math.round(chance * 100);
}

/** A step with the block's `events` that fall in it, or that the GM's word passed over. An event for a leg happens as that leg ends. */
export function addDueEvents(base: StepResult, context: StepContext): StepResult {
  const { before, roller } = context;
  const { events } = context.setup;
  const tried = eventsTriedBy(base.kind, base.outcome);
  if (!tried || !(events.length || base.dayTried || triedUntil(before))) return base;
  let step = base;
  let lastDay = triedUntil(before);
  const waiting = new Set(
    tried === 'all' ? events : events.filter((event) => event.day !== undefined || event.isWhenTable),
  );
  const whenTables = new Map<ScheduledEvent, number>();
  const dayNow = (): number => dayOf(before.elapsed + (step.outcome.days ?? 0));
  // One event's delay can bring on another's day, so look again until nothing more is due.
  for (let days; days !== (step.outcome.days ?? 0);) {
    days = step.outcome.days ?? 0;
    const { outcome } = step;
    let after: State | undefined;
    for (const event of waiting) {
      if (!event.isWhenTable && !isDue(event, before, (after ??= fold(before, base.kind, outcome)))) continue;
      waiting.delete(event);
      lastDay = Math.max(lastDay, event.day ?? 0);
      const label = `event:${events.indexOf(event) + 1}`;
      if (event.chance < 1 && misses(event, label, roller)) continue;
      step = playEvent(step, event, context, { label, isBetweenSteps: event.isWhenTable && base.kind !== 'step' });
      if (event.isWhenTable) whenTables.set(event, dayNow());
    }
    for (const [event, played] of whenTables) {
      if (played >= dayNow()) continue;
      step = playEvent(step, event, context, { playedUntil: Math.max(played, lastDayTried(before)) });
      whenTables.set(event, Math.max(played, dayNow()));
    }
  }
  lastDay = Math.max(lastDay, step.dayTried ?? 0);
  return lastDay ? withTriedUntil(step, before, lastDay) : step;
}
