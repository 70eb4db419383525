import { batch, signal } from '@preact/signals';
import { type Diagnostic, DiagnosticError, errorAt, messageOf, type Repair } from '../note/diagnostic';
import type { Pair } from '../text/pairs';
import { type Draft, guardDraft, isDraftCurrent, renameInDraft, supersedesDraft } from '../voyage/engine/draft';
import type { Setup } from '../voyage/model/setup';
import type { Move, Voyage } from '../voyage/model/voyage';
import { applyMove, refusal } from './act/apply-move';
import { blockNameOf, type PlayedBlock } from './device/played-block';
import type { TrackerMemories } from './device/tracker-memories';
import { type DeviceKey, DRAFT, playersView, type VoyageMemory } from './device/voyage-memory';
import { Dependencies, type FindContext } from './find/dependencies';
import { findSources, type VoyageSources } from './find/find-voyage';
import { followContinues, type LinkChain } from './find/follow-links';
import { findLogNotes } from './find/log-notes';
import { type LoadedVoyage, loadVoyage, NO_NOTE } from './join/load-voyage';
import type { BlockLocation } from './notes/block-location';
import { blockEdit } from './notes/note-edits';
import { identityOf, type NoteSnapshot } from './notes/note-snapshot';
import { isContinuation, setupNotePart, voyageNameOf } from './notes/voyage-names';
import type { Queue } from './queue';
import { errorView, pastDaysView, readyView, type View } from './view';
import type { DoneRepair, RepairStack } from './write/repair-stack';
import { renameSailors, renameVoyage } from './write/renames';
import { type SavedMove, saveMove, updateEarlierSummaries } from './write/save-move';
import { writeEdits } from './write/write-edits';

/** What all controllers share. */
export interface TrackerContext extends FindContext {
  readonly repairs: RepairStack;
  readonly memory: TrackerMemories;
  readonly played: PlayedBlock;
  readonly actions: Queue;
  onNoteChanged(path: string): void;
  /** A note came, went, or gained a log: any link may now lead elsewhere, and any voyage have a new part. */
  onLinksChanged(path: string): void;
}

/**
 * Runs the four stages (find, join, act, write) for one block, whichever panes show it. Whatever a component reads
 * here is a signal. Actions wait their turn, resolve to whether they were saved, and set `failure` if they were not.
 */
export class TrackerController {
  /** How many panes and commands hold it. */
  users = 0;
  dependencies: Dependencies;
  private readonly viewSignal = signal<View>({ kind: 'loading' });
  private readonly failureSignal = signal<string>();
  /** The voyage's id. It is guessed from the note until the block first loads, so that a typo keeps what was open. */
  private readonly id = signal<string>();
  /** The last that loaded without errors. */
  private loaded?: LoadedVoyage;
  private chain?: LinkChain;
  private triedDependencies?: Dependencies;
  private isStale = true;
  /** An action is under way, and will reload once, at its end. */
  private isActing = false;
  private loading?: Promise<void>;

  constructor(
    private readonly context: TrackerContext,
    /** The note that holds the block, following renames; empty in a Canvas card. */
    public path: string,
    readonly source: string,
  ) {
    this.dependencies = new Dependencies(context);
  }

  /** Only ever what is saved. */
  get view(): View {
    return this.viewSignal.value;
  }

  /** The voyage as it last opened, even if its notes have a mistake now. */
  get lastVoyage(): Voyage | undefined {
    return this.loaded?.voyage;
  }

  /** Why the last action did nothing, until the next one. */
  get failure(): string | undefined {
    return this.failureSignal.value;
  }

  /** The half-played step, if there is one that still fits the log. Every tracker of the voyage shares it. */
  get draft(): Draft | undefined {
    const { view } = this;
    const draft = this.get(DRAFT);
    return draft && view.kind === 'ready' && !view.readOnly && isDraftCurrent(view.voyage, draft) ? draft : undefined;
  }

  setDraft(draft: Draft | undefined): void {
    this.set(DRAFT, draft);
    if (draft) this.markPlayed();
  }

  /** Makes this the voyage that the players' window shows. */
  markPlayed(): void {
    if (this.path) this.context.played.set(this.path, blockNameOf(identityOf(this.source)));
  }

  get<Value>(key: DeviceKey<Value>): Value {
    return this.memoryOf(key).get(key);
  }

  set<Value>(key: DeviceKey<Value>, value: Value): void {
    if (this.loaded && !this.loaded.parts.length) this.context.memory.savePlanned(this.loaded.sources.setupBlock.path);
    this.memoryOf(key).set(key, value);
  }

