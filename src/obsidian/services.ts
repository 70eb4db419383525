import type { App } from 'obsidian';
import type { Page } from '../play/library';
import type { Listing } from '../play/listing';
import type { Tracker } from '../play/tracker';
import type { Vault } from '../play/vault';
import type { Shell } from '../ui/shell';

/** What the plugin's commands and dialogs share. */
export interface Services {
  readonly app: App;
  readonly vault: Vault;
  readonly shell: Shell;
  /** The voyage of the active note: the one last used, if it has several. */
  activeTracker(): Tracker | undefined;
  page(path: string): Promise<Page | undefined>;
  voyages(): Promise<Listing[]>;
}
