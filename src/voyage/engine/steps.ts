import type { Answers } from '../rolling/answers';
import { settleDaily } from './daily';
import { COURSE_IN_DOUBT } from '../model/course';
import { type Entry, isOver } from '../model/entry';
import { addDueEvents } from './events';
import { findOwnAction, offeredOwnActions, playOwnAction } from './own-actions';
import { ownActionTitle } from '../model/own-actions';
import type { StepContext } from './tables/running-step';
import { sailingEffects } from './tables/sailing';
import { wordsOf } from './tables/transcript';
import { fold } from '../model/fold';
import { lineOfPairs } from '../../text/pairs';
import { needsAnswer, type QuestionRecord, RecordingRoller, stopsStep } from '../rolling/recording-roller';
import type { Orders, Outlook, StepResult } from '../model/game';
import { LIMITS } from '../model/setup';
import { isProjection, type ShownVoyage } from '../model/shown-voyage';
import { dayOf, type State, STILL_LOST } from '../model/state';
import type { Roller } from '../rolling/roller';
import { stopsSailOn } from '../narration/narrate-entry';
import {
  applyChange,
  lastPlayedIndex,
  logEntries,
  replaceEntries,
  type Move,
  type NewEntry,
  type Voyage,
  type WaitingStep,
} from '../model/voyage';

export interface StepOptions {
  readonly orders?: Orders;
  readonly answers?: Answers;
  readonly take?: number;
  /** A choice for the players leaves the step unlogged and waiting, instead of going to Auto. */
  readonly stopsAtChoice?: boolean;
}

/** The step halted, unless it has ended the voyage. */
function withHalt(step: StepResult, before: State): StepResult {
  const { status } = fold(before, step.kind, step.outcome);
  if (isOver(status)) return step;
  const { marks } = step.outcome;
  return {
    ...step,
    outcome: {
      ...step.outcome,
      status: 'halted',
      marks: status === 'lost' ? [...(marks ?? []), [STILL_LOST, 'yes']] : marks,
    },
  };
}

function finishStep(played: StepResult, context: StepContext): StepResult {
  const { before, setup, roller } = context;
  const step = addDueEvents(settleDaily(played, before, setup, roller), context);
  return step.halts ? withHalt(step, before) : step;
}

/** One step by the rules, with the GM's own events. Play and the forecast differ only in their roller. */
export function playStep({ game, setup }: Voyage, state: State, roller: Roller, orders: Orders): StepResult {
  const context = { setup, before: state, roller };
  const action = findOwnAction(setup, orders.action);
  return finishStep(action ? playOwnAction(action, context) : game.play(state, roller, orders), context);
}

export const canSail = ({ status }: State): boolean => status !== 'halted' && !isOver(status);

const outlooks = new WeakMap<Voyage, Outlook>();

/** Worked out once: every button asks for it, and exact odds are slow for a large crew. */
export function outlookOf(voyage: ShownVoyage): Outlook {
  if (isProjection(voyage)) return voyage.outlook();
  const known = outlooks.get(voyage);
  if (known) return known;
  const byRules = voyage.game.outlook(voyage.state);
  const outlook = {
    ...byRules,
    effects: [...byRules.effects, ...(canSail(voyage.state) ? sailingEffects(voyage.state) : [])],
    actions: [...byRules.actions, ...(canSail(voyage.state) ? offeredOwnActions(voyage) : [])],
  };
  outlooks.set(voyage, outlook);
  return outlook;
}

export const actionTitle = ({ rules }: Voyage, action: string | undefined): string | undefined =>
  ownActionTitle(action) ?? rules.actions.find(({ id }) => id === action)?.title;

/** Why the step or action cannot be played now, if it cannot. */
export function refusalOf(voyage: Voyage, { action }: Orders = {}): string | undefined {
  const { state, rules } = voyage;
  if (action !== undefined) {
    if (outlookOf(voyage).actions.includes(action)) return undefined;
    const title = actionTitle(voyage, action);
    return title ? `"${title}" cannot be done now.` : `The ${rules.name} rules have no action "${action}".`;
  }
  if (canSail(state)) return state.course?.isInDoubt ? COURSE_IN_DOUBT : undefined;
  if (state.status === 'halted') return 'The voyage is halted. Carry on or end it first.';
  return `The voyage is over: the ship ${state.status === 'arrived' ? 'has arrived' : 'is wrecked'}.`;
}

export function recordStep(
  voyage: Voyage,
  state: State,
  { orders = {}, answers, take = (state === voyage.state && voyage.take) || 0 }: StepOptions,
): { entry: NewEntry; after: State; records: readonly QuestionRecord[] } {
  // Actions between steps share a step number, so each gets dice of its own; the step's own dice ignore them.
  const seed = orders.action === undefined ? voyage.seed : `${voyage.seed}\n${state.actions}`;
  const roller = new RecordingRoller({ seed, step: state.steps + 1, take }, answers);
  const { kind, outcome, facts, report } = playStep(voyage, state, roller, orders);
  const after = fold(state, kind, outcome);
  const entry: NewEntry = {
    kind,
    day: dayOf(after.elapsed),
    action: orders.action,
    take: take || undefined,
    outcome,
    facts: facts(),
    rolls: lineOfPairs(roller.rolls),
    chose: lineOfPairs(roller.chose),
    ...wordsOf(report),
  };
  return { entry, after, records: roller.records };
}

