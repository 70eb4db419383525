import type { TrackerController } from '../../../campaign/tracker-controller';
import type { Answer } from '../../../voyage/rolling/answers';
import {
  withAnswer,
  type Draft,
  logDraft,
  newDraft,
  settleQuestions,
  stepBack,
  playDraft,
} from '../../../voyage/engine/draft';
import type { Move, Voyage, WaitingStep } from '../../../voyage/model/voyage';
import { stopsStep } from '../../../voyage/rolling/recording-roller';
import { requestFocus, MAIN_BUTTON } from '../focus';
import { openForm } from '../device-keys';
import { reopenSecrets, skipSecrets } from './secrets';

function showDraft(tracker: TrackerController, voyage: Voyage, draft: Draft, focusOn?: string): void {
  const { records, current } = playDraft(voyage, skipSecrets(tracker, voyage, draft));
  tracker.setDraft(draft);
  requestFocus(tracker, focusOn ?? records[current]?.question.id ?? MAIN_BUTTON);
}

export function beginDraft(tracker: TrackerController, voyage: Voyage, draft: Draft): void {
  tracker.set(openForm, '');
  showDraft(tracker, voyage, draft);
}

/** Plays a move, and opens the step that it left waiting at a choice, if any. */
export async function playMove(tracker: TrackerController, move: Move): Promise<void> {
  let waiting: WaitingStep | undefined;
  const isDone = await tracker.act((voyage) => {
    const change = move(voyage);
    waiting = typeof change === 'string' ? undefined : change.waiting;
    return change;
  });
  const { view } = tracker;
  if (isDone && waiting && view.kind === 'ready')
    beginDraft(tracker, view.voyage, { ...newDraft(view.voyage), ...waiting });
}

export function closeDraft(tracker: TrackerController): void {
  tracker.setDraft(undefined);
  requestFocus(tracker, MAIN_BUTTON);
}

/** A second press of Enter during a save must not log an action twice. */
const trackersSaving = new WeakSet<TrackerController>();

async function saveDraft(tracker: TrackerController, voyage: Voyage, draft: Draft): Promise<void> {
  if (trackersSaving.has(tracker)) return;
  trackersSaving.add(tracker);
  // A quick save goes straight to its result, and only a slow one draws the finished form first.
  const slow = window.setTimeout(() => tracker.draft && showDraft(tracker, voyage, draft));
  const isSaved = await tracker.act(logDraft(draft));
  window.clearTimeout(slow);
  trackersSaving.delete(tracker);
  if (isSaved) closeDraft(tracker);
  else if (tracker.draft) showDraft(tracker, voyage, draft);
}

export function setAnswer(tracker: TrackerController, id: string, part: Answer): void {
  if (tracker.draft) tracker.setDraft(withAnswer(tracker.draft, id, part));
}

/** Takes these questions as they stand, and saves the step if none is left. Focus goes to `next`, or to what waits. */
export function submitAnswers(tracker: TrackerController, voyage: Voyage, ids: readonly string[], next?: string): void {
  if (!tracker.draft) return;
  const draft = settleQuestions(voyage, skipSecrets(tracker, voyage, tracker.draft), ids);
  const { records, current } = playDraft(voyage, skipSecrets(tracker, voyage, draft));
  const refused = records.find(({ question, refusal }) => refusal && ids.includes(question.id));
  if (current === records.length) void saveDraft(tracker, voyage, draft);
  else showDraft(tracker, voyage, draft, refused?.question.id ?? next);
}

/** The questions from the one that waits up to the next choice that the players have yet to make. */
function questionsBeforeChoice(
  tracker: TrackerController,
  voyage: Voyage,
  draft: Draft,
): { ids: string[]; isLast: boolean } {
  const { records, current } = playDraft(voyage, skipSecrets(tracker, voyage, draft));
  const left = records.slice(current);
  const choice = left.findIndex((one) => stopsStep(one) && !draft.answers[one.question.id]);
  return { ids: (choice < 0 ? left : left.slice(0, choice)).map(({ question }) => question.id), isLast: choice < 0 };
}

export function waitsForChoice(tracker: TrackerController, voyage: Voyage): boolean {
  if (!tracker.draft) return false;
  const { ids, isLast } = questionsBeforeChoice(tracker, voyage, tracker.draft);
  return !isLast && !ids.length;
}

export function rollTheRest(tracker: TrackerController, voyage: Voyage): void {
  if (tracker.draft) submitAnswers(tracker, voyage, questionsBeforeChoice(tracker, voyage, tracker.draft).ids);
}

export function goBack(tracker: TrackerController, voyage: Voyage): void {
  const draft = tracker.draft && reopenSecrets(tracker, voyage, tracker.draft);
  if (draft) showDraft(tracker, voyage, stepBack(draft), draft.settled.at(-1));
}