  /** Something that the view rests on may have changed. Nothing is read for a block that nobody shows. */
  invalidate(): void {
    this.isStale = true;
    if (!this.users) this.viewSignal.value = { kind: 'loading' };
    else if (!this.isActing) void this.settled();
  }

  /** Settles once the view has caught up with the notes. */
  settled(): Promise<void> {
    if (this.isStale) this.loading ??= this.reload();
    return this.loading ?? Promise.resolve();
  }

  act(move: Move): Promise<boolean> {
    return this.attempt(async () => {
      const { loaded, context } = this;
      if (this.view.kind !== 'ready' || !loaded) throw refusal('Mend the block or the log first.');
      if (loaded.readOnly) throw refusal(loaded.readOnly.message);
      // A sync may have brought days into a note that the view does not rest on yet.
      const { notes } = await findLogNotes(this.dependencies, loaded.sources);
      const result = await saveMove(context.cache, loaded.sources.path, (now) =>
        applyMove(
          guardDraft(this.draft, move),
          this.joinAgainIfChanged(
            loaded,
            notes.map((note) => (note.path === now.path ? now : note)),
          ),
        ),
      );
      this.record(result);
      await updateEarlierSummaries(context.cache, result).catch((error: unknown) => {
        this.failureSignal.value = `Saved, but the summary in an earlier note is out of date. ${messageOf(error)}`;
      });
    });
  }

  /** The move that brings back what was last undone. */
  readonly redo: Move = ({ entries }) => this.memory.redoStack.next(entries) ?? 'There is nothing to redo.';

  repair(repair: Repair): Promise<boolean> {
    return this.attempt(async () => this.reloadAfter(await this.context.repairs.make(repair, this.path)));
  }

  /** The repair that `undoRepair` would undo. */
  get lastRepair(): DoneRepair | undefined {
    return this.view.kind === 'loading' ? undefined : this.context.repairs.lastIn(this.dependencies.paths);
  }

  undoRepair(): Promise<boolean> {
    return this.attempt(async () => {
      if (!this.lastRepair) throw refusal('There is no repair to undo.');
      this.reloadAfter(await this.context.repairs.undo(this.lastRepair));
    });
  }

  /**
   * Rewrites the block that holds the set-up, or fills an empty one. Only when the GM asks. The log follows a new name
   * of the voyage, and those of the `renamed` sailors.
   */
  editBlock(edit: (source: string) => string, renamed: readonly Pair[] = []): Promise<boolean> {
    return this.attempt(async () => {
      const { context, memory } = this;
      const chain = this.chainOrRefuse();
      const source = edit(chain.setupBlock.source);
      const name = voyageNameOf({ identity: identityOf(source) });
      const draft = memory.get(DRAFT);
      const dependencies = new Dependencies(context, this.dependencies);
      const edits = [
        ...(renamed.length ? renameSailors(await findSources(dependencies, chain, [], source), renamed, draft) : []),
        ...renameVoyage(await findLogNotes(dependencies, chain), name),
        blockEdit(chain.setupBlock, edit),
      ];
      await writeEdits(context.cache, edits);
      if (!chain.setupBlock.identity.empty) context.memory.renamePlanned(chain.setupBlock, name);
      if (draft) memory.set(DRAFT, renameInDraft(draft, renamed));
      for (const { path } of edits) if (path) context.onNoteChanged(path);
    });
  }

  /** The set-up that an edit of its block would give, for asking "what if?". Nothing is written. */
  async tryEdit(edit: (source: string) => string): Promise<Setup | readonly Diagnostic[]> {
    this.triedDependencies = new Dependencies(this.context, this.triedDependencies);
    try {
      const chain = this.chainOrRefuse();
      // Without its place in the note, lines are counted in the block.
      const setupBlock = { ...chain.setupBlock, line: undefined };
      return (await findSources(this.triedDependencies, { ...chain, setupBlock }, [], edit(setupBlock.source))).setup;
    } catch (error) {
      if (error instanceof DiagnosticError) return error.diagnostics;
      throw error;
    }
  }

  /** The block that holds the set-up, even with mistakes in it. There is none while a `continues` link is broken. */
  get setupBlock(): BlockLocation | undefined {
    return this.chain?.setupBlock;
  }

  /** What the device keeps of this voyage. */
  get memory(): VoyageMemory {
    return this.context.memory.of(this.memoryId);
  }

  private get memoryId(): string {
    return this.id.value ?? `block:${this.path}`;
  }

