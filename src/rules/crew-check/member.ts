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
import { looseKey } from '../../text/keys';
import type { Illness } from './tables';
import { JOBS, type Job } from './roles';

/** One person in one state of health, with the rolls they would make. */
export class Member {
  readonly name: string;
  /** Their modifier, whatever their health. */
  readonly athletics: number;
  private readonly workers = new Map<string, Worker>();
  private readonly checks = new Map<Aptitude, Check>();
  private readonly saves = new Map<Ability, Check>();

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
    const job = JOBS[role];
    if (known || !job) return known;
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
    let check = this.checks.get(aptitude);
    if (!check) {
      check = this.d20('', '', aptitude, (usable) => checkModifier(this.sailor, usable), 'check');
      this.checks.set(aptitude, check);
    }
    return { ...check, label, title };
  }

  save(ability: Ability): Check {
    let save = this.saves.get(ability);
    if (!save) {
      const aptitude = { abilities: [ability], proficiencies: [] };
      save = this.d20(`save:${this.name}`, this.name, aptitude, () => saveModifier(this.sailor, ability), 'save');
      this.saves.set(ability, save);
    }
    return save;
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
