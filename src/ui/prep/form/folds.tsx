// The rarer keys, each behind a switch. A key that the rest of the form does not place turns up here by itself.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { KeyPath } from '../../../note/block';
import { Button } from '../../parts/button';
import { Refusal } from '../../parts/field';
import { KeyField, KeyFields, keysAt, titleOf } from './fields';
import type { FormState } from './form-state';
import { asRows, hasRows, toRaw, valueAt } from './form-values';
import { EventRows, Rows } from './rows';
import { Section } from './section';

/** Some keys of the group at `path`, or with no `keys`, the rows of the list there. */
interface Fold {
  readonly title: string;
  readonly path: KeyPath;
  readonly keys?: readonly string[];
}

const DATE_KEYS = ['departs', 'calendar'];

function foldsOf(form: FormState, placed: readonly string[]): Fold[] {
  const keys = keysAt({ form, path: [] }).filter((key) => ![...placed, ...DATE_KEYS].includes(key));
  const nested = keys.filter((key) => form.schemaAt([key])?.group ?? hasRows(form.schemaAt([key])));
  const folds: Fold[] = [
    {
      title: 'Ship details',
      path: ['ship'],
      keys: keysAt({ form, path: ['ship'] }).filter((key) => !placed.includes(`ship ${key}`)),
    },
    { title: 'Dates', path: [], keys: DATE_KEYS },
    ...nested.map((key) => ({
      title: titleOf(key),
      path: [key],
      keys: hasRows(form.schemaAt([key])) ? undefined : keysAt({ form, path: [key] }),
    })),
    { title: 'Other', path: [], keys: keys.filter((key) => !nested.includes(key)) },
  ];
  return folds.filter(({ keys }) => keys?.length !== 0);
}

function FoldFields({
  form,
  fold: { title, path, keys },
}: {
  readonly form: FormState;
  readonly fold: Fold;
}): JSX.Element {
  const list = `${path[0]}`;
  if (list === 'events') return <EventRows form={form} />;
  if (!keys) {
    const all = Object.keys(form.schemaAt([list, 0])?.group?.keys ?? {});
    return <Rows form={form} list={list} main={all.slice(0, 2)} />;
  }
  if (typeof valueAt(form.values, path) === 'string') return <KeyField form={form} path={path} label={title} />;
  return (
    <>
      <KeyFields form={form} path={path} keys={keys} />
      {path.length > 0 && <Refusal text={form.refusalAt(path)} />}
    </>
  );
}

/** `placed` are the focus keys of the fields that stand elsewhere. */
export function Folds({ form, placed }: { readonly form: FormState; readonly placed: readonly string[] }): JSX.Element {
  const [asked, setAsked] = useState<readonly string[]>([]);
  const folds = foldsOf(form, placed);
  const isOpen = ({ title, path, keys }: Fold): boolean =>
    asked.includes(title) ||
    (path.length > 0 && !!form.refusalAt(path)) ||
    (keys?.map((key) => [...path, key]) ?? [path]).some(form.hasRefusalIn);
  const setOpen = ({ title }: Fold, open: boolean): void =>
    setAsked([...asked.filter((other) => other !== title), ...(open ? [title] : [])]);
  const countOf = ({ path, keys }: Fold): number =>
    (keys?.filter((key) => toRaw(valueAt(form.values, [...path, key]))) ?? asRows(valueAt(form.values, path))).length;
  return (
    <>
      <div class="voyage-prep-switches">
        {folds.map((fold) => (
          <Button
            key={fold.title}
            kind="quiet"
            icon={isOpen(fold) ? 'chevron-down' : 'chevron-right'}
            expanded={isOpen(fold)}
            onClick={() => setOpen(fold, !isOpen(fold))}
          >
            {fold.title}
            {countOf(fold) > 0 && ` (${countOf(fold)})`}
          </Button>
        ))}
      </div>
      {folds.filter(isOpen).map((fold) => (
        <Section key={fold.title} title={fold.title} onFocusIn={() => setOpen(fold, true)}>
          <FoldFields form={form} fold={fold} />
        </Section>
      ))}
    </>
  );
}
