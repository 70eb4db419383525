import type { App } from 'obsidian';
import type { NoteSnapshot } from '../campaign/notes/note-snapshot';
import type { VoyageListing } from '../campaign/list-voyages';
import type { TrackerController } from '../campaign/tracker-controller';
import type { Vault } from '../campaign/vault';
import type { Shell } from '../ui/shell';

/** What the plugin's commands and dialogs share. */
export interface Services {
  readonly app: App;
  readonly vault: Vault;
  readonly shell: Shell;
  /** The voyage of the active note: the one last used, if it has several. */
  activeTracker(): TrackerController | undefined;
  /** Of the voyages opened lately, the last that draws on this note. */
  trackerUsing(path: string): TrackerController | undefined;
  isOnScreen(tracker: TrackerController): boolean;
  /** Settles once every action begun so far has ended. */
  actionsDone(): Promise<void>;
  page(path: string): Promise<NoteSnapshot | undefined>;
  voyages(): Promise<VoyageListing[]>;
}
