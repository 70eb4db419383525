import { type Diagnostic, DiagnosticError, errorAt, THIS_NOTE, warningAt } from '../../note/diagnostic';
import { checksumOf, type LogHeader } from '../../note/log';
import { splitLink } from '../../note/markdown/links';
import { noteName } from '../../note/markdown/note-name';
import { type Entry, isOver } from '../../voyage/model/entry';
import type { State } from '../../voyage/model/state';
import { hasDeparted } from '../../voyage/model/inheritance';
import { openVoyage, type Voyage } from '../../voyage/model/voyage';
import type { VoyageSources } from '../find/find-voyage';
import { describeGoneNote } from '../find/link-resolver';
import { noteAt } from '../find/log-notes';
import { headerEdit } from '../notes/note-edits';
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
  /** Why it cannot be played here: days have been lost, a later note has continued it, or there is no note. */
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

function lastStateOf(sources: VoyageSources): State {
  const { voyage, readOnly } = loadVoyage(sources);
  if (readOnly?.severity === 'error') throw new DiagnosticError(readOnly);
  return voyage.state;
}

/** Format 1 does not record its links. There, a ship whose note is gone shows only as a change of hull or crew. */
function checkShipNote(
  { setup, linkTargets }: VoyageSources,
  parts: readonly LogPartInNote[],
  { pending }: Voyage,
): void {
  const last = parts.findLast(({ part }) => part.entries.length);
  const { hull, crew } = pending?.outcome.plan ?? {};
  const link = setup.ship.link && splitLink(setup.ship.link).note;
  if (!last?.part.olderFormat || !link || linkTargets.has(link) || !(hull ?? crew)) return;
  const repair = { label: `Go on without ${link}`, edits: [headerEdit(last, {})] };
  throw new DiagnosticError(errorAt(THIS_NOTE, describeGoneNote(link), [repair]));
}

/** `idAndSeed` is asked for only if there is no log yet. What `earlier` has folded is reused. */
export function loadVoyage(
  sources: VoyageSources,
  idAndSeed: () => IdAndSeed = newIdAndSeed,
  earlier?: Voyage,
): LoadedVoyage {
  const log = joinLog(sources);
  if (Array.isArray(log)) throw new DiagnosticError(...log);
  const { parts, entries, loss } = log;
  const { path, setupBlock, setup, rules, preceding, links } = sources;
  const { id, seed } =
    (parts.find(({ part }) => part.entries.length) ?? parts[0])?.part ?? newHeader(sources, idAndSeed());
  const carried = preceding && !hasDeparted(entries) ? carryOver(lastStateOf(preceding), sources) : undefined;
  const voyage = openVoyage({ setup, rules, seed, entries, carried }, earlier);
  checkShipNote(sources, parts, voyage);

  const here = parts.findLast(({ note }) => note.path === path)?.part;
  const sessionNote = path === setupBlock.path ? undefined : noteAt(sources, path);
  const name =
    here?.name ?? (sessionNote ? unusedName(sessionNote, voyageNameOf(setupBlock)) : voyageNameOf(setupBlock));
  const leadsToSetup = here?.setupLink && links.resolve(here.setupLink, path) === setupBlock.path;
  const previous = parts.findLast(({ part }) => part.entries.length)?.part;
  const header: LogHeader = {
    name,
    id,
    rules: rules.id,
    seed,
    // It is left alone while it holds, however Obsidian has spelled it.
    setupLink: sessionNote && (leadsToSetup ? here?.setupLink : links.linkTo(setupBlock.path, path)),
    follows: here?.entries.length ? here.follows : previous && checksumOf(previous.entries),
    links: sources.linkTargets,
  };
  const loaded = { sources, voyage, parts, header, entriesHere: here?.entries ?? [] };
  return { ...loaded, readOnly: loss ?? whyReadOnly(loaded) };
}
