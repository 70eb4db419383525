// Edits that several repairs share. Making one changes nothing: the write stage applies it.
import { findBlocks, replaceBlock } from '../../note/block';
import type { NoteEdit, Repair } from '../../note/diagnostic';
import { type LogHeader, type NoteWithLogs, type Summary, writeChange, writeHeader } from '../../note/log';
import { noteName } from '../../note/markdown/note-name';
import { dayOf, INITIAL_STATE, progressOf, type State } from '../../voyage/model/state';
import { type BlockLocation, isSameSource } from './block-location';
import type { LogPartInNote, NoteSnapshot } from './note-snapshot';

export const summaryOf = (name: string, state: State = INITIAL_STATE): Summary => ({
  name,
  status: state.status,
  day: dayOf(state.elapsed),
  progress: state.status === 'arrived' ? 100 : Math.min(99, Math.round(progressOf(state) * 100)),
});

export const logEdit = (note: NoteSnapshot, edit: (now: NoteSnapshot) => NoteWithLogs): NoteEdit => ({
  path: note.path,
  apply: (text) => edit(note.with(text)).text,
});

export const headerEdit = ({ note, part }: LogPartInNote, change: Partial<LogHeader>): NoteEdit =>
  logEdit(note, ({ text, logs }) =>
    writeHeader(text, logs, { ...(logs.parts.find(({ name }) => name === part.name) ?? part), ...change }),
  );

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
    return writeChange(text, logs, part, { drop: part.entries.length, add: [] }, summaryOf(part.name));
  });
  const days = `days ${part.entries[0]?.day} to ${part.entries.at(-1)?.day}`;
  return {
    label: `Take these days out of ${title}`,
    preview: `Removes ${days} of ${part.name}, which is all that ${title} holds of it.`,
    edits: [dropAll],
  };
}
