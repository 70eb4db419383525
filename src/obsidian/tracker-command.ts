import { effect } from '@preact/signals';
import type { Command, Plugin } from 'obsidian';
import type { TrackerController } from '../campaign/tracker-controller';
import { playersView } from '../ui/tracker/device-keys';
import type { Services } from './services';

function whyUnavailable(tracker: TrackerController): string {
  const { view } = tracker;
  const [error] = view.kind === 'errors' && !tracker.get(playersView) ? view.errors : [];
  return error?.message ?? 'The tracker shows how the voyage stands.';
}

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
    if (!isAvailable(tracker)) return services.shell.notify(`"${name}" cannot be done now. ${whyUnavailable(tracker)}`);
    let isRunning = false;
    const stopReporting = effect(() => {
      const { failure } = tracker;
      if (failure && isRunning && !services.isOnScreen(tracker)) services.shell.notify(failure);
    });
    isRunning = true;
    run(tracker);
    await services.actionsDone();
    stopReporting();
  }

  /** A block with a mistake is offered the command when only its notice can tell of the mistake. */
  const isOffered = (tracker: TrackerController): boolean =>
    tracker.view.kind === 'loading' ||
    (tracker.view.kind === 'errors' && !services.isOnScreen(tracker)) ||
    isAvailable(tracker);

  plugin.addCommand({
    id,
    name,
    icon,
    checkCallback: (checking) => {
      const tracker = services.activeTracker();
      if (!tracker || !isOffered(tracker)) return false;
      if (!checking) void runWhenRead(tracker);
      return true;
    },
  });
}
