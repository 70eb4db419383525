/** Reading access to the vault. Paths are from its root. */
export interface NoteReader {
  /** The text as it is stored now, or nothing if there is no such note. */
  read(path: string): Promise<string | undefined>;
  /** The path of the file that a link (without `#` or `|` parts) leads to from a note. */
  resolve(link: string, from: string): string | undefined;
  /** The same, for a note that the voyage can go on without. */
  resolveOptional?(link: string, from: string): string | undefined;
  /** The notes in a folder and in the folders under it. */
  notesIn?(folder: string): string[];
  /** A creature from another plugin's bestiary, as the YAML of a stat block. */
  findCreature?(name: string): string | undefined;
}
