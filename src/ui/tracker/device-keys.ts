// What the tracker keeps on the device, so that it outlives the block's widget.
import * as v from 'valibot';
import { deviceKey } from '../../campaign/device/voyage-memory';

export { playersView } from '../../campaign/device/voyage-memory';

export type FieldTexts = Readonly<Partial<Record<string, string>>>;
const fieldTexts = v.record(v.string(), v.optional(v.string()));

export const showsWorkings = deviceKey('workings', v.boolean(), false);
export const typesAs = deviceKey<'die' | 'total'>('types-as', v.picklist(['die', 'total']), 'die');
/** The ids of the open panels, the latest first. */
export const openPanels = deviceKey<string[]>('panels', v.array(v.string()), []);
/** The id of the open form, or nothing. */
export const openForm = deviceKey('form', v.string(), '', 'audience');
export const gmWordFields = deviceKey<FieldTexts>('word', fieldTexts, {}, 'audience');
export const noteFields = deviceKey<FieldTexts>('note', fieldTexts, {}, 'audience');
export const courseFields = deviceKey<FieldTexts>('course', fieldTexts, {}, 'audience');
