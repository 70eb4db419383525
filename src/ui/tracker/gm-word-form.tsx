import type { JSX } from 'preact';
import { correct, isUnwell } from '../../voyage/engine/corrections';
import { parseGmWord, storeField } from '../../voyage/engine/parse-gm-word';
import { parseNames, printNames } from '../../text/pairs';
import { compassPoint, fromKm, UNITS } from '../../text/quantities';
import { DEADLY_EXHAUSTION } from '../../voyage/model/sailor';
import { SUPPLIES } from '../../voyage/model/ship';
import { countsDays, leftOf } from '../../voyage/model/state';
import { amountOf, storesOf } from '../../voyage/model/stores';
import type { Option } from '../../voyage/rolling/roller';
import { previewEntry } from '../../voyage/players/preview-entry';
import { applyChange } from '../../voyage/model/voyage';
import { formatNumber } from '../../text/format';
import { Field, Select, TextInput } from '../parts/field';
import { PeoplePicker } from '../parts/tick-boxes';
import { COMMANDS } from './commands';
import type { FormProps } from '../props';
import { EntryForm } from './entry-form';
import { type FieldTexts, gmWordFields } from './device-keys';

const asOptions = (ids: readonly string[]): Option[] => ids.map((id) => ({ id, title: id }));

const UNCHANGED = { id: '', title: 'No change' };
const LEVELS = [UNCHANGED, ...asOptions(Array.from({ length: DEADLY_EXHAUSTION + 1 }, (_, level) => String(level)))];
const HEADINGS = asOptions(Array.from({ length: 8 }, (_, point) => compassPoint(point * 45)));
const HEALTH = [UNCHANGED, { id: 'cured', title: 'Cured' }];
const FATES = [
  UNCHANGED,
  { id: 'aboard', title: 'Aboard' },
  { id: 'adrift', title: 'Adrift' },
  { id: 'lost', title: 'Lost at sea' },
  { id: 'dead', title: 'Killed' },
  { id: 'ashore', title: 'Ashore' },
];

/** Whatever the GM rules, as one entry, told in words before it is logged. */
export function GmWordForm({ tracker, view: { voyage }, gmVoyage }: FormProps): JSX.Element {
  const { state } = voyage;
  const { scale } = voyage.setup;
  const typed = tracker.get(gmWordFields);
  const { correction, refusals } = parseGmWord(typed, gmVoyage.state, scale);
  const move = correct(correction);
  const change = Object.keys(refusals).length ? undefined : move(gmVoyage);
  const after = typeof change === 'object' ? applyChange(gmVoyage, change) : undefined;
  const stores = storesOf(state.plan);
  const refusal = typeof change === 'string' && Object.values(typed).some(Boolean) ? change : undefined;
  const who = parseNames(typed.who);
  const sailors = state.crew.filter(({ name }) => who.includes(name));
  const unit = countsDays(state) ? 'days' : UNITS[scale.unit].short;
  const left = countsDays(state) ? state.daysLeft : fromKm(leftOf(state), scale);

  const write = (part: FieldTexts): void => tracker.set(gmWordFields, { ...typed, ...part });
  const control = (key: string, otherwise = '') => ({
    focusKey: key === storeField(stores[0]?.name ?? '') ? 'word' : `word ${key}`,
    value: typed[key] ?? otherwise,
    onValue: (value: string) => write({ [key]: value }),
  });
  const amount = (key: string, label: string, now: number | undefined): JSX.Element => (
    <Field label={label} refusal={refusals[key]}>
      <TextInput
        {...control(key)}
        placeholder={now === undefined ? undefined : formatNumber(now, now < 100 ? 1 : 0)}
        invalid={key in refusals}
      />
    </Field>
  );
  const pick = (key: string, label: string, now: string, options: readonly Option[]): JSX.Element => (
    <Field label={label}>
      <Select {...control(key, now)} options={options} />
    </Field>
  );

  return (
    <EntryForm
      tracker={tracker}
      command={COMMANDS.word}
      move={after && move}
      preview={after ? previewEntry(voyage, after) : refusal}
      clear={() => tracker.set(gmWordFields, {})}
    >
      <div class="voyage-hint">Type a new amount, or a change such as −12 or +5. What you leave stays as it is.</div>
      <div class="voyage-fields">
        {stores.map(({ name, title, secret }) =>
          amount(storeField(name), secret ? `${title} (secret)` : title, amountOf(state, name)),
        )}
        {state.supplies && pick('supplies', 'Supplies', state.supplies, asOptions(SUPPLIES))}
        {amount('days', 'Days that pass', 0)}
        {amount('left', `To go, in ${unit}`, state.isPositionUnknown ? undefined : left)}
        {!countsDays(state) && amount('carried', `Carried off, in ${unit}`, 0)}
        {typed.carried && pick('heading', 'Towards', 'N', HEADINGS)}
      </div>
      <PeoplePicker
        names={state.crew.map(({ name }) => name)}
        picked={who}
        onPicked={(names) => write({ who: printNames(names) })}
      />
      <div class="voyage-fields">
        {sailors.length > 0 && pick('exhaustion', 'Lasting exhaustion', '', LEVELS)}
        {sailors.length > 0 && pick('fate', 'Fate', '', FATES)}
        {sailors.some(isUnwell) && pick('health', 'Illness', '', HEALTH)}
        <Field label="Reason" wide>
          <TextInput {...control('reason')} placeholder="A fight with pirates, a week in port" />
        </Field>
      </div>
    </EntryForm>
  );
}
