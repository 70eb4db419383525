// Reads a note that holds the GM's own rules: its pace, and its Roles, Stores, Each day and Actions.
import { rulesOfNote } from '../../rules';
import { toKm } from '../../text/quantities';
import type { RuleSet } from '../../voyage/model/rule-set';
import type { RuleNote } from '../../voyage/model/setup';
import type { Sailor } from '../../voyage/model/sailor';
import { type ConditionalTable, eventCalling } from '../../voyage/model/tables';
import { bySchema, type Checker } from '../block/key-schema';
import type { StoreValues } from '../block/stores';
import { type LocatedLink, speed } from '../block/values';
import { noteName } from '../markdown/note-name';
import { findTables, type MarkdownTable } from '../markdown/tables';
import { isBlank, textOf } from '../yaml/tree';
import { headingsIn, type LinkedNote, type LinkedNotes, sectionOf } from './linked-notes';
import { readRoleChecks, readRoles, readStoreTable } from './rule-note-tables';
import { findProperty, locateLine } from './sheet/flatten-note';
import { parseProperties } from './sheet/flatten-yaml';
import type { TableLoader } from './table-loader';

/** A rule note is read in steps: the crew needs its roles, their checks need the crew, and its tables need both. */
export interface OpenRuleNote {
  readonly link: string;
  /** Its roles have no checks yet. */
  readonly rules: RuleSet;
  readonly stores: readonly StoreValues[];
  paceIn(mapScale: number): number | undefined;
  rulesFor(crew: readonly Sailor[]): Promise<RuleSet>;
  loadTables(loader: TableLoader): Promise<{ eachDay?: RuleNote['eachDay']; actions?: ConditionalTable }>;
}

/** The table that stands right under a heading, and not under one of its subheadings. */
function findTableUnder(
  title: RegExp,
  note: LinkedNote,
  tables: readonly MarkdownTable[],
  { report }: Checker,
): MarkdownTable | undefined {
  const headings = headingsIn(note.prose);
  const [table, another] = tables.filter(({ line }) =>
    title.test(headings.findLast((heading) => heading.line < line)?.title ?? ''),
  );
  if (table && another)
    report(
      locateLine(note, another.line),
      `This table has the same heading as the one on line ${table.line}. Join the two, or give it a heading of its own.`,
    );
  return table;
}

function readPace(note: LinkedNote, checker: Checker): OpenRuleNote['paceIn'] {
  const properties = parseProperties(note.frontmatter, locateLine(note, 2));
  const node = findProperty(properties, /^pace$/)?.value;
  const isBare = /^[\d.,\s]+$/.test(textOf(node) ?? '');
  if (node && isBare) checker.report(node.at, 'The pace has no unit. Write it like 72 miles or 120 km.');
  const pace = node && !isBlank(node) ? bySchema(speed(0.001))(node, checker) : undefined;
  return (mapScale) => pace && toKm(pace, mapScale);
}

/** Nothing, after reporting why, if the link does not lead to a rule note. */
export async function openRuleNote(
  { link, at }: LocatedLink,
  linkedNotes: LinkedNotes,
  checker: Checker,
): Promise<OpenRuleNote | undefined> {
  const note = await linkedNotes.open(link, at);
  if (!note) return checker.report(at, `There is no note for the rules [[${link}]]. Mend the link.`);
  const isInSection = sectionOf(note);
  const tables = findTables(note.prose).filter(({ isList, line }) => !isList && isInSection(line));
  const [eachDay, roleTable, storeTable, actions] = [/^eachday$/, /^roles?$/, /^stores?$/, /^actions?$/].map((title) =>
    findTableUnder(title, note, tables, checker),
  );
  if (!eachDay)
    return checker.report(
      at,
      `[[${link}]] has no table under a heading called Each day. Add one, with the columns When and What happens.`,
    );
  const name = noteName(note.path);
  const roles = roleTable ? readRoles(roleTable, note, checker) : [];
  return {
    link: note.path.replace(/\.md$/, '') + (note.part && `#${note.part}`),
    rules: rulesOfNote(name, Object.fromEntries(roles.map(({ id, role }) => [id, role]))),
    stores: storeTable ? readStoreTable(storeTable, note, checker) : [],
    paceIn: readPace(note, checker),
    rulesFor: async (crew) => rulesOfNote(name, await readRoleChecks(roles, crew, checker)),
    async loadTables(loader) {
      const table = await loader.loadTableAt(locateLine(note, eachDay.line));
      return {
        eachDay: table && eventCalling(table),
        actions: actions && (await loader.loadActions(locateLine(note, actions.line))),
      };
    },
  };
}
