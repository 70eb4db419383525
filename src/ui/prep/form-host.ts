import type { NoteSnapshot } from '../../campaign/notes/note-snapshot';
import type { Defaults } from './defaults';

/** What the form needs of the app around it. */
export interface FormHost {
  defaults(): Defaults;
  page(path: string): Promise<NoteSnapshot | undefined>;
  /** Lets the GM search the vault, and gives the link that leads from a note to the choice. */
  pick(kind: 'note' | 'image', from: string, onLink: (link: string) => void): void;
}
