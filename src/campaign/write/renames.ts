// The edits that keep a log with its block, when an edit of the block renames the voyage or its sailors.
import { setKey } from '../../note/block';
import type { NoteEdit } from '../../note/diagnostic';
import { renameLog } from '../../note/log';
import type { Pair } from '../../text/pairs';
import { type Draft, guardDraft, isDraftCurrent } from '../../voyage/engine/draft';
import { logEntries, type Move } from '../../voyage/model/voyage';
import { applyMove } from '../act/apply-move';
import type { VoyageSources } from '../find/find-voyage';
import { type LogSources, partsOf } from '../find/log-notes';
import { loadVoyage } from '../join/load-voyage';
import { blocksIn, linkSafe } from '../notes/block-location';
import { blockEdit, logEdit } from '../notes/note-edits';
import { isSameName, unusedName, voyageNameOf } from '../notes/voyage-names';
import { spliceMove } from './save-move';

/** Renames the log in each of the voyage's notes, and mends the links in those notes that name it. */
export function renameVoyage(sources: LogSources, name: string): NoteEdit[] {
  const { setupBlock, notes, links } = sources;
  const oldName = voyageNameOf(setupBlock);
  if (name === oldName || setupBlock.identity.empty) return [];
  const parts = partsOf(sources);
  const logEdits = parts.map(({ note, part }) =>
    logEdit(note, (now) => {
      const isFree = note.path === setupBlock.path || isSameName(part.name, name);
      return renameLog(now.text, now.logs, part.name, isFree ? name : unusedName(now, name));
    }),
  );
  const ownPaths = [setupBlock.path, ...parts.map(({ note }) => note.path)];
  const linkEdits = notes.flatMap(blocksIn).flatMap((block) => {
    const key = block.identity.continues ? 'continues' : 'after';
    const { link, voyage = key === 'continues' ? block.identity.name : undefined } = block.identity[key] ?? {};
    const path = link ? links.resolve(link, block.path) : block.path;
    return ownPaths.includes(path ?? '') && isSameName(linkSafe(voyage), linkSafe(oldName))
      ? blockEdit(block, (source) => setKey(source, [key], `[[${link}#${linkSafe(name)}]]`))
      : [];
  });
  return [...logEdits, ...linkEdits];
}

/** Logs the changes of the edited set-up at once, in the voyage's last note, so that these people keep their state. */
export function renameSailors(sources: VoyageSources, renamed: readonly Pair[], draft?: Draft): NoteEdit[] {
  const last = partsOf(sources).findLast(({ part }) => part.entries.length);
  if (!last) return [];
  return [
    logEdit(last.note, (now) => {
      const notes = sources.notes.map((note) => (note.path === now.path ? now : note));
      const loaded = loadVoyage({ ...sources, notes, path: now.path });
      const { voyage } = loaded;
      const [logged, planned] = [voyage.states.at(-1)?.plan.crew, voyage.pending?.outcome.plan?.crew].map(
        (crew) => new Map(crew),
      );
      const known = renamed.filter(([former, name]) => logged?.has(former) && planned?.has(name));
      if (!known.length) return now;
      const move: Move = () => logEntries(voyage, [], known);
      return spliceMove(
        now,
        applyMove(guardDraft(draft && isDraftCurrent(voyage, draft) ? draft : undefined, move), loaded),
      );
    }),
  ];
}
