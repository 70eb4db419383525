import { type Diagnostic, errorAt, type Repair, THIS_NOTE } from '../../note/diagnostic';
import { type LogHeader, renameLog, writeChange } from '../../note/log';
import { noteName } from '../../note/markdown/note-name';
import { logIdsOf, type LogSources, partsBegunElsewhere } from '../find/log-notes';
import { logEdit, summaryOf } from '../notes/note-edits';
import type { NoteSnapshot } from '../notes/note-snapshot';
import {
  isContinuation,
  isSameName,
  matchName,
  setupNamesIn,
  setupNotePart,
  unusedName,
  voyageNameOf,
} from '../notes/voyage-names';

/** Finds a name that two voyages share, or a log that was left behind when its voyage was renamed. */
export function checkNames(sources: LogSources, setupNote: NoteSnapshot, newHeader: () => LogHeader): Diagnostic[] {
  const name = voyageNameOf(sources.setupBlock);
  const names = setupNamesIn(setupNote);
  const title = noteName(setupNote.path);
  const error = (message: string, repairs?: Repair[]): Diagnostic[] => [errorAt(THIS_NOTE, message, repairs)];
  if (names.filter((other) => isSameName(other, name)).length > 1)
    return error(`Two voyage blocks in ${title} go by "${name}". Give each a name of its own.`);
  if (setupNotePart(setupNote, name)) return [];
  if (setupNote.parts.some(({ part }) => isSameName(part.name, name)))
    return error(`${title} already holds days of another voyage called "${name}". Give this one another name.`);
  if (logIdsOf(sources).length) return [];

  const hasDays = (id: string): boolean =>
    sources.notes.some(({ logs }) => logs.parts.some((part) => part.id === id && part.entries.length));
  const here = setupNote.parts.filter(
    ({ part }) => !isContinuation(part) && !names.some((other) => isSameName(other, part.name)),
  );
  const elsewhere = partsBegunElsewhere(sources);
  const hasBlock = (id: string): boolean => elsewhere.some(({ part }) => part.id === id && matchName(names, part));
  const unowned = [...here, ...elsewhere].filter(({ part: { id } }) => hasDays(id) && !hasBlock(id));
  const oldNames = new Map(unowned.map(({ part }) => [part.id, part.name]));
  if (!oldNames.size) return [];

  const keepRepairs = [...oldNames].map(([id, oldName]): Repair => ({
    label: `Keep the log of "${oldName}"`,
    edits: unowned
      .filter(({ part }) => part.id === id)
      .map(({ note, part }) =>
        logEdit(note, (now) =>
          renameLog(now.text, now.logs, part.name, note === setupNote ? name : unusedName(now, name)),
        ),
      ),
  }));
  const startAnew = logEdit(setupNote, ({ text, logs }) =>
    writeChange(text, logs, newHeader(), { drop: 0, add: [] }, summaryOf(name)),
  );
  return error(
    `There is a log for "${[...oldNames.values()].join('" and "')}", but none for "${name}". If you renamed the voyage, keep its log or put the old name back.`,
    [...keepRepairs, { label: 'Start a new log', edits: [startAnew] }],
  );
}
