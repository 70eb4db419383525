// Applies edits to notes, and works out the edits that undo them.
import type { NoteEdit } from '../../note/diagnostic';
import { bodyStartOf } from '../../note/markdown/frontmatter';
import { noteName } from '../../note/markdown/note-name';
import type { NoteCache } from '../notes/note-cache';
import { writeNote } from './write-note';

const halvesOf = (text: string): string[] => [text.slice(0, bodyStartOf(text)), text.slice(bodyStartOf(text))];

/** The frontmatter and the body are restored apart, so that typing in the one does not stand in the way of the other. */
function inverseEdit(path: string, before: string, after: string): NoteEdit {
  const [old, written] = [halvesOf(before), halvesOf(after)];
  const restore = (half: string, i: number): string => {
    if (old[i] === written[i]) return half;
    if (half !== written[i]) throw new Error(`${noteName(path)} has changed since the repair.`);
    return old[i] ?? '';
  };
  return { path, apply: (text) => halvesOf(text).map(restore).join('') };
}

/** Writes all the edits, each note once, or if one note fails, none. Resolves to the edits that undo them. */
export async function writeEdits(cache: NoteCache, edits: readonly NoteEdit[]): Promise<NoteEdit[]> {
  const inverses: NoteEdit[] = [];
  try {
    for (const path of new Set(edits.flatMap((edit) => edit.path ?? []))) {
      let inverse: NoteEdit | undefined;
      await writeNote(cache, path, ({ text }) => {
        const edited = edits.reduce((now, edit) => (edit.path === path ? edit.apply(now) : now), text);
        if (edited !== text) inverse = inverseEdit(path, text, edited);
        return edited;
      });
      if (inverse) inverses.push(inverse);
    }
  } catch (error) {
    await writeEdits(cache, inverses);
    throw error;
  }
  return inverses;
}
