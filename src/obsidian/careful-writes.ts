import { type App, MarkdownView, type TFile } from 'obsidian';

type Change = (text: string) => string;

/** Writes that the note's editors have not shown yet, and so could save over. */
interface Unseen {
  readonly agains: Change[];
  /** The texts that an editor may still hold without anyone having typed. */
  readonly earlier: Set<string>;
  written: string;
}

const BOM = '\uFEFF';
const PAUSE_MS = 50;
const MOST_PAUSES = 60;
const MOST_SAVES = 10;
/** An editor reloads well within this after its file changes. */
const RELOAD_MS = 100;

const asEditorHolds = (text: string): string => text.replaceAll('\r\n', '\n');
const pause = (ms: number): Promise<void> => new Promise((resolve) => window.setTimeout(resolve, ms));

/**
 * Writes to notes that may be open and half-typed. Obsidian's editor saves up to two seconds late, merges outside
 * changes by guesswork, and ignores them while it saves. So typing is saved before a write, and a write is watched
 * until the editors show it.
 */
export class CarefulWrites {
  private readonly unseen = new Map<TFile, Unseen>();
  private readonly changedAt = new WeakMap<TFile, number>();
  private writing?: TFile;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly app: App) {}

  update(file: TFile, change: Change, again?: Change): Promise<void> {
    const result = this.turn.then(() => this.write(file, change, again));
    this.turn = result.catch(() => undefined);
    return result;
  }

  modified(file: TFile): void {
    if (file !== this.writing) this.changedAt.set(file, Date.now());
  }

  /** Typing into a stale editor is saved at once, and the write done again, since a merge can drop what was typed. */
  typed(file: TFile, tries = MOST_SAVES): void {
    const unseen = this.unseen.get(file);
    if (!unseen || (file !== this.writing && this.isSeen(file, unseen))) return;
    // A failed save has told the user itself, but would leave the editor to merge.
    for (const editor of this.editorsOf(file)) editor.save().catch(() => tries > 1 && this.typed(file, tries - 1));
  }

  /** Whether this is the text of a write that an editor has yet to take in. */
  isArriving(text: () => string): boolean {
    return [...this.unseen.values()].some(({ written, earlier }) => written === text() || earlier.has(text()));
  }

  stop(): void {
    this.unseen.clear();
  }

  private editorsOf(file: TFile): MarkdownView[] {
    return this.app.workspace
      .getLeavesOfType('markdown')
      .map(({ view }) => view)
      .filter((view): view is MarkdownView => view instanceof MarkdownView && view.file === file);
  }

  private async write(file: TFile, change: Change, again?: Change): Promise<void> {
    let held = '';
    for (let pauses = 0; pauses <= MOST_PAUSES; pauses++) {
      await this.saveTyping(file);
      let isDone = false;
      await this.app.vault
        .process(file, (stored) => {
          const bom = stored.startsWith(BOM) ? BOM : '';
          const text = stored.slice(bom.length);
          const before = asEditorHolds(text);
          const ahead = this.editorsOf(file)
            .map((editor) => asEditorHolds(editor.getViewData()).replace(BOM, ''))
            .find((data) => data !== before && !this.unseen.get(file)?.earlier.has(data));
          // An editor that stays different, with nothing to save and nobody typing, has only missed a change.
          if (ahead !== undefined && !(pauses === MOST_PAUSES && ahead === held)) {
            held = ahead;
            return stored;
          }
          const after = change(this.redone(file, text));
          isDone = true;
          this.writing = file;
          this.expect(file, before, asEditorHolds(after), again);
          return bom + after;
        })
        .catch((error: unknown) => {
          if (isDone && again) this.unseen.get(file)?.agains.pop();
          throw error;
        })
        .finally(() => (this.writing = undefined));
      if (isDone) return;
      await pause(PAUSE_MS);
    }
    throw new Error('The note is still being typed in. Try again in a moment.');
  }

  private async saveTyping(file: TFile): Promise<void> {
    // Saving an editor that has yet to load a change from outside would wipe that change out.
    const sinceChange = Date.now() - (this.changedAt.get(file) ?? 0);
    if (sinceChange < RELOAD_MS && this.editorsOf(file).length) await pause(RELOAD_MS - sinceChange);
    for (const editor of this.editorsOf(file)) await editor.save();
  }

  private redone(file: TFile, text: string): string {
    const unseen = this.unseen.get(file);
    if (!unseen || asEditorHolds(text) === unseen.written) return text;
    return unseen.agains.reduce((redone, again) => again(redone), text);
  }

  private expect(file: TFile, before: string, written: string, again?: Change): void {
    const known = this.unseen.get(file);
    if (!known && !(again && this.editorsOf(file).length)) return;
    const unseen = known ?? { agains: [], earlier: new Set(), written };
    unseen.written = written;
    unseen.earlier.add(before);
    if (again) unseen.agains.push(again);
    this.unseen.set(file, unseen);
    if (!known) void this.watch(file, unseen);
  }

  private isSeen(file: TFile, unseen: Unseen): boolean {
    const editors = this.editorsOf(file);
    return editors.length > 0 && editors.every((editor) => this.holds(file, unseen, editor.getViewData()));
  }

  private holds(file: TFile, { written, earlier }: Unseen, text: string): boolean {
    return text === written || (!earlier.has(text) && this.redone(file, text) === text);
  }

  private async watch(file: TFile, unseen: Unseen): Promise<void> {
    for (let wait = PAUSE_MS; this.unseen.get(file) === unseen; wait = Math.min(2 * wait, 1000)) {
      await pause(wait);
      const looking = this.turn.then(async () => {
        if (this.app.vault.getFileByPath(file.path) !== file || this.isSeen(file, unseen))
          return this.unseen.delete(file);
        const isClosed = !this.editorsOf(file).length;
        if (!this.holds(file, unseen, await this.app.vault.read(file))) await this.write(file, (text) => text);
        return isClosed && this.unseen.delete(file);
      });
      // If it fails it is tried again, and meanwhile the tracker offers to put back what the note has lost.
      await (this.turn = looking.catch(() => undefined));
    }
  }
}
