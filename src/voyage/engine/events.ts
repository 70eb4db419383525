import { dice, parseDice } from '../../dice/expression';
import type { Outcome } from '../model/entry';
import { eventsTriedBy, fold } from '../model/fold';
import type { StepResult } from '../model/game';
import { ARRIVAL_KM } from '../model/route';
import type { Effects, EventTable, GmEvent, ScheduledEvent } from '../model/setup';
import { countsDays, dayOf, hullChange, mealsIn, rationsChange, roundDays, type State } from '../model/state';
import type { Roller } from '../rolling/roller';
import { rollOnTable } from '../rolling/roll-table';
import { formatPercent } from '../../text/format';

/** An event with every die rolled. */
export type ResolvedEvent = Effects & { readonly text: string };

const D100 = dice(1, 100);

function rollInlineDice(text: string, roller: Roller, label: string): string {
  if (!text.includes('`')) return text;
  return text.replace(/`dice: *([^`]+)`/gi, (code, expression: string) => {
    const rolled = parseDice(expression);
    if (typeof rolled === 'string') return code;
    return String(roller.roll({ label: `${label}:dice`, title: 'How many', dice: rolled, secret: true }));
  });
}

const titleOf = ({ text, table }: GmEvent): string => text || (table?.name ?? '');

export const rollEvent = (events: EventTable, roller: Roller, label: string): ResolvedEvent =>
  resolveEvent(rollOnTable(roller, events, { label, secret: true }, titleOf), roller, label);

/** Rolls the dice in the GM's text, then on its table, if it has one. */
export function resolveEvent(event: GmEvent, roller: Roller, label: string): ResolvedEvent {
  const text = rollInlineDice(event.text, roller, label);
  const next = event.table && rollEvent(event.table, roller, label);
  const sum = (key: keyof Effects): number => (event[key] ?? 0) + (next?.[key] ?? 0);
  return { text: `${text} ${next?.text ?? ''}`.trim(), days: sum('days'), hull: sum('hull'), rations: sum('rations') };
}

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
const shortfallOf = ({ outcome: { days = 0, rations = 0 }, spoiled = 0 }: StepResult, before: State): number =>
  mealsIn(before, days) + spoiled + rations;

/** A step with one of the GM's events added to it. */
export function addEvent(step: StepResult, before: State, { text, days, hull, rations }: ResolvedEvent): StepResult {
  const after = fold(before, step.kind, step.outcome);
  const outcome = { ...step.outcome, ...(days ? withDelay(step.outcome, before, after, days) : {}) };
  const extraDays = (outcome.days ?? 0) - (step.outcome.days ?? 0);
  // A day gained gives back its meal only if there was one to eat.
  const unfed = extraDays < 0 ? Math.min(-mealsIn(after, extraDays), shortfallOf(step, before)) : 0;
  // A ship that has just gone down is not mended by what it meets.
  const damage = hullChange(after, after.hull ? (hull ?? 0) : 0);
  return {
    ...step,
    outcome: {
      ...outcome,
      hull: plus(outcome.hull, damage.hull),
      temporaryHull: plus(outcome.temporaryHull, damage.temporaryHull),
      rations: plus(outcome.rations, rationsChange(after, extraDays, unfed - (rations ?? 0))),
    },
    spoiled: (step.spoiled ?? 0) - (rations ?? 0),
    event: [step.event, text].filter(Boolean).join('\n\n') || undefined,
  };
}

/** The last day whose events have been tried. It is there only while days gained keep the calendar short of it. */
const TRIED_UNTIL = 'events-until';

const triedUntil = ({ marks }: State): number => Number(marks.get(TRIED_UNTIL)) || 0;

/** Marks `day` if the step ends short of it, and clears the mark once the calendar has caught up. */
function withTriedUntil(step: StepResult, before: State, day: number): StepResult {
  const { days = 0, marks = [] } = step.outcome;
  const mark = day > dayOf(before.elapsed + days) ? day : 0;
  if (mark === triedUntil(before)) return step;
  return { ...step, outcome: { ...step.outcome, marks: [...marks, [TRIED_UNTIL, mark ? String(mark) : '']] } };
}

function isDue({ day, km, leg }: ScheduledEvent, before: State, after: State): boolean {
  if (day !== undefined) return Math.max(before.latestDay, triedUntil(before)) < day && day <= after.latestDay;
  if (km !== undefined) return before.furthest + ARRIVAL_KM < km && km <= after.furthest + ARRIVAL_KM;
  if (leg !== undefined) return before.legsEnded <= leg && leg < after.legsEnded;
  return after.steps > before.steps;
}

/** A step with the block's `events` that fall in it, or that the GM's word passed over. An event for a leg happens as that leg ends. */
export function addDueEvents(
  base: StepResult,
  before: State,
  events: readonly ScheduledEvent[],
  roller: Roller,
): StepResult {
  const tried = eventsTriedBy(base.kind, base.outcome);
  if (!events.length || !tried) return base;
  let step = base;
  let lastDay = triedUntil(before);
  const waiting = new Set(tried === 'all' ? events : events.filter(({ day }) => day !== undefined));
  // One event's delay can bring on another's day, so look again until nothing more is due.
  for (let days; days !== (step.outcome.days ?? 0);) {
    days = step.outcome.days ?? 0;
    const after = fold(before, base.kind, step.outcome);
    for (const event of waiting) {
      if (!isDue(event, before, after)) continue;
      waiting.delete(event);
      lastDay = Math.max(lastDay, event.day ?? 0);
      const label = `event:${events.indexOf(event) + 1}`;
      const title = `Chance of an event (${formatPercent(event.chance)})`;
      const misses =
        event.chance < 1 &&
        roller.roll({ label: `${label}:chance`, title, dice: D100, secret: true }) > Math.round(event.chance * 100);
      if (!misses) step = addEvent(step, before, resolveEvent(event, roller, label));
    }
  }
  return lastDay ? withTriedUntil(step, before, lastDay) : step;
}
