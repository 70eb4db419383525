import type { Pair } from '../../text/pairs';
import type { Setup } from '../../voyage/model/setup';
import { type SailorState, exhaustionOf } from '../../voyage/model/state';
import type { Check } from '../../voyage/rolling/roller';
import { type Illness, ILLNESSES } from './tables';
import { Member, type Worker } from './member';

/** Who does what today. Every list is in the crew's order. */
export interface Crew {
  /** Everyone who is not adrift or lost. */
  readonly aboard: readonly Member[];
  readonly workers: readonly Worker[];
  readonly checks: readonly Check[];
  /** Workers and passengers: those who can fall ill. */
  readonly exposed: readonly Member[];
  /** The levels of lasting exhaustion that today's rest takes off, if any. */
  readonly rested?: readonly Pair<number>[];
}

const illnessesIn = (bits: number): Illness[] => ILLNESSES.filter((_, row) => bits & (1 << row));

type CrewOf = (people: readonly SailorState[], resting?: readonly string[], atAnchor?: boolean) => Crew;

/** A forecast asks for a hundred thousand crews, so members are made once per state of health. */
export function prepareCrew(setup: Setup): CrewOf {
  const members: Member[][] = [];
  let last: { people: readonly SailorState[]; crew: Crew } | undefined;

  function memberOf(person: SailorState, index: number): Member | undefined {
    const sailor = person.recruit ?? setup.crew[index];
    if (!sailor || person.fate !== 'aboard') return undefined;
    const level = exhaustionOf(person);
    let health = level << ILLNESSES.length;
    for (const { illness } of person.illnesses) health |= 1 << ILLNESSES.findIndex(({ id }) => id === illness);
    const known = (members[index] ??= []);
    // Another recruit takes the same place after an Undo.
    if (known[health]?.sailor !== sailor) known[health] = new Member(sailor, setup, level, illnessesIn(health));
    return known[health];
  }

  function build(people: readonly SailorState[], resting: readonly string[], atAnchor: boolean): Crew {
    const aboard: Member[] = [];
    const workers: Worker[] = [];
    const exposed: Member[] = [];
    const rested: Pair<number>[] = [];
    people.forEach((person, index) => {
      const member = memberOf(person, index);
      if (!member) return;
      const { name, duty, lasting } = person;
      const worker = member.workerAs(duty);
      const rests =
        duty === 'rest' ||
        member.isExhausted ||
        worker?.check.fails !== undefined ||
        resting.includes(name) ||
        (atAnchor && duty !== 'engineer');
      aboard.push(member);
      if (!rests) exposed.push(member);
      if (!rests && worker) workers.push(worker);
      if (rests && lasting) rested.push([name, -1]);
    });
    if (!atAnchor && !workers.some(({ role }) => role === 'captain')) {
      const mate = workers.findIndex(({ role }) => role === 'mate');
      const index = Math.max(0, mate);
      const standIn = workers[index]?.member.workerAs('captain');
      if (standIn) workers[index] = standIn;
    }
    const checks = workers.map(({ check }) => check);
    return { aboard, workers, checks, exposed, rested: rested.length ? rested : undefined };
  }

  return (people, resting, atAnchor = false) => {
    if (resting || atAnchor) return build(people, resting ?? [], atAnchor);
    if (last?.people !== people) last = { people, crew: build(people, [], false) };
    return last.crew;
  };
}
