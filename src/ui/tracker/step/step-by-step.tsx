import type { JSX } from 'preact';
import { isGmView } from '../../../campaign/view';
import { projectDraft } from '../../../voyage/players/project-draft';
import { type Draft, playDraft } from '../../../voyage/engine/draft';
import { actionTitle } from '../../../voyage/engine/steps';
import type { Voyage } from '../../../voyage/model/voyage';
import { stopsStep } from '../../../voyage/rolling/recording-roller';
import { Button } from '../../parts/button';
import { CommandButton } from '../command-button';
import { COMMANDS } from '../commands';
import type { FormProps } from '../../props';
import { MAIN_BUTTON } from '../focus';
import { typesAs } from '../device-keys';
import { FormCard } from '../form-card';
import { groupQuestions } from './question-groups';
import { submitAnswers } from './draft-actions';
import { CurrentQuestion } from './question';
import { skipSecrets } from './secrets';
import { StepHistory } from './step-history';

function titleOf(voyage: Voyage, { action, replay }: Draft): string {
  return replay ? `Replaying the last ${voyage.rules.step}` : (actionTitle(voyage, action) ?? COMMANDS.stepByStep.name);
}

interface Props extends FormProps {
  readonly menu: JSX.Element;
}

export function StepByStep({ tracker, view, gmVoyage: voyage, menu }: Props): JSX.Element | null {
  const { draft } = tracker;
  if (!draft) return null;
  const progress = playDraft(voyage, skipSecrets(tracker, voyage, draft));
  const { records, current } = isGmView(view) ? progress : projectDraft(progress);
  const groups = groupQuestions(records);
  const waiting = records[current];
  const questions = waiting && groups.find((lines) => lines.includes(waiting));
  const ids = questions?.map(({ question }) => question.id) ?? [];
  // What is already typed, as in a replay, decides how the rest of its form is read.
  const as = ids.map((id) => draft.answers[id]).find((typed) => typed?.text)?.as ?? tracker.get(typesAs);
  return (
    <FormCard
      title={titleOf(voyage, draft)}
      icon={COMMANDS.stepByStep.icon}
      class="voyage-step"
      corner={
        <>
          <CommandButton tracker={tracker} command={COMMANDS.cancel} kind="icon" />
          {menu}
        </>
      }
      onSubmit={() => submitAnswers(tracker, voyage, ids)}
    >
      <StepHistory groups={groups} current={questions} from={view.setupPath} />
      {questions && <CurrentQuestion key={ids[0]} {...{ tracker, voyage, draft, as, questions }} />}
      <div class="voyage-form-card-foot">
        {!(waiting && stopsStep(waiting)) && (
          <Button kind="primary" icon="corner-down-left" submit focusKey={MAIN_BUTTON}>
            {questions ? 'Next' : 'Log it'}
          </Button>
        )}
        <CommandButton tracker={tracker} command={COMMANDS.back} text="Back" />
        <CommandButton tracker={tracker} command={COMMANDS.rollTheRest} />
      </div>
    </FormCard>
  );
}
