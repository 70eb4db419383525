import { type EventTable, type GmEvent, LIMITS } from '../../voyage/model/setup';
import { isLink, LINK, parseNameOrLink } from '../markdown/links';
import type { Checker } from '../block/key-schema';
import type { LineLocation } from '../yaml/tree';
import type { LocatedLink } from '../block/values';
import { isForRolling, readRows } from './table-rows';
import { findTables, type MarkdownTable } from '../markdown/tables';
import { type LinkedNote, type LinkedNotes, sectionOf } from './linked-notes';

/** The GM's tables for one block, each read once however often it is called. Await each call before the next. */
export interface TableLoader {
  loadTable(link: LocatedLink): Promise<EventTable | undefined>;
  /** Text, with the table that a `dice: [[Table]]` in it calls. */
  loadEvent(text: string, at: LineLocation): Promise<GmEvent>;
  /** The same, but a lone link is rolled on if it leads to a table. */
  loadEncounter(text: string, at: LineLocation): Promise<GmEvent>;
}

const CALLS = new RegExp(`\`?dice: ?(${LINK.source})\`?`, 'gi');

/** The tables that a link may mean, or the lists if there are none. */
function findLinkedTables(note: LinkedNote): MarkdownTable[] {
  const all = findTables(note.prose);
  if (note.part.startsWith('^')) return all.filter(({ id }) => id === note.part.toLowerCase());
  const isInSection = sectionOf(note);
  const inSection = all.filter(({ line }) => isInSection(line));
  const notLists = inSection.filter(({ isList }) => !isList);
  return notLists.length ? notLists : inSection;
}

/** Whether nothing but headings stands beside a table, in what the link leads to. */
function standsAlone(markdown: MarkdownTable, note: LinkedNote): boolean {
  const isInSection = sectionOf(note);
  return note.prose.every(
    ({ text, line }) =>
      !isInSection(line) || (line >= markdown.line && line <= markdown.lastLine) || /^(#|\^|\s*$)/.test(text),
  );
}

export function createTableLoader(linkedNotes: LinkedNotes, checker: Checker): TableLoader {
  const { report } = checker;
  const markdownTables = new Map<string, MarkdownTable[]>();
  const tables = new Map<string, EventTable | undefined>();
  /** How many levels each table has, itself included. */
  const levels = new Map<EventTable | undefined, number>();
  const callStack: string[] = [];

  function markdownTablesOf(note: LinkedNote): MarkdownTable[] {
    const key = `${note.path}#${note.part}`;
    const found = markdownTables.get(key) ?? findLinkedTables(note);
    markdownTables.set(key, found);
    return found;
  }

  async function read(note: LinkedNote, markdown: MarkdownTable): Promise<EventTable | undefined> {
    const typed = readRows(markdown, note.path, checker);
    if (!typed) return undefined;
    const rows: EventTable['rows'][number][] = [];
    for (const { at, ...row } of typed.rows) rows.push({ ...row, ...(await loadEvent(row.text, at)) });
    const name = note.part.replace(/^\^/, '') || parseNameOrLink(`[[${note.path}]]`).text;
    const made = { name, dice: typed.dice, rows };
    levels.set(made, 1 + rows.reduce((most, row) => Math.max(most, levels.get(row.table) ?? 0), 0));
    return made;
  }

  async function loadTable({ link, at }: LocatedLink): Promise<EventTable | undefined> {
    const note = await linkedNotes.open(link, at);
    if (!note) return report(at, `There is no note for the table [[${link}]]. Mend the link.`);
    const [markdown, another] = markdownTablesOf(note);
    if (!markdown) return report(at, `There is no table or list at [[${link}]]. Add one there, or mend the link.`);
    if (another)
      return report(
        at,
        `[[${link}]] has several tables or lists. Put ^name under one, and link to it as [[Note#^name]].`,
      );
    const key = `${note.path}:${markdown.line}`;
    if (callStack.includes(key))
      return report(at, `The table [[${link}]] ends up calling itself. Remove one of the calls.`);
    if (callStack.length + (levels.get(tables.get(key)) ?? 1) > LIMITS.tableDepth)
      return report(at, `Tables call tables here past the limit of ${LIMITS.tableDepth} levels. Join some of them.`);
    if (!tables.has(key)) {
      callStack.push(key);
      tables.set(key, await read(note, markdown));
      callStack.pop();
    }
    return tables.get(key);
  }

  async function loadEvent(text: string, at: LineLocation): Promise<GmEvent> {
    const [call, another] = text.matchAll(CALLS);
    if (!call) return { text };
    if (another) report(at, 'This calls two tables, and a text can call one. Move a call into the other table.');
    const link = parseNameOrLink(call[1] ?? '').link ?? '';
    return { text: text.replace(call[0], '').trim(), table: await loadTable({ link, at }) };
  }

  async function loadEncounter(text: string, at: LineLocation): Promise<GmEvent> {
    const link = isLink(text) ? parseNameOrLink(text).link : undefined;
    if (link === undefined) return loadEvent(text, at);
    const note = await linkedNotes.open(link, at);
    // A monster's note has lists and tables too, which nobody means to roll on.
    const isTable = note
      ? markdownTablesOf(note).some(
          (markdown) =>
            note.part.startsWith('^') || isForRolling(markdown) || (markdown.isList && standsAlone(markdown, note)),
        )
      : link.includes('^');
    return isTable ? { text: '', table: await loadTable({ link, at }) } : { text };
  }

  return { loadTable, loadEvent, loadEncounter };
}
