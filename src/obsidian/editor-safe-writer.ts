import type { Text } from '@codemirror/state';
import { type App, MarkdownView, type TFile } from 'obsidian';
import { Queue } from '../campaign/queue';
import { type Change, WatchedNote, type Write } from './watched-note';

const BOM = '\uFEFF';
/** These say how often to look and when to give up. None of them says that anything has happened. */
const PAUSE_MS = 20;
const LONGEST_PAUSE_MS = 1000;
const MOST_PAUSES = 250;
const MOST_SAVES = 10;

interface Keystroke {
  readonly before: Text;
  readonly after: Text;
}

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, '');
const asEditorHolds = (text: string): string => withoutBom(text).replace(/\r\n?/g, '\n');
const textIn = (editor: MarkdownView): string => asEditorHolds(editor.getViewData());
const pause = (ms: number): Promise<void> => new Promise((resolve) => window.setTimeout(resolve, ms));

/**
 * Writes to notes that may be open and half-typed. Obsidian's editor saves up to two seconds late, reloads at no set
 * time, merges outside changes by guesswork, and ignores them while it saves. So nothing is written while typing is
 * unsaved, and a note is then watched, and put right, until its editors and its file all hold what they should.
 */
export class EditorSafeWriter {
  private readonly watched = new Map<TFile, WatchedNote>();
  /** Editors typed in since they last matched their file. */
  private readonly unsaved = new WeakSet<MarkdownView>();
  /** Editors whose file has changed since they last matched it. */
  private readonly behind = new WeakSet<MarkdownView>();
  private readonly editCounts = new WeakMap<TFile, number>();
  private readonly queue = new Queue();
  private keystroke?: Keystroke;
  private isStopped = false;

  constructor(private readonly app: App) {}

  update(file: TFile, change: Change, again?: Change): Promise<void> {
    return this.queue.run(async () => {
      for (let pauses = 0; pauses <= MOST_PAUSES; pauses++) {
        if (await this.tryWrite(file, change, again, pauses < MOST_PAUSES)) return;
        if (pauses) await pause(PAUSE_MS);
      }
      throw new Error('The note has typing that is not saved yet. Try again in a moment.');
    });
  }

  async onModified(file: TFile): Promise<void> {
    const editors = this.editorsOf(file);
    for (const editor of editors) this.behind.add(editor);
    if (editors.length || this.watched.has(file)) this.observe(file, await this.app.vault.cachedRead(file));
  }

  /** Comes just before the `onTyped` that it belongs to. */
  onKeystroke(keystroke: Keystroke): void {
    this.keystroke = keystroke;
  }

  /** Typing in a watched note is saved at once, since the app's merge can drop it. What that saves over is put back. */
  onTyped(editor: MarkdownView): void {
    const { file } = editor;
    const { keystroke } = this;
    this.keystroke = undefined;
    if (!file) return;
    const note = this.watched.get(file);
    if (note) {
      const text = textIn(editor);
      const before = keystroke?.after.toString() === text ? keystroke.before.toString() : undefined;
      note.onTyped(before ?? note.guessTextBefore(text, this.unsaved.has(editor)), text);
    }
    this.unsaved.add(editor);
    this.editCounts.set(file, (this.editCounts.get(file) ?? 0) + 1);
    if (note) void this.save(file, editor);
  }

  /** Whether this is the text of a write that an editor has yet to take in. */
  isArriving(text: () => string): boolean {
    return [...this.watched.values()].some((note) => note.isArriving(text()));
  }

  /** Nothing is written from here on, so that a reloaded plugin has the notes to itself. */
  stop(): void {
    this.isStopped = true;
    this.watched.clear();
  }

  private editorsOf(file: TFile): MarkdownView[] {
    return this.app.workspace
      .getLeavesOfType('markdown')
      .map(({ view }) => view)
      .filter((view): view is MarkdownView => view instanceof MarkdownView && view.file === file);
  }

