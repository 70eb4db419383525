import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isUnwell } from '../../voyage/engine/corrections';
import { parseDaysAshore, parsePortCall, type TypedCall, type TypedTrade } from '../../voyage/engine/parse-port-call';
import { makePortCall, outcomeOfCall, portCallEntry, portNameOf } from '../../voyage/engine/port-call';
import { SUPPLIES } from '../../voyage/model/ship';
import { countsDays, type SailorState, type State } from '../../voyage/model/state';
import { amountOf, findStore, isBuiltIn, openStores } from '../../voyage/model/stores';
import { applyChange, logEntries } from '../../voyage/model/voyage';
import { previewEntry } from '../../voyage/players/preview-entry';
import { Button } from '../parts/button';
import { Field, Refusal, Select, TextInput } from '../parts/field';
import type { FormProps } from '../props';
import { COMMANDS } from '../tracker/commands';
import { EntryForm } from '../tracker/entry-form';
import { requestFocus } from '../tracker/focus';
import { portCallFields } from './port-call-fields';
import { RecruitRow, TradeRow } from './port-call-rows';

const COIN = /\b(gold|silver|coins?|money|purse|[cgps]p)\b/i;

/** A row to start from. It pays as the row before did, or else in what looks like money. */
function newTrade(state: State, way: TypedTrade['way'], last?: TypedTrade, name?: string): TypedTrade {
  const stores = openStores(state.plan)
    .filter(({ keepsAfloat }) => !keepsAfloat)
    .sort((a, b) => Number(isBuiltIn(a.name)) - Number(isBuiltIn(b.name)));
  const coin = stores.find((store) => COIN.test(`${store.name} ${store.unit}`));
  const store = name ?? (stores.find((one) => one !== coin) ?? coin)?.name ?? 'hull';
  const others = stores.map((one) => one.name).filter((other) => other !== store);
  const paidIn = [last?.paidIn, coin?.name].find((one) => one && others.includes(one)) ?? others[0];
  return { way, store, amount: name ? String(missingOf(state, name)) : '', paidIn };
}

/** How far a store is below what the block gives. */
const missingOf = (state: State, name: string): number =>
  Math.max(0, (findStore(state.plan, name)?.amount ?? 0) - (amountOf(state, name) ?? 0));

const replaceAt = <Item,>(items: readonly Item[], index: number, item: Item | undefined): Item[] =>
  items.flatMap((one, other) => (other === index ? (item ?? []) : [one]));

