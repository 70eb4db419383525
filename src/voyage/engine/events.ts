import { dice, parseDice } from '../../dice/expression';
import type { Outcome } from '../model/entry';
import { fold } from '../model/fold';
import type { StepResult } from '../model/game';
import { ARRIVAL_KM } from '../model/route';
import type { Effects, EventTable, GmEvent, ScheduledEvent } from '../model/setup';
import { countsDays, dayOf, hullChange, mealsIn, rationsChange, roundDays, type State } from '../model/state';
import type { Roller } from '../rolling/roller';
import { rollOnTable } from '../rolling/roll-table';
import { formatPercent } from '../../text/format';

/** A happening with every die rolled. */
export type ResolvedEvent = Effects & { readonly text: string };

const D100 = dice(1, 100);

function withDiceRolled(text: string, table: Roller, label: string): string {
  if (!text.includes('`')) return text;
  return text.replace(/`dice: *([^`]+)`/gi, (code, expression: string) => {
    const rolled = parseDice(expression);
    if (typeof rolled === 'string') return code;
    return String(table.roll({ label: `${label}:dice`, title: 'How many', dice: rolled, secret: true }));
  });
}

const titleOf = ({ text, table }: GmEvent): string => text || (table?.name ?? '');

export const rollEvent = (events: EventTable, table: Roller, label: string): ResolvedEvent =>
  resolveEvent(rollOnTable(table, events, { label, secret: true }, titleOf), table, label);

/** Rolls the dice in the GM's text, then on its table, if it has one. */
export function resolveEvent(happening: GmEvent, table: Roller, label: string): ResolvedEvent {
  const text = withDiceRolled(happening.text, table, label);
  const next = happening.table && rollEvent(happening.table, table, label);
  const sum = (key: keyof Effects): number => (happening[key] ?? 0) + (next?.[key] ?? 0);
  return { text: `${text} ${next?.text ?? ''}`.trim(), days: sum('days'), hull: sum('hull'), rations: sum('rations') };
}

const plus = (a: number | undefined, b: number | undefined): number | undefined => (a ?? 0) + (b ?? 0) || undefined;

/** Days lost lengthen a voyage counted in days. Elsewhere they pass at once; a gain can only shorten this step. */
function delayed(outcome: Outcome, after: State, days: number): Outcome {
  if (!countsDays(after)) return { days: roundDays(Math.max(0, (outcome.days ?? 0) + days)) };
  const change = Math.max(-after.daysLeft, days);
  const arrives = after.daysLeft + change === 0;
  const isSailing = after.afloat === 'arrived' || after.afloat === 'under way';
  return {
    daysLeft: plus(outcome.daysLeft, change),
    status: isSailing ? (arrives ? 'arrived' : undefined) : outcome.status,
  };
}

/** The rations that a step called for, and that were not aboard. */
const shortfallOf = ({ outcome: { days = 0, rations = 0 }, spoiled = 0 }: StepResult, before: State): number =>
  mealsIn(before, days) + spoiled + rations;

/** A step with one of the GM's happenings added to it. */
export function addEvent(played: StepResult, before: State, { text, days, hull, rations }: ResolvedEvent): StepResult {
  const after = fold(before, played.kind, played.outcome);
  const timed = { ...played.outcome, ...(days ? delayed(played.outcome, after, days) : {}) };
  const extraDays = (timed.days ?? 0) - (played.outcome.days ?? 0);
  // A day gained gives back its meal only if there was one to eat.
  const unfed = extraDays < 0 ? Math.min(-mealsIn(after, extraDays), shortfallOf(played, before)) : 0;
  // A ship that has just gone down is not mended by what it meets.
  const damage = hullChange(after, after.hull ? (hull ?? 0) : 0);
  return {
    ...played,
    outcome: {
      ...timed,
      hull: plus(timed.hull, damage.hull),
      temporaryHull: plus(timed.temporaryHull, damage.temporaryHull),
      rations: plus(timed.rations, rationsChange(after, extraDays, unfed - (rations ?? 0))),
    },
    spoiled: (played.spoiled ?? 0) - (rations ?? 0),
    event: [played.event, text].filter(Boolean).join('\n\n') || undefined,
  };
}

/** The last day whose events have been tried. It is there only while days gained keep the calendar short of it. */
const TRIED_UNTIL = 'events-until';

const triedUntil = ({ marks }: State): number => Number(marks.get(TRIED_UNTIL)) || 0;

/** Marks `day` if the step ends short of it, and clears the mark once the calendar has caught up. */
function withTriedUntil(played: StepResult, before: State, day: number): StepResult {
  const { days = 0, marks = [] } = played.outcome;
  const mark = day > dayOf(before.elapsed + days) ? day : 0;
  if (mark === triedUntil(before)) return played;
  return { ...played, outcome: { ...played.outcome, marks: [...marks, [TRIED_UNTIL, mark ? String(mark) : '']] } };
}

function isDue({ day, km, leg }: ScheduledEvent, before: State, after: State): boolean {
  if (day !== undefined)
    return Math.max(dayOf(before.elapsed), triedUntil(before)) < day && day <= dayOf(after.elapsed);
  if (km !== undefined)
    return (!before.steps || before.furthest + ARRIVAL_KM < km) && km <= after.furthest + ARRIVAL_KM;
  if (leg !== undefined) return before.leg <= leg && leg < after.leg;
  return true;
}

/** A step with the block's `events` that fall in it. An event for a leg happens as that leg ends. */
export function addDueEvents(
  step: StepResult,
  before: State,
  events: readonly ScheduledEvent[],
  table: Roller,
): StepResult {
  if (!events.length) return step;
  let played = step;
  let lastDay = triedUntil(before);
  // Days can pass in port, but nothing else can happen there.
  const waiting = new Set(step.kind === 'step' ? events : events.filter(({ day }) => day !== undefined));
  // One event's delay can bring on another's day, so look again until nothing more is due.
  for (let days; days !== (played.outcome.days ?? 0);) {
    days = played.outcome.days ?? 0;
    const after = fold(before, step.kind, played.outcome);
    for (const event of waiting) {
      if (!isDue(event, before, after)) continue;
      waiting.delete(event);
      lastDay = Math.max(lastDay, event.day ?? 0);
      const label = `event:${events.indexOf(event) + 1}`;
      const title = `Chance of an event (${formatPercent(event.chance)})`;
      const misses =
        event.chance < 1 &&
        table.roll({ label: `${label}:chance`, title, dice: D100, secret: true }) > Math.round(event.chance * 100);
      if (!misses) played = addEvent(played, before, resolveEvent(event, table, label));
    }
  }
  return lastDay ? withTriedUntil(played, before, lastDay) : played;
}
