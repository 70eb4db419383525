// Finds the notes that hold a voyage's days, and tells which of their logs are that voyage's.
import type { LastSeenLog } from '../device/last-seen-logs';
import type { LogPartInNote, NoteSnapshot } from '../notes/note-snapshot';
import { isContinuation, matchName, setupNamesIn, setupNotePart, voyageNameOf } from '../notes/voyage-names';
import type { Vault } from '../vault';
import type { Dependencies } from './dependencies';
import type { LinkChain } from './follow-links';

/** All that a voyage's log is joined from. */
export interface LogSources extends LinkChain {
  /** The note that the voyage is opened from. */
  readonly path: string;
  /** That note, the set-up note, and every other that may hold days. */
  readonly notes: readonly NoteSnapshot[];
  readonly links: Pick<Vault, 'resolve' | 'linkTo'>;
  readonly lastSeen: LastSeenLog;
}

export const noteAt = ({ notes }: LogSources, path: string): NoteSnapshot | undefined =>
  notes.find((note) => note.path === path);

/** Logs that were begun in a session note for a voyage of the set-up note, which therefore has no id for them. */
export function partsBegunElsewhere({ setupBlock, orphans, notes, links }: LogSources): LogPartInNote[] {
  const parts = notes.flatMap((note) => note.parts);
  return parts.filter(
    ({ note, part: { id, setupLink } }) =>
      setupLink !== undefined &&
      (links.resolve(setupLink, note.path) === setupBlock.path || orphans.some(({ part }) => part.id === id)) &&
      !parts.some(({ part }) => part.id === id && !isContinuation(part)),
  );
}

/** The ids of the logs that are this voyage's. There are several if two devices each began one. */
export function logIdsOf(sources: LogSources): string[] {
  const name = voyageNameOf(sources.setupBlock);
  const setupNote = noteAt(sources, sources.setupBlock.path);
  const names = [name, ...(setupNote ? setupNamesIn(setupNote) : [])];
  const elsewhere = partsBegunElsewhere(sources).filter(({ part }) => matchName(names, part) === name);
  const parts = [setupNotePart(setupNote, name) ?? [], elsewhere.map(({ part }) => part)].flat();
  return [...new Set(parts.map(({ id }) => id))];
}

/** Puts parts in the order played, by the number of each one's first entry. */
export const sortParts = (
  parts: readonly LogPartInNote[],
  firstOf = ({ part }: LogPartInNote): number | undefined => part.entries[0]?.n,
): LogPartInNote[] => parts.toSorted((a, b) => (firstOf(a) ?? 0) - (firstOf(b) ?? 0));

export function partsOf(sources: LogSources): LogPartInNote[] {
  const ids = logIdsOf(sources);
  return sortParts(sources.notes.flatMap((note) => note.parts).filter(({ part }) => ids.includes(part.id)));
}

export async function findLogNotes(
  dependencies: Dependencies,
  chain: LinkChain & Pick<LogSources, 'path'>,
): Promise<LogSources> {
  const { vault } = dependencies.cache;
  const { setupBlock, via, path: shownPath } = chain;
  const notes: NoteSnapshot[] = [];
  const lastSeen = dependencies.lastSeen.of(setupBlock);
  const sources = { ...chain, notes, links: vault, lastSeen };
  // The last note is read even if the app's index has lost sight of it.
  const needed = [setupBlock.path, shownPath, ...(lastSeen.lastPart ? [lastSeen.lastPart.path] : [])];
  const add = async (paths: readonly string[]): Promise<void> => {
    for (const path of paths) {
      const note = noteAt(sources, path) ? undefined : await dependencies.read(path);
      if (note && (needed.includes(path) || note.text.includes('voyage-log'))) notes.push(note);
    }
  };
  await add([...needed, ...via]);
  const id = setupNotePart(noteAt(sources, setupBlock.path), voyageNameOf(setupBlock))?.id;
  await add(vault.notesWithLog(id, setupBlock.path));
  for (const other of logIdsOf(sources)) if (other !== id) await add(vault.notesWithLog(other, setupBlock.path));
  return sources;
}
