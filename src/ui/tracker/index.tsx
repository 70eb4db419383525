import { render } from 'preact';
import type { TrackerController } from '../../campaign/tracker-controller';
import { type Shell, ShellContext } from '../shell';
import type { Extras } from './extras';
import { TrackerView } from './tracker-view';

export { TRACKER_COMMANDS, type TrackerCommand } from './commands';
export type { Extras, Panel, PanelProps } from './extras';
export { PANEL_HEADS } from './panel-heads';

/** Draws a tracker at once, and keeps it up to date. Returns its clean-up. */
export function mountTracker(el: HTMLElement, tracker: TrackerController, shell: Shell, extras: Extras): () => void {
  render(
    <ShellContext.Provider value={shell}>
      <TrackerView tracker={tracker} extras={extras} />
    </ShellContext.Provider>,
    el,
  );
  return () => render(null, el);
}
