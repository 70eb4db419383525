import {
  type LogHeader,
  type NoteLogs,
  setHeaderValue,
  setSetupLink,
  type Summary,
  writeChange,
  writeSummary,
  type NoteWithLogs,
} from '../note/log';
import { type Entry, isOver } from '../voyage/model/entry';
import { applyChange, type Change, type Move, type Voyage } from '../voyage/model/voyage';
import { markOf } from './history';
import type { Library, Page } from './library';
import { noteName } from './names';
import { type Gathered, type Opened, summaryOf } from './opening';
import { mayHoldBlock } from './sites';
import type { Advisory } from './tracker';
import { write } from './writing';

/** An action that the rules or the notes do not allow, as opposed to a write that failed. */
export class Refusal extends Error {}

export interface Saved {
  readonly before: Opened;
  readonly change: Change;
  readonly after: Voyage;
}

export const entriesIn = ({ shares }: Opened, path: string): readonly Entry[] =>
  shares.findLast((share) => share.path === path)?.part.entries ?? [];

/** Why a voyage may not be played from this note: a later one has taken it on. */
export function continuedElsewhere(opened: Opened, { path, origin }: Gathered): Advisory | undefined {
  const last = opened.shares.at(-1);
  if (!last?.part.entries.length || last.path === path) return undefined;
  if (path !== origin.site.path && !entriesIn(opened, path).length) return undefined;
  const ending = isOver(opened.voyage.state.status) ? 'ended' : 'goes on';
  return { text: `This voyage ${ending} in ${noteName(last.path)}.`, path: last.path, remedies: [] };
}

const lastWrites = new WeakMap<
  NoteLogs,
  { readonly text: string; readonly what: string; readonly written: NoteWithLogs }
>();

/** A write that has been rehearsed on this very text is not worked out again. */
function writeOnce({ text, logs }: NoteWithLogs, header: LogHeader, change: Change, summary: Summary): NoteWithLogs {
  const what = JSON.stringify([header, change, summary]);
  const known = lastWrites.get(logs);
  if (known?.what === what && known.text === text) return known.written;
  const written = writeChange(text, logs, header, change, summary);
  lastWrites.set(logs, { text, what, written });
  return written;
}

function withChange({ vault }: Library, page: Page, { before: { header }, change, after }: Saved): NoteWithLogs {
  const { name, setupLink } = header;
  const part = page.logs.parts.find((one) => one.name === name);
  let note: NoteWithLogs = page;
  // A log that has been undone to nothing may start again under other rules, or join one begun on another device.
  for (const key of ['id', 'rules'] as const)
    if (part && !part.entries.length && part[key] !== header[key])
      note = setHeaderValue(note.text, note.logs, name, key, header[key]);
  // A rename outside Obsidian leaves this link behind.
  if (setupLink && part?.setupLink && vault.resolve(part.setupLink, page.path) !== vault.resolve(setupLink, page.path))
    note = setSetupLink(note.text, note.logs, name, setupLink);
  return writeOnce(note, header, change, summaryOf(name, after));
}

function played(move: Move, before: Opened, gathered: Gathered): Saved {
  const change = continuedElsewhere(before, gathered)?.text ?? move(before.voyage);
  if (typeof change === 'string') throw new Refusal(change);
  if (change.drop > entriesIn(before, gathered.path).length)
    throw new Refusal(`That was played in ${noteName(before.shares.at(-1)?.path ?? '')}. Change it there.`);
  return { before, change, after: applyChange(before.voyage, change) };
}

/** Works out what `save` would write, and writes nothing. */
export function rehearse(library: Library, gathered: Gathered, opened: Opened, move: Move): void {
  const page = gathered.pages.find(({ path }) => path === gathered.path);
  try {
    // The blocks are found ahead too, since that goes through the whole log.
    if (page) void library.expect(page.path, withChange(library, page, played(move, opened, gathered))).blocks;
  } catch {
    // The save meets the same refusal, and reports it.
  }
}

/** Plays a move against the note as it is at the moment of writing, in one write. */
export async function save(
  library: Library,
  gathered: Gathered,
  reopen: (page: Page) => Opened,
  move: Move,
): Promise<Saved> {
  const { path } = gathered;
  let saved: Saved | undefined;

  const play = (page: Page): NoteWithLogs => {
    // The app can name the wrong note for a block, such as a new one with a renamed note's old title.
    if (!mayHoldBlock(page.text)) throw new Refusal(`This block is not in ${noteName(path)}. Open its note again.`);
    saved = played(move, reopen(page), gathered);
    return withChange(library, page, saved);
  };

  const playAgain = (page: Page): NoteWithLogs | string => {
    if (!saved || page.logs.faults.some(({ voyage }) => voyage === undefined || voyage === saved?.before.header.name))
      return page.text;
    const part = page.logs.parts.find(({ id }) => id === saved?.before.header.id);
    return markOf(part?.entries ?? []) === markOf(entriesIn(saved.before, path))
      ? withChange(library, page, saved)
      : page.text;
  };

  await write(library, path, play, playAgain);
  if (!saved) throw new Error('The note was not written.');
  return saved;
}

/** A voyage's end, or its undoing, also goes into the summaries of its earlier notes, which Bases would show as under way. */
export async function passOnEnding(library: Library, path: string, { before, after }: Saved): Promise<void> {
  const [was, now] = [before.voyage.state.status, after.state.status];
  if (was === now || !(isOver(was) || isOver(now))) return;
  for (const { path: earlier, part } of before.shares.filter((share) => share.path !== path))
    await write(library, earlier, ({ text, logs }) =>
      logs.summaryName === part.name ? writeSummary(text, logs, summaryOf(part.name, after)) : text,
    );
}
