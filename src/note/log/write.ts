import type { Entry } from '../../voyage/model/entry';
import { LIMITS } from '../../voyage/model/setup';
import type { Change } from '../../voyage/model/voyage';
import { formatNumber } from '../../text/format';
import { keysOf } from '../../text/keys';
import { printEntry } from './entry-codec';
import { splitFrontmatter, lineBreakOf, startOfLine, startOfNextLine } from '../markdown/frontmatter';
import { ENTRIES_KEY, printHeader, printPart } from './header';
import {
  type EntrySpan,
  FORMAT,
  type Layout,
  LOG_KEY,
  type LogHeader,
  type LogPart,
  type NoteLogs,
  type PartLayout,
  type Summary,
  SUMMARY_KEYS,
} from './logs';
import { type YamlData, printScalar, type Properties } from '../yaml/print';
import { readFrontmatter, readLogs } from './read';
import {
  appendItems,
  appendProperties,
  type TextEdit,
  applyEdits,
  appendUnderKey,
  type YamlText,
  insertItems,
  removeItems,
  replaceSpan,
  setScalar,
} from '../yaml/splice';
import type { YamlItem } from '../yaml/tree';

export interface NoteWithLogs {
  readonly text: string;
  readonly logs: NoteLogs;
}

/** YAML allows 1,024 characters between the start of a key and its colon. */
const LONGEST_KEY = 1000;

/** A note that can be written to. */
interface WritableNote extends YamlText {
  readonly before: string;
  readonly after: string;
  readonly logs: NoteLogs;
  readonly layout: Layout;
}

function throwIfFaulty({ faults }: NoteLogs, name?: string): void {
  const fault = faults.find(({ voyage }) => voyage === undefined || voyage === name);
  if (fault) throw new Error(fault.message);
}

function openForWriting(text: string, earlier: NoteLogs, name?: string): WritableNote {
  const logs = readLogs(text, earlier);
  throwIfFaulty(logs, name);
  if (!logs.layout) throw new Error("The note's frontmatter cannot be read.");
  return { ...splitFrontmatter(text), lineBreak: lineBreakOf(text), logs, layout: logs.layout };
}

function partOf({ logs, layout }: WritableNote, name: string): LogPart & { readonly layout: PartLayout } {
  const part = logs.parts.find((one) => one.name === name);
  const partLayout = layout.parts.get(name);
  if (!part || !partLayout) throw new Error(`This note holds no log of "${name}".`);
  return { ...part, layout: partLayout };
}

/** What one part is to hold after a write. */
interface ExpectedPart {
  readonly from: string;
  readonly name: string;
  readonly kept: readonly Entry[];
  readonly added: number;
}

/** Makes the edits, and hands out the text only if it reads back as intended, with every other part as it was. */
function applyAndVerify(note: WritableNote, edits: readonly TextEdit[], expected?: ExpectedPart): NoteWithLogs {
  const yaml = applyEdits(note.yaml, edits);
  const logs = edits.length ? readFrontmatter(yaml, note.logs) : note.logs;
  if (logs.layout) throwIfFaulty(logs, expected?.name);
  const entries = logs.parts.find(({ name }) => name === expected?.name)?.entries;
  const isAsExpected =
    !expected ||
    (entries?.length === expected.kept.length + expected.added &&
      expected.kept.every((entry, i) => entry === entries[i]));
  if (
    !logs.layout ||
    !isAsExpected ||
    !note.logs.parts.every((part) => part.name === expected?.from || logs.parts.includes(part))
  )
    throw new Error(
      'That would change other parts of the frontmatter, which are tied to the log by an anchor or an unusual layout. Write their values out in full, and try again.',
    );
  return { text: note.before + yaml + note.after, logs };
}

/** Sets the flat properties, and adds those that are missing after `more`. */
function editSummary(note: WritableNote, summary: Summary, more: Properties = new Map()): TextEdit[] {
  const edits: TextEdit[] = [];
  const missing: [string, YamlData][] = [];
  for (const field of keysOf(SUMMARY_KEYS)) {
    const key = SUMMARY_KEYS[field];
    const item = note.layout.summaries.find((one) => one.key === key);
    if (item) edits.push(...setScalar(key, item, summary[field]));
    else missing.push([key, summary[field]]);
  }
  const added = new Map([...more, ...missing]);
  return added.size ? [...edits, appendProperties(note, note.layout.root, added)] : edits;
}

/** A block of text that becomes the last would take in a comment or an empty line that followed the dropped entries. */
function inlineTrailingText(yaml: string, lastKept: EntrySpan | undefined, dropped: readonly EntrySpan[]): TextEdit[] {
  const scalar = lastKept?.trailingBlockText;
  const isFollowed = ({ end }: EntrySpan): boolean => /^\s*#|^ *\r?\n/.test(yaml.slice(startOfNextLine(yaml, end)));
  return scalar && dropped.some(isFollowed) ? [replaceSpan(scalar, printScalar(scalar.text))] : [];
}

function editEntries(note: WritableNote, { header, entries: pair }: PartLayout, { drop, add }: Change): TextEdit[] {
  const edits: TextEdit[] = [];
  if (pair?.collection && drop) {
    const dropped = pair.collection.items.slice(-drop);
    edits.push(
      ...removeItems(note.yaml, pair.collection, dropped),
      ...inlineTrailingText(note.yaml, pair.collection.items.at(-drop - 1), dropped),
    );
  }
  if (!add.length) return edits;
  const added = add.map(printEntry);
  if (!pair) return [appendItems(note, header, new Map([[ENTRIES_KEY, added]]))];
  return [...edits, ...appendUnderKey(note, header, ENTRIES_KEY, pair, added, drop)];
}

