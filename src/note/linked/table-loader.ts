import {
  type ConditionalTable,
  type EventTable,
  eventCalling,
  type GmEvent,
  type Part,
} from '../../voyage/model/tables';
import type { Checker } from '../block/key-schema';
import type { LocatedLink } from '../block/values';
import { isLink, parseNameOrLink } from '../markdown/links';
import { findTables, type MarkdownTable } from '../markdown/tables';
import type { LineLocation } from '../yaml/tree';
import { type LinkedNote, type LinkedNotes, sectionOf } from './linked-notes';
import type { TableContext } from './table-amounts';
import { type DcRange, partGivesDc, tableGivesDc } from './table-dc';
import { createLimitCheck, describeExcess, MAX_LEVELS, printChain } from './table-limits';
import { isForPlaying, readTable, reportMistake } from './table-rows';
import { hasStrayDice, readRow, type TableCall, type TypedCell } from './table-spans';

/**
 * The GM's tables for one block, each read once however often it is called. Await each call before the next. What has a
 * mistake is reported, and comes back as nothing.
 */
export interface TableLoader {
  readonly context: TableContext;
  /** The link is followed from the note that it stands in, so `#Heading` leads to a table of that note. */
  loadTable(link: LocatedLink, dcs?: DcRange): Promise<EventTable | undefined>;
  /** The table or list that holds this line of a note. */
  loadTableAt(at: LineLocation): Promise<EventTable | undefined>;
  /** Either of those, for a table that must be a Choice. */
  loadActions(source: LocatedLink | LineLocation): Promise<ConditionalTable | undefined>;
  /** Text with its spans, and then these parts. */
  loadEvent(text: string, at: LineLocation, parts?: readonly Part[]): Promise<GmEvent | undefined>;
  /** The same, but a lone link is played if it leads to a table. */
  loadEncounter(text: string, at: LineLocation): Promise<GmEvent | undefined>;
  /** Reports these events if one step could not play them all. */
  checkLimits(events: readonly GmEvent[], at: LineLocation): boolean;
}

