import { type BlockIdentity, readSetup } from '../note/block';
import type { Diagnostic } from '../note/diagnostic';
import { type Draft, isDraftCurrent } from '../voyage/engine/draft';
import type { Setup } from '../voyage/model/setup';
import type { Move } from '../voyage/model/voyage';
import type { Confirmed } from './confirmed';
import type { Redos } from './history';
import { headingOf, type Library, type Page } from './library';
import type { Berth, Kept, Memory } from './memory';
import { homePart, isContinuing, nameOf } from './names';
import { gather, type Gathered, open, type Opened } from './opening';
import type { Queue } from './queue';
import { Reading, Trouble } from './reading';
import { entriesIn, passOnEnding, Refusal, rehearse, save, type Saved } from './saving';
import { pagesOfVoyage } from './shares';
import type { Tracker, View } from './tracker';
import { emptyView, offerBack, readyView, troubledView } from './views';
import { editBlock, messageOf } from './writing';

/** What all sessions share. */
export interface Commons {
  readonly library: Library;
  readonly memory: Memory;
  readonly confirmed: Confirmed;
  readonly actions: Queue;
  redosOf(id: string): Redos;
  /** Tells a voyage's sessions that what is kept of it in memory has changed. */
  kept(id: string): void;
  changed(path: string): void;
  rearranged(path: string): void;
  released(session: Session): void;
}

const berthOf = ({ origin: { site } }: Gathered): Berth => ({ path: site.path, name: nameOf(site) });

/** One block of one note, shared by the panes that show it. */
export class Session implements Tracker {
  view: View = { kind: 'loading' };
  failure: string | undefined;
  /** How many panes and commands hold it. */
  users = 0;
  private reading: Reading;
  private current?: { readonly gathered: Gathered; readonly opened: Opened };
  /** Whose block it seems to be, if it has never opened. A slip in it must not end the players' view. */
  private likelyId?: string;
  private isStale = true;
  /** An action is under way, and will catch up once, at its end. */
  private isActing = false;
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

  /** What this device keeps of the voyage goes by this. */
  get id(): string {
    return this.current?.opened.header.id ?? this.likelyId ?? `block:${this.path}`;
  }

  get draft(): Draft | undefined {
    const { draft } = this.kept;
    return draft && this.view.kind === 'ready' && !this.view.readOnly && isDraftCurrent(this.view.voyage, draft)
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
    if (!this.users) this.view = { kind: 'loading' };
    else if (!this.isActing) void this.settled();
  }

  settled(): Promise<void> {
    if (this.isStale) this.loading ??= this.catchUp();
    return this.loading ?? Promise.resolve();
  }

  act(move: Move): Promise<boolean> {
    return this.attempt(async () => {
      if (this.view.kind !== 'ready' || !this.current) throw new Refusal('Mend the block or the log first.');
      if (this.view.readOnly) throw new Refusal(this.view.readOnly.text);
      const { library } = this.commons;
      const { gathered } = this.current;
      // A sync may have brought days into a note that the view does not rest on yet.
      const pages = await pagesOfVoyage(this.reading, gathered.origin, this.sharePaths);
      const reopen = (page: Page): Opened =>
        this.open({ ...gathered, pages: [...pages.filter(({ path }) => path !== page.path), page] });
      const saved = await save(library, gathered, reopen, move);
      this.record(gathered, saved);
      await passOnEnding(library, gathered.path, saved).catch((error: unknown) => {
        this.failure = `Saved, but the summary in an earlier note is out of date. ${messageOf(error)}`;
      });
    });
  }

  rehearse(move: Move): void {
    if (this.current && !this.isActing)
      rehearse(this.commons.library, this.current.gathered, this.current.opened, move);
  }

  readonly redo: Move = ({ entries }) => {
    const add = this.commons.redosOf(this.id).next(entries);
    return add ? { drop: 0, add } : 'There is nothing to redo.';
  };

  setDraft(draft: Draft | undefined): void {
    if (draft !== this.kept.draft) this.keep({ draft });
  }

  recall(key: string): unknown {
    return this.kept.notes[key];
  }

  remember(key: string, value: unknown, isShown = true): void {
    if (value !== this.recall(key)) this.keep({ notes: { ...this.kept.notes, [key]: value } }, isShown);
  }

