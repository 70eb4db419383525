import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Draft, playDraft } from '../../../voyage/engine/draft';
import type { Voyage } from '../../../voyage/model/voyage';
import { Button } from '../../parts/button';
import { CommandButton } from '../command-button';
import { COMMANDS } from '../commands';
import type { PanelProps } from '../extras';
import { HOME } from '../focus';
import { typesAs } from '../device-keys';
import { Sheet } from '../sheet';
import { formsOf } from './asking';
import { settle } from './drafting';
import { CurrentQuestion } from './question';
import { pastSecrets } from './secrets';
import { Story } from './story';

function titleOf({ rules }: Voyage, { action, replay }: Draft): string {
  const what = rules.actions.find(({ id }) => id === action)?.title;
  return replay ? `Replaying the last ${rules.step}` : (what ?? COMMANDS.stepByStep.name);
}

interface Props extends PanelProps {
  readonly draft: Draft;
  readonly menu: JSX.Element;
}

export function StepByStep({ tracker, ready: { voyage }, forPlayers, draft, menu }: Props): JSX.Element {
  const { records, current } = useMemo(
    () => playDraft(voyage, pastSecrets(tracker, voyage, draft)),
    [tracker, voyage, draft, forPlayers],
  );
  const forms = formsOf(records);
  const waiting = records[current];
  const form = waiting && forms.find((lines) => lines.includes(waiting));
  const ids = form?.map(({ question }) => question.id) ?? [];
  // What is already typed, as in a replay, decides how the rest of its form is read.
  const as = ids.map((id) => draft.answers[id]).find((typed) => typed?.text)?.as ?? tracker.get(typesAs);
  return (
    <Sheet
      title={titleOf(voyage, draft)}
      icon={COMMANDS.stepByStep.icon}
      class="voyage-step"
      corner={
        <>
          <CommandButton tracker={tracker} command={COMMANDS.cancel} kind="icon" />
          {menu}
        </>
      }
      onSubmit={() => settle(tracker, voyage, ids)}
    >
      <Story forms={forms} current={form} forPlayers={forPlayers} />
      {form && <CurrentQuestion key={ids[0]} {...{ tracker, voyage, draft, forPlayers, as, form }} />}
      <div class="voyage-sheet-foot">
        <Button kind="primary" icon="corner-down-left" submit focusKey={HOME}>
          {form ? 'Next' : 'Log it'}
        </Button>
        <CommandButton tracker={tracker} command={COMMANDS.back} text="Back" />
        <CommandButton tracker={tracker} command={COMMANDS.rollTheRest} />
      </div>
    </Sheet>
  );
}
