import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { deviceKey } from '../../../campaign/device/voyage-memory';
import type { TrackerController } from '../../../campaign/tracker-controller';
import type { RuleSet } from '../../../voyage/model/rule-set';
import { requestFocus } from '../../tracker/focus';
import type { FormHost } from '../form-host';
import { initialValues, type FormRow, rulesOf, type FormValues, formValuesSchema } from './form-values';
import { type FormValidation, validateForm } from './validation';

const storedValues = deviceKey('sketch', v.optional(formValuesSchema), undefined);

/** What is typed into the form, its validation, and the ways to change it. */
export interface FormState {
  readonly values: FormValues;
  readonly rules: RuleSet;
  readonly validation: FormValidation | undefined;
  readonly refusalAt: (field: string) => string | undefined;
  readonly change: (change: (values: FormValues) => Partial<FormValues>) => void;
  readonly setKeys: (keys: FormRow) => void;
  readonly pick: (kind: 'note' | 'image', onLink: (link: string) => void) => void;
  readonly focus: (key: string) => void;
  readonly create: () => Promise<void>;
}

export function useFormState(tracker: TrackerController, host: FormHost): FormState {
  const [validation, setValidation] = useState<FormValidation>();
  const currentValues = (): FormValues => tracker.get(storedValues) ?? initialValues(host.defaults());
  const validateNow = async (): Promise<FormValidation> =>
    validateForm(currentValues(), tracker, await host.page(tracker.path));
  const change: FormState['change'] = (how) =>
    tracker.set(storedValues, { ...currentValues(), ...how(currentValues()) });
  const values = currentValues();

  useEffect(() => {
    let isLatest = true;
    void validateNow().then((result) => isLatest && setValidation(result));
    return () => void (isLatest = false);
  }, [JSON.stringify(values), tracker.view]);

  const [isCreating, setCreating] = useState(false);
  async function create(): Promise<void> {
    if (isCreating) return;
    setCreating(true);
    const result = await validateNow();
    const [refusal] = result.refusals;
    setValidation(result);
    if (refusal) requestFocus(tracker, refusal.field);
    else if (await tracker.editBlock(() => result.source)) return tracker.set(storedValues, undefined);
    setCreating(false);
  }

  return {
    values,
    rules: rulesOf(values),
    validation,
    refusalAt: (at) => validation?.refusals.flatMap(({ field, text }) => (field === at ? [text] : [])).join(' '),
    change,
    setKeys: (typed) => change(({ keys }) => ({ keys: { ...keys, ...typed } })),
    pick: (kind, onLink) => host.pick(kind, tracker.path, onLink),
    focus: (key) => requestFocus(tracker, key),
    create,
  };
}
