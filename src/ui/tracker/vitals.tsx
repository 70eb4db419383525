import type { JSX } from 'preact';
import { dateOfDay } from '../../review/dates';
import { printDistance } from '../../text/quantities';
import type { Setup } from '../../voyage/model/setup';
import { stepsLeft } from '../../voyage/model/ship';
import { countsDays, dayOf, exhaustionOf, leftOf, type State } from '../../voyage/model/state';
import { storesAreLow } from '../../voyage/narration/narrate-entry';
import { capitalise, formatCount, formatNumber } from '../../text/format';
import { Icon } from '../icon';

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

const LOW_HULL = 1 / 3;

const inDays = (days: number): Pick<Vital, 'value' | 'of'> => ({
  value: formatNumber(days),
  of: days === 1 ? ' day' : ' days',
});

function dayVital({ elapsed }: State, { departs }: Setup): Vital {
  const day = dayOf(elapsed);
  const spent = day - elapsed > 0.05 ? `${formatCount(elapsed, 'day')} out` : undefined;
  return { title: 'Day', value: formatNumber(day), note: departs ? dateOfDay(departs, Math.max(1, day)) : spent };
}

function leftVital(state: State, { scale }: Setup, forPlayers: boolean): Vital {
  const title = 'To go';
  if (forPlayers && state.status === 'lost') return { title, value: '?', note: 'Position unknown' };
  const left = leftOf(state);
  if (countsDays(state)) return { title, ...inDays(left) };
  const [value = '', unit] = printDistance(left, scale).split(' ');
  const note =
    scale.unit === 'cm'
      ? printDistance(left, { ...scale, unit: 'km' })
      : `${printDistance(left, { ...scale, unit: 'cm' })} on the map`;
  return { title, value, of: ` ${unit}`, note: left ? note : undefined };
}

function storesVital(state: State): Vital | undefined {
  const { rations, supplies, plan } = state;
  const isLow = storesAreLow(state);
  if (supplies) {
    const level = stepsLeft(supplies) / (stepsLeft(plan.supplies ?? supplies) || 1);
    return { title: 'Supplies', value: supplies === 'empty' ? capitalise(supplies) : supplies, level, isLow };
  }
  if (rations === null) return undefined;
  return {
    title: 'Rations',
    ...inDays(rations),
    level: rations / (plan.rations || 1),
    isLow,
  };
}

const hullVital = ({ hull, temporaryHull, plan }: State): Vital => ({
  title: temporaryHull ? `Hull, +${temporaryHull} temp.` : 'Hull',
  value: formatNumber(hull),
  of: `/${formatNumber(plan.hull)}`,
  level: hull / plan.hull,
  isLow: hull <= plan.hull * LOW_HULL,
});

function crewVital({ crew }: State): Vital {
  const aboard = crew.filter(({ fate }) => fate === 'aboard');
  const counts = {
    adrift: crew.filter(({ fate }) => fate === 'adrift').length,
    ill: aboard.filter(({ illnesses }) => illnesses.length).length,
    tired: aboard.filter((one) => !one.illnesses.length && exhaustionOf(one)).length,
    lost: crew.filter(({ fate }) => fate === 'lost').length,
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
  readonly setup: Setup;
  readonly forPlayers: boolean;
}

export function Vitals({ state, setup, forPlayers }: Props): JSX.Element {
  const vitals: (Vital | undefined)[] = [
    dayVital(state, setup),
    leftVital(state, setup, forPlayers),
    crewVital(state),
    storesVital(state),
    hullVital(state),
    state.materials === null
      ? undefined
      : { title: 'Materials', value: formatNumber(state.materials), isLow: !state.materials },
  ];
  return (
    <dl class="voyage-vitals">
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
              <dd class="voyage-hint">
                {vital.level === undefined ? vital.note : <progress value={vital.level} aria-hidden="true" />}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}
