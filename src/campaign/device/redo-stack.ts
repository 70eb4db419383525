import type { Entry } from '../../voyage/model/entry';
import type { Change } from '../../voyage/model/voyage';
import { fingerprintOf } from '../notes/fingerprint';

/** What has been undone in one voyage. It lives in memory only. */
export class RedoStack {
  /** Each item's change follows on from the log with that fingerprint. */
  private stack: { readonly follows: string; readonly change: Change }[] = [];

  /** Takes in a change that was made to `entries`. */
  record(entries: readonly Entry[], change: Change): void {
    if (change.isUndo) {
      if (!this.next(entries)) this.stack = [];
      const kept = entries.length - change.drop;
      this.stack.push({
        follows: fingerprintOf([...entries.slice(0, kept), ...change.add]),
        change: { drop: change.add.length, add: entries.slice(kept) },
      });
    } else if (change === this.stack.at(-1)?.change) this.stack.pop();
    else this.stack = [];
  }

  next(entries: readonly Entry[]): Change | undefined {
    const last = this.stack.at(-1);
    return last?.follows === fingerprintOf(entries) ? last.change : undefined;
  }
}
