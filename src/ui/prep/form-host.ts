import type { NoteSnapshot } from '../../campaign/notes/note-snapshot';
import type { RuleSet } from '../../voyage/model/rule-set';
import type { Defaults } from './defaults';
import type { ReadyMadeNote } from './ready-made';

/** What the form needs of the app around it. */
export interface FormHost {
  defaults(): Defaults;
  page(path: string): Promise<NoteSnapshot | undefined>;
  /** Lets the GM search the vault, and gives the link that leads from a note to the choice. */
  pick(kind: 'note' | 'image', from: string, onLink: (link: string) => void): void;
  /** Writes the note unless the vault has a copy of it, and gives the text of a link to it. No note is written over. */
  addNote(note: ReadyMadeNote, from: string): Promise<string>;
  /** The rules that a block in this note would name, with the roles of its rule note. */
  readRules(source: string, from: string): Promise<RuleSet>;
}
