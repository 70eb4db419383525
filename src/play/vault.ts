import type { Notes } from '../note/notes';

/** The notes, as Obsidian or a folder on disk gives them. */
export interface Vault extends Notes {
  /** One atomic write of `change(present text)`, losing no unsaved typing. It rejects unless the write has held. */
  update(path: string, change: (text: string) => string): Promise<void>;
  /** The shortest link that leads from one note to a file. */
  linkTo(path: string, from: string): string;
  /** The notes whose properties are known to hold a log: of this voyage, or of any. It may lag behind a write. */
  notesWithLog(id?: string): string[];
}

/** Storage on this device alone, for a half-played day and the tracker's switches. */
export interface DeviceStore {
  load(key: string): unknown;
  /** Null removes the key. */
  save(key: string, value: unknown): void;
}
