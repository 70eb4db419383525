import type { Diagnostic } from '../note/diagnostic';
import type { Draft } from '../voyage/engine/draft';
import type { Setup } from '../voyage/model/setup';
import type { Move, Voyage } from '../voyage/model/voyage';

/** A fix that the GM can choose with a click. */
export interface Remedy {
  readonly label: string;
  /** What it would change. If given, the GM sees it and confirms first. */
  readonly preview?: string;
  /** Resolves to a sentence if it failed. */
  run(): Promise<string | undefined>;
}

/** Something the GM should know about the notes behind a voyage. */
export interface Advisory {
  readonly text: string;
  /** A note to offer a link to. */
  readonly path?: string;
  readonly remedies: readonly Remedy[];
}

export interface Ready {
  readonly kind: 'ready';
  readonly voyage: Voyage;
  /** Its name in the block or the log. */
  readonly name: string;
  /** The note with the set-up, which links in the set-up are resolved from. */
  readonly setupPath: string;
  /** The notes that hold the log, in order, each with the numbers of its first and last entries. */
  readonly parts: readonly { readonly path: string; readonly first: number; readonly last: number }[];
  /** Why it cannot be played here: a later note has continued it, or there is no note to save in. */
  readonly readOnly?: Advisory;
  readonly advisories: readonly Advisory[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export type View =
  | { readonly kind: 'loading' }
  | { readonly kind: 'empty' }
  | { readonly kind: 'mistakes'; readonly mistakes: readonly Diagnostic[]; readonly remedies: readonly Remedy[] }
  | Ready;

/**
 * One `voyage` block at work. It holds nothing that matters: Obsidian makes and drops these as blocks scroll by.
 * Actions wait their turn, resolve to whether they were saved, and set `failure` when they were not.
 */
export interface Tracker {
  /** The note that holds the block, following renames; empty in a Canvas card. */
  readonly path: string;
  readonly source: string;
  /** Only ever what is saved. */
  readonly view: View;
  /** Why the last action did nothing, until the next one. */
  readonly failure: string | undefined;
  /** The half-played step, if there is one that still fits the log. Every tracker of the voyage shares it. */
  readonly draft: Draft | undefined;
  /** Settles once the view has caught up with the notes. */
  settled(): Promise<void>;
  subscribe(listener: () => void): () => void;
  act(move: Move): Promise<boolean>;
  /** Does the work of a move that is likely to come, so that it is quick if it does. Nothing is written or shown. */
  rehearse(move: Move): void;
  /** The move that brings back what was last undone. */
  readonly redo: Move;
  setDraft(draft: Draft | undefined): void;
  /** Small things, such as open panels, focus and half-typed forms, kept on the device per voyage. */
  recall(key: string): unknown;
  /** Nothing is drawn again for a value that is not shown. */
  remember(key: string, value: unknown, isShown?: boolean): void;
  /** Rewrites the block that holds the set-up, or fills an empty one. Only when the GM asks. */
  editBlock(edit: (source: string) => string): Promise<boolean>;
  /** The set-up that an edit of its block would give, for asking "what if?". Nothing is written. */
  tryEdit(edit: (source: string) => string): Promise<Setup | readonly Diagnostic[]>;
  close(): void;
}
