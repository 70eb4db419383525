import { dice } from '../../dice/expression';
import type { Sickness } from '../../voyage/model/entry';
import type { Pair } from '../../text/pairs';
import type { Roller } from '../../voyage/rolling/roller';
import { capitalise } from '../../text/format';
import { type Illness, ILLNESSES, SUNSTROKE } from './illnesses';
import type { Member } from './member';

const D4 = dice(1, 4);
const ROWS = [...ILLNESSES.map(({ id }) => capitalise(id)), 'Lack of sleep: two of these'].map((title, row) => ({
  total: row + 1,
  title,
}));

function illnessesOf(table: Roller, { name, sailor }: Member): Illness[] {
  const roll = { label: `illness:${name}`, title: `What ails ${name}`, dice: D4, rows: ROWS, unasked: sailor.hand };
  const first = ILLNESSES[table.roll(roll) - 1];
  if (first) return [first];
  table.say(() => `${name} has not slept, and comes down with two things.`);
  const both: Illness[] = [];
  while (both.length < 2) {
    const illness = ILLNESSES[table.roll(roll) - 1];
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
