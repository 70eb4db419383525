import { type EventTable, type GmEvent, LIMITS } from '../../voyage/model/setup';
import { isLink, LINK, parseNameOrLink } from '../markdown/links';
import type { Checker } from '../block/shapes';
import type { Place } from '../block/tree';
import type { PlacedLink } from '../block/values';
import { type Grid, gridsAt, standsAlone } from '../markdown/tables';
import type { Library, LinkedNote } from './library';
import { isForRolling, readRows } from './table-rows';

/** The GM's tables for one block, each read once however often it is called. Await each call before the next. */
export interface TableShelf {
  table(link: PlacedLink): Promise<EventTable | undefined>;
  /** Text, with the table that a `dice: [[Table]]` in it calls. */
  happening(text: string, at: Place): Promise<GmEvent>;
  /** The same, but a lone link is rolled on if it leads to a table. */
  encounter(text: string, at: Place): Promise<GmEvent>;
}

const CALLS = new RegExp(`\`?dice: ?(${LINK.source})\`?`, 'gi');

export function tableShelf(library: Library, checker: Checker): TableShelf {
  const { report } = checker;
  const grids = new Map<string, Grid[]>();
  const tables = new Map<string, EventTable | undefined>();
  /** How many levels each table has, itself included. */
  const levels = new Map<EventTable | undefined, number>();
  const calling: string[] = [];

  function gridsOf(note: LinkedNote): Grid[] {
    const key = `${note.path}#${note.part}`;
    const found = grids.get(key) ?? gridsAt(note);
    grids.set(key, found);
    return found;
  }

  async function read(note: LinkedNote, grid: Grid): Promise<EventTable | undefined> {
    const typed = readRows(grid, note.path, checker);
    if (!typed) return undefined;
    const rows: EventTable['rows'][number][] = [];
    for (const { at, ...row } of typed.rows) rows.push({ ...row, ...(await happening(row.text, at)) });
    const name = note.part.replace(/^\^/, '') || parseNameOrLink(`[[${note.path}]]`).text;
    const made = { name, dice: typed.dice, rows };
    levels.set(made, 1 + rows.reduce((most, row) => Math.max(most, levels.get(row.table) ?? 0), 0));
    return made;
  }

  async function table({ link, at }: PlacedLink): Promise<EventTable | undefined> {
    const note = await library.open(link, at);
    if (!note) return report(at, `There is no note for the table [[${link}]]. Mend the link.`);
    const [grid, another] = gridsOf(note);
    if (!grid) return report(at, `There is no table or list at [[${link}]]. Add one there, or mend the link.`);
    if (another)
      return report(
        at,
        `[[${link}]] has several tables or lists. Put ^name under one, and link to it as [[Note#^name]].`,
      );
    const key = `${note.path}:${grid.line}`;
    if (calling.includes(key))
      return report(at, `The table [[${link}]] ends up calling itself. Remove one of the calls.`);
    if (calling.length + (levels.get(tables.get(key)) ?? 1) > LIMITS.tableDepth)
      return report(at, `Tables call tables here past the limit of ${LIMITS.tableDepth} levels. Join some of them.`);
    if (!tables.has(key)) {
      calling.push(key);
      tables.set(key, await read(note, grid));
      calling.pop();
    }
    return tables.get(key);
  }

  async function happening(text: string, at: Place): Promise<GmEvent> {
    const [call, another] = text.matchAll(CALLS);
    if (!call) return { text };
    if (another) report(at, 'This calls two tables, and a text can call one. Move a call into the other table.');
    const link = parseNameOrLink(call[1] ?? '').link ?? '';
    return { text: text.replace(call[0], '').trim(), table: await table({ link, at }) };
  }

  async function encounter(text: string, at: Place): Promise<GmEvent> {
    const link = isLink(text) ? parseNameOrLink(text).link : undefined;
    if (link === undefined) return happening(text, at);
    const note = await library.open(link, at);
    // A monster's note has lists and tables too, which nobody means to roll on.
    const isTable = note
      ? gridsOf(note).some(
          (grid) => note.part.startsWith('^') || isForRolling(grid) || (grid.isList && standsAlone(grid, note)),
        )
      : link.includes('^');
    return isTable ? { text: '', table: await table({ link, at }) } : { text };
  }

  return { table, happening, encounter };
}
