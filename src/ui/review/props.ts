import type { Ready, Tracker } from '../../play/tracker';

export interface ReviewProps {
  readonly tracker: Tracker;
  readonly ready: Ready;
  readonly forPlayers: boolean;
  /** The index of the entry that the tracker is looking back at. */
  readonly picked: number | undefined;
  readonly onPick: (index: number | undefined) => void;
}