  editBlock(edit: (source: string) => string): Promise<boolean> {
    return this.attempt(async () => {
      const { path, source } = this.current?.gathered.origin.site ?? this;
      await editBlock(this.commons.library, path, source, edit);
      this.commons.changed(path);
    });
  }

  async tryEdit(edit: (source: string) => string): Promise<Setup | readonly Diagnostic[]> {
    const { path, source } = this.current?.gathered.origin.site ?? this;
    const notes = new Reading(this.commons.library);
    const parsed = await readSetup(edit(source), { path, notes, after: this.current?.gathered.after });
    return 'mistakes' in parsed ? parsed.mistakes : parsed.setup;
  }

  close(): void {
    if (--this.users === 0) this.commons.released(this);
  }

  private get sharePaths(): string[] {
    return this.current?.opened.shares.map(({ path }) => path) ?? [];
  }

  private get kept(): Kept {
    return this.commons.memory.of(this.id);
  }

  private keep(change: Partial<Kept>, isShown = true): void {
    if (this.current && !this.sharePaths.length) this.commons.memory.holdIdentity(berthOf(this.current.gathered));
    this.commons.memory.keep(this.id, change);
    if (isShown) this.commons.kept(this.id);
  }

  private record(gathered: Gathered, { before, change }: Saved): void {
    const { commons } = this;
    const { id } = before.header;
    const own = entriesIn(before, gathered.path);
    commons.redosOf(id).record(before.voyage.entries, change);
    commons.confirmed.set(gathered, [...own.slice(0, own.length - change.drop), ...change.add]);
    commons.memory.releaseIdentity(berthOf(gathered));
    const endsDraft = change.drop || change.add.some(({ kind }) => kind === 'step' || kind === 'action');
    if (endsDraft && commons.memory.of(id).draft) commons.memory.keep(id, { draft: undefined });
    if (own.length) commons.changed(gathered.path);
    else commons.rearranged(gathered.path);
  }

  private attempt(action: () => Promise<void>): Promise<boolean> {
    return this.commons.actions.run(async () => {
      await this.settled();
      this.failure = undefined;
      this.isActing = true;
      try {
        await action();
        return true;
      } catch (error) {
        const isExplained = error instanceof Refusal || error instanceof Trouble;
        this.failure = isExplained ? error.message : `Nothing was saved. ${messageOf(error)}`;
        this.isStale = true;
        return false;
      } finally {
        this.isActing = false;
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
      const heading = headingOf(source);
      if (heading.empty) return emptyView(page !== undefined);
      if (!this.current) this.likelyId = this.guessId(page, heading);
      const gathered = await gather(reading, { path, source, heading }, this.sharePaths);
      const opened = this.open(gathered);
      this.current = { gathered, opened };
      return this.ready(gathered, opened);
    } catch (error) {
      return troubledView(path, error);
    }
  }

  private guessId(page: Page | undefined, heading: BlockIdentity): string {
    const name = nameOf({ heading });
    const part = heading.continues ? page?.logs.parts.find(isContinuing) : homePart(page, name);
    return (part ?? this.commons.memory.identity({ path: this.path, name })).id;
  }

  private open(gathered: Gathered): Opened {
    const { library, memory } = this.commons;
    const opened = open(library, gathered, () => memory.identity(berthOf(gathered)), this.current?.opened.voyage);
    const undone = this.commons.redosOf(opened.header.id).next(opened.voyage.entries);
    const take = undone?.find(({ kind }) => kind === 'step')?.take;
    return take ? { ...opened, voyage: { ...opened.voyage, take } } : opened;
  }

  private ready(gathered: Gathered, opened: Opened): View {
    const { commons } = this;
    const vanished = commons.confirmed.vanished(gathered, entriesIn(opened, gathered.path));
    const forget = (): void => {
      commons.confirmed.set(gathered, []);
      commons.changed(this.path);
    };
    const offer = vanished.length ? offerBack(vanished, (move) => this.act(move), forget) : undefined;
    const canRedo = commons.redosOf(opened.header.id).next(opened.voyage.entries) !== undefined;
    return readyView(gathered, opened, canRedo, offer);
  }
}
