import type { JSX } from 'preact';
import type { TrackerController } from '../../campaign/tracker-controller';
import { isGmView, type ShownView } from '../../campaign/view';
import type { Status } from '../../voyage/model/entry';
import type { Narration } from '../../voyage/model/narration';
import type { State } from '../../voyage/model/state';
import { capitalise } from '../../text/format';
import { Icon } from '../icon';
import { Button } from '../parts/button';
import { NoteLink } from '../parts/note-link';
import { COMMANDS } from './commands';

const STATUS_CHIPS: Record<Status, readonly [icon: string, tone: Narration['tone']]> = {
  planned: ['anchor', 'quiet'],
  'under way': ['sailboat', 'quiet'],
  lost: ['compass', 'trouble'],
  halted: ['octagon-pause', 'disaster'],
  arrived: ['flag', 'good'],
  wrecked: ['skull', 'disaster'],
};

interface Props {
  /** The players' window has none. */
  readonly tracker?: TrackerController;
  readonly view: ShownView;
  readonly state: State;
}

export function Header({ tracker, view, state }: Props): JSX.Element {
  const [icon, tone] = STATUS_CHIPS[state.status];
  return (
    <div class="voyage-header">
      <div class="voyage-name">
        <strong>{view.name}</strong>{' '}
        <span>
          <NoteLink text={state.plan.ship} link={view.voyage.setup.ship.link} from={view.setupPath} />
        </span>
      </div>
      {tracker && !isGmView(view) && (
        <Button kind="quiet" icon="eye" label="Players' view" pressed onClick={() => COMMANDS.playersView.run(tracker)}>
          <span class="voyage-wide-only">Players' view</span>
        </Button>
      )}
      <span class="voyage-chip voyage-status" data-tone={tone}>
        <Icon name={icon} />
        {capitalise(state.status)}
      </span>
    </div>
  );
}
