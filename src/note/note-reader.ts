/** Reading access to the vault. Paths are from its root. */
export interface NoteReader {
  /** The text as it is stored now, or nothing if there is no such note. */
  read(path: string): Promise<string | undefined>;
  /** The path of the file that a link (without `#` or `|` parts) leads to from a note. */
  resolve(link: string, from: string): string | undefined;
}
