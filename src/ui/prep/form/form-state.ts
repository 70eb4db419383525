import { useEffect, useMemo, useState } from 'preact/hooks';
import { isSameSource } from '../../../campaign/notes/block-location';
import { setupNamesIn } from '../../../campaign/notes/voyage-names';
import type { TrackerController } from '../../../campaign/tracker-controller';
import { type KeyPath, printBlock } from '../../../note/block';
import { blockKey } from '../../../note/block/block-keys';
import { rulesIn } from '../../../note/block/identity';
import type { KeySchema } from '../../../note/block/key-schema';
import { messageOf } from '../../../note/diagnostic';
import { unitNamed } from '../../../text/quantities';
import type { RuleSet } from '../../../voyage/model/rule-set';
import { MAIN_BUTTON, requestFocus } from '../../tracker/focus';
import type { FormHost } from '../form-host';
import type { ReadyMadeNote } from '../ready-made';
import { isEditing } from './edit-command';
import { type FormDraft, formDraft, rebaseDraft } from './form-draft';
import { asGroup, asText, type FormGroup, type FormNode, readForm, schemaUnder, updateAt } from './form-values';
import { FIRST_CREW, withOfficers, withoutUnwantedCrew, withPresets } from './presets';
import { type FormInput, type FormValidation, renamedSailors, validateForm } from './validation';
import { writeForm } from './write-form';

/** What is typed into the form, its validation, and the ways to change it. */
export interface FormState extends FormInput {
  readonly validation: FormValidation | undefined;
  /** The keys that were changed in the block after they were changed in the form. Nothing is saved while there are any. */
  readonly conflicts: readonly string[];
  readonly schemaAt: (path: KeyPath) => KeySchema | undefined;
  readonly refusalAt: (path: KeyPath) => string | undefined;
  readonly hasRefusalIn: (path: KeyPath) => boolean;
  readonly update: (path: KeyPath, how: (old: FormNode) => FormNode) => void;
  readonly pick: (kind: 'note' | 'image', onLink: (link: string) => void) => void;
  readonly addNote: (note: ReadyMadeNote) => Promise<string>;
  /** Takes an id, or a link to a rule note. */
  readonly chooseRules: (named: string) => Promise<void>;
  readonly focus: (path: KeyPath) => void;
  readonly dropConflicts: () => void;
  readonly save: () => Promise<void>;
  readonly cancel: () => void;
}

export const focusKeyOf = (path: KeyPath): string => path.join(' ');

