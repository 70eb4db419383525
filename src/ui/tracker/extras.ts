import type { ComponentType } from 'preact';
import type { Ready, Tracker } from '../../play/tracker';
import type { MenuItem } from '../shell';
import type { PanelHead } from './panel-heads';

/** What every part of a playable tracker is drawn from. */
export interface PanelProps {
  readonly tracker: Tracker;
  readonly ready: Ready;
  readonly forPlayers: boolean;
}

/** A part of the tracker that opens beneath it. */
export interface Panel extends PanelHead {
  readonly Panel: ComponentType<PanelProps>;
}

/** How prep and export plug into the tracker, which imports neither. */
export interface Extras {
  /** What an empty block shows. */
  readonly Empty: ComponentType<{ tracker: Tracker }>;
  readonly panels: readonly Panel[];
  /** A finished voyage also shows these as buttons. */
  menu(tracker: Tracker, ready: Ready): MenuItem[];
}
