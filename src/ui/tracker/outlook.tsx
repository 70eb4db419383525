import type { JSX } from 'preact';
import { canSail, outlookOf } from '../../voyage/engine/steps';
import { Icon } from '../icon';
import { Button } from '../parts/button';
import { Markdown } from '../parts/markdown';
import { useShell } from '../shell';
import { SteeringButtons } from '../steering/course-prompts';
import { CommandButton } from './command-button';
import { actionCommand } from './commands';
import type { TrackerProps } from '../props';

/** The effects in force, with a button on whatever can be spent. */
export function ActiveEffects({
  tracker,
  view,
}: Pick<TrackerProps, 'view'> & Partial<TrackerProps>): JSX.Element | null {
  const { printing } = useShell();
  const shown = outlookOf(view.voyage).effects;
  if (!shown.length) return null;
  return (
    <div class="voyage-effects" role="list">
      {shown.map(({ title, text, markdown, icon, spend, spent }) => {
        const action = view.voyage.rules.actions.find(({ id }) => id === spend);
        const command = action && !spent && !printing && actionCommand(view.voyage.rules, action);
        return (
          <div key={title} class={spent ? 'voyage-effect voyage-spent' : 'voyage-effect'} role="listitem">
            <Icon name={icon} />
            <div>
              <strong>{title}</strong>
              <div class="voyage-hint">{markdown ? <Markdown text={text} from={view.setupPath} /> : text}</div>
            </div>
            {spent && <span class="voyage-hint">Spent</span>}
            {command && tracker && command.available(tracker) && (
              <Button label={`Spend: ${title}`} onClick={() => command.run(tracker)}>
                Spend
              </Button>
            )}
          </div>
        );
      })}
    </div>
  );
}

/** The odds of the next step, and what the table may do instead of it. */
export function NextStep(props: TrackerProps): JSX.Element {
  const { tracker, view } = props;
  const { odds, advice, actions, effects } = outlookOf(view.voyage);
  const { state, rules } = view.voyage;
  const others = rules.actions.filter(({ id }) => actions.includes(id) && !effects.some(({ spend }) => spend === id));
  return (
    <div class="voyage-next-step">
      {canSail(state) && (odds ?? advice) && (
        <div class="voyage-odds" data-tone={odds && odds.chance < 0.5 ? 'trouble' : 'good'}>
          {odds && (
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <circle cx="10" cy="10" r="8" />
              <circle cx="10" cy="10" r="8" pathLength={1} stroke-dasharray={`${odds.chance} 1`} />
            </svg>
          )}
          <div>
            {odds?.text}
            <div class="voyage-hint">{advice}</div>
          </div>
        </div>
      )}
      <div class="voyage-buttons">
        <SteeringButtons {...props} />
        {others.map((action) => (
          <CommandButton key={action.id} tracker={tracker} command={actionCommand(rules, action)} kind="quiet" />
        ))}
      </div>
    </div>
  );
}