export function useFormState(tracker: TrackerController, host: FormHost): FormState {
  const { view, setupBlock } = tracker;
  const { source = '', path = tracker.path, note } = setupBlock ?? {};
  const isNew = view.kind === 'empty';
  const voyage = view.kind === 'ready' ? view.voyage : undefined;
  const rulesBefore = voyage?.rules ?? rulesIn(source);
  const before = useMemo(() => readForm(source, rulesBefore) ?? {}, [source, rulesBefore]);
  const voyages = note ? setupNamesIn(note).length : 0;
  const defaults = host.defaults();

  /** Read afresh for each change, since several can come before the form is drawn again. */
  function readDraft(): { draft: FormDraft; conflicts: string[] } {
    const stored = tracker.get(formDraft);
    // What made a voyage comes back only if that voyage has been undone.
    if (!stored || voyages > (stored.voyagesBefore ?? voyages))
      return { draft: { source, values: isNew ? { crew: FIRST_CREW } : before }, conflicts: [] };
    if (isNew || stored.source === source) return { draft: { source, values: stored.values }, conflicts: [] };
    const { values, conflicts } = rebaseDraft(stored, before, rulesBefore);
    return { draft: conflicts.length ? stored : { source, values }, conflicts };
  }

  // A rule note's roles are known only once it has been read.
  const [lastRead, setLastRead] = useState<{ readonly named: string; readonly rules: RuleSet }>();
  const rulesNamed = (named: string): RuleSet => {
    if (lastRead?.named === named) return lastRead.rules;
    return named === asText(before.rules) ? rulesBefore : rulesIn(printBlock({ rules: named }));
  };
  const readRules = (named: string): Promise<RuleSet> => host.readRules(printBlock({ rules: named }), path);
  const rulesTypedIn = (typed: FormGroup): string => asText(typed.rules) || (isNew ? defaults.rules : '');

  function readInput(): FormInput {
    const typed = readDraft().draft.values;
    const named = rulesTypedIn(typed);
    const rules = named ? rulesNamed(named) : rulesBefore;
    const values = isNew ? withPresets(typed, rules, defaults) : typed;
    const unit = unitNamed(asText(values.units)) ?? voyage?.setup.scale.unit ?? 'km';
    const fillsCrew = isNew && defaults.fillsCrew && !values.after;
    return { source, before, rulesBefore, isNew, values, rules, unit, fillsCrew };
  }

  const input = readInput();
  const { draft, conflicts } = readDraft();
  const named = rulesTypedIn(draft.values);
  useEffect(() => {
    let isLatest = true;
    // A note that cannot be read is reported by the validation.
    if (named) readRules(named).then((rules) => isLatest && setLastRead({ named, rules }), console.error);
    return () => void (isLatest = false);
  }, [named, view]);

  const [validation, setValidation] = useState<FormValidation>();
  const validate = async (now: FormInput): Promise<FormValidation> =>
    validateForm(now, tracker, await host.page(path)).catch((error: unknown) => ({
      ...now,
      name: '',
      refusals: [{ path: [], text: messageOf(error) }],
    }));
  useEffect(() => {
    let isLatest = true;
    if (conflicts.length) setValidation(undefined);
    else void validate(input).then((result) => isLatest && setValidation(result));
    return () => void (isLatest = false);
  }, [JSON.stringify(input.values), input.rules, view]);

  const block = useMemo(() => blockKey(input.rules), [input.rules]);
  const schemaAt: FormState['schemaAt'] = (at) => at.reduce<KeySchema | undefined>(schemaUnder, block);
  const refusalsIn = (at: KeyPath): FormValidation['refusals'] =>
    validation?.refusals.filter((refusal) => at.every((step, index) => refusal.path[index] === step)) ?? [];

  /** A row or a group is entered at its first field. */
  function focus(at: KeyPath): void {
    const [first] = at.length > 1 || !schemaAt(at)?.isList ? Object.keys(schemaAt(at)?.group?.keys ?? {}) : [];
    requestFocus(tracker, focusKeyOf(first && at.length && !schemaAt(at.slice(0, -1))?.each ? [...at, first] : at));
  }

  const update: FormState['update'] = (at, how) => {
    const { draft } = readDraft();
    const values: FormGroup = asGroup(updateAt(draft.values, at, how));
    tracker.set(formDraft, { ...draft, values: isNew ? withoutUnwantedCrew(values) : values });
  };

  function close(memory = tracker.memory): void {
    memory.set(isEditing, false);
    memory.set(formDraft, undefined);
    requestFocus(tracker, MAIN_BUTTON);
  }

  const [isSaving, setSaving] = useState(false);
  async function save(): Promise<void> {
    const { draft, conflicts } = readDraft();
    if (isSaving || conflicts.length) return;
    setSaving(true);
    // A tracker whose voyage is renamed no longer finds it.
    const { memory } = tracker;
    const now = readInput();
    const result = await validate(now);
    const [refusal] = result.refusals;
    // The note's own text may have tabs where the app hands over spaces.
    const edit = (text: string): string => {
      if (!isSameSource(text, source)) throw new Error('The block has just changed. Look at the form again.');
      return writeForm(text, result.values, rulesBefore);
    };
    setValidation(result);
    if (refusal) focus(refusal.path);
    else if (result.source === source || (await tracker.editBlock(edit, renamedSailors(now))))
      return isNew ? memory.set(formDraft, { ...draft, voyagesBefore: voyages }) : close(memory);
    setSaving(false);
  }

  return {
    ...input,
    validation,
    conflicts,
    schemaAt,
    refusalAt: (at) =>
      refusalsIn(at)
        .flatMap(({ path, text }) => (path.length === at.length ? text : []))
        .join(' '),
    hasRefusalIn: (at) => refusalsIn(at).length > 0,
    update,
    addNote: (readyMade) => host.addNote(readyMade, path),
    async chooseRules(chosen) {
      update(['rules'], () => chosen);
      const rules = await readRules(chosen);
      if (isNew) update([], (typed) => (asGroup(typed).rules === chosen ? withOfficers(asGroup(typed), rules) : typed));
    },
    pick: (kind, onLink) => host.pick(kind, path, onLink),
    focus,
    dropConflicts() {
      const { values } = rebaseDraft(readDraft().draft, before, rulesBefore);
      tracker.set(formDraft, {
        source,
        values: { ...values, ...Object.fromEntries(conflicts.map((key) => [key, before[key]])) },
      });
    },
    save,
    cancel: () => close(),
  };
}
