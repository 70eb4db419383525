import { outcomeOfEdit } from './block-edit';
import type { Entry, Outcome, Plan } from './entry';
import { fold } from './fold';
import { catchUp, hasDeparted } from './inheritance';
import type { Pair } from '../../text/pairs';
import { planChanges, planOf } from './plan';
import type { RuleSet } from './rule-set';
import type { Game } from './game';
import type { Setup } from './setup';
import { INITIAL_STATE, dayOf, type State } from './state';

/** A voyage at one moment: the block as it reads now, and the log so far. */
export interface Voyage {
  readonly setup: Setup;
  readonly rules: RuleSet;
  readonly game: Game;
  readonly seed: string;
  readonly entries: readonly Entry[];
  /** The state after each entry. */
  readonly states: readonly State[];
  /** How the block differs from the log; the next action logs it. */
  readonly pending?: Entry;
  /** The present, with `pending` counted in. */
  readonly state: State;
  /** What the voyage inherits from the one it comes `after`. It is followed until the first step. */
  readonly carried?: Outcome;
  /** The take that the next step had before it was undone, so that resolving it again gives the same day. */
  readonly take?: number;
}

export interface WaitingStep {
  readonly action?: string;
  readonly take: number;
  /** It would take the place of the last step. */
  readonly replay: boolean;
  /** The ids of the questions before the choice. */
  readonly settled: readonly string[];
}

/** One action's effect on the log: entries taken off its end, then entries added. */
export interface Change {
  readonly drop: number;
  readonly add: readonly Entry[];
  /** Redo can reverse it. */
  readonly isUndo?: true;
  /** The step that comes next stopped at a choice, and is not logged. */
  readonly waiting?: WaitingStep;
}

/** An action. It returns a sentence when it cannot be done. */
export type Move = (voyage: Voyage) => Change | string;

type Basis = Pick<Voyage, 'setup' | 'rules' | 'seed' | 'entries' | 'carried'>;

function pendingOutcome(
  { entries, states, carried }: Pick<Voyage, 'entries' | 'states' | 'carried'>,
  plan?: Partial<Plan>,
): Outcome | undefined {
  const logged = states.at(-1);
  if (!logged) return { ...carried, plan };
  if (!carried || hasDeparted(entries)) return plan && outcomeOfEdit({ entries, states }, plan);
  const changes = catchUp(entries, fold(logged, 'set-up', { plan }), carried);
  return plan ? { ...changes, plan } : changes;
}

/** Opens a voyage. What `earlier` has worked out already is reused, so an action costs the same however long the log. */
export function openVoyage({ setup, rules, seed, entries, carried }: Basis, earlier?: Voyage): Voyage {
  let known = 0;
  while (known < entries.length && earlier?.entries[known] === entries[known]) known++;
  const states = earlier?.states.slice(0, known) ?? [];
  for (const { kind, outcome } of entries.slice(known))
    states.push(fold(states.at(-1) ?? INITIAL_STATE, kind, outcome));

  const logged = states.at(-1) ?? INITIAL_STATE;
  const isAgreed = earlier?.setup === setup && !earlier.pending && earlier.state.plan === logged.plan;
  const plan = isAgreed ? undefined : planChanges(logged.plan, planOf(setup));
  const outcome = pendingOutcome({ entries, states, carried }, plan);
  const pending: Entry | undefined = outcome && {
    n: entries.length + 1,
    kind: 'set-up',
    day: dayOf(logged.elapsed),
    outcome,
    facts: {},
  };
  const game = earlier?.setup === setup ? earlier.game : rules.prepare(setup);
  const state = pending ? fold(logged, 'set-up', pending.outcome) : logged;
  return { setup, rules, game, seed, entries, states, pending, state, carried };
}

export const applyChange = (voyage: Voyage, { drop, add }: Change): Voyage =>
  openVoyage({ ...voyage, entries: [...voyage.entries.slice(0, voyage.entries.length - drop), ...add] }, voyage);

export type NewEntry = Omit<Entry, 'n' | 'sameAction'>;

/** Logs entries as one action, after any change to the block. */
export function logEntries(
  { entries, pending }: Voyage,
  added: readonly NewEntry[],
  renamed?: readonly Pair[],
): Change {
  const opening = pending ? [renamed ? { ...pending, outcome: { ...pending.outcome, renamed } } : pending] : [];
  return {
    drop: 0,
    add: [...opening, ...added].map((entry, i) => ({
      ...entry,
      n: entries.length + i + 1,
      ...(i > 0 && { sameAction: true }),
    })),
  };
}

/** The index of the last entry that is not a note. */
export const lastPlayedIndex = (entries: readonly Entry[]): number =>
  entries.findLastIndex(({ kind }) => kind !== 'note');

/** Puts `played` in place of the entries from index `first` on, except for the notes at their end. */
export function replaceEntries(entries: readonly Entry[], first: number, played: readonly Omit<Entry, 'n'>[]): Change {
  const add = [...played, ...entries.slice(lastPlayedIndex(entries) + 1)].map((entry, i) => ({
    ...entry,
    n: first + i + 1,
    ...(i === 0 && { sameAction: entries[first]?.sameAction }),
  }));
  return { drop: entries.length - first, add };
}

/** Brings back the take before, if the last action replaced a step. */
function restoreTake(entries: readonly Entry[]): Change | undefined {
  const last = lastPlayedIndex(entries);
  const first = entries.findLastIndex(({ sameAction, replaced }, i) => i <= last && (!sameAction || replaced));
  const earlier = [...(entries[first]?.replaced ?? [])];
  const take = earlier.pop();
  if (!take) return undefined;
  const { notesAfter = 0, ...step } = take;
  if (entries.length - 1 - last > notesAfter) return undefined;
  return replaceEntries(entries, first, [{ ...step, replaced: earlier.length ? earlier : undefined }]);
}

export const undo: Move = ({ entries }) => {
  if (!entries.length) return 'There is nothing to undo.';
  const first = entries.findLastIndex((entry) => !entry.sameAction);
  return { ...(restoreTake(entries) ?? { drop: entries.length - Math.max(0, first), add: [] }), isUndo: true };
};
