import { type App, MarkdownView, type TFile } from 'obsidian';
import { Queue } from '../campaign/queue';
import { makePatch } from './patch';

type Change = (text: string) => string;

/** Writes that the note's editors have not shown yet, and so could save over. */
interface PendingWrites {
  readonly agains: Change[];
  /** The texts that an editor may still hold without anyone having typed. */
  readonly earlier: Set<string>;
  /** The texts that editors have held, which tell their saves from changes made outside. */
  readonly held: Set<string>;
  written: string;
  /** What the file last held. */
  stored: string;
}

const BOM = '\uFEFF';
const PAUSE_MS = 50;
const MOST_PAUSES = 60;
const MOST_SAVES = 10;
/** An editor reloads well within this after its file changes. */
const RELOAD_MS = 100;

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, '');
const asEditorHolds = (text: string): string => withoutBom(text).replace(/\r\n?/g, '\n');
const pause = (ms: number): Promise<void> => new Promise((resolve) => window.setTimeout(resolve, ms));

/**
 * Writes to notes that may be open and half-typed. Obsidian's editor saves up to two seconds late, merges outside
 * changes by guesswork, and ignores them while it saves. So typing is saved before a write, and a write is watched
 * until the editors show it.
 */
export class EditorSafeWriter {
  private readonly unseen = new Map<TFile, PendingWrites>();
  private readonly changedAt = new WeakMap<TFile, number>();
  private readonly queue = new Queue();
  private writing?: TFile;
  private isStopped = false;

  constructor(private readonly app: App) {}

  update(file: TFile, change: Change, again?: Change): Promise<void> {
    return this.queue.run(() => this.write(file, change, again));
  }

  async modified(file: TFile): Promise<void> {
    if (file === this.writing) return;
    this.changedAt.set(file, Date.now());
    const unseen = this.unseen.get(file);
    if (!unseen) return;
    this.noteHeld(file, unseen);
    // The save that `typed` asks for would go over an outside change too, so that is watched along with the write.
    const text = asEditorHolds(await this.app.vault.cachedRead(file));
    const again = makePatch(unseen.stored, text);
    // An editor also saves texts that it has merged unannounced, but what is new in those was typed into it.
    const isNews = (held: string): boolean => again(held) !== held;
    if (unseen.held.has(text)) {
      // Once an editor has saved, any other text in it has been typed since.
      unseen.earlier.clear();
      unseen.earlier.add(text);
    } else if ([...unseen.held].every((held) => isNews(this.redone(file, held)))) {
      unseen.agains.push(again);
      unseen.written = this.redone(file, text);
    }
    unseen.stored = text;
  }

  /** Typing into a stale editor is saved at once, and the write done again, since a merge can drop what was typed. */
  typed(file: TFile, tries = MOST_SAVES): void {
    const unseen = this.unseen.get(file);
    if (!unseen) return;
    this.noteHeld(file, unseen);
    // Deleting a word can bring an earlier text back, and that is typing too.
    for (const text of this.textsInEditors(file)) unseen.earlier.delete(text);
    if (file !== this.writing && this.isSeen(file, unseen)) return;
    // A failed save has told the user itself, but would leave the editor to merge.
    for (const editor of this.editorsOf(file)) editor.save().catch(() => tries > 1 && this.typed(file, tries - 1));
  }

  /** Whether this is the text of a write that an editor has yet to take in. */
  isArriving(text: () => string): boolean {
    return [...this.unseen.values()].some(({ written, earlier }) => written === text() || earlier.has(text()));
  }

  /** Nothing is written from here on, so that a reloaded plugin has the notes to itself. */
  stop(): void {
    this.isStopped = true;
    this.unseen.clear();
  }

  private editorsOf(file: TFile): MarkdownView[] {
    return this.app.workspace
      .getLeavesOfType('markdown')
      .map(({ view }) => view)
      .filter((view): view is MarkdownView => view instanceof MarkdownView && view.file === file);
  }

  private textsInEditors(file: TFile): string[] {
    return this.editorsOf(file).map((editor) => asEditorHolds(editor.getViewData()));
  }

