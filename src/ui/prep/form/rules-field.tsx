import type { JSX } from 'preact';
import { OPTIONS } from '../defaults';
import { KeyField } from './fields';
import type { FormState } from './form-state';

interface Props {
  readonly form: FormState;
  /** The voyage has a log, which only its own rules can go on with. */
  readonly isFixed: boolean;
}

/** The choice of rules. An option's id is written as the block's `rules`, and any other value there shows as typed. */
export function RulesField({ form, isFixed }: Props): JSX.Element {
  const { rules } = form;
  return (
    <KeyField
      form={form}
      path={['rules']}
      options={isFixed ? [rules] : OPTIONS.rules}
      unset={rules.id}
      hint={isFixed ? 'A voyage with a log keeps its rules.' : rules.summary}
    />
  );
}
