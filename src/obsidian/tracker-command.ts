import type { Command, Plugin } from 'obsidian';
import type { TrackerController } from '../campaign/tracker-controller';
import type { Services } from './services';

/** Adds a command for the voyage in the active note. A block that was never drawn is offered it, and read first. */
export function addTrackerCommand(
  plugin: Plugin,
  services: Services,
  { id, name, icon }: Command,
  run: (tracker: TrackerController) => void,
  isAvailable: (tracker: TrackerController) => boolean = () => true,
): void {
  async function runWhenRead(tracker: TrackerController): Promise<void> {
    await tracker.settled();
    if (isAvailable(tracker)) run(tracker);
    else services.shell.notify(`"${name}" cannot be done now. The tracker shows how the voyage stands.`);
  }

  plugin.addCommand({
    id,
    name,
    icon,
    checkCallback: (checking) => {
      const tracker = services.activeTracker();
      if (!tracker || (tracker.view.kind !== 'loading' && !isAvailable(tracker))) return false;
      if (!checking) void runWhenRead(tracker);
      return true;
    },
  });
}
