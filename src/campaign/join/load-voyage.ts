import { type Diagnostic, DiagnosticError, THIS_NOTE, warningAt } from '../../note/diagnostic';
import type { LogHeader, Summary } from '../../note/log';
import { noteName } from '../../note/markdown/note-name';
import { type Entry, isOver } from '../../voyage/model/entry';
import { dayOf, progressOf } from '../../voyage/model/state';
import { openVoyage, type Voyage } from '../../voyage/model/voyage';
import type { VoyageSources } from '../find/find-voyage';
import { noteAt } from '../find/log-notes';
import type { LogPartInNote } from '../notes/note-snapshot';
import { unusedName, voyageNameOf } from '../notes/voyage-names';
import { carryOver } from './carry-over';
import { type IdAndSeed, joinLog, newHeader, newIdAndSeed } from './join-log';

/** A voyage with its log joined and folded, as seen from one of its notes. */
export interface LoadedVoyage {
  readonly sources: VoyageSources;
  readonly voyage: Voyage;
  readonly parts: readonly LogPartInNote[];
  /** Of the part in this note, or of the one that it will have. */
  readonly header: LogHeader;
  readonly entriesHere: readonly Entry[];
  /** Why it cannot be played here: a later note has continued it, or there is no note to save in. */
  readonly readOnly?: Diagnostic;
}

export const NO_NOTE =
  'There is no note here to keep the log in, so this voyage cannot be played. Put the block in a note; a Canvas can show that note.';

function whyReadOnly({ sources, parts, entriesHere, voyage }: LoadedVoyage): Diagnostic | undefined {
  const { path, setupBlock } = sources;
  if (!noteAt(sources, path)) return warningAt(THIS_NOTE, NO_NOTE);
  const last = parts.at(-1);
  const isNewSession = path !== setupBlock.path && !entriesHere.length;
  if (!last?.part.entries.length || last.note.path === path || isNewSession) return undefined;
  const message = `This voyage ${isOver(voyage.state.status) ? 'ended' : 'goes on'} in ${noteName(last.note.path)}.`;
  return warningAt({ place: 'note', path: last.note.path }, message);
}

/** `idAndSeed` is asked for only if there is no log yet. What `earlier` has folded is reused. */
export function loadVoyage(
  sources: VoyageSources,
  idAndSeed: () => IdAndSeed = newIdAndSeed,
  earlier?: Voyage,
): LoadedVoyage {
  const log = joinLog(sources);
  if (Array.isArray(log)) throw new DiagnosticError(...log);
  const { parts, entries } = log;
  const { path, setupBlock, setup, rules, own, preceding, links } = sources;
  const { id, seed } =
    (parts.find(({ part }) => part.entries.length) ?? parts[0])?.part ?? newHeader(sources, idAndSeed());
  const carried = preceding && carryOver(loadVoyage(preceding).voyage.state, setup, own);
  const voyage = openVoyage({ setup, rules, seed, entries, carried }, earlier);

  const here = parts.findLast(({ note }) => note.path === path)?.part;
  const sessionNote = path === setupBlock.path ? undefined : noteAt(sources, path);
  const name =
    here?.name ?? (sessionNote ? unusedName(sessionNote, voyageNameOf(setupBlock)) : voyageNameOf(setupBlock));
  const header = { name, id, rules: rules.id, seed, setupLink: sessionNote && links.linkTo(setupBlock.path, path) };
  const loaded = { sources, voyage, parts, header, entriesHere: here?.entries ?? [] };
  return { ...loaded, readOnly: whyReadOnly(loaded) };
}

export const summaryOf = (name: string, { state }: Voyage): Summary => ({
  name,
  status: state.status,
  day: dayOf(state.elapsed),
  progress: state.status === 'arrived' ? 100 : Math.min(99, Math.round(progressOf(state) * 100)),
});
