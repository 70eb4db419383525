import { dice } from '../../dice/expression';
import type { Sickness } from '../../voyage/model/entry';
import type { Pair } from '../../text/pairs';
import { rollOnTable, titleById } from '../../voyage/rolling/roll-table';
import type { Roller } from '../../voyage/rolling/roller';
import { type Illness, ILLNESSES, SUNSTROKE } from './tables';
import type { Member } from './member';

const D4 = dice(1, 4);

const ROWS = [...ILLNESSES, { to: 4, id: 'lack of sleep: two of these' }];

function rollIllnesses(roller: Roller, { name, sailor }: Member): Illness[] {
  const table = { name: `What ails ${name}`, dice: D4, rows: ROWS };
  const request = { label: `illness:${name}`, unasked: sailor.hand };
  const roll = (): Illness | undefined => ILLNESSES[rollOnTable(roller, table, request, titleById).to - 1];
  const first = roll();
  if (first) return [first];
  roller.say(() => `${name} has not slept, and comes down with two things.`);
  const both: Illness[] = [];
  while (both.length < 2) {
    const illness = roll();
    if (illness && !both.includes(illness)) both.push(illness);
  }
  return both;
}

export function fallIll(roller: Roller, cases: readonly Member[], isSunstroke: boolean): Pair<Sickness>[] {
  const ill: Pair<Sickness>[] = [];
  for (const member of cases) {
    const { name, sailor } = member;
    for (const { id, adjective } of isSunstroke ? [SUNSTROKE] : rollIllnesses(roller, member)) {
      const title = `Days that ${name} is ${adjective}`;
      const days = roller.roll({ label: `duration:${name}`, title, dice: D4, unasked: sailor.hand });
      ill.push([name, { illness: id, days }]);
    }
  }
  return ill;
}
