import type { Entry } from '../../voyage/model/entry';
import type { Change } from '../../voyage/model/voyage';
import { fingerprintOf } from '../notes/fingerprint';

/** What has been undone in one voyage. It lives in memory only. */
export class RedoStack {
  /** Each item's entries follow on from the log with that fingerprint. */
  private stack: { readonly follows: string; readonly entries: readonly Entry[] }[] = [];

  /** Takes in a change that was made to `entries`. */
  record(entries: readonly Entry[], { drop, add }: Change): void {
    const kept = entries.length - drop;
    if (!add.length) {
      if (!this.next(entries)) this.stack = [];
      this.stack.push({ follows: fingerprintOf(entries, kept), entries: entries.slice(kept) });
    } else if (add === this.stack.at(-1)?.entries) this.stack.pop();
    else this.stack = [];
  }

  next(entries: readonly Entry[]): readonly Entry[] | undefined {
    const last = this.stack.at(-1);
    return last?.follows === fingerprintOf(entries) ? last.entries : undefined;
  }
}