  private memoryOf({ scope }: DeviceKey<unknown>): VoyageMemory {
    const audience = scope === 'audience' && this.get(playersView) ? ':players' : '';
    return this.context.memory.of(scope === 'device' ? scope : this.memoryId + audience);
  }

  private chainOrRefuse(): LinkChain & { readonly path: string } {
    if (!this.chain) throw refusal('Mend the link to the voyage first.');
    return { ...this.chain, path: this.path };
  }

  private record({ before, after, change, note }: SavedMove): void {
    if (!change.drop && !change.add.length) return;
    const { context } = this;
    const { header, voyage, entriesHere, sources } = before;
    const memory = context.memory.of(header.id);
    memory.redoStack.record(voyage.entries, change);
    context.lastSeen.recordSave(note.path, note);
    context.repairs.forgetIn(this.dependencies.paths);
    context.memory.forgetPlanned(sources.setupBlock);
    // A note or the GM's word on a voyage that has not set out is prep, and stays off the players' screen.
    if (after.state.steps) this.markPlayed();
    if (supersedesDraft(change)) memory.set(DRAFT, undefined);
    if (entriesHere.length) context.onNoteChanged(sources.path);
    else context.onLinksChanged(sources.path);
  }

  private reloadAfter({ paths }: DoneRepair): void {
    for (const path of paths) this.context.onLinksChanged(path);
  }

  private attempt(action: () => Promise<void>): Promise<boolean> {
    return this.context.actions.run(async () => {
      await this.settled();
      this.failureSignal.value = undefined;
      this.isActing = true;
      try {
        await action();
        return true;
      } catch (error) {
        this.failureSignal.value =
          error instanceof DiagnosticError ? error.message : `Nothing was saved. ${messageOf(error)}`;
        this.isStale = true;
        return false;
      } finally {
        this.isActing = false;
        await this.settled();
      }
    });
  }

  private async reload(): Promise<void> {
    let view: View;
    do {
      this.isStale = false;
      view = await this.load().catch((error: unknown) => errorView(this.path, error));
    } while (this.isStale);
    this.loading = undefined;
    batch(() => {
      if (this.loaded) this.id.value = this.loaded.header.id;
      this.viewSignal.value = view;
    });
  }

  private async load(): Promise<View> {
    const { path, source, context } = this;
    const dependencies = (this.dependencies = new Dependencies(context, this.dependencies));
    const block = { path, source, identity: identityOf(source), note: await dependencies.read(path) };
    if (!this.loaded && !block.identity.empty) this.id.value = this.guessId(block);
    this.chain = await followContinues(dependencies, block).catch((error: unknown) => {
      this.chain = undefined;
      throw error;
    });
    if (block.identity.empty)
      return block.note ? { kind: 'empty' } : { kind: 'errors', errors: [errorAt({ place: 'block' }, NO_NOTE)] };
    const chain = { ...this.chain, path };
    let sources: VoyageSources;
    try {
      sources = await findSources(dependencies, chain);
    } catch (error) {
      return { ...errorView(path, error), pastDays: pastDaysView(await findLogNotes(dependencies, chain)) };
    }
    const loaded = (this.loaded = this.join(sources));
    const canRedo = context.memory.of(loaded.header.id).redoStack.next(loaded.voyage.entries) !== undefined;
    if (loaded.readOnly?.severity !== 'error') context.lastSeen.recordParts(loaded.sources.setupBlock, loaded.parts);
    return readyView(loaded, canRedo);
  }

  private guessId(block: BlockLocation): string {
    const { note, identity } = block;
    const part = identity.continues ? note?.logs.parts.find(isContinuation) : setupNotePart(note, voyageNameOf(block));
    return (part ?? this.context.memory.plannedIdAndSeed(block)).id;
  }

  private join(sources: VoyageSources): LoadedVoyage {
    const { memory } = this.context;
    const loaded = loadVoyage(sources, () => memory.plannedIdAndSeed(sources.setupBlock), this.loaded?.voyage);
    const undone = memory.of(loaded.header.id).redoStack.next(loaded.voyage.entries);
    const take = undone?.drop ? undefined : undone?.add.find(({ kind }) => kind === 'step')?.take;
    return take ? { ...loaded, voyage: { ...loaded.voyage, take } } : loaded;
  }

  private joinAgainIfChanged(loaded: LoadedVoyage, notes: readonly NoteSnapshot[]): LoadedVoyage {
    const { sources } = loaded;
    const isSame = notes.length === sources.notes.length && notes.every((note) => sources.notes.includes(note));
    return isSame ? loaded : this.join({ ...sources, notes });
  }
}
