import type { JSX } from 'preact';
import { needsAnswer } from '../../../voyage/engine/draft';
import { capitalise } from '../../../text/format';
import { Button } from '../../parts/button';
import { aimFocus } from '../focus';
import { typesAs } from '../device-keys';
import type { Asking, Form } from './asking';
import { answer } from './drafting';

const WAYS = ['die', 'total'] as const;

/** Whether players call out the die or their total. It also changes what has been typed into this form. */
export function DieOrTotal({ tracker, draft, as, form }: Asking & { readonly form: Form }): JSX.Element {
  const choose = (way: Asking['as']): void => {
    const ids = form.filter(needsAnswer).map(({ question }) => question.id);
    tracker.set(typesAs, way);
    for (const id of ids) if (draft.answers[id]?.text && way !== as) answer(tracker, id, { as: way });
    const waiting = ids.find((id) => !tracker.draft?.settled.includes(id));
    if (waiting) aimFocus(tracker, waiting);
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
