import { DEADLY_EXHAUSTION } from '../../voyage/model/sailor';
import { checkAlone, type Choice, type Roller } from '../../voyage/rolling/roller';
import type { Worker } from './member';
import type { Crew } from './crew';

export interface GroupCheck {
  /** Each worker's best total. */
  readonly totals: readonly number[];
  readonly total: number;
  readonly passed: boolean;
  /** A name for each re-roll. */
  readonly rerolled: readonly string[];
}

const NOBODY = '';

function rerollChoice(
  workers: readonly Worker[],
  totals: readonly number[],
  rerolled: readonly string[],
  short: number,
): Choice {
  const offers = workers.flatMap(({ name, member, check }, i) => {
    const level = member.level + rerolled.filter((other) => other === name).length + 1;
    if (check.fails || level >= DEADLY_EXHAUSTION) return [];
    return [{ id: name, title: `${name} (has ${totals[i]}), to exhaustion ${level}` }];
  });
  return {
    label: 'reroll',
    title: 'The crew has fallen short. Does anyone roll again, for a level of exhaustion?',
    options: [{ id: NOBODY, title: 'Nobody' }, ...offers],
    unasked: short <= 0 || !offers.length,
  };
}

export function rollGroupCheck(roller: Roller, { workers, checks }: Crew, dc: number, needed: number): GroupCheck {
  const totals = roller.checks({ title: "The crew's checks", lines: checks, dc, needs: { total: needed } });
  const rerolled: string[] = [];
  for (;;) {
    const total = totals.reduce((sum, one) => sum + one, 0);
    roller.say(() => `${total} of ${needed}: ${total >= needed ? 'passed' : `${needed - total} short`}.`, true);
    const name = roller.choose(NOBODY, () => rerollChoice(workers, totals, rerolled, needed - total));
    const index = name === NOBODY ? -1 : workers.findIndex((worker) => worker.name === name);
    const check = index < 0 ? undefined : checks[index];
    if (!check) return { totals, total, passed: total >= needed, rerolled };
    const again = checkAlone(roller, { ...check, label: `reroll:${name}`, title: `${name} rolls again` }, dc);
    totals[index] = Math.max(totals[index] ?? again, again);
    rerolled.push(name);
  }
}
