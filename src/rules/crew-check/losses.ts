import { dice } from '../../dice/expression';
import type { Sickness } from '../../voyage/model/entry';
import type { Pair } from '../../text/pairs';
import { rollOnTable, rollWho } from '../../voyage/rolling/roll-table';
import type { Roller } from '../../voyage/rolling/roller';
import { formatList } from '../../text/format';
import type { House } from './house-rules';
import type { Member, Worker } from './member';
import { type LossesLeft, prevent, type Prevented } from './prevention';
import { rescue, type Rescue } from './rescue';
import type { Roster } from './roster';
import { fallIll } from './sickness';
import type { Weather } from './weather';

export const DANGERS = ['illness', 'sunstroke', 'overboard'] as const;
export type Danger = (typeof DANGERS)[number];

/** What a failed day costs. `strain` and `spoilage` are as rolled; `hull` and `rations` are what is left of them. */
export interface Losses {
  readonly strain: number;
  readonly spoilage: number;
  readonly hull: number;
  readonly rations: number;
  readonly danger: Danger;
  readonly saves: readonly Save[];
  readonly prevented: readonly Prevented[];
  readonly spared: readonly string[];
  readonly ill: readonly Pair<Sickness>[];
  readonly rescues: readonly Rescue[];
}

interface Save {
  readonly member: Member;
  readonly total: number;
}

export interface FailedDay {
  readonly weather: Weather;
  readonly dc: number;
  readonly roster: Roster;
  /** The workers whose own check met the DC. */
  readonly successes: readonly Worker[];
  readonly tracksRations: boolean;
}

const DANGER = {
  name: 'The danger: odd is illness, even is overboard',
  dice: dice(1, 4),
  rows: [
    { to: 1, id: 'illness', title: 'Illness' },
    { to: 2, id: 'overboard', title: 'Overboard' },
    { to: 3, id: 'illness' },
    { to: 4, id: 'overboard' },
  ] satisfies { to: number; id: Danger; title?: string }[],
};

function atTheRail(table: Roller, house: House, { workers }: Roster): Member[] {
  const members = workers.map(({ member }) => member);
  return house.overboard === 'everyone' ? members : [rollWho(table, 'Who the sea goes for', members)];
}

function rollSaves(table: Roller, house: House, danger: Danger, { roster, dc }: FailedDay): Save[] {
  const isSea = danger === 'overboard';
  const members = isSea ? atTheRail(table, house, roster) : roster.exposed;
  const title = isSea ? 'Strength saves, to stay aboard' : 'Constitution saves, to stay well';
  const totals = table.checks({ title, dc, lines: members.map((member) => member.save(isSea ? 'str' : 'con')) });
  return members.map((member, i) => ({ member, total: totals[i] ?? 0 }));
}

function spare(table: Roller, failed: readonly Save[], count: number): readonly string[] {
  if (!count) return [];
  const nearestMisses = [...failed].sort((a, b) => b.total - a.total).slice(0, count);
  return table.select(
    nearestMisses.map(({ member }) => member.name),
    () => ({
      label: 'spared',
      title: `Who is spared? Pick ${count}.`,
      options: failed.map(({ member, total }) => ({ id: member.name, title: `${member.name} (rolled ${total})` })),
      count,
      unasked: count === failed.length,
    }),
  );
}

/** Nothing in weather too mild to cost more than the course. */
export function sufferLosses(table: Roller, house: House, day: FailedDay): Losses | undefined {
  const { weather, dc, roster, successes, tracksRations } = day;
  if (!weather.danger) return undefined;
  const strain = weather.strain
    ? table.roll({ label: 'strain', title: 'Damage to the hull', dice: weather.strain })
    : 0;
  const spoilage =
    weather.spoilage && tracksRations
      ? table.roll({ label: 'spoilage', title: 'Rations spoiled', dice: weather.spoilage })
      : 0;
  const danger =
    weather.danger !== 'either'
      ? weather.danger
      : rollOnTable(table, DANGER, { label: 'danger' }, ({ title }) => title).id;
  const isSea = danger === 'overboard';

  const saves = rollSaves(table, house, danger, day);
  const failed = saves.filter(({ total }) => total < dc);
  table.say(() => `${formatList(failed.map(({ member }) => member.name)) || 'Nobody'} failed the save.`);

  const left: LossesLeft = {
    hull: strain,
    rations: spoilage,
    illness: isSea ? 0 : failed.length,
    overboard: isSea ? failed.length : 0,
  };
  const prevented = prevent(table, successes, left);
  const spared = spare(table, failed, failed.length - left.illness - left.overboard);
  const stricken = failed.map(({ member }) => member).filter(({ name }) => !spared.includes(name));

  return {
    strain,
    spoilage,
    hull: left.hull,
    rations: left.rations,
    danger,
    saves,
    prevented,
    spared,
    ill: isSea ? [] : fallIll(table, stricken, danger === 'sunstroke'),
    rescues: isSea && stricken.length ? rescue(table, stricken, roster, dc) : [],
  };
}
