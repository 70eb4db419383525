import type { ComponentChildren, JSX } from 'preact';
import { formatSigned } from '../../../text/format';
import { Button, IconButton } from '../../parts/button';
import { Field, Refusal, Select, TextInput } from '../../parts/field';
import type { FormState } from './form-state';
import { roleOf, type FormRow } from './form-values';

interface RowsProps {
  readonly form: FormState;
  readonly list: 'crew' | 'route';
  /** What one row is called. */
  readonly noun: string;
  readonly fields: (row: FormRow, set: (typed: FormRow) => void, focusKey: string, index: number) => JSX.Element;
  readonly note?: (row: FormRow, index: number) => ComponentChildren;
}

function FormRows({ form, list, noun, fields, note }: RowsProps): JSX.Element {
  const edit = (how: (rows: FormRow[]) => FormRow[]): void => form.change((values) => ({ [list]: how(values[list]) }));
  return (
    <>
      {form.values[list].map((row, index) => (
        <div class="voyage-prep-row" role="group" aria-label={`${noun} ${index + 1}`}>
          {fields(
            row,
            (typed) => edit((rows) => rows.map((old, at) => (at === index ? { ...old, ...typed } : old))),
            `${list} ${index}`,
            index,
          )}
          <IconButton
            icon="x"
            label="Remove"
            onClick={() => {
              edit((rows) => rows.filter((_, at) => at !== index));
              form.focus(list);
            }}
          />
          <div class="voyage-wide voyage-hint">
            {note?.(row, index)}
            <Refusal text={form.refusalAt(`${list} ${index}`)} />
          </div>
        </div>
      ))}
      <Refusal text={form.refusalAt(list)} />
    </>
  );
}

export function LegRows({ form }: { readonly form: FormState }): JSX.Element {
  const { route, keys } = form.values;
  const add = (): void => {
    form.change(() => ({ route: [...route, { distance: (!route.length && keys.distance) || '300' }] }));
    form.focus(`route ${route.length}`);
  };
  return (
    <>
      <FormRows
        form={form}
        list="route"
        noun="Leg"
        fields={({ to = '', distance = '', heading = '' }, set, focusKey) => (
          <>
            <Field label="Leg to">
              <TextInput value={to} focusKey={focusKey} onValue={(to) => set({ to })} />
            </Field>
            <Field label="Distance">
              <TextInput value={distance} focusKey={`${focusKey} km`} onValue={(distance) => set({ distance })} />
            </Field>
            <Field label="Heading">
              <TextInput
                value={heading}
                placeholder="E"
                focusKey={`${focusKey} heading`}
                onValue={(heading) => set({ heading })}
              />
            </Field>
          </>
        )}
      />
      <div class="voyage-buttons">
        <Button icon="plus" focusKey="route" onClick={add}>
          Add a leg
        </Button>
        <Button icon="map" onClick={() => form.pick('image', (map) => form.setKeys({ map }))}>
          Choose a map
        </Button>
      </div>
    </>
  );
}

export function SailorRows({ form }: { readonly form: FormState }): JSX.Element {
  const { rules, values, validation } = form;
  const roles = Object.entries(rules.roles).map(([id, { title }]) => ({ id, title }));
  const modifierOf = (index: number): string | undefined => {
    const check = validation?.assignments?.[index]?.check;
    return check && formatSigned(check.modifier);
  };
  const held = values.crew.map((row) => roleOf(rules, row));
  const add = (): void => {
    const vacant = roles.slice(
      0,
      roles.findIndex(({ id }) => id === rules.defaultRole),
    );
    const role = vacant.find(({ id }) => !held.includes(id))?.id;
    form.change(({ crew }) => ({ crew: [...crew, { role }] }));
    form.focus(`crew ${held.length}`);
  };
  return (
    <>
      <FormRows
        form={form}
        list="crew"
        noun="Sailor"
        fields={(row, set, focusKey, index) => (
          <>
            <NoteSearchField
              label="Name"
              value={row.name}
              placeholder={rules.roles[roleOf(rules, row)]?.title}
              focusKey={focusKey}
              onValue={(name) => set({ name })}
              // A bonus in the block would override the note's numbers.
              onSearch={() => form.pick('note', (name) => set({ name, bonus: '' }))}
            />
            <Field label="Role">
              <Select
                value={roleOf(rules, row)}
                options={roles}
                focusKey={`${focusKey} role`}
                onValue={(role) => set({ role })}
              />
            </Field>
            <Field label="Bonus">
              <TextInput
                value={row.bonus ?? ''}
                placeholder={modifierOf(index)}
                focusKey={`${focusKey} bonus`}
                onValue={(bonus) => set({ bonus })}
              />
            </Field>
          </>
        )}
        note={(row, index) => {
          const sailor = validation?.setup?.crew[index];
          return (
            <>
              {rules.roles[roleOf(rules, row)]?.help} {sailor?.source && `Numbers from ${sailor.source}.`}
              <Refusal text={sailor?.sheet?.warnings[0]?.text} />
            </>
          );
        }}
      />
      <div class="voyage-buttons">
        <Button icon="plus" focusKey="crew" onClick={add}>
          Add a sailor
        </Button>
      </div>
    </>
  );
}

interface NoteSearchProps {
  readonly label: string;
  readonly value: string | undefined;
  readonly placeholder?: string;
  readonly focusKey: string;
  readonly onValue: (value: string) => void;
  readonly onSearch: () => void;
}

/** A name that is typed, or found among the vault's notes. */
export function NoteSearchField({ label, value = '', onSearch, ...input }: NoteSearchProps): JSX.Element {
  return (
    <div class="voyage-prep-note-search">
      <Field label={label}>
        <TextInput value={value} {...input} />
      </Field>
      <IconButton icon="search" label={`${label}: search notes`} onClick={onSearch} />
    </div>
  );
}
