import type { TrackerController } from '../../../campaign/tracker-controller';
import type { Answer } from '../../../voyage/rolling/answers';
import { withAnswer, type Draft, logDraft, settleQuestions, stepBack, playDraft } from '../../../voyage/engine/draft';
import type { Voyage } from '../../../voyage/model/voyage';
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

export function rollTheRest(tracker: TrackerController, voyage: Voyage): void {
  if (!tracker.draft) return;
  const ids = playDraft(voyage, tracker.draft).records.map(({ question }) => question.id);
  submitAnswers(tracker, voyage, ids);
}

export function goBack(tracker: TrackerController, voyage: Voyage): void {
  const draft = tracker.draft && reopenSecrets(tracker, voyage, tracker.draft);
  if (draft) showDraft(tracker, voyage, stepBack(draft), draft.settled.at(-1));
}
