// What a tracker shows, as plain data.
import { type Diagnostic, DiagnosticError, errorAt, messageOf, THIS_NOTE, warningAt } from '../note/diagnostic';
import { noteName } from '../note/markdown/note-name';
import { isProjection, type PlayersVoyage } from '../voyage/model/shown-voyage';
import type { Voyage } from '../voyage/model/voyage';
import { projectRange, projectVoyage } from '../voyage/players/projection';
import type { LogSources } from './find/log-notes';
import type { LoadedVoyage } from './join/load-voyage';
import { loadPastDays } from './join/past-days';
import { voyageNameOf } from './notes/voyage-names';

export interface ReadyView {
  readonly kind: 'ready';
  readonly voyage: Voyage;
  /** Its name in the block or the log. */
  readonly name: string;
  /** The note with the set-up, which links in the set-up are resolved from. */
  readonly setupPath: string;
  /** The notes that hold the log, in order, each with the numbers of its first and last entries. */
  readonly parts: readonly { readonly path: string; readonly first: number; readonly last: number }[];
  readonly readOnly: LoadedVoyage['readOnly'];
  readonly warnings: readonly Diagnostic[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

interface ErrorView {
  readonly kind: 'errors';
  readonly errors: readonly Diagnostic[];
  /** From the log alone, if the errors are in the set-up. */
  readonly pastDays?: ReadyView;
}

export type View = { readonly kind: 'loading' } | { readonly kind: 'empty' } | ErrorView | ReadyView;

/** What can be read, even if it cannot be played. */
export const readableOf = (view: View): ReadyView | undefined =>
  view.kind === 'errors' ? view.pastDays : view.kind === 'ready' ? view : undefined;

export const errorView = (path: string, error: unknown): ErrorView => ({
  kind: 'errors',
  errors:
    error instanceof DiagnosticError
      ? error.diagnostics.map((one) => (one.path === path && one.place === 'note' ? { ...one, path: undefined } : one))
      : [errorAt(THIS_NOTE, `${noteName(path)} could not be read. ${messageOf(error)}`)],
});

export function readyView(loaded: LoadedVoyage, canRedo: boolean): ReadyView {
  const { voyage, parts, readOnly, entriesHere, sources } = loaded;
  const { setupBlock, orphans, warnings } = sources;
  const { from, to } = voyage.state.plan;
  const uncounted = orphans
    .filter((orphan) => !parts.some(({ part }) => part.id === orphan.part.id))
    .map(({ part }) => warningAt(THIS_NOTE, `The days of "${part.name}" are not counted here: its set-up is gone.`));
  return {
    kind: 'ready',
    voyage,
    name: setupBlock.identity.name ?? (to ? `${from ? `${from} to` : 'Voyage to'} ${to}` : voyageNameOf(setupBlock)),
    setupPath: setupBlock.path,
    parts: parts.flatMap(({ note: { path }, part: { entries } }) =>
      entries[0] ? [{ path, first: entries[0].n, last: entries[0].n + entries.length - 1 }] : [],
    ),
    readOnly,
    warnings: [...warnings, ...uncounted],
    canUndo: !readOnly && entriesHere.length > 0,
    canRedo: !readOnly && canRedo,
  };
}

/** Nothing if the log has errors too. They are told once the set-up is mended, since some repairs rest on it. */
export function pastDaysView(logs: LogSources): ReadyView | undefined {
  try {
    const loaded = loadPastDays(logs);
    const stopped = warningAt(THIS_NOTE, 'These days are read from the log. New ones wait until the above is mended.');
    const readOnly = loaded?.readOnly?.severity === 'error' ? { ...loaded.readOnly, repairs: [] } : stopped;
    return loaded && readyView({ ...loaded, readOnly }, false);
  } catch (error) {
    if (error instanceof DiagnosticError) return undefined;
    throw error;
  }
}

/** The tracker as the players may see it. */
export interface PlayersView extends Pick<ReadyView, 'name' | 'setupPath' | 'parts' | 'readOnly'> {
  readonly voyage: PlayersVoyage;
}

export type ShownView = ReadyView | PlayersView;

export const isGmView = (view: ShownView): view is ReadyView => !isProjection(view.voyage);

export const projectView = ({ voyage, name, setupPath, parts, readOnly }: ReadyView): PlayersView => ({
  voyage: projectVoyage(voyage),
  name,
  setupPath,
  parts: parts.map((part) => projectRange(voyage, part)).filter(({ first, last }) => first <= last),
  readOnly,
});
