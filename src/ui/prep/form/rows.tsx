import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { KeyPath } from '../../../note/block';
import { capitalise, formatSigned } from '../../../text/format';
import { Button, IconButton } from '../../parts/button';
import { Field, Refusal, TextInput } from '../../parts/field';
import { KeyField, KeyFields, keysAt, type PathProps, titleOf } from './fields';
import { focusKeyOf, type FormState } from './form-state';
import { asGroup, asRows, asText, type FormNode, type FormRow, toRaw, valueAt } from './form-values';
import { roleOf } from './presets';
import { renamedSailors, shownName } from './validation';

interface RowsProps {
  readonly form: FormState;
  readonly list: string;
  /** The keys that a row always shows. The rest fold away. */
  readonly main: readonly string[];
  /** Keys that a row takes beyond those of its schema. */
  readonly ownKeys?: readonly string[];
  readonly field?: (key: string, path: KeyPath, index: number) => JSX.Element | false;
  readonly note?: (index: number) => ComponentChildren;
  readonly newRow?: () => FormRow;
  /** Beside the button that adds a row. */
  readonly children?: ComponentChildren;
}

/** "a leg", "an event". */
const rowTitleOf = ({ form, path }: PathProps): string => form.schemaAt([...path, 0])?.group?.title ?? '';

function Row({
  form,
  list,
  main,
  ownKeys = [],
  field,
  note,
  row,
  index,
}: RowsProps & { readonly row: FormRow; readonly index: number }): JSX.Element {
  const path = [list, index];
  const edit = (how: (rows: FormRow[]) => FormRow[]): void => form.update([list], (rows) => how(asRows(rows)));
  const others = [...new Set([...keysAt({ form, path }), ...ownKeys])].filter((key) => !main.includes(key));
  const filled = others.flatMap((key) => {
    const text = asText(asGroup(row.value)[key]).trim();
    if (text === 'true') return titleOf(key);
    return text ? `${titleOf(key)}: ${text}` : [];
  });
  const [isAsked, setAsked] = useState(false);
  const isOpen = isAsked || (filled.length > 0 && form.hasRefusalIn(path));
  const noun = capitalise(rowTitleOf({ form, path: [list] }).replace(/^\w+ /, ''));
  const isText = typeof row.value === 'string';
  const moveUp = (): void => {
    edit((rows) => rows.toSpliced(index - 1, 2, ...rows.slice(index - 1, index + 1).reverse()));
    setAsked(false);
    form.focus([list, index - 1]);
  };
  return (
    <fieldset class="voyage-prep-row">
      <legend class="voyage-screen-reader-only">{`${noun} ${index + 1}`}</legend>
      <div class="voyage-prep-row-fields">
        {row.name !== undefined && (
          <Field label={noun}>
            <TextInput
              value={row.name}
              focusKey={focusKeyOf(path)}
              onValue={(name) => edit((rows) => rows.map((old, at) => (at === index ? { ...old, name } : old)))}
            />
          </Field>
        )}
        {isText ? (
          <KeyField form={form} path={path} label={noun} />
        ) : (
          main.map((key) => field?.(key, [...path, key], index) || <KeyField form={form} path={[...path, key]} />)
        )}
      </div>
      <div class="voyage-prep-row-buttons">
        {!isText && (
          <IconButton
            icon={isOpen ? 'chevron-up' : 'chevron-down'}
            label="Details"
            expanded={isOpen}
            onClick={() => setAsked(!isOpen)}
          />
        )}
        <IconButton
          icon="x"
          label="Remove"
          onClick={() => {
            edit((rows) => rows.toSpliced(index, 1));
            setAsked(false);
            form.focus([list]);
          }}
        />
      </div>
      <div class="voyage-wide voyage-hint">
        {!isOpen && filled.length > 0 && <div class="voyage-prep-folded">{filled.join(' · ')}</div>}
        {note?.(index)}
        {!isText && <Refusal text={form.refusalAt(path)} />}
      </div>
      {isOpen && (
        <div class="voyage-wide voyage-prep-details" onFocusIn={() => setAsked(true)}>
          <KeyFields form={form} path={path} keys={others} />
          {index > 0 && row.name === undefined && (
            <Button icon="arrow-up" onClick={moveUp}>
              Move up
            </Button>
          )}
        </div>
      )}
    </fieldset>
  );
}

