import * as v from 'valibot';
import type { Tracker } from '../../play/tracker';

/** Something kept on the device, so that it outlives the tracker's widget. */
interface Kept<Value> {
  get(tracker: Tracker): Value;
  set(tracker: Tracker, value: Value): void;
}

const kept = <Value>(key: string, schema: v.GenericSchema<Value>, otherwise: Value): Kept<Value> => ({
  get(tracker) {
    const value = tracker.recall(key);
    return value !== undefined && v.is(schema, value) ? value : otherwise;
  },
  set: (tracker, value) => tracker.remember(key, value),
});

export type Typed = Readonly<Partial<Record<string, string>>>;
const typed = v.record(v.string(), v.optional(v.string()));

export const playersView = kept('players', v.boolean(), false);
export const showsWorkings = kept('workings', v.boolean(), false);
export const typesAs = kept<'die' | 'total'>('types-as', v.picklist(['die', 'total']), 'die');
/** The ids of the open panels, the latest first. */
export const openPanels = kept<string[]>('panels', v.array(v.string()), []);
/** The id of the open form, or nothing. */
export const openForm = kept('form', v.string(), '');
export const typedWord = kept<Typed>('word', typed, {});
export const typedNote = kept<Typed>('note', typed, {});
