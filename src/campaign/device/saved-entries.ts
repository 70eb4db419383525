import { type Diagnostic, THIS_NOTE, warningAt } from '../../note/diagnostic';
import { formatCount } from '../../text/format';
import type { Entry } from '../../voyage/model/entry';
import type { Move } from '../../voyage/model/voyage';
import type { LoadedVoyage } from '../join/load-voyage';
import { fingerprintOf } from '../notes/fingerprint';
import { voyageNameOf } from '../notes/voyage-names';

const keyOf = ({ sources: { path, setupBlock } }: LoadedVoyage): string =>
  [path, setupBlock.path, voyageNameOf(setupBlock)].join('\n');

/** The entries that this device last saved, by note and voyage. It lives in memory only. */
export class SavedEntries {
  private readonly saved = new Map<string, readonly Entry[]>();

  set(loaded: LoadedVoyage, entries: readonly Entry[]): void {
    this.saved.set(keyOf(loaded), entries);
  }

  /** Warns of entries that were saved here, and have gone again though nobody undid them here. */
  check(loaded: LoadedVoyage): Diagnostic[] {
    const { entriesHere, readOnly } = loaded;
    const saved = this.saved.get(keyOf(loaded)) ?? [];
    const lost = saved.slice(entriesHere.length);
    if (readOnly || !lost.length || fingerprintOf(saved, entriesHere.length) !== fingerprintOf(entriesHere)) return [];
    const putBack: Move = ({ entries }) =>
      entries.length + 1 === lost[0]?.n ? { drop: 0, add: lost } : 'The log has moved on.';
    const message = `The note has lost ${formatCount(lost.length, 'entry', 'entries')} saved here, up to day ${lost.at(-1)?.day}. An edit, an undo in the editor or a sync can do that.`;
    return [
      warningAt(THIS_NOTE, message, [
        { label: 'Put them back', move: putBack },
        { label: 'Leave them out', edits: [] },
      ]),
    ];
  }

  /** Follows a note that was renamed, and forgets one that was deleted. */
  rename(from: string, to?: string): void {
    for (const [key, entries] of [...this.saved]) {
      const words = key.split('\n');
      if (!words.includes(from)) continue;
      this.saved.delete(key);
      if (to) this.saved.set(words.map((word) => (word === from ? to : word)).join('\n'), entries);
    }
  }
}
