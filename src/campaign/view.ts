// What a tracker shows, as plain data.
import { type Diagnostic, DiagnosticError, errorAt, messageOf, THIS_NOTE, warningAt } from '../note/diagnostic';
import { noteName } from '../note/markdown/note-name';
import { isProjection, type PlayersVoyage } from '../voyage/model/shown-voyage';
import type { Voyage } from '../voyage/model/voyage';
import { projectRange, projectVoyage } from '../voyage/players/projection';
import type { LoadedVoyage } from './join/load-voyage';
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

export type View =
  | { readonly kind: 'loading' }
  | { readonly kind: 'empty' }
  | { readonly kind: 'errors'; readonly errors: readonly Diagnostic[] }
  | ReadyView;

export const errorView = (path: string, error: unknown): View => ({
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