  /** Takes note of what the file holds, and gives the editors that hold something else. */
  private observe(file: TFile, stored: string): MarkdownView[] {
    const text = asEditorHolds(stored);
    this.watched.get(file)?.onStored(text);
    return this.editorsOf(file).filter((editor) => {
      if (textIn(editor) !== text) return true;
      this.unsaved.delete(editor);
      this.behind.delete(editor);
      return false;
    });
  }

  /** `save` can fail, and returns early while another runs, so the file is read back. */
  private async save(file: TFile, editor: MarkdownView): Promise<void> {
    const editCount = this.editCounts.get(file);
    for (let tries = 0; tries < MOST_SAVES; tries++) {
      const note = this.watched.get(file);
      // The pane may have closed, or moved to another note.
      if (!note || !this.unsaved.has(editor) || !this.editorsOf(file).includes(editor)) return;
      note.onSaving(textIn(editor));
      try {
        await editor.save();
        this.observe(file, await this.app.vault.read(file));
        // Later typing has a save of its own.
        if (editCount !== this.editCounts.get(file)) return;
      } catch {
        // The app has told the user itself.
      }
    }
  }

  /** Writes unless there is typing to save first. With no `change`, it only puts back what has been saved over. */
  private async tryWrite(file: TFile, change?: Change, again?: Change, canWait = false): Promise<boolean> {
    const editCount = this.editCounts.get(file);
    let isWritten = false;
    let write: Write | undefined;
    const writing = this.app.vault.process(file, (stored) => {
      if (this.isStopped) throw new Error('Voyage has been turned off.');
      // A save of what was typed meanwhile may be waiting behind this write.
      if (editCount !== this.editCounts.get(file)) return stored;
      const text = asEditorHolds(stored);
      const differing = this.observe(file, stored);
      const typedIn = differing.find((editor) => this.unsaved.has(editor));
      // Saving one that is behind would wipe out what it has yet to load. The app will merge and save that itself.
      if (typedIn && !this.behind.has(typedIn) && !this.watched.has(file)) {
        // An outside change may still land just before the save.
        this.watch(file, text, []);
        this.onTyped(typedIn);
      }
      // An editor may also be about to reload, or have been changed with no event.
      if (typedIn || (differing.length && canWait && !this.watched.has(file))) return stored;

      const wanted = this.watched.get(file)?.wanted ?? text;
      const before = wanted === text ? withoutBom(stored) : wanted;
      const after = change ? change(before) : before;
      write = { before: wanted, after: asEditorHolds(after), again };
      if (after === withoutBom(stored) && !differing.length) this.watched.delete(file);
      // A pane that was typed in and closed may still be saving.
      else if (this.watched.has(file) || this.editorsOf(file).length || editCount)
        this.watch(file, text, differing.map(textIn)).expect(write);
      isWritten = true;
      return (stored.startsWith(BOM) ? BOM : '') + after;
    });
    await writing.catch((error: unknown) => {
      this.watched.get(file)?.onFailed(write);
      throw error;
    });
    return isWritten;
  }

  private watch(file: TFile, stored: string, inEditors: readonly string[]): WatchedNote {
    const known = this.watched.get(file);
    if (known) return known;
    const note = new WatchedNote(stored, inEditors);
    this.watched.set(file, note);
    void this.keepRight(file, note);
    return note;
  }

  private async keepRight(file: TFile, note: WatchedNote): Promise<void> {
    for (let wait = PAUSE_MS; this.watched.get(file) === note; wait = Math.min(2 * wait, LONGEST_PAUSE_MS)) {
      await pause(wait);
      if (this.app.vault.getFileByPath(file.path) !== file) this.watched.delete(file);
      // If it fails it is tried again, and meanwhile the tracker offers to put back what the note has lost.
      else await this.tryWrite(file).catch(() => undefined);
    }
  }
}
