import * as v from 'valibot';
import { deviceKey } from '../../../campaign/device/voyage-memory';
import type { TrackerController } from '../../../campaign/tracker-controller';
import { rulesIn } from '../../../note/block/identity';
import type { TrackerCommand } from '../../tracker/commands';
import { playersView } from '../../tracker/device-keys';
import { requestFocus } from '../../tracker/focus';
import { readForm } from './form-values';

export const isEditing = deviceKey('editing', v.boolean(), false);

function canEdit(tracker: TrackerController): boolean {
  const { view, setupBlock } = tracker;
  if (!setupBlock?.note || tracker.get(playersView)) return false;
  return view.kind === 'ready' || (view.kind === 'errors' && !!readForm(setupBlock.source, rulesIn(setupBlock.source)));
}

export const EDIT_VOYAGE: TrackerCommand = {
  id: 'edit',
  name: 'Edit voyage',
  icon: 'square-pen',
  section: 'set-up',
  available: canEdit,
  run(tracker) {
    tracker.set(isEditing, true);
    requestFocus(tracker, 'name');
  },
};
