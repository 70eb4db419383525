import type { TrackerController } from '../../../campaign/tracker-controller';
import type { Answer } from '../../../voyage/rolling/answers';
import { withAnswer, type Draft, logDraft, settleQuestions, stepBack, playDraft } from '../../../voyage/engine/draft';
import type { Voyage } from '../../../voyage/model/voyage';
import { aimFocus, HOME } from '../focus';
import { openForm } from '../device-keys';
import { beforeSecrets, pastSecrets } from './secrets';

function show(tracker: TrackerController, voyage: Voyage, draft: Draft, focusOn?: string): void {
  const { records, current } = playDraft(voyage, pastSecrets(tracker, voyage, draft));
  tracker.setDraft(draft);
  aimFocus(tracker, focusOn ?? records[current]?.question.id ?? HOME);
}

export function begin(tracker: TrackerController, voyage: Voyage, draft: Draft): void {
  tracker.set(openForm, '');
  show(tracker, voyage, draft);
}

export function cancel(tracker: TrackerController): void {
  tracker.setDraft(undefined);
  aimFocus(tracker, HOME);
}

/** A second press of Enter during a save must not log an action twice. */
const saving = new WeakSet<TrackerController>();

async function save(tracker: TrackerController, voyage: Voyage, draft: Draft): Promise<void> {
  if (saving.has(tracker)) return;
  saving.add(tracker);
  // A quick save goes straight to its result, and only a slow one draws the finished form first.
  const slow = window.setTimeout(() => tracker.draft && show(tracker, voyage, draft));
  const isSaved = await tracker.act(logDraft(draft));
  window.clearTimeout(slow);
  saving.delete(tracker);
  if (isSaved) cancel(tracker);
  else if (tracker.draft) show(tracker, voyage, draft);
}

export function answer(tracker: TrackerController, id: string, part: Answer): void {
  if (tracker.draft) tracker.setDraft(withAnswer(tracker.draft, id, part));
}

/** Takes these questions as they stand, and saves the step if none is left. Focus goes to `next`, or to what waits. */
export function settle(tracker: TrackerController, voyage: Voyage, ids: readonly string[], next?: string): void {
  if (!tracker.draft) return;
  const draft = settleQuestions(voyage, pastSecrets(tracker, voyage, tracker.draft), ids);
  const { records, current } = playDraft(voyage, pastSecrets(tracker, voyage, draft));
  const refused = records.find(({ question, refusal }) => refusal && ids.includes(question.id));
  if (current === records.length) void save(tracker, voyage, draft);
  else show(tracker, voyage, draft, refused?.question.id ?? next);
}

export function rollTheRest(tracker: TrackerController, voyage: Voyage): void {
  if (!tracker.draft) return;
  const ids = playDraft(voyage, tracker.draft).records.map(({ question }) => question.id);
  settle(tracker, voyage, ids);
}

export function back(tracker: TrackerController, voyage: Voyage): void {
  const draft = tracker.draft && beforeSecrets(tracker, voyage, tracker.draft);
  if (draft) show(tracker, voyage, stepBack(draft), draft.settled.at(-1));
}
