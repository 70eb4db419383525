import { readHeading, readSetup } from '../note/block';
import type { Mistake } from '../note/mistake';
import { type Draft, isLive } from '../voyage/draft';
import type { Entry } from '../voyage/entry';
import type { Setup } from '../voyage/setup';
import { type Move, undo } from '../voyage/voyage';
import { counted } from '../voyage/words';
import { markOf, type Redos } from './history';
import type { Library, Page } from './library';
import type { Berth, Kept, Memory } from './memory';
import { nameOf, noteTitle } from './names';
import { gather, type Gathered, open, type Opened } from './opening';
import { Reading, Trouble } from './reading';
import { continuedElsewhere, entriesIn, passOnEnding, Refusal, save } from './saving';
import type { Advisory, Ready, Tracker, View } from './tracker';
import { editBlock, messageOf } from './writing';

/** What all sessions share. */
export interface Commons {
  readonly library: Library;
  readonly memory: Memory;
  /** The entries that this device last saved, by note and voyage. */
  readonly confirmed: Map<string, readonly Entry[]>;
  redosOf(id: string): Redos;
  /** Runs actions one at a time, in the order asked. */
  inTurn<Result>(action: () => Promise<Result>): Promise<Result>;
  /** Tells every session that a note has changed, or that only what is kept in memory has. */
  changed(path?: string): void;
  rearranged(path: string): void;
  released(session: Session): void;
}

const NO_NOTE: Advisory = {
  text: 'There is no note here to keep the log in, so this voyage cannot be played. Put the block in a note; a Canvas can show that note.',
  remedies: [],
};