/** The tables that a link may mean, or the lists if there are none. */
function findLinkedTables(note: LinkedNote, all: readonly MarkdownTable[]): MarkdownTable[] {
  if (note.part.startsWith('^'))
    return all.flatMap((table) => [table, ...(table.inner ?? [])]).filter(({ id }) => id === note.part.toLowerCase());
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

export function createTableLoader(linkedNotes: LinkedNotes, context: TableContext, checker: Checker): TableLoader {
  const { report } = checker;
  const tablesByNote = new Map<string, MarkdownTable[]>();
  const markdownTables = new Map<string, MarkdownTable[]>();
  const tables = new Map<string, EventTable | undefined>();
  const callStack: { readonly key: string; readonly name: string }[] = [];
  const findExcess = createLimitCheck(context.crew);

  function markdownTablesOf(note: LinkedNote): MarkdownTable[] {
    const key = `${note.path}#${note.part}`;
    const all = tablesByNote.get(note.path) ?? findTables(note.prose);
    const found = markdownTables.get(key) ?? findLinkedTables(note, all);
    tablesByNote.set(note.path, all);
    markdownTables.set(key, found);
    return found;
  }

  function checkLimits(events: readonly GmEvent[], at: LineLocation): boolean {
    const excess = findExcess(events);
    if (excess) report(at, excess);
    return !excess;
  }

  /** A row that gives the day's DC itself calls ordinary tables. */
  function readCells(cells: readonly TypedCell[], at: LineLocation, dcs?: DcRange): Promise<GmEvent> {
    const isSettled = cells.some(({ parts }) => parts?.some(partGivesDc));
    if (cells.some(hasStrayDice))
      checker.warn(at, 'Some dice here are not rolled. Put each between its own backticks, like `dice: 2d6`.');
    return readRow(cells, context, (call) => loadCall({ ...call, dcs: isSettled ? undefined : dcs }, at));
  }

  async function loadCall(call: TableCall, at: LineLocation): Promise<EventTable | undefined> {
    const { link } = call;
    const note = await linkedNotes.open(link, at);
    if (!note) return report(at, `There is no note for the table [[${link}]]. Mend the link.`);
    const [markdown, another] = markdownTablesOf(note);
    if (!markdown) return report(at, `There is no table or list at [[${link}]]. Add one there, or mend the link.`);
    if (another)
      return report(
        at,
        `[[${link}]] has several tables or lists. Put ^name under one, and link to it as [[Note#^name]].`,
      );
    return loadMarkdown(markdown, note, call, at);
  }

  async function loadTableAt(at: LineLocation): Promise<EventTable | undefined> {
    const note = await linkedNotes.open('', at);
    const markdown =
      note && findTables(note.prose).find(({ line, lastLine }) => line <= at.line && at.line <= lastLine);
    if (!markdown) return report(at, 'There is no table or list on this line. Put the cursor in one.');
    const heading = note.prose.findLast(({ text, line }) => line < markdown.line && /^#+\s/.test(text));
    return loadMarkdown(markdown, { ...note, part: heading?.text.replace(/^#+/, '').trim() ?? '' }, { link: '' }, at);
  }

  async function loadMarkdown(
    markdown: MarkdownTable,
    note: LinkedNote,
    call: TableCall,
    at: LineLocation,
  ): Promise<EventTable | undefined> {
    const { link, column, lookup, dcs } = call;
    const key = JSON.stringify([note.path, markdown.line, column, lookup, dcs]);
    const name = note.part.replace(/^\^/, '') || parseNameOrLink(`[[${note.path}]]`).text;
    const chain = [...callStack.map((caller) => caller.name), name];
    if (callStack.some((caller) => caller.key === key))
      return report(at, `The table [[${link}]] ends up calling itself: ${printChain(chain)}. Remove one of the calls.`);
    if (chain.length > MAX_LEVELS) return report(at, describeExcess('levels', chain));
    if (!tables.has(key)) {
      callStack.push({ key, name });
      const table = await readTable({
        markdown,
        name,
        path: note.path,
        call,
        context,
        checker,
        readCells: (cells, rowAt) => readCells(cells, rowAt, dcs),
      });
      callStack.pop();
      const header: LineLocation = { place: 'note', path: note.path, line: markdown.line };
      tables.set(key, table && checkLimits([eventCalling(table)], header) ? table : undefined);
    }
    return tables.get(key);
  }

  async function loadTable({ link, at }: LocatedLink, dcs?: DcRange): Promise<EventTable | undefined> {
    const table = await loadCall({ link, dcs }, at);
    if (!table || !dcs || tableGivesDc(table)) return table;
    return report(
      at,
      `No row of ${table.name} gives a DC. Add a column called DC, with numbers from ${dcs.join(' to ')}.`,
    );
  }

  async function loadActions(source: LocatedLink | LineLocation): Promise<ConditionalTable | undefined> {
    const table = await ('link' in source ? loadTable(source) : loadTableAt(source));
    if (!table || table.kind === 'choice') return table;
    return report(
      'link' in source ? source.at : source,
      `The first heading of ${table.name} is not Choice. Make it Choice, with an action in each row.`,
    );
  }

  async function loadEvent(text: string, at: LineLocation, parts?: readonly Part[]): Promise<GmEvent | undefined> {
    const event = await reportMistake(at, checker, () => readCells([{ text, parts }], at));
    return event && checkLimits([event], at) ? event : undefined;
  }

  async function loadEncounter(text: string, at: LineLocation): Promise<GmEvent | undefined> {
    const link = isLink(text) ? parseNameOrLink(text).link : undefined;
    if (link === undefined) return loadEvent(text, at);
    const note = await linkedNotes.open(link, at);
    // A monster's note has lists and tables too, which nobody means to roll on.
    const isTable = note
      ? markdownTablesOf(note).some(
          (markdown) =>
            note.part.startsWith('^') || isForPlaying(markdown) || (markdown.isList && standsAlone(markdown, note)),
        )
      : link.includes('^');
    if (!isTable) return loadEvent(text, at);
    const table = await loadTable({ link, at });
    return table && eventCalling(table);
  }

  return { context, loadTable, loadTableAt, loadActions, loadEvent, loadEncounter, checkLimits };
}
