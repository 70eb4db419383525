import type { JSX } from 'preact';
import { dateOfDay } from '../../voyage/model/dates';
import { printDistance } from '../../text/quantities';
import type { ShownVoyage } from '../../voyage/model/shown-voyage';
import { stepsLeft, suppliesAreLow } from '../../voyage/model/ship';
import { countsDays, dayOf, exhaustionOf, leftOf, type State } from '../../voyage/model/state';
import { amountOf, findStore, isBuiltIn, isLow, openStores, type Store, unitFor } from '../../voyage/model/stores';
import { capitalise, formatCount, formatNumber } from '../../text/format';
import { Icon } from '../icon';
import { Bar } from '../parts/bar';

interface Vital {
  readonly title: string;
  readonly value: string;
  /** Follows the value, in smaller type. */
  readonly of?: string;
  readonly note?: string;
  /** How full it is, from 0 to 1. */
  readonly level?: number;
  readonly isLow?: boolean;
}

function dayVital({ elapsed }: State, { departs }: ShownVoyage['setup']): Vital {
  const day = dayOf(elapsed);
  const hours = Math.max(1, Math.round((elapsed + 1 - day) * 24));
  const spent = hours < 24 ? `${formatCount(hours, 'hour')} into it` : undefined;
  return { title: 'Day', value: formatNumber(day), note: departs ? dateOfDay(departs, Math.max(1, day)) : spent };
}

function leftVital(state: State, { scale }: ShownVoyage['setup']): Vital {
  const title = 'To go';
  if (state.isPositionUnknown) return { title, value: '?', note: 'Position unknown' };
  const left = leftOf(state);
  if (countsDays(state)) return { title, value: formatNumber(left), of: left === 1 ? ' day' : ' days' };
  const [value = '', unit] = printDistance(left, scale).split(' ');
  const note =
    scale.unit === 'cm'
      ? printDistance(left, { ...scale, unit: 'km' })
      : scale.showsCm && `${printDistance(left, { ...scale, unit: 'cm' })} on the map`;
  return { title, value, of: ` ${unit}`, note: left ? note : undefined };
}

function suppliesVital({ supplies, plan }: State): Vital | undefined {
  if (!supplies) return undefined;
  return {
    title: 'Supplies',
    value: supplies === 'empty' ? capitalise(supplies) : supplies,
    level: stepsLeft(supplies) / (stepsLeft(plan.supplies ?? supplies) || 1),
    isLow: suppliesAreLow(supplies),
  };
}

/** A store has a bar if it has a top, or is one that runs down. */
function storeVital(state: State, store: Store): Vital {
  const { name, title, min, max, low } = store;
  const amount = amountOf(state, name) ?? 0;
  const full = max ?? (low !== undefined && low > min ? Math.max(store.amount, amount) : undefined);
  const unit = unitFor(store, amount);
  return {
    title: store.keepsAfloat && state.temporaryHull ? `${title}, +${state.temporaryHull} temp.` : title,
    value: formatNumber(amount),
    of: `${max === undefined || min < 0 ? '' : `/${formatNumber(max)}`}${unit && ` ${unit}`}`,
    level: full === undefined ? undefined : (amount - min) / (full - min || 1),
    isLow: isLow(store, amount),
  };
}

function crewVital(state: State): Vital {
  const crew = state.crew.filter(({ fate }) => fate !== 'ashore');
  const aboard = crew.filter(({ fate }) => fate === 'aboard');
  const counts = {
    adrift: crew.filter(({ fate }) => fate === 'adrift').length,
    ill: aboard.filter(({ illnesses }) => illnesses.length).length,
    tired: aboard.filter((one) => !one.illnesses.length && exhaustionOf(one)).length,
    lost: crew.filter(({ fate }) => fate === 'lost').length,
    dead: crew.filter(({ fate }) => fate === 'dead').length,
  };
  const troubles = Object.entries(counts).flatMap(([what, count]) => (count ? `${count} ${what}` : []));
  return {
    title: 'Crew',
    value: formatNumber(aboard.length),
    of: aboard.length < crew.length ? `/${crew.length}` : undefined,
    note: troubles.join(', ') || 'All well',
    isLow: counts.adrift + counts.ill > 0,
  };
}

interface Props {
  readonly state: State;
  readonly voyage: ShownVoyage;
}

function VitalList({
  vitals,
  class: className,
}: {
  readonly vitals: readonly (Vital | undefined)[];
  readonly class: string;
}): JSX.Element {
  return (
    <dl class={className}>
      {vitals.map(
        (vital) =>
          vital && (
            <div class="voyage-vital" data-tone={vital.isLow ? 'trouble' : 'quiet'}>
              <dt class="voyage-label">{vital.title}</dt>
              <dd class="voyage-figure">
                {vital.value}
                <small>{vital.of}</small>
                {vital.isLow && <Icon name="triangle-alert" />}
              </dd>
              <dd class="voyage-hint">{vital.level === undefined ? vital.note : <Bar value={vital.level} />}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** The ship's figures in one row, and the GM's own stores in smaller type below. */
export function Vitals({ state, voyage }: Props): JSX.Element {
  const { setup } = voyage;
  // A past day does not show a store that has become secret since.
  const isOpen = ({ name }: Store): boolean => !findStore(voyage.state.plan, name)?.secret;
  const stores = openStores(state.plan).filter(isOpen);
  const vitalsOf = (builtIn: boolean): Vital[] =>
    stores.filter(({ name }) => isBuiltIn(name) === builtIn).map((store) => storeVital(state, store));
  const own = vitalsOf(false);
  const ships = [
    dayVital(state, setup),
    leftVital(state, setup),
    crewVital(state),
    ...vitalsOf(true),
    suppliesVital(state),
  ];
  return (
    <>
      <VitalList class="voyage-vitals" vitals={ships} />
      {own.length > 0 && <VitalList class="voyage-stores" vitals={own} />}
    </>
  );
}
