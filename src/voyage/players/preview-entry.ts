import { isProjection, type ShownVoyage } from '../model/shown-voyage';
import type { Voyage } from '../model/voyage';
import { textOf } from '../narration/lines';
import { narrateEntry } from '../narration/narrate-entry';
import { projectVoyage } from './projection';

/** The words of the entry that would turn the voyage on show into `changed`, for the same audience. */
export function previewEntry(shown: ShownVoyage, changed: Voyage): string {
  const after = isProjection(shown) ? projectVoyage(changed) : changed;
  // Otherwise a change of 1 km, typed and never logged, would tell where she is.
  if (shown.state.isPositionUnknown && !after.state.isPositionUnknown) return 'The ship is no longer lost.';
  const index = after.entries.findIndex(({ kind }, at) => at >= shown.entries.length && kind !== 'set-up');
  return index < 0 ? '' : textOf(narrateEntry(after, index));
}
