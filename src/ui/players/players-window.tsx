import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { PlayersView } from '../../campaign/view';
import { isOver } from '../../voyage/model/entry';
import { countsDays } from '../../voyage/model/state';
import type { WaitingChoice } from '../../voyage/players/project-draft';
import { Icon } from '../icon';
import { ChartView } from '../review/route-chart';
import { Header } from '../tracker/header';
import { ActiveEffects } from '../tracker/outlook';
import { ResultAnnouncement, ResultCard } from '../tracker/result-card';
import { StepMessages } from '../tracker/step/step-history';
import { Vitals } from '../tracker/vitals';
import { crewRollOf } from './crew-roll';

interface Props {
  readonly view: PlayersView;
  readonly choice?: WaitingChoice;
  /** The voyage's notes cannot be read just now, so this may be behind. */
  readonly isStale?: boolean;
}

function Choice({ choice, from }: { readonly choice: WaitingChoice; readonly from: string }): JSX.Element {
  return (
    <div class="voyage-window-choice" role="status">
      <StepMessages messages={choice.messages} from={from} />
      <strong>{choice.title}</strong>
      <div role="list">
        {choice.options.map((option) => (
          <div role="listitem">
            <Icon name="signpost" />
            {option}
          </div>
        ))}
      </div>
    </div>
  );
}

function CrewRoll({ view }: Pick<Props, 'view'>): JSX.Element {
  return (
    <div class="voyage-window-crew" role="list" aria-label="Crew">
      {crewRollOf(view.voyage).map(({ name, duty, troubles }) => (
        <div key={name} role="listitem">
          <div>
            <strong>{name}</strong> <span class="voyage-hint">{duty}</span>
          </div>
          {troubles.map(([text, icon, tone]) => (
            <span class="voyage-chip" data-tone={tone}>
              <Icon name={icon} />
              {text}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

/** The voyage for a second screen. It has nothing to click, and is given nothing but the projection. */
export function PlayersWindow({ view, choice, isStale }: Props): JSX.Element {
  const { voyage } = view;
  const day = useRef<HTMLDivElement>(null);
  const { length } = voyage.entries;
  const isNewAtFoot = choice !== undefined || voyage.entries.at(-1)?.kind !== 'step';
  // Nobody sits at this screen to scroll it.
  useEffect(() => {
    day.current?.scrollTo({ top: isNewAtFoot ? day.current.scrollHeight : 0 });
  }, [length, isNewAtFoot]);
  return (
    <div class="voyage-frame" data-in-days={countsDays(voyage.state) || undefined}>
      <Header view={view} state={voyage.state} />
      <div class="voyage-window-ship">
        <ChartView voyage={voyage} options={{ wind: voyage.outlook().wind }} fillsHeight />
        <Vitals state={voyage.state} voyage={voyage} />
      </div>
      <div class="voyage-window-day" ref={day} tabIndex={0} role="region" aria-label="The day">
        {isStale && <div class="voyage-hint">Waiting for the GM. This may be out of date.</div>}
        {choice ? <Choice choice={choice} from={view.setupPath} /> : <ResultCard view={view} />}
        {!isOver(voyage.state.status) && <ActiveEffects view={view} />}
      </div>
      <CrewRoll view={view} />
      <ResultAnnouncement view={view} />
    </div>
  );
}