const NOTHING_WAITING: StepResult = { kind: 'action', outcome: { eventsTried: true }, facts: () => ({}) };

/** Events that the GM's word passes over wait for the next step. After a word that arrives there is none: this plays them. */
export function recordSkippedEvents({ game, setup, seed }: Voyage, state: State): NewEntry | undefined {
  const roller = new RecordingRoller({ seed, step: state.steps + 1, take: 0 });
  const byRules = game.addSkipped?.(NOTHING_WAITING, state, roller) ?? NOTHING_WAITING;
  const played = finishStep(byRules, { setup, before: state, roller });
  if (played === NOTHING_WAITING && !roller.rolls.length) return undefined;
  const { outcome, report } = played;
  const day = dayOf(state.elapsed + (outcome.days ?? 0));
  return { kind: 'gm', day, outcome, facts: {}, rolls: lineOfPairs(roller.rolls), ...wordsOf(report) };
}

function findWaiting({ action, take = 0 }: NewEntry, records: readonly QuestionRecord[]): WaitingStep | undefined {
  const index = records.findIndex(stopsStep);
  return index < 0
    ? undefined
    : {
        action,
        take,
        replay: false,
        settled: records
          .slice(0, index)
          .filter(needsAnswer)
          .map(({ question }) => question.id),
      };
}

/** Resolves the next step, or one of the rule set's actions. */
export const resolve =
  (options: StepOptions = {}): Move =>
  (voyage) => {
    const refusal = refusalOf(voyage, options.orders);
    if (refusal) return refusal;
    const { entry, records } = recordStep(voyage, voyage.state, options);
    const waiting = options.stopsAtChoice && findWaiting(entry, records);
    if (waiting) return { drop: 0, add: [], waiting };
    const refused = records.find((one) => one.refusal);
    return refused ? `${refused.question.label}: ${refused.refusal}` : logEntries(voyage, [entry]);
  };

/** A ship that cannot make headway would otherwise fill the note. */
const MOST_STEPS_AT_ONCE = LIMITS.entries / 20;

/** Resolves steps until one needs the GM. */
export const sailOn: Move = (voyage) => {
  const refusal = refusalOf(voyage);
  if (refusal) return refusal;
  const entries: NewEntry[] = [];
  for (let before = voyage.state; entries.length < MOST_STEPS_AT_ONCE;) {
    const { entry, after, records } = recordStep(voyage, before, {});
    const waiting = findWaiting(entry, records);
    if (waiting) return { ...(entries.length ? logEntries(voyage, entries) : { drop: 0, add: [] }), waiting };
    entries.push(entry);
    const context = { entry: { ...entry, n: 0 }, before, after, scale: voyage.setup.scale };
    if (!canSail(after) || stopsSailOn(voyage.rules, context)) break;
    before = after;
  }
  return logEntries(voyage, entries);
};

/** The last step, if nothing but notes has been logged since. */
export function replayableStep({ entries }: Voyage): Entry | undefined {
  const last = entries[lastPlayedIndex(entries)];
  return last?.kind === 'step' ? last : undefined;
}

export const canReplay = (voyage: Voyage): boolean => replayableStep(voyage) !== undefined;

export const withoutLastStep = (voyage: Voyage): Voyage =>
  applyChange(voyage, { drop: voyage.entries.length - lastPlayedIndex(voyage.entries), add: [] });

const sortKeys = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;

/** The same for a step that was just played as for that step read back from the log. */
const contentOf = (entry: NewEntry): string =>
  JSON.stringify({ ...entry, n: 0, sameAction: true, replaced: [] }, sortKeys);

/** Puts what `move` plays in place of the last step, and keeps that step for Undo. */
export const replaceLastStep =
  (move: Move): Move =>
  (voyage) => {
    const { entries, rules } = voyage;
    const last = replayableStep(voyage);
    if (!last) return `The last entry is not a ${rules.step}. Undo back to one first.`;
    const change = move(withoutLastStep(voyage));
    if (typeof change === 'string') return change;
    if (change.waiting) return { ...change, waiting: { ...change.waiting, replay: true } };
    const index = lastPlayedIndex(entries);
    if (change.add.every((entry) => contentOf(entry) === contentOf(last)))
      return replaceEntries(entries, index, [last]);
    const { n: _n, sameAction: _sameAction, replaced: earlier = [], ...take } = last;
    if (earlier.length >= LIMITS.takes)
      return `This ${rules.step} already has ${LIMITS.takes} earlier takes, which is all that the log keeps. Undo one first.`;
    const notesAfter = entries.length - 1 - index || undefined;
    const replaced = [...earlier, { ...take, notesAfter }];
    return replaceEntries(
      entries,
      index,
      change.add.map((entry, i) => (i ? entry : { ...entry, replaced })),
    );
  };

export const rollAfresh: Move = (voyage) => {
  const last = replayableStep(voyage);
  return replaceLastStep(
    resolve({ orders: { action: last?.action }, take: (last?.take ?? 0) + 1, stopsAtChoice: true }),
  )(voyage);
};
