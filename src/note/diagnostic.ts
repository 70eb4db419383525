/** A change to the text of one note. It throws if the text is no longer what it was made for. */
export interface NoteEdit {
  /** Left out by a reader that was given a note's text and not its path. The join stage adds it. */
  readonly path?: string;
  apply(text: string): string;
}

/** Names a voyage's log, and the notes that hold it. */
export interface LogReference {
  readonly setupPath: string;
  readonly name: string;
  readonly paths: readonly string[];
}

/** A fix that the GM can choose with a click. */
export interface Repair {
  readonly label: string;
  /** Everything that it would remove or change. If given, the GM sees it and confirms first. */
  readonly preview?: string;
  readonly edits: readonly NoteEdit[];
  /** By choosing it the GM decides what this log holds, so days that it leaves out are not offered back. */
  readonly decidesLog?: LogReference;
}

/** Where something stands in the notes. */
export interface Location {
  /** Which text the line is counted in. */
  readonly place: 'block' | 'note';
  /** Left out for the note on show. */
  readonly path?: string;
  /** From 1. */
  readonly line?: number;
}

/** Something that the GM has to mend (an error, which stops play) or should know (a warning). */
export interface Diagnostic extends Location {
  readonly severity: 'error' | 'warning';
  /** The cause, then the fix. */
  readonly message: string;
  /** The voyage whose log it is about, if it leaves the note's other logs usable. */
  readonly voyage?: string;
  /** The sailor or ship whose note it is about. The Crew panel shows it. */
  readonly subject?: string;
  readonly repairs?: readonly Repair[];
}

export const errorAt = (at: Location, message: string, repairs?: readonly Repair[]): Diagnostic => ({
  ...at,
  severity: 'error',
  message,
  ...(repairs && { repairs }),
});

export const warningAt = (at: Location, message: string, repairs?: readonly Repair[]): Diagnostic => ({
  ...errorAt(at, message, repairs),
  severity: 'warning',
});

/** The note on show, at no line in particular. */
export const THIS_NOTE: Location = { place: 'note' };

/** Carries what stops a voyage or an action, from where it is found to where it is shown. */
export class DiagnosticError extends Error {
  readonly diagnostics: readonly Diagnostic[];

  constructor(...diagnostics: Diagnostic[]) {
    super(diagnostics.map(({ message }) => message).join(' '));
    this.diagnostics = diagnostics;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** "Block, line 3", "Mira.md, line 12". */
export function describeLocation({ place, path, line }: Location): string {
  const text = path ?? (place === 'block' ? 'Block' : 'Note');
  return line === undefined ? text : `${text}, line ${line}`;
}
