import type { ComponentChildren, JSX } from 'preact';
import type { TrackerController } from '../../../campaign/tracker-controller';
import { unitNamed } from '../../../text/quantities';
import type { OptionalKey } from '../../../voyage/model/rule-set';
import { SUPPLIES } from '../../../voyage/model/ship';
import { capitalise, formatCount } from '../../../text/format';
import { Icon } from '../../icon';
import { Button } from '../../parts/button';
import { Field, Refusal, Select, TextInput } from '../../parts/field';
import { Failure } from '../../tracker/diagnostics';
import { type SelectOption, OPTIONS } from '../defaults';
import type { FormHost } from '../form-host';
import { useFormState } from './form-state';
import { HouseRules } from './house-rules';
import { LegRows, SailorRows, NoteSearchField } from './rows';
import { DEFAULT_DAYS, defaultDistance } from './form-values';

const Section = ({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element => (
  <div class="voyage-prep-section" role="group" aria-label={title}>
    <strong>{title}</strong>
    {children}
  </div>
);

/** What an empty block shows. It can be sent as it stands. */
export function VoyageForm({
  tracker,
  host,
}: {
  readonly tracker: TrackerController;
  readonly host: FormHost;
}): JSX.Element {
  const form = useFormState(tracker, host);
  const { values, rules, validation, refusalAt, setKeys } = form;
  const takes = (key: OptionalKey): boolean => rules.keys.includes(key);
  const bindField = (key: string) => ({
    value: values.keys[key] ?? '',
    focusKey: key,
    onValue: (value: string): void => setKeys({ [key]: value }),
  });
  const text = (key: string, placeholder?: string, hint?: string): JSX.Element => (
    <Field key={key} label={capitalise(key)} hint={hint} refusal={refusalAt(key)}>
      <TextInput {...bindField(key)} placeholder={placeholder} invalid={!!refusalAt(key)} />
    </Field>
  );
  const select = (key: string, options: readonly SelectOption[], hint?: string): JSX.Element => (
    <Field key={key} label={capitalise(key)} hint={hint}>
      <Select {...bindField(key)} options={options} />
    </Field>
  );
  const errorCount = validation?.refusals.length;

  return (
    <form
      class="voyage-frame voyage-prep"
      onSubmit={(event) => {
        event.preventDefault();
        void form.create();
      }}
    >
      <div class="voyage-header">
        <Icon name="sailboat" />
        <div class="voyage-name">
          <strong>Plan a voyage</strong>
        </div>
      </div>
      <div class="voyage-fields voyage-prep-pairs">
        {text('name', validation?.name)}
        {select('rules', OPTIONS.rules, rules.summary)}
      </div>

      <Section title="Route">
        <div class="voyage-fields">
          {text('from')}
          {text('to')}
          {takes('days') && text('days', `${DEFAULT_DAYS}`)}
          {takes('distance') && !values.route.length && text('distance', defaultDistance(values))}
          {takes('distance') && (
            <Field label="Units">
              <Select
                value={values.units}
                options={OPTIONS.units}
                focusKey="units"
                onValue={(name) => form.change(() => ({ units: unitNamed(name) }))}
              />
            </Field>
          )}
          {takes('wind') && text('wind', '', 'From, such as NW.')}
        </div>
        {takes('route') && <LegRows form={form} />}
        {takes('route') && values.keys.map && text('map', '', "Lay the route on it in the tracker's Map panel.")}
      </Section>

      <Section title="Ship and stores">
        <div class="voyage-fields voyage-prep-ship">
          <NoteSearchField
            label="Ship"
            {...bindField('ship')}
            // A type in the block would override the note's.
            onSearch={() => form.pick('note', (ship) => setKeys({ ship, type: '' }))}
          />
          {select('type', OPTIONS.type)}
          {takes('rations') && text('rations', 'Not tracked', 'Days of food.')}
          {takes('supplies') &&
            select(
              'supplies',
              SUPPLIES.map((id) => ({ id, title: id })),
            )}
        </div>
        <Refusal text={refusalAt('ship')} />
      </Section>

      <Section title="Crew">
        <SailorRows form={form} />
        <div class="voyage-prep-hands">
          {text(
            'hands',
            validation?.hands,
            rules.fullCrew ? `Unnamed sailors. If empty, enough for ${rules.fullCrew} workers.` : 'Unnamed sailors.',
          )}
        </div>
      </Section>

      <HouseRules form={form} />
      <Refusal text={refusalAt('')} />
      <Failure tracker={tracker} />
      <div class="voyage-form-card-foot">
        <Button kind="primary" icon="check" submit>
          Create voyage
        </Button>
        <div class="voyage-preview" role="status">
          {errorCount ? `${formatCount(errorCount, 'thing')} to mend first.` : validation?.estimate}
        </div>
      </div>
    </form>
  );
}
