// Stage 2 of 4: makes one log of the parts in a voyage's notes, or says why not. It reads and writes nothing.
import { randomToken } from '../../dice/faces';
import { type Diagnostic, errorAt } from '../../note/diagnostic';
import { findUnknownReference, lineOfEntry, type LogHeader } from '../../note/log';
import type { Entry } from '../../voyage/model/entry';
import { changedRulesError, type VoyageSources } from '../find/find-voyage';
import { logIdsOf, noteAt, partsOf } from '../find/log-notes';
import type { LogPartInNote, NoteSnapshot } from '../notes/note-snapshot';
import { isSameName, voyageNameOf } from '../notes/voyage-names';
import { checkNames } from './check-names';
import { checkSequence } from './check-sequence';

export interface JoinedLog {
  /** In the order played. */
  readonly parts: readonly LogPartInNote[];
  readonly entries: readonly Entry[];
}

export type IdAndSeed = Pick<LogHeader, 'id' | 'seed'>;

export const newIdAndSeed = (): IdAndSeed => ({ id: randomToken(), seed: randomToken() });

export const newHeader = ({ setupBlock, rules, setup }: VoyageSources, { id, seed }: IdAndSeed): LogHeader => ({
  name: voyageNameOf(setupBlock),
  id,
  rules: rules.id,
  seed: setup.seed ?? seed,
});

const pathUnlessShown = ({ path }: NoteSnapshot, sources: VoyageSources): string | undefined =>
  path === sources.path ? undefined : path;

/** The faults in a note's frontmatter that may hide days of this voyage. */
function checkFrontmatter(sources: VoyageSources, note: NoteSnapshot): Diagnostic[] {
  const { setupBlock, via, links, path } = sources;
  if (!note.logs.faults.length) return [];
  const ids = logIdsOf(sources);
  const isSetupNote = note.path === setupBlock.path;
  // A log with a fault has no header to go by, so its note is judged by its text.
  const clues = ids.length ? ids : [`[[${links.linkTo(setupBlock.path, path)}]]`];
  const isMentioned = clues.some((clue) => note.text.includes(clue));
  if (!isSetupNote && !isMentioned && !via.includes(note.path)) return [];
  const mayHidePart = !isSetupNote && isMentioned && !note.logs.parts.some(({ id }) => ids.includes(id));
  return note.logs.faults
    .filter(({ voyage }) => voyage === undefined || mayHidePart || isSameName(voyage, voyageNameOf(setupBlock)))
    .map((fault) => ({
      ...fault,
      path: pathUnlessShown(note, sources),
      repairs: fault.repairs?.map((repair) =>
        'edits' in repair ? { ...repair, edits: repair.edits.map((edit) => ({ ...edit, path: note.path })) } : repair,
      ),
    }));
}

function checkRules({ setupBlock, rules }: VoyageSources, { parts }: JoinedLog): Diagnostic[] {
  const other = parts.find(({ part }) => part.entries.length && part.rules !== rules.id);
  return other ? [changedRulesError(setupBlock, other.part.rules)] : [];
}

function checkReferences(sources: VoyageSources, { parts, entries }: JoinedLog): Diagnostic[] {
  // A log that lies in one note was checked as it was read.
  const unknown = parts.length > 1 ? findUnknownReference(entries) : undefined;
  const holder = unknown && parts.find(({ part }) => part.entries.some(({ n }) => n === unknown.n));
  if (!holder) return [];
  const line = lineOfEntry(holder.note.logs, holder.part.name, unknown.n);
  return [errorAt({ place: 'note', path: pathUnlessShown(holder.note, sources), line }, unknown.message)];
}

export function joinLog(sources: VoyageSources): JoinedLog | Diagnostic[] {
  const parts = partsOf(sources);
  const log = { parts, entries: parts.flatMap(({ part }) => part.entries) };
  const setupNote = noteAt(sources, sources.setupBlock.path);
  // Each check counts on those before it, so only the first that fails is shown.
  const checks = [
    ...sources.notes.map((note) => () => checkFrontmatter(sources, note)),
    () => (setupNote ? checkNames(sources, setupNote, () => newHeader(sources, newIdAndSeed())) : []),
    () => checkSequence(parts),
    () => checkRules(sources, log),
    () => checkReferences(sources, log),
  ];
  for (const check of checks) {
    const errors = check();
    if (errors.length) return errors;
  }
  return log;
}
