export interface SheetLine {
  readonly text: string;
  /** The line of the note, if it is about one. */
  readonly line?: number;
}

/** What was read from a sailor's or a ship's note, in words for the GM. */
export interface Sheet {
  /** Absent if the link leads to no note. */
  readonly path?: string;
  readonly readings: readonly SheetLine[];
  readonly warnings: readonly SheetLine[];
}

export const missingSheet = (link: string, instead: string): Sheet => ({
  readings: [],
  warnings: [{ text: `There is no note "${link}". Create it, or mend the link. ${instead}` }],
});
