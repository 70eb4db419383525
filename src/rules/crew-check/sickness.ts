import { dice } from '../../dice/expression';
import type { Sickness } from '../../voyage/model/entry';
import type { Pair } from '../../text/pairs';
import { rollOnTable } from '../../voyage/rolling/roll-table';
import type { Roller } from '../../voyage/rolling/roller';
import { capitalise } from '../../text/format';
import { type Illness, ILLNESSES, SUNSTROKE } from './illnesses';
import type { Member } from './member';

const D4 = dice(1, 4);

const ILLNESS_ROWS = [1, 2, 3, 4].map((to) => ({ to, illness: ILLNESSES[to - 1] }));

const titleOf = ({ illness }: { illness?: Illness }): string =>
  capitalise(illness?.id ?? 'lack of sleep: two of these');

function illnessesOf(table: Roller, { name, sailor }: Member): Illness[] {
  const illnesses = { name: `What ails ${name}`, dice: D4, rows: ILLNESS_ROWS };
  const roll = (): Illness | undefined =>
    rollOnTable(table, illnesses, { label: `illness:${name}`, unasked: sailor.hand }, titleOf).illness;
  const first = roll();
  if (first) return [first];
  table.say(() => `${name} has not slept, and comes down with two things.`);
  const both: Illness[] = [];
  while (both.length < 2) {
    const illness = roll();
    if (illness && !both.includes(illness)) both.push(illness);
  }
  return both;
}

export function fallIll(table: Roller, cases: readonly Member[], isSunstroke: boolean): Pair<Sickness>[] {
  const ill: Pair<Sickness>[] = [];
  for (const member of cases) {
    const { name, sailor } = member;
    for (const { id, adjective } of isSunstroke ? [SUNSTROKE] : illnessesOf(table, member)) {
      const title = `Days that ${name} is ${adjective}`;
      ill.push([
        name,
        { illness: id, days: table.roll({ label: `duration:${name}`, title, dice: D4, unasked: sailor.hand }) },
      ]);
    }
  }
  return ill;
}