/** All that is done ashore, told in words before it is logged as one entry. */
export function PortCallForm({ tracker, view: { voyage }, gmVoyage }: FormProps): JSX.Element {
  const { state, rules } = voyage;
  const typed = tracker.get(portCallFields);
  const { trades = [], joining = [] } = typed;
  const write = (part: TypedCall): void => tracker.set(portCallFields, { ...typed, ...part });
  const [showsLeaving, setShowsLeaving] = useState(Boolean(typed.leaving?.length));

  const call = parsePortCall(typed, voyage);
  // The preview leaves out the GM's events, which are not to be seen before they happen.
  const outcome = typeof call === 'object' ? outcomeOfCall(gmVoyage, call) : undefined;
  const isFit = typeof call === 'object' && typeof outcome === 'object';
  const after = isFit
    ? applyChange(gmVoyage, logEntries(gmVoyage, [portCallEntry(gmVoyage.state, call, outcome)]))
    : undefined;
  const days = parseDaysAshore(typed.days);

  const control = (key: 'place' | 'days' | 'supplies' | 'reason', otherwise = '') => ({
    focusKey: key === 'days' ? 'port' : `port ${key}`,
    value: typed[key] ?? otherwise,
    onValue: (value: string) => write({ [key]: value }),
  });
  const addTrade = (title: string, icon: string, way: TypedTrade['way'], name?: string): JSX.Element | false => {
    const add = (): void => {
      write({ trades: [...trades, newTrade(state, way, trades.at(-1), name)] });
      requestFocus(tracker, `trade ${trades.length} amount`);
    };
    const isOffered = name
      ? missingOf(state, name) > 0 && !trades.some(({ store }) => store === name)
      : openStores(state.plan).length > 1;
    return (
      isOffered && (
        <Button icon={icon} onClick={add}>
          {title}
        </Button>
      )
    );
  };
  const addRecruit = (): void => {
    write({ joining: [...joining, { name: '', role: rules.defaultRole }] });
    requestFocus(tracker, `recruit ${joining.length} name`);
  };
  const tickList = (key: 'cured' | 'leaving' | 'returning', title: string, people: readonly SailorState[]) => {
    const ticked = typed[key] ?? [];
    const toggle = (name: string): void =>
      write({ [key]: ticked.includes(name) ? ticked.filter((other) => other !== name) : [...ticked, name] });
    return (
      people.length > 0 && (
        <div class="voyage-ticks" role="group" aria-label={title}>
          <span class="voyage-label voyage-wide">{title}</span>
          {people.map(({ name }) => (
            <label key={name}>
              <input type="checkbox" checked={ticked.includes(name)} onChange={() => toggle(name)} />
              {name}
            </label>
          ))}
        </div>
      )
    );
  };
  const aboard = state.crew.filter(({ fate }) => fate === 'aboard');
  const ashore = state.crew.filter(({ fate }) => fate === 'ashore');
  const unwell = aboard.filter((one) => isUnwell(one) || one.lasting > 0);

  return (
    <EntryForm
      tracker={tracker}
      command={COMMANDS.portCall}
      move={isFit ? makePortCall(call) : undefined}
      preview={after && previewEntry(voyage, after)}
      clear={() => tracker.set(portCallFields, {})}
    >
      <div class="voyage-fields">
        {countsDays(state) && (
          <Field label="Port">
            <TextInput {...control('place')} placeholder={portNameOf(state)} />
          </Field>
        )}
        <Field label="Days ashore" refusal={typeof days === 'string' ? days : undefined}>
          <TextInput {...control('days')} inputMode="numeric" placeholder="0" invalid={typeof days === 'string'} />
        </Field>
        {state.supplies && (
          <Field label="Supplies">
            <Select {...control('supplies', state.supplies)} options={SUPPLIES.map((id) => ({ id, title: id }))} />
          </Field>
        )}
      </div>
      {trades.map((trade, index) => (
        <TradeRow
          key={index}
          voyage={voyage}
          typed={trade}
          index={index}
          onChange={(changed) => write({ trades: replaceAt(trades, index, changed) })}
        />
      ))}
      <div class="voyage-buttons voyage-port-buttons">
        {addTrade('Buy', 'package-plus', 'buy')}
        {addTrade('Sell', 'package-minus', 'sell')}
        {addTrade('Repair', 'hammer', 'buy', 'hull')}
        {addTrade('Restock', 'utensils', 'buy', 'rations')}
      </div>
      {tickList('cured', 'Cured', unwell)}
      {showsLeaving && tickList('leaving', 'Leaves the ship', aboard)}
      {tickList('returning', 'Comes back aboard', ashore)}
      {joining.map((recruit, index) => (
        <RecruitRow
          key={index}
          voyage={voyage}
          typed={recruit}
          index={index}
          onChange={(changed) => write({ joining: replaceAt(joining, index, changed) })}
        />
      ))}
      <div class="voyage-buttons voyage-port-buttons">
        <Button icon="user-plus" onClick={addRecruit}>
          Someone joins
        </Button>
        {!showsLeaving && (
          <Button icon="user-minus" onClick={() => setShowsLeaving(true)}>
            Someone leaves
          </Button>
        )}
      </div>
      <Field label="What happened">
        <TextInput {...control('reason')} placeholder="Market day" />
      </Field>
      <Refusal text={typeof outcome === 'string' ? outcome : undefined} />
    </EntryForm>
  );
}
