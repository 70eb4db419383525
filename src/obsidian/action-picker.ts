import { type App, FuzzySuggestModal, type Plugin } from 'obsidian';
import type { TrackerController } from '../campaign/tracker-controller';
import type { TrackerCommand } from '../ui/tracker/commands';
import { ownActionCommands } from '../ui/tracker/own-actions';
import { OWN_ACTION_ICON } from '../voyage/model/own-actions';
import type { Services } from './services';
import { addTrackerCommand } from './tracker-command';

class ActionPicker extends FuzzySuggestModal<TrackerCommand> {
  constructor(
    app: App,
    private readonly tracker: TrackerController,
  ) {
    super(app);
    this.setPlaceholder('Take which action?');
    this.emptyStateText = 'No action found.';
  }

  getItems(): TrackerCommand[] {
    return ownActionCommands(this.tracker);
  }

  getItemText({ name }: TrackerCommand): string {
    return name;
  }

  onChooseItem(command: TrackerCommand): void {
    command.run(this.tracker);
  }
}

export function registerActionPicker(plugin: Plugin, services: Services): void {
  addTrackerCommand(
    plugin,
    services,
    { id: 'take-action', name: 'Take an action', icon: OWN_ACTION_ICON },
    (tracker) => new ActionPicker(services.app, tracker).open(),
    (tracker) => ownActionCommands(tracker).length > 0,
  );
}
