import type { Entry } from '../../voyage/model/entry';
import { LIMITS } from '../../voyage/model/setup';
import type { Change } from '../../voyage/model/voyage';
import { formatNumber } from '../../text/format';
import { keysOf } from '../../text/keys';
import { printEntry } from './entry-codec';
import { splitFrontmatter, lineBreakOf, startOfNextLine } from '../markdown/frontmatter';
import { ENTRIES_KEY, LINK_KEY, printLink, printPart } from './header';
import {
  type EntrySpan,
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
  removeItems,
  replaceSpan,
  setScalar,
} from '../yaml/splice';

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

/** Sets the flat properties, and adds those that are missing ahead of `more`. */
function editSummary(note: WritableNote, summary: Summary, more: Properties = new Map()): TextEdit[] {
  const edits: TextEdit[] = [];
  const missing: [string, YamlData][] = [];
  for (const field of keysOf(SUMMARY_KEYS)) {
    const key = SUMMARY_KEYS[field];
    const item = note.layout.summaries.find((one) => one.key === key);
    if (item) edits.push(...setScalar(key, item, summary[field]));
    else missing.push([key, summary[field]]);
  }
  const added = new Map([...missing, ...more]);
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
  if (part)
    return applyAndVerify(note, [...editEntries(note, part.layout, change), ...editSummary(note, summary)], expected);
  const { root, log } = note.layout;
  const added = new Map([[name, printPart(header, add)]]);
  if (!log) return applyAndVerify(note, editSummary(note, summary, new Map([[LOG_KEY, added]])), expected);
  return applyAndVerify(
    note,
    [...appendUnderKey(note, root, LOG_KEY, log, added), ...editSummary(note, summary)],
    expected,
  );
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
  const edits = summary && note.logs.summaryName === from ? setScalar(SUMMARY_KEYS.name, summary, to) : [];
  return applyAndVerify(note, [replaceSpan(layout.key, printScalar(to)), ...edits], {
    from,
    name: to,
    kept: entries,
    added: 0,
  });
}

/** Sets one key of a log's header. */
export function setHeaderValue(
  text: string,
  logs: NoteLogs,
  name: string,
  key: 'id' | 'rules' | typeof LINK_KEY,
  value: string,
): NoteWithLogs {
  const note = openForWriting(text, logs, name);
  const { entries, layout } = partOf(note, name);
  const item = layout.headerPairs.find((one) => one.key === key);
  const edits = item ? setScalar(key, item, value) : [appendItems(note, layout.header, new Map([[key, value]]))];
  return applyAndVerify(note, edits, { from: name, name, kept: entries, added: 0 });
}

export const setSetupLink = (text: string, logs: NoteLogs, name: string, link: string): NoteWithLogs =>
  setHeaderValue(text, logs, name, LINK_KEY, printLink(link));