/** One block of one note, shared by the panes that show it. */
export class Session implements Tracker {
  view: View = { kind: 'loading' };
  failure: string | undefined;
  /** How many panes and commands hold it. */
  users = 0;
  private reading: Reading;
  private current?: { readonly gathered: Gathered; readonly opened: Opened };
  private isStale = true;
  private loading?: Promise<void>;
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly commons: Commons,
    public path: string,
    readonly source: string,
  ) {
    this.reading = new Reading(commons.library);
  }

  /** The notes that the view rests on. */
  get paths(): ReadonlySet<string> {
    return this.reading.paths;
  }

  /** Where the voyage is known by, while it has no log. */
  get berth(): Berth | undefined {
    return this.current && !this.current.opened.shares.length ? berthOf(this.current.gathered) : undefined;
  }

  get draft(): Draft | undefined {
    const { draft } = this.kept;
    return draft && this.view.kind === 'ready' && !this.view.readOnly && isLive(this.view.voyage, draft)
      ? draft
      : undefined;
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  notify(): void {
    for (const listener of [...this.listeners]) listener();
  }

  /** Something that the view rests on may have changed. Nothing is read for a session that nobody shows. */
  outdate(): void {
    this.isStale = true;
    if (this.users) void this.settled();
    else this.view = { kind: 'loading' };
  }

  settled(): Promise<void> {
    if (this.isStale) this.loading ??= this.catchUp();
    return this.loading ?? Promise.resolve();
  }

  act(move: Move): Promise<boolean> {
    return this.attempt(async () => {
      if (this.view.kind !== 'ready' || !this.current) throw new Refusal('Mend the block or the log first.');
      if (this.view.readOnly) throw new Refusal(this.view.readOnly.text);
      const { gathered } = this.current;
      const reopen = (page: Page): Opened =>
        this.open({ ...gathered, pages: [...gathered.pages.filter(({ path }) => path !== page.path), page] });
      const saved = await save(this.commons.library, gathered, reopen, move);
      const { before, change } = saved;
      const own = entriesIn(before, gathered.path);
      this.commons.redosOf(before.header.id).record(before.voyage.entries, change);
      this.commons.confirmed.set(this.confirmedKey(gathered), [
        ...own.slice(0, own.length - change.drop),
        ...change.add,
      ]);
      this.commons.memory.releaseIdentity(berthOf(gathered));
      if (change.drop || change.add.some(({ kind }) => kind === 'step' || kind === 'action'))
        this.commons.memory.keep(before.header.id, { draft: undefined });
      if (own.length) this.commons.changed(gathered.path);
      else this.commons.rearranged(gathered.path);
      await passOnEnding(this.commons.library, gathered.path, saved).catch((error: unknown) => {
        this.failure = `Saved, but the summary in an earlier note is out of date. ${messageOf(error)}`;
      });
    });
  }

  undo(): Promise<boolean> {
    return this.act(undo);
  }

  redo(): Promise<boolean> {
    return this.act(({ entries }) => {
      const add = this.commons.redosOf(this.id).next(entries);
      return add ? { drop: 0, add } : 'There is nothing to redo.';
    });
  }

  setDraft(draft: Draft | undefined): void {
    this.keep({ draft });
  }

  recall(key: string): unknown {
    return this.kept.notes[key];
  }

  remember(key: string, value: unknown): void {
    if (value !== this.recall(key)) this.keep({ notes: { ...this.kept.notes, [key]: value } });
  }

  editBlock(edit: (source: string) => string): Promise<boolean> {
    return this.attempt(async () => {
      const { path, source } = this.current?.gathered.origin.site ?? this;
      await editBlock(this.commons.library, path, source, edit);
      this.commons.changed(path);
    });
  }

  async tryEdit(edit: (source: string) => string): Promise<Setup | readonly Mistake[]> {
    const { path, source } = this.current?.gathered.origin.site ?? this;
    const notes = new Reading(this.commons.library);
    const parsed = await readSetup(edit(source), { path, notes, after: this.current?.gathered.after });
    return 'mistakes' in parsed ? parsed.mistakes : parsed.setup;
  }

  close(): void {
    if (--this.users === 0) this.commons.released(this);
  }

  private get id(): string {
    return this.current?.opened.header.id ?? `block:${this.path}`;
  }

  private get kept(): Kept {
    return this.commons.memory.of(this.id);
  }

  private keep(change: Partial<Kept>): void {
    if (this.berth) this.commons.memory.holdIdentity(this.berth);
    this.commons.memory.keep(this.id, change);
    this.commons.changed();
  }

  private confirmedKey({ path, origin }: Gathered): string {
    return `${path}\n${nameOf(origin.site)}`;
  }

  private attempt(action: () => Promise<void>): Promise<boolean> {
    return this.commons.inTurn(async () => {
      await this.settled();
      this.failure = undefined;
      try {
        await action();
        return true;
      } catch (error) {
        const isExplained = error instanceof Refusal || error instanceof Trouble;
        this.failure = isExplained
          ? error.message
          : `Nothing was saved. ${messageOf(error).replace('Nothing was saved. ', '')}`;
        this.isStale = true;
        return false;
      } finally {
        await this.settled();
        if (this.failure) this.notify();
      }
    });
  }

  private async catchUp(): Promise<void> {
    let view = this.view;
    while (this.isStale) {
      this.isStale = false;
      view = await this.load();
    }
    this.view = view;
    this.loading = undefined;
    this.notify();
  }

  private async load(): Promise<View> {
    const { path, source } = this;
    const reading = (this.reading = new Reading(this.commons.library, this.reading));
    try {
      const page = await reading.page(path);
      const heading = readHeading(source);
      if (heading.empty)
        return page
          ? { kind: 'empty' }
          : { kind: 'mistakes', mistakes: [{ place: 'block', message: NO_NOTE.text }], remedies: [] };
      const known = this.current?.opened.shares.map((share) => share.path);
      const gathered = await gather(reading, { path, source, heading }, known);
      this.current = { gathered, opened: this.open(gathered) };
      return this.ready(gathered, this.current.opened, page !== undefined);
    } catch (error) {
      if (error instanceof Trouble) return { kind: 'mistakes', mistakes: error.mistakes, remedies: error.remedies };
      return {
        kind: 'mistakes',
        mistakes: [{ place: 'note', message: `${noteTitle(path)} could not be read. ${messageOf(error)}` }],
        remedies: [],
      };
    }
  }

  private open(gathered: Gathered): Opened {
    const { library, memory } = this.commons;
    const opened = open(library, gathered, () => memory.identity(berthOf(gathered)), this.current?.opened.voyage);
    const undone = this.commons.redosOf(opened.header.id).next(opened.voyage.entries);
    const take = undone?.find(({ kind }) => kind === 'step')?.take;
    return take ? { ...opened, voyage: { ...opened.voyage, take } } : opened;
  }

  private ready(gathered: Gathered, opened: Opened, hasNote: boolean): Ready {
    const { voyage, shares, header } = opened;
    const { site, advisories } = gathered.origin;
    const { from, to } = voyage.state.plan;
    const readOnly = hasNote ? continuedElsewhere(opened, gathered) : NO_NOTE;
    const own = entriesIn(opened, gathered.path);
    return {
      kind: 'ready',
      voyage,
      name: site.heading.name ?? (to ? `${from ? `${from} to` : 'Voyage to'} ${to}` : nameOf(site)),
      setupPath: site.path,
      parts: shares.flatMap(({ path, part: { entries } }) =>
        entries[0] ? [{ path, first: entries[0].n, last: entries[0].n + entries.length - 1 }] : [],
      ),
      readOnly,
      advisories: [...advisories, ...(readOnly ? [] : this.vanished(gathered, own))],
      canUndo: !readOnly && own.length > 0,
      canRedo: !readOnly && this.commons.redosOf(header.id).next(voyage.entries) !== undefined,
    };
  }

  /** Entries that were saved here and have gone again, though nobody undid them here. */
  private vanished(gathered: Gathered, own: readonly Entry[]): Advisory[] {
    const key = this.confirmedKey(gathered);
    const saved = this.commons.confirmed.get(key) ?? [];
    if (saved.length <= own.length || markOf(saved, own.length) !== markOf(own)) return [];
    const add = saved.slice(own.length);
    const putBack = async (): Promise<undefined> => {
      await this.act(({ entries }) => (entries.length + 1 === add[0]?.n ? { drop: 0, add } : 'The log has moved on.'));
    };
    const leaveOut = (): Promise<undefined> => {
      this.commons.confirmed.delete(key);
      this.commons.changed(this.path);
      return Promise.resolve(undefined);
    };
    return [
      {
        text: `The note has lost ${counted(add.length, 'entry', 'entries')} saved here, up to day ${add.at(-1)?.day}. An edit, an undo in the editor or a sync can do that.`,
        remedies: [
          { label: 'Put them back', run: putBack },
          { label: 'Leave them out', run: leaveOut },
        ],
      },
    ];
  }
}

const berthOf = ({ origin: { site } }: Gathered): Berth => ({ path: site.path, name: nameOf(site) });
