import type { Status } from '../voyage/entry';

/** A voyage somewhere in the vault. `path` is the note where it was last played. */
export interface Listing {
  readonly name: string;
  readonly path: string;
  readonly status: Status;
  readonly day: number;
  /** From 0 to 100. */
  readonly progress: number;
}