/** The rows of any list of groups, and the button that adds one. */
export function Rows(props: RowsProps): JSX.Element {
  const { form, list, children } = props;
  const { newRow = (): FormRow => (form.schemaAt([list])?.each ? { name: '' } : {}) } = props;
  const rows = asRows(form.values[list]);
  const add = (): void => {
    const row = newRow();
    form.update([list], (old) => [...asRows(old), row]);
    form.focus([list, rows.length]);
  };
  return (
    <>
      {rows.map((row, index) => (
        <Row {...props} row={row} index={index} />
      ))}
      <Refusal text={form.refusalAt([list])} />
      <div class="voyage-buttons">
        <Button icon="plus" focusKey={list} onClick={add}>
          Add {rowTitleOf({ form, path: [list] })}
        </Button>
        {children}
      </div>
    </>
  );
}

const addLinkedRow = (form: FormState, list: string, valueOf: (link: string) => FormNode): void =>
  form.pick('note', (link) => form.update([list], (rows) => [...asRows(rows), { value: valueOf(link) }]));

export function LegRows({ form, children }: Pick<RowsProps, 'form' | 'children'>): JSX.Element {
  /** The first leg takes the distance over. On a map with places, a leg needs none. */
  function newRow(): FormRow {
    const { distance } = form.values;
    form.update(['distance'], () => undefined);
    return { value: { distance: toRaw(distance) ? distance : form.validation?.setup?.map?.leaflet ? '' : '300' } };
  }
  return (
    <Rows
      form={form}
      list="route"
      main={['to', 'distance', 'heading']}
      field={(key, path) => key === 'to' && <KeyField form={form} path={path} label="Leg to" />}
      newRow={newRow}
    >
      {children}
    </Rows>
  );
}

export function SailorRows({ form }: Pick<RowsProps, 'form'>): JSX.Element {
  const { rules, values, validation } = form;
  const roles = Object.entries(rules.roles).map(([id, { title }]) => ({ id, title }));
  const held = asRows(values.crew).map(({ value }) => roleOf(rules, value));
  const renamed = renamedSailors(form);
  const aboard = validation?.setup?.crew ?? [];
  // A row may be a whole party, so the reader's crew is not in the order of the rows.
  const places = asRows(validation?.values.crew).map(({ value }) => {
    const shown = shownName(asGroup(value).name);
    return aboard.findIndex(({ name }) => name === shown);
  });

  function field(key: string, path: KeyPath, index: number): JSX.Element {
    const props = { form, path };
    const place = places[index] ?? -1;
    const check = validation?.assignments?.[place]?.check;
    // A bonus in the block would override the note's numbers.
    const link = (name: string): void => form.update(['crew', index], (old) => ({ ...asGroup(old), name, bonus: '' }));
    if (key === 'role') return <KeyField {...props} options={roles} unset={aboard[place]?.role ?? rules.defaultRole} />;
    if (key === 'bonus') return <KeyField {...props} placeholder={check && formatSigned(check.modifier)} />;
    return (
      <KeyField
        {...props}
        placeholder={rules.roles[held[index] ?? '']?.title}
        onSearch={() => form.pick('note', link)}
      />
    );
  }

  function note(index: number): JSX.Element {
    const { name, source, role = held[index] ?? '', sheet } = aboard[places[index] ?? -1] ?? {};
    const isOverridden = toRaw(valueAt(values, ['crew', index, 'bonus']));
    const [former] = renamed.find(([, now]) => now === name) ?? [];
    return (
      <>
        {former && <div>This is {former}, renamed. For someone else, remove this row and add a sailor.</div>}
        {rules.roles[role]?.help} {source && `Numbers from ${source}${isOverridden ? ', but for the bonus' : ''}.`}
        <Refusal text={sheet?.warnings[0]?.text} />
      </>
    );
  }

  function newRow(): FormRow {
    const role = Object.keys(rules.roles).find((id) => id === rules.defaultRole || !held.includes(id));
    return { value: { role } };
  }

  const main = rules.hasNoChecks ? ['name', 'role'] : ['name', 'role', 'bonus'];
  return (
    <Rows form={form} list="crew" main={main} field={field} note={note} newRow={newRow}>
      <Button icon="users" onClick={() => addLinkedRow(form, 'crew', (name) => ({ name }))}>
        Link a party
      </Button>
    </Rows>
  );
}

export function EventRows({ form }: Pick<RowsProps, 'form'>): JSX.Element {
  const stores = form.validation?.setup?.stores ?? asRows(form.values.stores);
  const ownKeys = [
    ...(form.rules.keys.includes('route') ? ['speed'] : []),
    ...stores.flatMap(({ name }) => name || []),
  ];
  return (
    <Rows form={form} list="events" main={['text', 'day', 'chance']} ownKeys={ownKeys}>
      <Button icon="search" onClick={() => addLinkedRow(form, 'events', (link) => link)}>
        Link a table
      </Button>
    </Rows>
  );
}
