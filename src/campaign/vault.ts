import type { NoteReader } from '../note/note-reader';

/** The notes, as Obsidian or a folder on disk gives them. */
export interface Vault extends NoteReader {
  /**
   * One atomic write of `change(present text)`, losing no unsaved typing. An editor that has not yet seen the write can
   * save over it; `again` then does it anew. Given a text that already has the write, `again` must return it unchanged.
   */
  update(path: string, change: (text: string) => string, again?: (text: string) => string): Promise<void>;
  /** The shortest link that leads from one note to a file. */
  linkTo(path: string, from: string): string;
  /** The notes that may hold a log with this id, or one that continues this set-up note. There may be others among them. */
  notesWithLog(id: string | undefined, setupPath: string): string[];
  /** The notes that may hold a code block. */
  notesWithCode(): string[];
}

/** Storage on this device alone, for a half-played day and the tracker's switches. */
export interface DeviceStore {
  load(key: string): unknown;
  /** Null removes the key. */
  save(key: string, value: unknown): void;
}
