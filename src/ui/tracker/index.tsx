import { render } from 'preact';
import type { TrackerController } from '../../campaign/tracker-controller';
import { type Shell, ShellContext } from '../shell';
import type { TrackerHost } from './tracker-host';
import { TrackerView } from './tracker-view';

export { TRACKER_COMMANDS } from './command-list';
export type { TrackerCommand } from './commands';

/** Draws a tracker at once, and keeps it up to date. Returns its clean-up. */
export function mountTracker(el: HTMLElement, tracker: TrackerController, shell: Shell, host: TrackerHost): () => void {
  render(
    <ShellContext.Provider value={shell}>
      <TrackerView tracker={tracker} host={host} />
    </ShellContext.Provider>,
    el,
  );
  return () => render(null, el);
}
