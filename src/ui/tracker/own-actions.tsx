// The buttons for the rows of the GM's `actions` table.
import * as v from 'valibot';
import type { JSX } from 'preact';
import { deviceKey } from '../../campaign/device/voyage-memory';
import type { TrackerController } from '../../campaign/tracker-controller';
import { outlookOf } from '../../voyage/engine/steps';
import { OWN_ACTION_ICON, ownActionTitle } from '../../voyage/model/own-actions';
import { Button } from '../parts/button';
import type { TrackerProps } from '../props';
import { actionCommand, type TrackerCommand } from './commands';

const typesActionDice = deviceKey('action-dice', v.boolean(), false);

/** One for each action that can be taken now. */
export function ownActionCommands(tracker: TrackerController): TrackerCommand[] {
  if (tracker.view.kind !== 'ready') return [];
  const { voyage } = tracker.view;
  const asks = tracker.get(typesActionDice);
  return outlookOf(voyage)
    .actions.flatMap((id) => {
      const title = ownActionTitle(id);
      return title === undefined ? [] : actionCommand(voyage.rules, { id, title, icon: OWN_ACTION_ICON, asks });
    })
    .filter((command) => command.available(tracker));
}

export function OwnActions({ tracker }: Pick<TrackerProps, 'tracker'>): JSX.Element | null {
  const commands = ownActionCommands(tracker);
  if (!commands.length) return null;
  return (
    <div class="voyage-own-actions" role="group" aria-label="Actions">
      <div class="voyage-own-actions-head">
        <strong>Actions</strong>
        <label>
          <input
            type="checkbox"
            checked={tracker.get(typesActionDice)}
            onChange={(event) => tracker.set(typesActionDice, event.currentTarget.checked)}
          />
          Type our own dice
        </label>
      </div>
      <div class="voyage-buttons">
        {commands.map((command) => (
          <Button key={command.id} focusKey={command.id} onClick={() => command.run(tracker)}>
            {command.name}
          </Button>
        ))}
      </div>
    </div>
  );
}
