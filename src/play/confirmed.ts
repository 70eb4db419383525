import type { Entry } from '../voyage/model/entry';
import { markOf } from './history';
import { nameOf } from './names';
import type { Gathered } from './opening';

const keyOf = ({ path, origin: { site } }: Gathered): string => [path, site.path, nameOf(site)].join('\n');

/** The entries that this device last saved, by note and voyage. It lives in memory only. */
export class Confirmed {
  private saved = new Map<string, readonly Entry[]>();

  set(gathered: Gathered, entries: readonly Entry[]): void {
    this.saved.set(keyOf(gathered), entries);
  }

  /** Those that were saved after `own`, and have gone again though nobody undid them here. */
  vanished(gathered: Gathered, own: readonly Entry[]): readonly Entry[] {
    const saved = this.saved.get(keyOf(gathered)) ?? [];
    return markOf(saved, own.length) === markOf(own) ? saved.slice(own.length) : [];
  }

  /** Follows a note that was renamed, and forgets one that was deleted. */
  moved(from: string, to?: string): void {
    for (const [key, entries] of [...this.saved]) {
      const words = key.split('\n');
      if (!words.includes(from)) continue;
      this.saved.delete(key);
      if (to) this.saved.set(words.map((word) => (word === from ? to : word)).join('\n'), entries);
    }
  }
}
