import { type Answer, parseRollRecord, questionId } from '../rolling/answers';
import type { Entry } from '../model/entry';
import { type Pair, parsePairs } from '../../text/pairs';
import { needsAnswer, type QuestionRecord } from '../rolling/recording-roller';
import {
  canReplay,
  recordStep,
  refusalOf,
  replaceLastStep,
  replayableStep,
  resolve,
  type StepOptions,
  withoutLastStep,
} from './steps';
import { applyChange, type Change, type Move, type Voyage } from '../model/voyage';

/** A half-played step, as plain data that can be stored. Playing it again from these gives the same questions. */
export interface Draft {
  /** The count of steps in the log when it began. It lapses when that changes. */
  readonly steps: number;
  /** It takes the place of the last step. */
  readonly replay: boolean;
  readonly action?: string;
  readonly take: number;
  /** By question id. */
  readonly answers: Readonly<Partial<Record<string, Answer>>>;
  /** The ids of the questions that are settled, in order. Back takes the last one off. */
  readonly settled: readonly string[];
}

export const newDraft = ({ state, take = 0 }: Voyage, action?: string): Draft => ({
  steps: state.steps,
  replay: false,
  action,
  take,
  answers: {},
  settled: [],
});

/** The answers that an entry was played with. Seeded faces need none: the same take gives them again. */
function answersOf({ rolls = '', chose = '' }: Entry): Draft['answers'] {
  const counts = new Map<string, number>();
  const rolled = (parsePairs(rolls) ?? []).map(([label, text]): [string, Answer] => {
    const nth = (counts.get(label) ?? 0) + 1;
    counts.set(label, nth);
    const { faces, total, edge, extra, typed } = parseRollRecord(text);
    const answer: Answer =
      total === undefined ? { text: faces.join(' '), as: 'die' } : { text: String(total), as: 'total' };
    return [questionId('roll', label, nth), { ...(typed ? answer : {}), edge, extra: extra?.toString() }];
  });
  const chosen = (parsePairs(chose) ?? []).map(([key, ids]): [string, Answer] => {
    const [, nth = '1', label = key] = /^(\d+):(.*)$/s.exec(key) ?? [];
    return [questionId('choice', label, Number(nth)), { picked: (parsePairs(ids) ?? []).map(([id]) => id) }];
  });
  return Object.fromEntries([...rolled, ...chosen]);
}

/** The last step opened again, with the same dice and choices. */
export function replayDraft(voyage: Voyage): Draft | undefined {
  const last = replayableStep(voyage);
  if (!last) return undefined;
  return { ...newDraft(voyage, last.action), replay: true, take: last.take ?? 0, answers: answersOf(last) };
}

export const isDraftCurrent = (voyage: Voyage, { steps, replay, action }: Draft): boolean =>
  steps === voyage.state.steps && (replay ? canReplay(voyage) : !refusalOf(voyage, { action }));

/** Whether a change plays or takes back a step or an action, which leaves no use for a draft. */
export const supersedesDraft = ({ drop, add }: Change): boolean =>
  drop > 0 || add.some(({ kind }) => kind === 'step' || kind === 'action');

/** Refuses a move that would make the draft lapse in passing, and lose what has been typed into it. */
export const guardDraft =
  (draft: Draft | undefined, move: Move): Move =>
  (voyage) => {
    const change = move(voyage);
    if (!draft || typeof change === 'string' || supersedesDraft(change)) return change;
    if (isDraftCurrent(applyChange(voyage, change), draft)) return change;
    return `That would end the ${draft.replay ? 'replay' : `half-played ${voyage.rules.step}`}. Finish or cancel it first.`;
  };

const optionsOf = ({ action, take, answers }: Draft): StepOptions => ({
  orders: { action },
  take,
  answers: ({ id }) => answers[id],
});

export interface DraftProgress {
  /** Every question of the step as it would go from here. What lies past the current form must not be shown. */
  readonly records: readonly QuestionRecord[];
  /** The index of the first question that waits for an answer; the length of `records` when none does. */
  readonly current: number;
}

const cache = new WeakMap<Draft['answers'], { readonly voyage: Voyage; readonly records: readonly QuestionRecord[] }>();

/** Settling a question changes no answer, so the step is played once for each set of answers. */
function recordsOf(voyage: Voyage, draft: Draft): readonly QuestionRecord[] {
  const known = cache.get(draft.answers);
  if (known?.voyage === voyage) return known.records;
  const from = draft.replay ? withoutLastStep(voyage) : voyage;
  const { records } = recordStep(from, from.state, optionsOf(draft));
  cache.set(draft.answers, { voyage, records });
  return records;
}

export function playDraft(voyage: Voyage, draft: Draft): DraftProgress {
  const records = recordsOf(voyage, draft);
  const settled = new Set(draft.settled);
  const waiting = records.findIndex((one) => one.refusal ?? (needsAnswer(one) && !settled.has(one.question.id)));
  return { records, current: waiting < 0 ? records.length : waiting };
}

/** Changes part of an answer. The question waits again, so that a half-typed number is never taken. */
export const withAnswer = (draft: Draft, id: string, part: Answer): Draft => ({
  ...draft,
  answers: { ...draft.answers, [id]: { ...draft.answers[id], ...part } },
  settled: draft.settled.filter((other) => other !== id),
});

/** Settles these questions in the order asked, up to and with the first whose answer is refused. */
export function settleQuestions(voyage: Voyage, draft: Draft, ids: readonly string[]): Draft {
  const settled = new Set(draft.settled);
  const wanted = new Set(ids);
  for (const one of playDraft(voyage, draft).records) {
    if (!wanted.has(one.question.id)) continue;
    if (needsAnswer(one)) settled.add(one.question.id);
    if (one.refusal) break;
  }
  return { ...draft, settled: [...settled] };
}

/** Keeps what was typed for these people under their new names. */
export function renameInDraft(draft: Draft, renamed: readonly Pair[]): Draft {
  const names = new Map(renamed);
  const nameNow = (name: string): string => names.get(name) ?? name;
  const idNow = (id: string): string => id.replace(/:(.*)/, (_, name: string) => `:${nameNow(name)}`);
  const answers = Object.entries(draft.answers).map(([id, answer]): [string, Answer] => [
    idNow(id),
    { ...answer, picked: answer?.picked?.map(nameNow) },
  ]);
  return { ...draft, answers: Object.fromEntries(answers), settled: draft.settled.map(idNow) };
}

/** Opens the question settled last. Its answer stays. */
export const stepBack = (draft: Draft): Draft => ({ ...draft, settled: draft.settled.slice(0, -1) });

/** Logs the draft. Whatever it has not answered goes to the seed and Auto. */
export const logDraft =
  (draft: Draft): Move =>
  (voyage) => {
    if (!isDraftCurrent(voyage, draft)) return `The voyage has moved on since this ${voyage.rules.step} was begun.`;
    const move = resolve(optionsOf(draft));
    return (draft.replay ? replaceLastStep(move) : move)(voyage);
  };
