import type { Ability } from '../../voyage/model/proficiencies';
import {
  type Aptitude,
  ATHLETICS,
  checkModifier,
  DEADLY_EXHAUSTION,
  type Modifier,
  roleModifier,
  type Sailor,
  saveModifier,
  withExhaustion,
} from '../../voyage/model/sailor';
import type { Setup } from '../../voyage/model/setup';
import type { Check } from '../../voyage/rolling/roller';
import { capitalise } from '../../text/format';
import { looseKey, valueUnder } from '../../text/keys';
import type { Illness } from './tables';
import { JOBS, type Job } from './roles';

/** One person in one state of health, with the rolls they would make. */
export class Member {
  readonly name: string;
  /** Their modifier, whatever their health. */
  readonly athletics: number;
  private readonly workers = new Map<string, Worker>();
  private readonly checks = new Map<Aptitude, Check>();
  private readonly saves: Partial<Record<Ability, Check>> = {};

  constructor(
    readonly sailor: Sailor,
    private readonly setup: Setup,
    readonly level: number,
    readonly illnesses: readonly Illness[],
  ) {
    this.name = sailor.name;
    this.athletics = checkModifier(sailor, ATHLETICS).value;
  }

  blocker(ability: Ability): Illness | undefined {
    return this.illnesses.find(({ blocks }) => blocks.includes(ability));
  }

  /** Their place in a role, if it is one that works. */
  workerAs(role: string): Worker | undefined {
    const known = this.workers.get(role);
    const job = known ? undefined : valueUnder(JOBS, role);
    if (!job) return known;
    const spyglass = role === 'watch' && this.setup.ship.gear?.some((item) => looseKey(item).includes('spyglass'));
    const modifier = (usable: Aptitude): Modifier => roleModifier(this.sailor, role, usable);
    const check = this.d20(`check:${this.name}`, `${this.name}, ${role}`, job, modifier, 'check', spyglass);
    const worker = { member: this, name: this.name, role, job, check };
    this.workers.set(role, worker);
    return worker;
  }

  get isExhausted(): boolean {
    return this.level >= DEADLY_EXHAUSTION;
  }

  check(label: string, title: string, aptitude: Aptitude): Check {
    const modifier = (usable: Aptitude): Modifier => checkModifier(this.sailor, usable);
    const check = this.checks.get(aptitude) ?? this.d20('', '', aptitude, modifier, 'check');
    this.checks.set(aptitude, check);
    return { ...check, label, title };
  }

  save(ability: Ability): Check {
    return (this.saves[ability] ??= this.d20(
      `save:${this.name}`,
      this.name,
      { abilities: [ability], proficiencies: [] },
      () => saveModifier(this.sailor, ability),
      'save',
    ));
  }

  private d20(
    label: string,
    title: string,
    aptitude: Aptitude,
    modifier: (usable: Aptitude) => Modifier,
    roll: 'check' | 'save',
    advantage = false,
  ): Check {
    const abilities = aptitude.abilities.filter((ability) => !this.blocker(ability));
    const blocker = abilities.length ? undefined : this.blocker(aptitude.abilities[0] ?? 'str');
    const best = modifier({ ...aptitude, abilities });
    const numbers = withExhaustion(best, roll, this.setup.exhaustion, this.level, advantage);
    return { label, title, unasked: this.sailor.hand, fails: blocker && capitalise(blocker.adjective), ...numbers };
  }
}

export interface Worker {
  readonly member: Member;
  readonly name: string;
  readonly role: string;
  readonly job: Job;
  readonly check: Check;
}
