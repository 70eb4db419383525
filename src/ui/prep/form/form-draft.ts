// What is typed into the form, kept on the device until it is saved.
import * as v from 'valibot';
import { deviceKey } from '../../../campaign/device/voyage-memory';
import type { RuleSet } from '../../../voyage/model/rule-set';
import { type FormGroup, formGroupSchema, readForm } from './form-values';

const draftSchema = v.object({
  /** The block that the typing began from. */
  source: v.string(),
  values: formGroupSchema,
  /** Once it has been created: how many voyages its note had without it. */
  voyagesBefore: v.optional(v.number()),
});

export type FormDraft = v.InferOutput<typeof draftSchema>;

export const formDraft = deviceKey('voyage-form', v.optional(draftSchema), undefined);

/** What was typed, on top of the block as it is `now`, and the keys that have been changed in both. */
export function rebaseDraft(
  draft: FormDraft,
  now: FormGroup,
  rules: RuleSet,
): { values: FormGroup; conflicts: string[] } {
  const was = readForm(draft.source, rules) ?? {};
  const differs = (values: FormGroup, key: string): boolean => JSON.stringify(values[key]) !== JSON.stringify(was[key]);
  const typed = Object.entries(draft.values).filter(([key]) => differs(draft.values, key));
  return {
    values: { ...now, ...Object.fromEntries(typed) },
    conflicts: typed.flatMap(([key]) => (differs(now, key) ? key : [])),
  };
}
