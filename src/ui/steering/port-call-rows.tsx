// The rows that can be added to a port call: a trade, and someone who joins.
import type { ComponentChildren, JSX } from 'preact';
import { capitalise } from '../../text/format';
import { parseRecruit, parseTrade, type TypedRecruit, type TypedTrade } from '../../voyage/engine/parse-port-call';
import { amountOf, findStore, formatAmount, openStores, type Store } from '../../voyage/model/stores';
import type { ShownVoyage } from '../../voyage/model/shown-voyage';
import { describePayment } from '../../voyage/narration/narrate-port';
import { IconButton } from '../parts/button';
import { Field, Refusal, Select, TextInput } from '../parts/field';

interface RowProps<Typed> {
  readonly voyage: ShownVoyage;
  readonly typed: Typed;
  readonly index: number;
  /** With nothing, the row is removed. */
  readonly onChange: (typed?: Typed) => void;
}

interface FrameProps {
  readonly title: string;
  readonly refusal: unknown;
  readonly hint?: string;
  readonly onRemove: () => void;
  readonly children: ComponentChildren;
}

function RowFrame({ title, refusal, hint, onRemove, children }: FrameProps): JSX.Element {
  return (
    <div class="voyage-port-row" role="group" aria-label={title}>
      <div class="voyage-steering-foot">
        <span>
          <strong>{title}</strong> <span class="voyage-hint">{hint}</span>
        </span>
        <IconButton icon="trash-2" label={`Remove: ${title}`} onClick={onRemove} />
      </div>
      <div class="voyage-fields">{children}</div>
      <Refusal text={typeof refusal === 'string' ? refusal : undefined} />
    </div>
  );
}

const asOption = ({ name, title }: Store) => ({ id: name, title });

export function TradeRow({ voyage, typed, index, onChange }: RowProps<TypedTrade>): JSX.Element {
  const { state } = voyage;
  const stores = openStores(state.plan);
  const parted = stores.filter(({ keepsAfloat }) => !keepsAfloat);
  const parsed = parseTrade(typed, voyage);
  const payment = typeof parsed === 'object' ? parsed[1].payment : undefined;
  const [goods, money] = [findStore(state.plan, typed.store), payment && findStore(state.plan, payment[0])];
  const control = (key: keyof TypedTrade) => ({
    focusKey: `trade ${index} ${key}`,
    value: typed[key] ?? '',
    onValue: (value: string) => onChange({ ...typed, [key]: value }),
  });
  return (
    <RowFrame
      title={goods?.keepsAfloat ? 'Repair' : `${capitalise(typed.way)} ${typed.store}`}
      hint={money && payment && `for ${describePayment(money, payment[1])}`}
      refusal={parsed}
      onRemove={() => onChange()}
    >
      <Field label="Store">
        <Select {...control('store')} options={(typed.way === 'buy' ? stores : parted).map(asOption)} />
      </Field>
      <Field label="Amount">
        <TextInput
          {...control('amount')}
          inputMode="numeric"
          placeholder={goods && `${formatAmount(goods, amountOf(state, goods.name) ?? 0)} aboard`}
        />
      </Field>
      {typed.paidIn && (
        <>
          <Field label="Price of one">
            <TextInput {...control('price')} inputMode="decimal" placeholder="Free" />
          </Field>
          <Field label="Paid in">
            <Select {...control('paidIn')} options={parted.map(asOption)} />
          </Field>
        </>
      )}
    </RowFrame>
  );
}

export function RecruitRow({ voyage, typed, index, onChange }: RowProps<TypedRecruit>): JSX.Element {
  const roles = Object.entries(voyage.rules.roles).map(([id, { title, help }]) => ({ id, title, help }));
  const control = (key: keyof TypedRecruit) => ({
    focusKey: `recruit ${index} ${key}`,
    value: typed[key] ?? '',
    onValue: (value: string) => onChange({ ...typed, [key]: value }),
  });
  return (
    <RowFrame
      title={`${typed.name.trim() || 'Someone'} joins`}
      refusal={parseRecruit(typed, voyage)}
      onRemove={() => onChange()}
    >
      <Field label="Name">
        <TextInput {...control('name')} />
      </Field>
      <Field label="Role">
        <Select {...control('role')} options={roles} />
      </Field>
      <Field label="Bonus">
        <TextInput {...control('bonus')} placeholder="+0" />
      </Field>
    </RowFrame>
  );
}
