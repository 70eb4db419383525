// A field for any key of the block, made from its schema.
import type { JSX } from 'preact';
import type { KeyPath } from '../../../note/block';
import { BLOCK_START } from '../../../note/block/block-yaml';
import { type KeySchema, SILENT_CHECKER } from '../../../note/block/key-schema';
import { PROSE_KEYS } from '../../../note/block/strict-yaml';
import { locatedLink } from '../../../note/block/values';
import { scalarNode } from '../../../note/yaml/tree';
import { capitalise, formatList } from '../../../text/format';
import { IconButton } from '../../parts/button';
import { Field, Select, TextInput } from '../../parts/field';
import type { SelectOption } from '../defaults';
import { focusKeyOf, type FormState } from './form-state';
import { asGroup, asText, valueAt } from './form-values';

export interface PathProps {
  readonly form: FormState;
  readonly path: KeyPath;
}

/** Keys whose samples are all the values that they take. */
const CHOICES = /^(supplies|action)$/;
const YES_OR_NO = [
  { id: 'true', title: 'Yes' },
  { id: 'false', title: 'No' },
];

export const titleOf = (key: string): string => capitalise(key.replaceAll('-', ' ').replace(/\bdc\b/, 'DC'));

/** The keys of a group that get a field: those that the rules take, and any other that the block has. */
export function keysAt({ form, path }: PathProps): string[] {
  const taken = Object.entries(form.schemaAt(path)?.group?.keys ?? {}).flatMap(([key, { absent }]) =>
    absent ? [] : key,
  );
  return [...new Set([...taken, ...Object.keys(asGroup(valueAt(form.values, path)))])];
}

function choicesOf(key: string, { samples }: KeySchema): SelectOption[] | undefined {
  const choices = samples[0] === 'true' ? YES_OR_NO : CHOICES.test(key) && samples.map((id) => ({ id, title: id }));
  return choices ? [{ id: '', title: 'Not set' }, ...choices] : undefined;
}

interface KeyFieldProps extends PathProps {
  readonly label?: string;
  readonly hint?: string;
  readonly placeholder?: string;
  readonly options?: readonly SelectOption[];
  /** The option that shows while the key has no value. */
  readonly unset?: string;
  /** Takes the chosen option in place of the form, where choosing does more than set the key. */
  readonly onChoose?: (id: string) => void;
  /** Gives it a button that searches the vault. A key that takes only a link has one anyway. */
  readonly onSearch?: () => void;
}

export function KeyField({ form, path, ...props }: KeyFieldProps): JSX.Element {
  const key = `${path.at(-1)}`;
  const schema = form.schemaAt(path);
  const { label = titleOf(key), hint, placeholder, unset = '', options = schema && choicesOf(key, schema) } = props;
  const value = asText(valueAt(form.values, path));
  const onValue = (text: string): void => form.update(path, () => text);
  const { onSearch = schema?.read === locatedLink && ((): void => form.pick('note', onValue)) } = props;
  const refusal = form.refusalAt(path);
  const focusKey = focusKeyOf(path);
  const isLong = !options && (PROSE_KEYS.test(key) || value.includes('\n'));

  function select(known: readonly SelectOption[]): JSX.Element {
    // `Captain` or `yes` shows as the option that it means, and what means none as it was typed.
    const meant = value ? String(schema?.read(scalarNode(value, BLOCK_START), SILENT_CHECKER)) : unset;
    const shown = known.some(({ id }) => id === meant) ? meant : value;
    const all = known.some(({ id }) => id === shown) ? known : [...known, { id: value, title: value }];
    const { onChoose } = props;
    return (
      <Select value={shown} options={all} focusKey={focusKey} opensOnArrow={!!onChoose} onValue={onChoose ?? onValue} />
    );
  }

  return (
    <div class={`${onSearch ? 'voyage-prep-note-search' : ''} ${isLong ? 'voyage-wide' : ''}`}>
      <Field label={label} hint={hint} refusal={refusal}>
        {options ? (
          select(options)
        ) : isLong ? (
          <textarea
            rows={2}
            value={value}
            data-focus={focusKey}
            onInput={(event) => onValue(event.currentTarget.value)}
          />
        ) : (
          <TextInput
            value={value}
            placeholder={placeholder}
            focusKey={focusKey}
            invalid={!!refusal}
            onValue={onValue}
          />
        )}
      </Field>
      {onSearch && <IconButton icon="search" label={`${label}: search notes`} onClick={onSearch} />}
    </div>
  );
}

/** Fields for these keys of a group, each with the help of its schema. */
export function KeyFields({ form, path, keys }: PathProps & { readonly keys: readonly string[] }): JSX.Element {
  return (
    <div class="voyage-fields voyage-prep-pairs">
      {keys.map((key) => {
        const schema = form.schemaAt([...path, key]);
        const { help = '', samples = [] } = schema ?? {};
        // A house rule's first sample is its default.
        const placeholder = path[0] === 'house-rules' ? samples[0] : undefined;
        const isExplained = !schema || choicesOf(key, schema) || samples.length < (placeholder ? 2 : 1);
        const examples = formatList(samples.length > 4 ? samples.slice(0, 2) : samples, 'or');
        const hint = isExplained ? help : `${help} Such as ${examples}.`;
        return <KeyField key={key} form={form} path={[...path, key]} hint={hint} placeholder={placeholder} />;
      })}
    </div>
  );
}
