import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { houseKey } from '../../note/block/house-keys';
import type { Voyage } from '../../voyage/model/voyage';
import { IconButton } from '../parts/button';
import { Field, Select, TextInput } from '../parts/field';
import { EMPTY_SCENARIO, houseRulesOf, type Scenario, type ScenarioResult, withDuties } from './scenario';

interface Props {
  readonly voyage: Voyage;
  readonly scenario: Scenario;
  readonly refusals?: ScenarioResult['refusals'];
  readonly onScenario: (scenario: Scenario) => void;
}

const asOption = (id: string): { id: string; title: string } => ({ id, title: id });

/** Each change that is being tried, with a button that takes it back. */
function TriedList({ voyage, scenario, refusals, onScenario }: Props): JSX.Element | null {
  const { duties, house } = scenario;
  const tried = [
    ...[...new Map(duties)].map(([name, duty]) => ({
      text: `${name}: ${voyage.rules.roles[duty]?.title ?? duty}`,
      isRefused: false,
      without: { house, duties: duties.filter(([other]) => other !== name) },
    })),
    ...houseRulesOf(scenario).map(([key, typed]) => ({
      text: `${key}: ${typed}`,
      isRefused: refusals?.has(key),
      without: { duties, house: { ...house, [key]: '' } },
    })),
  ];
  return tried.length ? (
    <div class="voyage-wide voyage-tried" role="list" aria-label="Being tried">
      {tried.map(({ text, isRefused, without }) => (
        <div role="listitem">
          <span>{text}</span>
          {isRefused && <span class="voyage-refusal">Left out</span>}
          <IconButton
            icon="x"
            label={`Stop trying ${text}`}
            onClick={() => onScenario(tried.length > 1 ? without : EMPTY_SCENARIO)}
          />
        </div>
      ))}
    </div>
  ) : null;
}

export function WhatIf({ voyage, scenario, refusals, onScenario }: Props): JSX.Element {
  const { crew } = withDuties(voyage, scenario).state;
  const rules = houseKey(voyage.rules).group?.keys ?? {};
  const [name, setName] = useState('');
  const [key, setKey] = useState(Object.keys(rules)[0] ?? '');
  const sailor = crew.find((one) => one.name === name) ?? crew[0];
  const refusal = refusals?.get(key);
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
              onValue={(duty) => onScenario({ ...scenario, duties: [...scenario.duties, [sailor.name, duty]] })}
            />
          </Field>
        </>
      )}
      <Field label="House rule">
        <Select value={key} options={Object.keys(rules).map(asOption)} onValue={setKey} />
      </Field>
      <Field label="Tries the value">
        <TextInput
          value={scenario.house[key] ?? ''}
          placeholder={rules[key]?.samples.join(' or ')}
          invalid={refusal !== undefined}
          onValue={(typed) => onScenario({ ...scenario, house: { ...scenario.house, [key]: typed } })}
        />
      </Field>
      <div class={refusal ? 'voyage-wide voyage-refusal' : 'voyage-wide voyage-hint'} aria-live="polite">
        {refusal ?? rules[key]?.help}
      </div>
      <TriedList {...{ voyage, scenario, refusals, onScenario }} />
    </fieldset>
  );
}
