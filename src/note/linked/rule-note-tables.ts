// The two tables of a rule note that are not played: Roles and Stores.
import { formatNumber } from '../../text/format';
import { looseKey } from '../../text/keys';
import { closestOption } from '../../voyage/model/fields';
import type { Role, RuleSet } from '../../voyage/model/rule-set';
import type { Sailor } from '../../voyage/model/sailor';
import { LIMITS } from '../../voyage/model/setup';
import type { Checker } from '../block/key-schema';
import { storesKey, type StoreValues } from '../block/stores';
import { parseTerm } from '../markdown/links';
import type { MarkdownTable } from '../markdown/tables';
import { type LineLocation, mapNode, pairOf, scalarNode } from '../yaml/tree';
import type { LinkedNote } from './linked-notes';
import { locateLine } from './sheet/flatten-note';
import { isBlankCell, stripFormatting } from './table-amounts';
import { isPeopleKeyword, readRoleCheck } from './table-checks';
import { reportMistake } from './table-rows';

interface NamedRow {
  /** Its first cell. */
  readonly name: string;
  readonly at: LineLocation;
  /** By column. Blank cells are left out. */
  readonly cells: ReadonlyMap<string, string>;
}

/** Columns other than these are the GM's remarks, unless one looks like a slip. */
function readRows(
  { rows: [header, ...rows], line }: MarkdownTable,
  columns: readonly string[],
  note: LinkedNote,
  { report }: Checker,
): NamedRow[] {
  const headings = (header?.cells ?? []).slice(1).map(stripFormatting);
  const keys = headings.map(looseKey);
  headings.forEach((heading, index) => {
    const meant = closestOption(heading, columns);
    if (meant && keys.indexOf(meant) !== index)
      report(
        locateLine(note, line),
        keys[index] === meant
          ? `The column ${heading} is given twice. Keep one.`
          : `"${heading}" is not a column of this table. Did you mean ${meant}?`,
      );
  });
  return rows.flatMap(({ line, cells: [first = '', ...rest] }) => {
    const at = locateLine(note, line);
    const filled = columns.flatMap((column): [string, string][] => {
      const cell = rest[keys.indexOf(column)];
      return isBlankCell(cell) ? [] : [[column, stripFormatting(cell)]];
    });
    if (!isBlankCell(first)) return { name: parseTerm(stripFormatting(first)), at, cells: new Map(filled) };
    return (filled.length ? report(at, 'This row has no name. Write one in its first cell.') : undefined) ?? [];
  });
}

const STORE_COLUMNS = Object.keys(storesKey.each?.group?.keys ?? {});

export function readStoreTable(table: MarkdownTable, note: LinkedNote, checker: Checker): StoreValues[] {
  const stores = readRows(table, STORE_COLUMNS, note, checker).map(({ name, at, cells }) => {
    const keys = [...cells].map(([key, text]) => pairOf(key, scalarNode(text, at)));
    return pairOf(name, mapNode(keys, at));
  });
  return storesKey.read(mapNode(stores, locateLine(note, table.line)), checker) ?? [];
}

export interface RoleRow {
  readonly id: string;
  readonly role: Role;
  /** As typed. */
  readonly check?: string;
  readonly at: LineLocation;
}

export function readRoles(table: MarkdownTable, note: LinkedNote, checker: Checker): RoleRow[] {
  const { report } = checker;
  const rows = readRows(table, ['check'], note, checker);
  if (rows.length > LIMITS.sailors)
    report(
      locateLine(note, table.line),
      `This is past the limit of ${formatNumber(LIMITS.sailors)} roles. List fewer.`,
    );
  const seen = new Set<string>();
  return rows.slice(0, LIMITS.sailors).map(({ name, at, cells }) => {
    if (isPeopleKeyword(name)) report(at, `"${name}" means something else in a check. Give the role another name.`);
    if (seen.has(looseKey(name))) report(at, `The role ${name} is given twice. Keep one.`);
    seen.add(looseKey(name));
    const check = cells.get('check');
    const role = { title: name, shared: true, help: check ? `Rolls ${check}.` : 'Has no check of its own.' };
    return { id: name.toLowerCase(), role, check, at };
  });
}

/** A check may name a tool that only the crew's own notes know of. */
export async function readRoleChecks(
  rows: readonly RoleRow[],
  crew: readonly Sailor[],
  checker: Checker,
): Promise<RuleSet['roles']> {
  const roles: [string, Role][] = [];
  for (const { id, role, check, at } of rows) {
    const aptitude = check ? await reportMistake(at, checker, () => readRoleCheck(check, { crew })) : undefined;
    roles.push([id, { ...role, check: aptitude }]);
  }
  return Object.fromEntries(roles);
}