/**
 * With the summary straight below it, the log never ends the frontmatter, where sync would merge new days into a
 * property that another device has added. A save's changes also lie close together.
 */
function moveSummaryBelowLog(written: NoteWithLogs): NoteWithLogs {
  const { yaml, layout } = written.logs;
  const log = layout?.log;
  const above = layout?.summaries.filter(({ start }) => log && start < log.start) ?? [];
  // An anchor must stay ahead of its aliases.
  if (!log || !above.length || layout.root.brackets || layout.hasAnchors) return written;
  const spans = above.map(({ start, end }) => ({ start: startOfLine(yaml, start), end: startOfNextLine(yaml, end) }));
  const below = startOfNextLine(yaml, log.end);
  const moved = replaceSpan(
    { start: below, end: below },
    spans.map(({ start, end }) => yaml.slice(start, end)).join(''),
  );
  return applyAndVerify(openForWriting(written.text, written.logs), [
    ...spans.map((span) => replaceSpan(span, '')),
    moved,
  ]);
}

/** One action's write: the change to a voyage's entries, and the summary that goes with it. */
export function writeChange(
  text: string,
  logs: NoteLogs,
  header: LogHeader,
  change: Change,
  summary: Summary,
): NoteWithLogs {
  const { name } = header;
  const { drop, add } = change;
  const note = openForWriting(text, logs, name);
  const part = note.layout.parts.has(name) ? partOf(note, name) : undefined;
  const entries = part?.entries ?? [];
  if (part && part.id !== header.id)
    throw new Error(`This note holds the log of another voyage called "${name}". Give one of them another name.`);
  if (drop > entries.length) throw new Error('Those entries lie in an earlier note. Undo them there.');
  const total = note.logs.parts.reduce((sum, one) => sum + one.entries.length, add.length - drop);
  if (add.length > drop && total > LIMITS.entries)
    throw new Error(
      `A note holds at most ${formatNumber(LIMITS.entries)} entries. Carry on in another note, with a voyage block that "continues" this one.`,
    );

  const expected = { from: name, name, kept: entries.slice(0, entries.length - drop), added: add.length };
  const { root, log } = note.layout;
  const newPart = (): Properties => new Map([[name, printPart(header, add)]]);
  const edits = part
    ? editEntries(note, part.layout, change)
    : log && appendUnderKey(note, root, LOG_KEY, log, newPart());
  const more = edits ? undefined : new Map([[LOG_KEY, newPart()]]);
  return moveSummaryBelowLog(applyAndVerify(note, [...(edits ?? []), ...editSummary(note, summary, more)], expected));
}

export function writeSummary(text: string, logs: NoteLogs, summary: Summary): NoteWithLogs {
  const note = openForWriting(text, logs, summary.name);
  return applyAndVerify(note, editSummary(note, summary));
}

/** Gives a log another name, and the summary too if it is this voyage's. */
export function renameLog(text: string, logs: NoteLogs, from: string, to: string): NoteWithLogs {
  const note = openForWriting(text, logs, from);
  const { entries, layout } = partOf(note, from);
  if (to !== from && (note.layout.parts.has(to) || note.logs.faults.some(({ voyage }) => voyage === to)))
    throw new Error(`This note already holds a log of "${to}". Choose another name.`);
  if (printScalar(to).length > LONGEST_KEY) throw new Error('That name is too long for a log. Choose a shorter one.');
  const summary = note.layout.summaries.find((item) => item.key === SUMMARY_KEYS.name);
  const edits = summary && note.logs.summary?.name === from ? setScalar(SUMMARY_KEYS.name, summary, to) : [];
  return applyAndVerify(note, [replaceSpan(layout.key, printScalar(to)), ...edits], {
    from,
    name: to,
    kept: entries,
    added: 0,
  });
}

/** Brings a log's header up to date, its format included. Keys that hold already are left as they are. */
export function writeHeader(text: string, logs: NoteLogs, header: LogHeader): NoteWithLogs {
  const { name } = header;
  let written = { text, logs };
  const edit = (editsOf: (note: WritableNote, layout: PartLayout) => TextEdit[]): void => {
    const note = openForWriting(written.text, written.logs, name);
    const { entries, layout } = partOf(note, name);
    written = applyAndVerify(note, editsOf(note, layout), { from: name, name, kept: entries, added: 0 });
  };
  const part = partOf(openForWriting(text, logs, name), name);
  const stored = new Map(printHeader(part)).set('format', part.olderFormat ?? FORMAT);
  const flatten = (value: YamlData | undefined): string | undefined =>
    JSON.stringify(value instanceof Map ? [...value] : value);

  for (const [key, value] of printHeader(header)) {
    if (flatten(value) === flatten(stored.get(key))) continue;
    const itemIn = (layout: PartLayout): YamlItem[] => layout.headerPairs.filter((item) => item.key === key);
    if (typeof value !== 'object' && value !== undefined && itemIn(part.layout).length) {
      edit((_, layout) => itemIn(layout).flatMap((item) => setScalar(key, item, value)));
      continue;
    }
    edit((note, layout) => removeItems(note.yaml, layout.header, itemIn(layout)));
    if (value === undefined) continue;
    const added = new Map([[key, value]]);
    edit((note, { header: pairs, entries }) => [
      entries ? insertItems(note, pairs, entries, added) : appendItems(note, pairs, added),
    ]);
  }
  return written;
}