  private noteHeld(file: TFile, { held }: PendingWrites): void {
    for (const text of this.textsInEditors(file)) held.add(text);
  }

  private async write(file: TFile, change: Change, again?: Change): Promise<void> {
    let ahead: string | undefined;
    for (let pauses = 0; pauses <= MOST_PAUSES; pauses++) {
      // An editor that stays different, with nothing to save and nobody typing, has only missed a change.
      ahead = await this.writeUnlessAhead(file, change, again, pauses === MOST_PAUSES ? ahead : undefined);
      if (ahead === undefined) return;
      // Saving an editor that has yet to load a change from outside would wipe that change out.
      const isLoaded = Date.now() - (this.changedAt.get(file) ?? 0) >= RELOAD_MS;
      if (isLoaded) for (const editor of this.editorsOf(file)) await editor.save();
      if (pauses || !isLoaded) await pause(PAUSE_MS);
    }
    throw new Error('The note is still being typed in. Try again in a moment.');
  }

  /** Gives the text of an editor that is ahead of the file, if that kept it from writing. */
  private async writeUnlessAhead(
    file: TFile,
    change: Change,
    again: Change | undefined,
    missed: string | undefined,
  ): Promise<string | undefined> {
    let ahead: string | undefined;
    let before = '';
    try {
      await this.app.vault.process(file, (stored) => {
        if (this.isStopped) throw new Error('Voyage has been turned off.');
        before = asEditorHolds(stored);
        ahead = this.textsInEditors(file).find(
          (text) => text !== before && text !== missed && !this.unseen.get(file)?.earlier.has(text),
        );
        if (ahead !== undefined) return stored;
        const after = change(this.redone(file, withoutBom(stored)));
        this.writing = file;
        this.expect(file, before, asEditorHolds(after), again);
        return (stored.startsWith(BOM) ? BOM : '') + after;
      });
    } catch (error) {
      const unseen = this.writing && this.unseen.get(file);
      if (unseen) unseen.stored = before;
      if (again) unseen?.agains.pop();
      throw error;
    } finally {
      this.writing = undefined;
    }
    return ahead;
  }

  private redone(file: TFile, text: string): string {
    const unseen = this.unseen.get(file);
    if (!unseen || asEditorHolds(text) === unseen.written) return text;
    return unseen.agains.reduce((redone, again) => again(redone), text);
  }

  private expect(file: TFile, before: string, written: string, again?: Change): void {
    const known = this.unseen.get(file);
    if (!known && !(again && this.editorsOf(file).length)) return;
    const unseen = known ?? { agains: [], earlier: new Set(), held: new Set(), written, stored: written };
    unseen.written = unseen.stored = written;
    unseen.earlier.add(before);
    if (again) unseen.agains.push(again);
    this.noteHeld(file, unseen);
    this.unseen.set(file, unseen);
    if (!known) void this.watch(file, unseen);
  }

  private isSeen(file: TFile, unseen: PendingWrites): boolean {
    const texts = this.textsInEditors(file);
    return texts.length > 0 && texts.every((text) => this.holds(file, unseen, text));
  }

  private holds(file: TFile, { written, earlier }: PendingWrites, text: string): boolean {
    return text === written || (!earlier.has(text) && this.redone(file, text) === text);
  }

  private async watch(file: TFile, unseen: PendingWrites): Promise<void> {
    const look = async (): Promise<void> => {
      if (this.app.vault.getFileByPath(file.path) === file && !this.isSeen(file, unseen)) {
        const isOpen = this.editorsOf(file).length > 0;
        if (!this.holds(file, unseen, asEditorHolds(await this.app.vault.read(file))))
          await this.write(file, (text) => text);
        if (isOpen) return;
      }
      this.unseen.delete(file);
    };
    for (let wait = PAUSE_MS; this.unseen.get(file) === unseen; wait = Math.min(2 * wait, 1000)) {
      await pause(wait);
      // If it fails it is tried again, and meanwhile the tracker offers to put back what the note has lost.
      await this.queue.run(look).catch(() => undefined);
    }
  }
}
