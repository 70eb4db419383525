// Stage 3 of 4: plays a move on the joined voyage. It reads and writes nothing.
import { DiagnosticError, errorAt, THIS_NOTE } from '../../note/diagnostic';
import { noteName } from '../../note/markdown/note-name';
import { applyChange, type Change, type Move, type Voyage } from '../../voyage/model/voyage';
import type { LoadedVoyage } from '../join/load-voyage';

export interface MoveResult {
  readonly before: LoadedVoyage;
  readonly change: Change;
  readonly after: Voyage;
}

/** An action that the rules or the notes do not allow, as opposed to a write that failed. */
export const refusal = (message: string): DiagnosticError => new DiagnosticError(errorAt(THIS_NOTE, message));

export function applyMove(move: Move, before: LoadedVoyage): MoveResult {
  const { voyage, readOnly, entriesHere, parts } = before;
  const change = readOnly?.message ?? move(voyage);
  if (typeof change === 'string') throw refusal(change);
  if (change.drop > entriesHere.length)
    throw refusal(`That was played in ${noteName(parts.at(-1)?.note.path ?? '')}. Change it there.`);
  return { before, change, after: applyChange(voyage, change) };
}
