import type { ReadyView } from '../../campaign/view';
import type { TrackerController } from '../../campaign/tracker-controller';

export interface ReviewProps {
  readonly tracker: TrackerController;
  readonly view: ReadyView;
  readonly forPlayers: boolean;
  /** The index of the entry that the tracker is looking back at. */
  readonly picked: number | undefined;
  readonly onPick: (index: number | undefined) => void;
}
