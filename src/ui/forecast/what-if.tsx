import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { houseKey } from '../../note/block/house-keys';
import type { Voyage } from '../../voyage/model/voyage';
import { Field, Select, TextInput } from '../parts/field';
import { type Trial, withDuties } from './trial';

interface Props {
  readonly voyage: Voyage;
  readonly trial: Trial;
  readonly refusal?: string;
  readonly onTrial: (trial: Trial) => void;
}

const asOption = (id: string): { id: string; title: string } => ({ id, title: id });

export function WhatIf({ voyage, trial, refusal, onTrial }: Props): JSX.Element {
  const { crew } = withDuties(voyage, trial).state;
  const rules = houseKey(voyage.rules).group?.keys ?? {};
  const [name, setName] = useState('');
  const [key, setKey] = useState(Object.keys(rules)[0] ?? '');
  const sailor = crew.find((one) => one.name === name) ?? crew[0];
  return (
    <fieldset class="voyage-what-if">
      <legend>What if?</legend>
      {sailor && (
        <>
          <Field label="Sailor">
            <Select value={sailor.name} options={crew.map((one) => asOption(one.name))} onValue={setName} />
          </Field>
          <Field label="Tries the duty">
            <Select
              value={sailor.duty}
              options={Object.entries(voyage.rules.roles).map(([id, { title }]) => ({ id, title }))}
              onValue={(duty) => onTrial({ ...trial, duties: [...trial.duties, [sailor.name, duty]] })}
            />
          </Field>
        </>
      )}
      <Field label="House rule">
        <Select value={key} options={Object.keys(rules).map(asOption)} onValue={setKey} />
      </Field>
      <Field label="Tries the value">
        <TextInput
          value={trial.house[key] ?? ''}
          placeholder={rules[key]?.samples.join(' or ')}
          invalid={refusal !== undefined}
          onValue={(typed) => onTrial({ ...trial, house: { ...trial.house, [key]: typed } })}
        />
      </Field>
      <div class={refusal ? 'voyage-wide voyage-refusal' : 'voyage-wide voyage-hint'} aria-live="polite">
        {refusal ?? rules[key]?.help}
      </div>
    </fieldset>
  );
}
