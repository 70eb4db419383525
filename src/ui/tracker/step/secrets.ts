import type { TrackerController } from '../../../campaign/tracker-controller';
import { type Draft, playDraft } from '../../../voyage/engine/draft';
import type { QuestionRecord } from '../../../voyage/rolling/recording-roller';
import type { Voyage } from '../../../voyage/model/voyage';
import { playersView } from '../device-keys';

/** Settles the secret ones among these questions. A refused answer goes, since nobody could see to mend it. */
function settleSecrets(draft: Draft, records: readonly QuestionRecord[]): Draft {
  const [answers, settled] = [{ ...draft.answers }, new Set(draft.settled)];
  for (const { question, refusal } of records) {
    if (!question.secret) continue;
    settled.add(question.id);
    if (refusal) delete answers[question.id];
  }
  return { ...draft, answers, settled: [...settled] };
}

/** In the players' view, leaves secret questions to the dice, up to the next that the players may answer. */
export function skipSecrets(tracker: TrackerController, voyage: Voyage, draft: Draft): Draft {
  if (!tracker.get(playersView)) return draft;
  const { records } = playDraft(voyage, draft);
  const { current } = playDraft(voyage, settleSecrets(draft, records));
  return settleSecrets(draft, records.slice(0, current));
}

/** In the players' view, opens the secret questions again, so that Back reaches the players' own last answer. */
export function reopenSecrets(tracker: TrackerController, voyage: Voyage, draft: Draft): Draft {
  if (!tracker.get(playersView)) return draft;
  const secrets = playDraft(voyage, draft).records.flatMap(({ question }) => (question.secret ? question.id : []));
  return { ...draft, settled: draft.settled.filter((id) => !secrets.includes(id)) };
}
