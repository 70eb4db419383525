import type { Entry } from '../../voyage/model/entry';
import { LIMITS } from '../../voyage/model/setup';
import type { Change } from '../../voyage/model/voyage';
import { formatNumber } from '../../text/format';
import { keysOf } from '../../text/keys';
import { printEntry } from './entry-codec';
import { framed, lineBreakOf, startOfNextLine } from '../markdown/frontmatter';
import { ENTRIES_KEY, LINK_KEY, printLink, printPart } from './header';
import {
  type EntryPlace,
  type Layout,
  LOG_KEY,
  type LogHeader,
  type LogPart,
  type NoteLogs,
  type PartLayout,
  type Summary,
  SUMMARY_KEYS,
} from './logs';
import { type Data, printCell, type Properties } from './print';
import { readFrontmatter, readLogs } from './read';
import {
  appending,
  appendingProperties,
  type Edit,
  edited,
  filling,
  type Page,
  removing,
  replacing,
  setting,
} from './splice';
import { nameOf } from './tree';

export interface NoteWithLogs {
  readonly text: string;
  readonly logs: NoteLogs;
}

/** YAML allows 1,024 characters between the start of a key and its colon. */
const LONGEST_KEY = 1000;

/** A note that can be written to. */
interface OpenNote extends Page {
  readonly before: string;
  readonly after: string;
  readonly logs: NoteLogs;
  readonly layout: Layout;
}

function refuseFaults({ faults }: NoteLogs, name?: string): void {
  const fault = faults.find(({ voyage }) => voyage === undefined || voyage === name);
  if (fault) throw new Error(fault.message);
}

function open(text: string, earlier: NoteLogs, name?: string): OpenNote {
  const logs = readLogs(text, earlier);
  refuseFaults(logs, name);
  if (!logs.layout) throw new Error("The note's frontmatter cannot be read.");
  return { ...framed(text), lineBreak: lineBreakOf(text), logs, layout: logs.layout };
}

function partOf({ logs, layout }: OpenNote, name: string): LogPart & { readonly layout: PartLayout } {
  const part = logs.parts.find((one) => one.name === name);
  const place = layout.parts.get(name);
  if (!part || !place) throw new Error(`This note holds no log of "${name}".`);
  return { ...part, layout: place };
}

/** What one part is to hold after a write. */
interface Intent {
  readonly from: string;
  readonly name: string;
  readonly kept: readonly Entry[];
  readonly added: number;
}

/** Makes the edits, and hands out the text only if it reads back as intended, with every other part as it was. */
function saved(note: OpenNote, edits: readonly Edit[], intent?: Intent): NoteWithLogs {
  const yaml = edited(note.yaml, edits);
  const logs = edits.length ? readFrontmatter(yaml, note.logs) : note.logs;
  if (logs.layout) refuseFaults(logs, intent?.name);
  const entries = logs.parts.find(({ name }) => name === intent?.name)?.entries;
  const isAsIntended =
    !intent ||
    (entries?.length === intent.kept.length + intent.added && intent.kept.every((entry, i) => entry === entries[i]));
  if (
    !logs.layout ||
    !isAsIntended ||
    !note.logs.parts.every((part) => part.name === intent?.from || logs.parts.includes(part))
  )
    throw new Error(
      'That would change other parts of the frontmatter, which are tied to the log by an anchor or an unusual layout. Write their values out in full, and try again.',
    );
  return { text: note.before + yaml + note.after, logs };
}

/** Sets the flat properties, and adds those that are missing ahead of `more`. */
function summarising(note: OpenNote, summary: Summary, more: Properties = new Map()): Edit[] {
  const edits: Edit[] = [];
  const missing: [string, Data][] = [];
  for (const field of keysOf(SUMMARY_KEYS)) {
    const key = SUMMARY_KEYS[field];
    const item = note.layout.summaries.find((one) => nameOf(one) === key);
    if (item) edits.push(...setting(key, item, summary[field]));
    else missing.push([key, summary[field]]);
  }
  const added = new Map([...missing, ...more]);
  return added.size ? [...edits, appendingProperties(note, note.layout.root, added)] : edits;
}

