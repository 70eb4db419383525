import type { TrackerController } from '../campaign/tracker-controller';
import type { ReadyView } from '../campaign/view';

/** What every part of a playable tracker is drawn from. */
export interface TrackerProps {
  readonly tracker: TrackerController;
  readonly view: ReadyView;
  readonly forPlayers: boolean;
}

/** For the panels, the chart and the summary, which can also look back at an earlier entry. */
export interface PanelProps extends TrackerProps {
  /** The index of that entry. */
  readonly picked: number | undefined;
  readonly onPick: (index: number | undefined) => void;
}
