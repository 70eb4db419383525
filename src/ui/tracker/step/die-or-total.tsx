import type { JSX } from 'preact';
import { needsAnswer } from '../../../voyage/rolling/recording-roller';
import { capitalise } from '../../../text/format';
import { Button } from '../../parts/button';
import { requestFocus } from '../focus';
import { typesAs } from '../device-keys';
import type { StepProps, QuestionGroup } from './question-groups';
import { setAnswer } from './draft-actions';

const WAYS = ['die', 'total'] as const;

/** Whether players call out the die or their total. It also changes what has been typed into this form. */
export function DieOrTotal({
  tracker,
  draft,
  as,
  questions,
}: StepProps & { readonly questions: QuestionGroup }): JSX.Element {
  const choose = (way: StepProps['as']): void => {
    const ids = questions.filter(needsAnswer).map(({ question }) => question.id);
    tracker.set(typesAs, way);
    for (const id of ids) if (draft.answers[id]?.text && way !== as) setAnswer(tracker, id, { as: way });
    const waiting = ids.find((id) => !tracker.draft?.settled.includes(id));
    if (waiting) requestFocus(tracker, waiting);
  };
  return (
    <div class="voyage-segments">
      {WAYS.map((way) => (
        <Button kind="quiet" label={`Type the ${way}`} pressed={way === as} onClick={() => choose(way)}>
          {capitalise(way)}
        </Button>
      ))}
    </div>
  );
}
