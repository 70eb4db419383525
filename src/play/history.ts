import type { Entry } from '../voyage/model/entry';
import type { Change } from '../voyage/model/voyage';

/** Tells one run of entries from another, whether they were just played or read back. */
export function markOf(entries: readonly Entry[], length = entries.length): string {
  const last = entries[length - 1];
  return JSON.stringify([length, last?.n, last?.kind, last?.day, last?.take, last?.rolls, last?.text]);
}

interface Undone {
  /** The log that they follow on from. */
  readonly mark: string;
  readonly entries: readonly Entry[];
}

/** What has been undone in one voyage. It lives in memory only. */
export class Redos {
  private stack: Undone[] = [];

  /** Notes a change made to `entries`. */
  record(entries: readonly Entry[], { drop, add }: Change): void {
    const kept = entries.length - drop;
    if (!add.length) {
      if (!this.next(entries)) this.stack = [];
      this.stack.push({ mark: markOf(entries, kept), entries: entries.slice(kept) });
    } else if (add === this.stack.at(-1)?.entries) this.stack.pop();
    else this.stack = [];
  }

  next(entries: readonly Entry[]): readonly Entry[] | undefined {
    const last = this.stack.at(-1);
    return last?.mark === markOf(entries) ? last.entries : undefined;
  }
}
