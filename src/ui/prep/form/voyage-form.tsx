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
import { type Choice, CHOICES } from '../defaults';
import type { Desk } from '../desk';
import { useFilling } from './filling';
import { HouseRules } from './house-rules';
import { Legs, Sailors, Searchable } from './rows';
import { USUAL_DAYS, usualDistance } from './sketch';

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
  desk,
}: {
  readonly tracker: TrackerController;
  readonly desk: Desk;
}): JSX.Element {
  const filling = useFilling(tracker, desk);
  const { sketch, rules, surveyed, refusalAt, setKeys } = filling;
  const takes = (key: OptionalKey): boolean => rules.keys.includes(key);
  const bound = (key: string) => ({
    value: sketch.keys[key] ?? '',
    focusKey: key,
    onValue: (value: string): void => setKeys({ [key]: value }),
  });
  const text = (key: string, placeholder?: string, hint?: string): JSX.Element => (
    <Field key={key} label={capitalise(key)} hint={hint} refusal={refusalAt(key)}>
      <TextInput {...bound(key)} placeholder={placeholder} invalid={!!refusalAt(key)} />
    </Field>
  );
  const select = (key: string, options: readonly Choice[], hint?: string): JSX.Element => (
    <Field key={key} label={capitalise(key)} hint={hint}>
      <Select {...bound(key)} options={options} />
    </Field>
  );
  const toMend = surveyed?.refusals.length;

  return (
    <form
      class="voyage-frame voyage-prep"
      onSubmit={(event) => {
        event.preventDefault();
        void filling.create();
      }}
    >
      <div class="voyage-header">
        <Icon name="sailboat" />
        <div class="voyage-name">
          <strong>Plan a voyage</strong>
        </div>
      </div>
      <div class="voyage-fields voyage-prep-pairs">
        {text('name', surveyed?.name)}
        {select('rules', CHOICES.rules, rules.summary)}
      </div>

      <Section title="Route">
        <div class="voyage-fields">
          {text('from')}
          {text('to')}
          {takes('days') && text('days', `${USUAL_DAYS}`)}
          {takes('distance') && !sketch.route.length && text('distance', usualDistance(sketch))}
          {takes('distance') && (
            <Field label="Units">
              <Select
                value={sketch.units}
                options={CHOICES.units}
                focusKey="units"
                onValue={(name) => filling.change(() => ({ units: unitNamed(name) }))}
              />
            </Field>
          )}
          {takes('wind') && text('wind', '', 'From, such as NW.')}
        </div>
        {takes('route') && <Legs filling={filling} />}
        {takes('route') && sketch.keys.map && text('map', '', "Lay the route on it in the tracker's Map panel.")}
      </Section>

      <Section title="Ship and stores">
        <div class="voyage-fields voyage-prep-ship">
          <Searchable
            label="Ship"
            {...bound('ship')}
            // A type in the block would override the note's.
            onSearch={() => filling.pick('note', (ship) => setKeys({ ship, type: '' }))}
          />
          {select('type', CHOICES.type)}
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
        <Sailors filling={filling} />
        <div class="voyage-prep-hands">
          {text(
            'hands',
            surveyed?.hands,
            rules.fullCrew ? `Unnamed sailors. If empty, enough for ${rules.fullCrew} workers.` : 'Unnamed sailors.',
          )}
        </div>
      </Section>

      <HouseRules filling={filling} />
      <Refusal text={refusalAt('')} />
      <Failure tracker={tracker} />
      <div class="voyage-sheet-foot">
        <Button kind="primary" icon="check" submit>
          Create voyage
        </Button>
        <div class="voyage-preview" role="status">
          {toMend ? `${formatCount(toMend, 'thing')} to mend first.` : surveyed?.prospects}
        </div>
      </div>
    </form>
  );
}
