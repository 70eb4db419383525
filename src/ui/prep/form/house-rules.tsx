import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalise, formatList } from '../../../text/format';
import { Button } from '../../parts/button';
import { Field, TextInput } from '../../parts/field';
import type { FormState } from './form-state';
import { houseKeysOf } from './form-values';

const titleOf = (key: string): string => capitalise(key.replaceAll('-', ' ').replace(/\bdc\b/, 'DC'));

export function HouseRules({ form }: { readonly form: FormState }): JSX.Element {
  const { values, rules, refusalAt } = form;
  const keys = houseKeysOf(rules);
  const [isAsked, setAsked] = useState(false);
  const isOpen = isAsked || keys.some(([key]) => refusalAt(`house-rules ${key}`));
  const changed = keys.filter(([key]) => values.house[key]).length;
  return (
    <div class="voyage-prep-section">
      <div>
        <Button
          kind="quiet"
          icon={isOpen ? 'chevron-down' : 'chevron-right'}
          expanded={isOpen}
          onClick={() => setAsked(!isOpen)}
        >
          House rules{changed > 0 && ` (${changed} set)`}
        </Button>
      </div>
      {isOpen && (
        <div class="voyage-fields voyage-prep-pairs" onFocusIn={() => setAsked(true)}>
          {keys.map(([key, { help, samples }]) => (
            <Field
              key={key}
              label={titleOf(key)}
              hint={samples[1] ? `${help} Such as ${formatList(samples, 'or')}.` : help}
              refusal={refusalAt(`house-rules ${key}`)}
            >
              <TextInput
                value={values.house[key] ?? ''}
                placeholder={samples[0]}
                focusKey={`house-rules ${key}`}
                invalid={!!refusalAt(`house-rules ${key}`)}
                onValue={(text) => form.change(({ house }) => ({ house: { ...house, [key]: text } }))}
              />
            </Field>
          ))}
        </div>
      )}
    </div>
  );
}
