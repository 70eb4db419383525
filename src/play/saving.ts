import { type LogPart, relabelLog, writeChange, writeSummary, type Written } from '../note/log';
import { type Entry, isOver } from '../voyage/entry';
import { changed, type Change, type Move, type Voyage } from '../voyage/voyage';
import { markOf } from './history';
import type { Library, Page } from './library';
import { noteTitle } from './names';
import { type Gathered, type Opened, summaryOf } from './opening';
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
  shares.find((share) => share.path === path)?.part.entries ?? [];

/** Why a voyage may not be played from this note: a later one has taken it on. */
export function continuedElsewhere(opened: Opened, { path, origin }: Gathered): Advisory | undefined {
  const last = opened.shares.at(-1);
  if (!last?.part.entries.length || last.path === path) return undefined;
  if (path !== origin.site.path && !entriesIn(opened, path).length) return undefined;
  const ending = isOver(opened.voyage.state.status) ? 'ended' : 'goes on';
  return { text: `This voyage ${ending} in ${noteTitle(last.path)}.`, path: last.path, remedies: [] };
}

function withChange(page: Page, { before: { header }, change, after }: Saved): Written {
  // A log that has been undone to nothing may start again under other rules.
  const hasOtherRules = page.logs.parts.some(({ id, rules }) => id === header.id && rules !== header.rules);
  const { text, logs } = hasOtherRules ? relabelLog(page.text, page.logs, header.name, 'rules', header.rules) : page;
  return writeChange(text, logs, header, change, summaryOf(header.name, after));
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

  const play = (page: Page): Written => {
    const before = reopen(page);
    const change = continuedElsewhere(before, gathered)?.text ?? move(before.voyage);
    if (typeof change === 'string') throw new Refusal(change);
    if (change.drop > entriesIn(before, path).length)
      throw new Refusal(`That was played in ${noteTitle(before.shares.at(-1)?.path ?? '')}. Change it there.`);
    saved = { before, change, after: changed(before.voyage, change) };
    return withChange(page, saved);
  };

  const playAgain = (page: Page): Written | string => {
    if (!saved || page.logs.faults.some(({ voyage }) => voyage === undefined || voyage === saved?.before.header.name))
      return page.text;
    const part: LogPart | undefined = page.logs.parts.find(({ id }) => id === saved?.before.header.id);
    return markOf(part?.entries ?? []) === markOf(entriesIn(saved.before, path)) ? withChange(page, saved) : page.text;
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
