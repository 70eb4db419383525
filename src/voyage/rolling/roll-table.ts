import { type Dice, dice } from '../../dice/expression';
import { capitalise } from '../../text/format';
import type { Request, Roller, RowOption } from './roller';

/** A row takes the totals up to `to`. Picking it counts as a roll of `from`, if it has one, or else of `to`. */
export interface Row {
  readonly from?: number;
  readonly to: number;
}

/** A built-in table or one of the GM's, with its rows in ascending order. */
export interface RollTable<R extends Row> {
  readonly name: string;
  readonly dice: Dice;
  readonly rows: readonly R[];
}

/** Totals past either end take the end row. */
export function rowFor<R extends Row>(rows: readonly R[], total: number): R {
  for (const row of rows) if (total <= row.to) return row;
  const row = rows.at(-1);
  if (!row) throw new Error('The table has no rows.');
  return row;
}

/** Gives the row rolled. The GM may instead pick any row that `titleOf` names. */
export function rollOnTable<R extends Row>(
  roller: Roller,
  { name, dice, rows }: RollTable<R>,
  { label, secret, unasked }: Omit<Request, 'title'>,
  titleOf: (row: R) => string | undefined,
): R {
  const rowOptions = (): RowOption[] =>
    rows.flatMap((row) => {
      const title = titleOf(row);
      return title === undefined ? [] : { total: row.from ?? row.to, title };
    });
  return rowFor(rows, roller.roll({ label, title: name, dice, secret, unasked, rowOptions }));
}

export const titleById = ({ id }: { id: string }): string => capitalise(id);

/** One of these people, by a die over them as listed. */
export function rollWho<Person extends { name: string }>(
  roller: Roller,
  name: string,
  people: readonly Person[],
  request: Omit<Request, 'title'> = { label: 'who' },
): Person {
  const table = { name, dice: dice(1, people.length), rows: people.map((person, i) => ({ to: i + 1, person })) };
  return rollOnTable(roller, table, request, ({ person }) => person.name).person;
}
