import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../note/diagnostic';
import { ownRules } from '../../../rules';
import { Refusal } from '../../parts/field';
import { OPTIONS } from '../defaults';
import { LIFE_ABOARD, READY_MADE_RULES, type ReadyMadeNote } from '../ready-made';
import { KeyField } from './fields';
import type { FormState } from './form-state';
import { asRows, asText, type FormNode, toRaw } from './form-values';

interface Props {
  readonly form: FormState;
  /** The voyage has a log, which only its own rules can go on with. */
  readonly isFixed: boolean;
}

const READY_MADE_OPTIONS = READY_MADE_RULES.map((note) => ({ ...note, id: `[[${note.title}]]`, help: note.summary }));

const linksToLifeAboard = (node: FormNode): boolean => asText(node).includes(LIFE_ABOARD.title);

/** The choice of rules, and of Life aboard beside them. Choosing a ready-made note writes it into the vault. */
export function RulesField({ form, isFixed }: Props): JSX.Element {
  const { rules, values } = form;
  // An object, so that the same failure twice still draws the controls back to what the form holds.
  const [failure, setFailure] = useState<{ readonly text: string }>();
  const readyMade = READY_MADE_OPTIONS.find(({ id }) => id === values.rules);

  function add(note: ReadyMadeNote, onAdded: (link: string) => void | Promise<void>): void {
    setFailure(undefined);
    form
      .addNote(note)
      .then(onAdded)
      .catch((error: unknown) => setFailure({ text: `${note.title} could not be added. ${messageOf(error)}` }));
  }

  function chooseRules(id: string): void {
    const note = READY_MADE_OPTIONS.find((option) => option.id === id);
    if (note) add(note, (link) => form.chooseRules(`[[${link}]]`));
    else void form.chooseRules(id);
  }

  function addLifeAboard(link: string): void {
    form.update(['events'], (rows) => [...asRows(rows), { value: `[[${link}#Each day]]` }]);
    form.update(['actions'], (old) => (toRaw(old) ? old : `[[${link}#Actions]]`));
  }

  function removeLifeAboard(): void {
    form.update(['events'], (rows) => asRows(rows).filter(({ value }) => !linksToLifeAboard(value)));
    form.update(['actions'], (old) => (linksToLifeAboard(old) ? '' : old));
  }

  // With `after`, a rule note can be in use though the block names none.
  const inherited = rules.id === ownRules.id && !toRaw(values.rules) ? [rules] : [];
  const offered = [...inherited, ...OPTIONS.rules, ...READY_MADE_OPTIONS];
  return (
    <>
      <KeyField
        form={form}
        path={['rules']}
        options={isFixed ? offered.filter(({ id }) => id === rules.id || id === readyMade?.id) : offered}
        unset={rules.id}
        hint={isFixed ? 'A voyage with a log keeps its rules.' : (readyMade ?? rules).summary}
        onChoose={chooseRules}
        onSearch={isFixed ? undefined : () => form.pick('note', chooseRules)}
      />
      <div class="voyage-wide">
        <label class="voyage-prep-tick">
          <input
            type="checkbox"
            checked={asRows(values.events).some(({ value }) => linksToLifeAboard(value))}
            onChange={(event) => (event.currentTarget.checked ? add(LIFE_ABOARD, addLifeAboard) : removeLifeAboard())}
          />
          {LIFE_ABOARD.title}
        </label>
        <div class="voyage-hint">{LIFE_ABOARD.summary}</div>
        <Refusal text={failure?.text} />
      </div>
    </>
  );
}
