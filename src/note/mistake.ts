/** Something in a note that the GM has to mend. */
export interface Mistake {
  /** Which text the line is counted in. */
  readonly place: 'block' | 'note';
  /** The path of the note at fault, when it is a linked one. */
  readonly path?: string;
  /** From 1. */
  readonly line?: number;
  /** The cause, then the fix. */
  readonly message: string;
}

/** "Block, line 3", "Mira.md, line 12". */
export function whereIs({ place, path, line }: Mistake): string {
  const text = path ?? (place === 'block' ? 'Block' : 'Note');
  return line === undefined ? text : `${text}, line ${line}`;
}
