import type { TrackerController } from '../../campaign/tracker-controller';
import { projectView, type ReadyView, type ShownView } from '../../campaign/view';
import { playersView } from './device-keys';

/** The GM's view, or its projection while the players' view is on. */
export const shownViewOf = (tracker: TrackerController, view: ReadyView): ShownView =>
  tracker.get(playersView) ? projectView(view) : view;