/** A block of text that becomes the last would take in a comment or an empty line that followed the dropped entries. */
function closing(yaml: string, lastKept: EntryPlace | undefined, dropped: readonly EntryPlace[]): Edit[] {
  const leaf = lastKept?.openEnd;
  const isFollowed = ({ end }: EntryPlace): boolean => /^\s*#|^ *\r?\n/.test(yaml.slice(startOfNextLine(yaml, end)));
  return leaf && dropped.some(isFollowed) ? [replacing(leaf, printCell(leaf.text))] : [];
}

function changing(note: OpenNote, { header, entries: slot }: PartLayout, { drop, add }: Change): Edit[] {
  const edits: Edit[] = [];
  if (slot?.shelf && drop) {
    const dropped = slot.shelf.items.slice(-drop);
    edits.push(
      ...removing(note.yaml, slot.shelf, dropped),
      ...closing(note.yaml, slot.shelf.items.at(-drop - 1), dropped),
    );
  }
  if (!add.length) return edits;
  const added = add.map(printEntry);
  if (!slot) return [appending(note, header, new Map([[ENTRIES_KEY, added]]))];
  return [...edits, ...filling(note, header, ENTRIES_KEY, slot, added, drop)];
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
  const note = open(text, logs, name);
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

  const intent = { from: name, name, kept: entries.slice(0, entries.length - drop), added: add.length };
  if (part) return saved(note, [...changing(note, part.layout, change), ...summarising(note, summary)], intent);
  const { root, log } = note.layout;
  const added = new Map([[name, printPart(header, add)]]);
  if (!log) return saved(note, summarising(note, summary, new Map([[LOG_KEY, added]])), intent);
  return saved(note, [...filling(note, root, LOG_KEY, log, added), ...summarising(note, summary)], intent);
}

export function writeSummary(text: string, logs: NoteLogs, summary: Summary): NoteWithLogs {
  const note = open(text, logs, summary.name);
  return saved(note, summarising(note, summary));
}

/** Gives a log another name, and the summary too if it is this voyage's. */
export function renameLog(text: string, logs: NoteLogs, from: string, to: string): NoteWithLogs {
  const note = open(text, logs, from);
  const { entries, layout } = partOf(note, from);
  if (to !== from && (note.layout.parts.has(to) || note.logs.faults.some(({ voyage }) => voyage === to)))
    throw new Error(`This note already holds a log of "${to}". Choose another name.`);
  if (printCell(to).length > LONGEST_KEY) throw new Error('That name is too long for a log. Choose a shorter one.');
  const summary = note.layout.summaries.find((item) => nameOf(item) === SUMMARY_KEYS.name);
  const edits = summary && note.logs.summaryName === from ? setting(SUMMARY_KEYS.name, summary, to) : [];
  return saved(note, [replacing(layout.key, printCell(to)), ...edits], { from, name: to, kept: entries, added: 0 });
}

/** Sets one key of a log's header. */
export function setHeaderValue(
  text: string,
  logs: NoteLogs,
  name: string,
  key: 'id' | 'rules' | typeof LINK_KEY,
  value: string,
): NoteWithLogs {
  const note = open(text, logs, name);
  const { entries, layout } = partOf(note, name);
  const item = layout.labels.find((one) => nameOf(one) === key);
  const edits = item ? setting(key, item, value) : [appending(note, layout.header, new Map([[key, value]]))];
  return saved(note, edits, { from: name, name, kept: entries, added: 0 });
}

export const setSetupLink = (text: string, logs: NoteLogs, name: string, link: string): NoteWithLogs =>
  setHeaderValue(text, logs, name, LINK_KEY, printLink(link));
