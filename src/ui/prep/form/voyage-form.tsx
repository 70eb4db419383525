import type { JSX } from 'preact';
import type { TrackerController } from '../../../campaign/tracker-controller';
import { noteName } from '../../../note/markdown/note-name';
import { formatCount, formatList } from '../../../text/format';
import { Icon } from '../../icon';
import { Alert } from '../../parts/alert';
import { Button } from '../../parts/button';
import { Refusal } from '../../parts/field';
import { Failure } from '../../tracker/diagnostics';
import { OPTIONS } from '../defaults';
import type { FormHost } from '../form-host';
import { KeyField, KeyFields, keysAt } from './fields';
import { Folds } from './folds';
import { type FormState, useFormState } from './form-state';
import { asGroup, asRows, toRaw } from './form-values';
import { defaultLength } from './presets';
import { LegRows, SailorRows } from './rows';
import { RulesField } from './rules-field';
import { Section } from './section';

/** The keys that do not fold away. A block that `continues` a voyage has no set-up, so that key gets no field. */
const PLACED = [
  ...'name rules from to days distance units wind route map ship rations supplies crew hands continues'.split(' '),
  'ship name',
  'ship type',
];

/** Enter goes on to the next field, and from the last to the button, so that it never saves a form half filled. */
function moveOnEnter(event: KeyboardEvent & { readonly currentTarget: HTMLFormElement }): void {
  const form = event.currentTarget;
  const field = form.querySelector('input:focus, select:focus');
  if (event.key !== 'Enter' || event.isComposing || !field) return;
  event.preventDefault();
  const controls = [...form.querySelectorAll<HTMLElement>('input, select, textarea, [type=submit]')];
  if (event.repeat) return;
  controls[controls.findIndex((control) => control === field) + 1]?.focus();
  form.querySelector<HTMLInputElement>('input:focus')?.select();
}

function textFieldsOf(form: FormState): (key: string, placeholder?: string, hint?: string) => JSX.Element | false {
  const keys = keysAt({ form, path: [] });
  return (key, placeholder, hint) =>
    keys.includes(key) && <KeyField key={key} form={form} path={[key]} placeholder={placeholder} hint={hint} />;
}

function RouteSection({ form }: { readonly form: FormState }): JSX.Element {
  const { values, rules, isNew, unit } = form;
  const field = textFieldsOf(form);
  const isMeasured = form.validation?.setup?.map?.leaflet && !form.validation.values.distance;
  const length = isMeasured ? { distance: 'By the map' } : isNew ? defaultLength(values, rules, unit) : {};
  const hasRoute = keysAt({ form, path: [] }).includes('route');
  // The start and the scale belong to the old image, and go with it.
  const chooseMap = (): void => form.pick('image', (image) => form.update(['map'], () => ({ image })));
  return (
    <Section title="Route">
      <div class="voyage-fields">
        {field('from')}
        {field('to')}
        {field('days', length.days, hasRoute ? 'In place of a distance.' : '')}
        {(!asRows(values.route).length || values.distance !== undefined) && field('distance', length.distance)}
        {(hasRoute || !isNew) && <KeyField form={form} path={['units']} options={OPTIONS.units} unset={unit} />}
        {field('wind', '', 'From, such as NW.')}
      </div>
      {hasRoute && (
        <LegRows form={form}>
          <Button icon="map" onClick={chooseMap}>
            Choose a map
          </Button>
        </LegRows>
      )}
      {values.map !== undefined && <KeyFields form={form} path={['map']} keys={keysAt({ form, path: ['map'] })} />}
      <Refusal text={form.refusalAt(['map'])} />
    </Section>
  );
}

function ShipSection({ form }: { readonly form: FormState }): JSX.Element {
  const field = textFieldsOf(form);
  // A type in the block would override the note's.
  const link = (name: string): void => form.update(['ship'], (old) => ({ ...asGroup(old), name, type: '' }));
  return (
    <Section title="Ship and provisions">
      <div class="voyage-fields voyage-prep-ship">
        <KeyField form={form} path={['ship', 'name']} label="Ship" onSearch={() => form.pick('note', link)} />
        <KeyField form={form} path={['ship', 'type']} options={OPTIONS.type} />
        {field('rations', toRaw(form.values.after) ? 'As before' : 'Not tracked', 'Days of food.')}
        {field('supplies')}
      </div>
    </Section>
  );
}

interface Props {
  readonly tracker: TrackerController;
  readonly host: FormHost;
}

/** What an empty block shows, and can be sent as it stands; and what Edit voyage opens on a filled one. */
export function VoyageForm({ tracker, host }: Props): JSX.Element {
  const form = useFormState(tracker, host);
  const { rules, validation, isNew, conflicts } = form;
  const { view, setupBlock } = tracker;
  const field = textFieldsOf(form);
  const errorCount = validation?.refusals.length;
  const handsHint = form.fillsCrew && rules.fullCrew ? ` If empty, enough for ${rules.fullCrew} workers.` : '';

  return (
    <form
      class="voyage-frame voyage-prep"
      onKeyDown={moveOnEnter}
      onSubmit={(event) => {
        event.preventDefault();
        void form.save();
      }}
    >
      <div class="voyage-header">
        <Icon name="sailboat" />
        <div class="voyage-name">
          <strong>{isNew ? 'Plan a voyage' : 'Edit voyage'}</strong>{' '}
          {setupBlock && setupBlock.path !== tracker.path && <span>in {noteName(setupBlock.path)}</span>}
        </div>
      </div>
      <div class="voyage-fields voyage-prep-pairs">
        {field('name', validation?.name)}
        <RulesField form={form} isFixed={view.kind === 'ready' && view.voyage.entries.length > 0} />
      </div>
      <RouteSection form={form} />
      <ShipSection form={form} />
      <Section title="Crew">
        <SailorRows form={form} />
        <div class="voyage-prep-hands">{field('hands', validation?.hands, `Unnamed sailors.${handsHint}`)}</div>
      </Section>
      <Folds form={form} placed={PLACED} />

      <Refusal text={form.refusalAt([])} />
      <Failure tracker={tracker} />
      {conflicts.length > 0 && (
        <Alert icon="triangle-alert" urgent buttons={<Button onClick={form.dropConflicts}>Take the block's</Button>}>
          Both the block and this form have changed {formatList(conflicts)}. Take the block's, then make your change
          again.
        </Alert>
      )}
      <div class="voyage-form-card-foot">
        <Button kind="primary" icon="check" submit disabled={conflicts.length > 0}>
          {isNew ? 'Create voyage' : 'Save changes'}
        </Button>
        {!isNew && <Button onClick={form.cancel}>Cancel</Button>}
        <div class="voyage-preview" role="status">
          {errorCount ? `${formatCount(errorCount, 'thing')} to mend first.` : validation?.estimate}
        </div>
      </div>
    </form>
  );
}
