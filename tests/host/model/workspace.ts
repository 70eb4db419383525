import type * as Api from 'obsidian';
import { Events } from './events';
import type { TFile } from './files';
import { MarkdownView } from './markdown-view';
import { OpenNote } from './open-note';
import type { Vault } from './vault';

type ImplementedApi = Pick<Api.Workspace, 'layoutReady' | 'onLayoutReady' | 'getActiveFile' | 'openLinkText'>;

/** What the workspace knows of a leaf that holds a plugin's view. */
interface Leaf {
  readonly view?: { getViewType(): string };
  detach(): void;
}

/** Which notes are open. Besides the app's events it triggers `notice` and `open-link`, for a window to act on. */
export class Workspace extends Events implements ImplementedApi {
  layoutReady = false;
  views: MarkdownView[] = [];
  readonly leaves = new Set<Leaf>();
  /** Set by the window, since a leaf needs somewhere to stand. */
  getLeaf?: (where: Api.PaneType) => Leaf;
  activeView: MarkdownView | null = null;
  /** How long a pane takes to show a changed file. A save that starts meanwhile has the old text. */
  reloadDelayMs = () => 25;
  /** How long typing takes to be announced by `quick-preview`, which is how it reaches the note's other panes. */
  previewDelayMs = () => 10;
  #waitingForLayout: (() => unknown)[] = [];

  constructor(readonly vault: Vault) {
    super();
    const notesOf = (file: TFile) => this.views.map(({ note }) => note).filter((note) => note.file === file);
    vault.on('modify', (file: TFile) => notesOf(file).forEach((note) => note.fileChanged()));
    this.on('quick-preview', (file: TFile, text: string) => notesOf(file).forEach((note) => note.preview(text)));
    vault.on('delete', (file: TFile) => {
      for (const view of this.views) if (view.file === file) void this.close(view);
    });
  }

  onLayoutReady(callback: () => unknown): void {
    if (this.layoutReady) callback();
    else this.#waitingForLayout.push(callback);
  }

  finishLayout(): void {
    this.layoutReady = true;
    for (const callback of this.#waitingForLayout.splice(0)) callback();
  }

  getLeavesOfType(type: string): Pick<Leaf, 'view'>[] {
    return [...this.views.map((view) => ({ view })), ...this.leaves].filter(({ view }) => view?.getViewType() === type);
  }

  /** No leaf here is ever behind another. */
  async revealLeaf(): Promise<void> {}

  getActiveViewOfType<T>(type: abstract new (...args: never[]) => T): T | null {
    return this.activeView instanceof type ? this.activeView : null;
  }

  getActiveFile(): TFile | null {
    return this.activeView?.file ?? null;
  }

  async openLinkText(linktext: string, sourcePath: string, newLeaf?: Api.PaneType | boolean): Promise<void> {
    this.trigger('open-link', linktext, sourcePath, newLeaf);
  }

  open(file: TFile, createView = (note: OpenNote) => new MarkdownView(note)): MarkdownView {
    const note = new OpenNote(this, file);
    const view = createView(note);
    note.view = view;
    this.views = [...this.views, view];
    view.load();
    this.activate(view);
    return view;
  }

  activate(view: MarkdownView | null): void {
    if (view === this.activeView) return;
    this.activeView = view;
    this.trigger('active-leaf-change', view && { view });
    this.trigger('file-open', view?.file ?? null);
  }

  async close(view: MarkdownView): Promise<void> {
    this.views = this.views.filter((other) => other !== view);
    view.unload();
    if (this.activeView === view) this.activate(this.views[0] ?? null);
    await view.note.close();
  }
}
