// Edits that several repairs share. Making one changes nothing: the write stage applies it.
import { findBlocks, replaceBlock } from '../../note/block';
import type { NoteEdit, Repair } from '../../note/diagnostic';
import { type NoteWithLogs, type Summary, writeChange } from '../../note/log';
import { noteName } from '../../note/markdown/note-name';
import { type BlockLocation, isSameSource } from './block-location';
import type { LogPartInNote, NoteSnapshot } from './note-snapshot';

export const plannedSummary = (name: string): Summary => ({ name, status: 'planned', day: 0, progress: 0 });

export const logEdit = (note: NoteSnapshot, edit: (now: NoteSnapshot) => NoteWithLogs): NoteEdit => ({
  path: note.path,
  apply: (text) => edit(note.with(text)).text,
});

export const blockEdit = (
  { path, source }: Pick<BlockLocation, 'path' | 'source'>,
  edit: (source: string) => string,
): NoteEdit => ({
  path,
  apply(text) {
    const [block, twin] = findBlocks(text).filter((one) => isSameSource(one.source, source));
    if (!block) throw new Error(`The block in ${noteName(path)} has changed since it was shown. Try again.`);
    if (twin) throw new Error(`${noteName(path)} has two blocks that read the same. Delete one, then try again.`);
    return replaceBlock(text, block, edit(block.source));
  },
});

export function removePartRepair({ note, part }: LogPartInNote): Repair {
  const title = noteName(note.path);
  const dropAll = logEdit(note, ({ text, logs }) => {
    const entries = logs.parts.find(({ id }) => id === part.id)?.entries;
    if (JSON.stringify(entries) !== JSON.stringify(part.entries)) throw new Error(`${title} has changed. Look again.`);
    return writeChange(text, logs, part, { drop: part.entries.length, add: [] }, plannedSummary(part.name));
  });
  const lines = part.entries.map(
    ({ n, day, kind, text, rolls }) => `${n}. Day ${day}, ${kind}: ${text ?? rolls ?? ''}`,
  );
  return { label: `Take these days out of ${title}`, preview: lines.join('\n'), edits: [dropAll] };
}
