import type { ComponentType } from 'preact';
import type { ReadyView } from '../campaign/view';
import type { TrackerController } from '../campaign/tracker-controller';
import type { MenuItem } from './shell';
import type { PanelHead } from './tracker/panels';

/** What every part of a playable tracker is drawn from. */
export interface TrackerProps {
  readonly tracker: TrackerController;
  readonly view: ReadyView;
  readonly forPlayers: boolean;
}

/** A part of the tracker that opens beneath it. */
export interface Panel extends PanelHead {
  readonly Panel: ComponentType<TrackerProps>;
}

/** How prep and export plug into the tracker, which imports neither. */
export interface TrackerHost {
  /** What an empty block shows. */
  readonly Empty: ComponentType<{ tracker: TrackerController }>;
  readonly panels: readonly Panel[];
  /** A finished voyage also shows these as buttons. */
  menu(tracker: TrackerController, view: ReadyView): MenuItem[];
}
