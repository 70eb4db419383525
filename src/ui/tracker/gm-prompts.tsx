import type { JSX } from 'preact';
import { setFate } from '../../voyage/engine/corrections';
import { isOver } from '../../voyage/model/entry';
import { storesOf } from '../../voyage/model/stores';
import { alertsOf, type StateAlert } from '../../voyage/narration/alerts';
import { textOf } from '../../voyage/narration/lines';
import { narrateEntry } from '../../voyage/narration/narrate-entry';
import { lowWarnings } from '../../voyage/narration/store-lines';
import { Alert } from '../parts/alert';
import { Button } from '../parts/button';
import { CommandButton } from './command-button';
import { COMMANDS } from './commands';
import type { TrackerProps } from '../props';
import { openPrompts } from './latest-entries';

const ICONS = {
  halted: 'octagon-pause',
  overboard: 'life-buoy',
  adrift: 'life-buoy',
  exhaustion: 'heart-crack',
  hunger: 'utensils-crossed',
};

const FATE_BUTTONS = {
  overboard: [
    ['Rescued', 'aboard'],
    ['Left adrift', 'adrift'],
  ],
  adrift: [
    ['Recovered', 'aboard'],
    ['Lost at sea', 'lost'],
  ],
} as const;

function AlertButtons({ tracker, alert }: Pick<TrackerProps, 'tracker'> & { readonly alert: StateAlert }): JSX.Element {
  if ('names' in alert)
    return (
      <>
        {FATE_BUTTONS[alert.kind].map(([text, fate]) => (
          <Button label={`${text}: ${alert.title}`} onClick={() => tracker.act(setFate(alert.names, fate))}>
            {text}
          </Button>
        ))}
      </>
    );
  const commands = alert.kind === 'halted' ? [COMMANDS.carryOn, COMMANDS.end] : [COMMANDS.word];
  return (
    <>
      {commands.map((command) => (
        <CommandButton tracker={tracker} command={command} />
      ))}
    </>
  );
}

/** What waits for the GM's word, each with the buttons that give it. */
export function GmPrompts({ tracker, view: { voyage } }: TrackerProps): JSX.Element {
  const prompts = openPrompts(voyage).map((prompt) => <div>{prompt}</div>);
  // The vitals warn of the other stores.
  const secrets = storesOf(voyage.state.plan).filter(({ secret }) => secret);
  const lowSecrets = lowWarnings(voyage.state, secrets).join(' ');
  return (
    <>
      {lowSecrets && !isOver(voyage.state.status) && <Alert icon="eye-off">{lowSecrets}</Alert>}
      {voyage.state.status !== 'halted' && prompts.length > 0 && (
        <Alert icon="triangle-alert" buttons={<CommandButton tracker={tracker} command={COMMANDS.word} />}>
          {prompts}
        </Alert>
      )}
      {alertsOf(voyage).map((alert) => (
        <Alert
          key={alert.headline}
          icon={ICONS[alert.kind]}
          tone={alert.kind === 'hunger' ? undefined : 'disaster'}
          buttons={<AlertButtons tracker={tracker} alert={alert} />}
        >
          <strong>{alert.headline}</strong> {alert.kind === 'halted' ? prompts : alert.advice}
        </Alert>
      ))}
    </>
  );
}

/** How the block differs from the log. */
export function PendingChanges({ tracker, view: { voyage } }: TrackerProps): JSX.Element | null {
  if (!voyage.pending || !voyage.entries.length) return null;
  const text = textOf(narrateEntry(voyage, voyage.entries.length));
  if (!text) return null;
  return (
    <Alert
      icon="pencil"
      tone="quiet"
      buttons={COMMANDS.renamed.available(tracker) && <CommandButton tracker={tracker} command={COMMANDS.renamed} />}
    >
      {text}
      <div class="voyage-hint">
        {voyage.pending.outcome.plan ? 'The block' : 'The voyage before'} has changed. This goes into the log with the
        next action.
      </div>
    </Alert>
  );
}
