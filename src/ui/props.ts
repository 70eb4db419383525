import type { TrackerController } from '../campaign/tracker-controller';
import type { ReadyView, ShownView } from '../campaign/view';
import type { Voyage } from '../voyage/model/voyage';

/** What every part of a playable tracker is drawn from. In the players' view, `view` holds no secret. */
export interface TrackerProps<View extends ShownView = ShownView> {
  readonly tracker: TrackerController;
  readonly view: View;
}

/** A form works out its move on the GM's voyage, and draws only from `view`. */
export interface FormProps extends TrackerProps {
  readonly gmVoyage: Voyage;
}

/** For the panels, the chart and the summary, which can also look back at an earlier entry. */
export interface PanelProps extends TrackerProps {
  /** The index of that entry. */
  readonly picked: number | undefined;
  readonly onPick: (index: number | undefined) => void;
}

/** For a panel that players never get. */
export type GmPanelProps = TrackerProps<ReadyView>;
