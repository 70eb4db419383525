import type { Pair } from '../../text/pairs';
import type { Setup } from '../../voyage/model/setup';
import { type SailorState, exhaustionOf } from '../../voyage/model/state';
import type { Check } from '../../voyage/rolling/roller';
import { ILLNESSES } from './illnesses';
import { Member, type Worker } from './member';

/** Who does what today. Every list is in the crew's order. */
export interface Roster {
  /** Everyone who is not adrift or lost. */
  readonly aboard: readonly Member[];
  readonly workers: readonly Worker[];
  readonly checks: readonly Check[];
  /** Workers and passengers: those who can fall ill. */
  readonly exposed: readonly Member[];
  /** The levels of lasting exhaustion that today's rest takes off, if any. */
  readonly rested?: readonly Pair<number>[];
}

export type Muster = (crew: readonly SailorState[], resting?: readonly string[], atAnchor?: boolean) => Roster;

/** Makes rosters for one set-up. A forecast asks for a hundred thousand, so members are made once per state of health. */
export function musterOf(setup: Setup): Muster {
  const members = setup.crew.map(() => new Map<number, Member>());
  let last: { crew: readonly SailorState[]; roster: Roster } | undefined;

  function memberOf(condition: SailorState, index: number): Member | undefined {
    const sailor = setup.crew[index];
    if (!sailor || condition.fate !== 'aboard') return undefined;
    const level = exhaustionOf(condition);
    let health = level << ILLNESSES.length;
    for (const { illness } of condition.illnesses) health |= 1 << ILLNESSES.findIndex(({ id }) => id === illness);
    let member = members[index]?.get(health);
    if (!member) {
      member = new Member(
        sailor,
        setup,
        level,
        ILLNESSES.filter((_, row) => health & (1 << row)),
      );
      members[index]?.set(health, member);
    }
    return member;
  }

  function muster(crew: readonly SailorState[], resting: readonly string[], atAnchor: boolean): Roster {
    const aboard: Member[] = [];
    const workers: Worker[] = [];
    const exposed: Member[] = [];
    const rested: Pair<number>[] = [];
    crew.forEach((condition, index) => {
      const member = memberOf(condition, index);
      if (!member) return;
      const { name, duty, lasting } = condition;
      const worker = member.working(duty);
      const rests =
        duty === 'rest' ||
        member.isSpent ||
        worker?.check.fails !== undefined ||
        resting.includes(name) ||
        (atAnchor && duty !== 'engineer');
      aboard.push(member);
      if (!rests) exposed.push(member);
      if (!rests && worker) workers.push(worker);
      if (rests && lasting) rested.push([name, -1]);
    });
    if (!atAnchor && !workers.some(({ role }) => role === 'captain')) {
      const index = Math.max(
        0,
        workers.findIndex(({ role }) => role === 'mate'),
      );
      const standIn = workers[index]?.member.working('captain');
      if (standIn) workers[index] = standIn;
    }
    return {
      aboard,
      workers,
      checks: workers.map(({ check }) => check),
      exposed,
      rested: rested.length ? rested : undefined,
    };
  }

  return (crew, resting, atAnchor = false) => {
    if (resting || atAnchor) return muster(crew, resting ?? [], atAnchor);
    if (last?.crew !== crew) last = { crew, roster: muster(crew, [], false) };
    return last.roster;
  };
}
