import type { Dice } from '../../dice/expression';
import type { Sickness } from '../../voyage/model/entry';
import type { Pair } from '../../text/pairs';
import { rollOnTable, rollWho } from '../../voyage/rolling/roll-table';
import type { Roller } from '../../voyage/rolling/roller';
import { capitalise, formatList } from '../../text/format';
import type { House } from './house';
import type { Member, Worker } from './member';
import { type LossesLeft, prevent, type Prevention } from './prevention';
import { rescue, type Rescue } from './rescue';
import type { Crew } from './crew';
import { fallIll } from './illness';
import { DANGER, type Danger, type Weather } from './tables';

/** What a failed day costs. `strain` and `spoilage` are as rolled; `hull` and `rations` are what is left of them. */
export interface Losses {
  readonly strain: number;
  readonly spoilage: number;
  readonly hull: number;
  readonly rations: number;
  readonly danger: Danger;
  readonly saves: readonly Save[];
  readonly prevented: readonly Prevention[];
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
  readonly crew: Crew;
  /** The workers whose own check met the DC. */
  readonly successes: readonly Worker[];
  readonly tracksRations: boolean;
}

function rollSaves(roller: Roller, house: House, danger: Danger, { crew, dc }: FailedDay): Save[] {
  const isSea = danger === 'overboard';
  let members = isSea ? crew.workers.map(({ member }) => member) : crew.exposed;
  if (isSea && house.overboard === 'one') members = [rollWho(roller, 'Who the sea goes for', members)];
  const title = isSea ? 'Strength saves, to stay aboard' : 'Constitution saves, to stay well';
  const totals = roller.checks({ title, dc, lines: members.map((member) => member.save(isSea ? 'str' : 'con')) });
  return members.map((member, i) => ({ member, total: totals[i] ?? 0 }));
}

function chooseSpared(roller: Roller, failed: readonly Save[], count: number): readonly string[] {
  if (!count) return [];
  const nearestMisses = [...failed].sort((a, b) => b.total - a.total).map(({ member }) => member.name);
  return roller.select(nearestMisses.slice(0, count), () => ({
    label: 'spared',
    title: `Who is spared? Pick ${count}.`,
    options: failed.map(({ member, total }) => ({ id: member.name, title: `${member.name} (rolled ${total})` })),
    count,
    unasked: count === failed.length,
  }));
}

/** Nothing in weather too mild to cost more than the course. */
export function rollLosses(roller: Roller, house: House, day: FailedDay): Losses | undefined {
  const { weather, dc, crew, successes, tracksRations } = day;
  if (!weather.danger) return undefined;
  const roll = (label: string, title: string, dice?: Dice): number => (dice ? roller.roll({ label, title, dice }) : 0);
  const strain = roll('strain', 'Damage to the hull', weather.strain);
  const spoilage = tracksRations ? roll('spoilage', 'Rations spoiled', weather.spoilage) : 0;
  const danger =
    weather.danger !== 'either'
      ? weather.danger
      : rollOnTable(roller, DANGER, { label: 'danger' }, ({ to, id }) => (to > 2 ? undefined : capitalise(id))).id;
  const isSea = danger === 'overboard';

  const saves = rollSaves(roller, house, danger, day);
  const failed = saves.filter(({ total }) => total < dc);
  roller.say(() => `${formatList(failed.map(({ member }) => member.name)) || 'Nobody'} failed the save.`);

  const left: LossesLeft = {
    hull: strain,
    rations: spoilage,
    illness: isSea ? 0 : failed.length,
    overboard: isSea ? failed.length : 0,
  };
  const prevented = prevent(roller, successes, left);
  const spared = chooseSpared(roller, failed, failed.length - left.illness - left.overboard);
  const victims = failed.map(({ member }) => member).filter(({ name }) => !spared.includes(name));

  return {
    strain,
    spoilage,
    hull: left.hull,
    rations: left.rations,
    danger,
    saves,
    prevented,
    spared,
    ill: isSea ? [] : fallIll(roller, victims, danger === 'sunstroke'),
    rescues: isSea && victims.length ? rescue(roller, victims, crew, dc) : [],
  };
}
