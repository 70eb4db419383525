import { activateWindow, addDomHelpers } from '../dom-helpers';
import { RenderedNote } from '../markdown/render';
import type { App } from '../model/app';
import type { TFile } from '../model/files';
import { getLinkpath } from '../model/links';
import type { Mode } from '../model/markdown-view';
import { addIconButton } from '../widgets/icons';
import { Notice } from '../widgets/notice';
import { WorkspaceLeaf } from './leaf';
import { NotePane } from './note-pane';

/** Puts panes in windows, and follows links between them. */
export class Layout {
  readonly rootEl = document.body.createDiv('workspace');
  onPaneOpened?: (pane: NotePane) => void;
  #splitEl = this.rootEl.createDiv('workspace-split mod-root');

  constructor(
    private app: App,
    private defaultMode: Mode,
  ) {
    app.workspace.on('open-link', (link: string, from: string, newPane: unknown) => this.#follow(link, from, newPane));
    app.workspace.on('notice', (message: string) => new Notice(message));
    app.workspace.getLeaf = (where) => {
      const parentEl = (where === 'window' && this.#openWindow(() => leaf.detach())) || this.#splitEl;
      const leaf: WorkspaceLeaf = new WorkspaceLeaf(app, parentEl);
      return leaf;
    };
  }

  get panes(): NotePane[] {
    return this.app.workspace.views.filter((view) => view instanceof NotePane);
  }

  get activePane(): NotePane | null {
    return this.app.workspace.getActiveViewOfType(NotePane);
  }

  /** Shows a note in place of a pane's. */
  open(file: TFile, replaced = this.activePane): NotePane {
    if (!replaced) return this.split(file);
    if (replaced.file === file) return replaced;
    const el = replaced.containerEl.doc.createElement('div');
    replaced.containerEl.before(el);
    void this.app.workspace.close(replaced);
    return this.#fill(el, file, replaced.mode);
  }

  split(file: TFile, mode = this.defaultMode): NotePane {
    return this.#fill(this.#splitEl.createDiv(), file, mode);
  }

  popOut(file: TFile, mode = this.defaultMode): void {
    const root: HTMLElement | undefined = this.#openWindow(() => {
      for (const pane of this.panes) if (pane.containerEl.doc === root?.doc) void this.app.workspace.close(pane);
    });
    if (root) this.#fill(root.createDiv(), file, mode);
  }

  /** Returns the element that the new window's panes go in. */
  #openWindow(onClose: () => void): HTMLElement | undefined {
    const win = window.open('', '', 'width=900,height=800');
    if (!win) return void new Notice('The browser blocked the new window.');
    win.document.write('<!doctype html><html lang="en"><title>Pop-out</title><body></body></html>');
    win.document.close();
    addDomHelpers(win);
    for (const style of document.querySelectorAll('style[data-name]')) win.document.head.append(style.cloneNode(true));
    win.document.body.className = `${document.body.className} is-popout-window`;
    const root = win.document.body.createDiv('workspace').createDiv('workspace-split mod-root');
    win.addEventListener('pagehide', () => {
      onClose();
      activateWindow(window);
    });
    return root;
  }

  /** A Canvas text card belongs to no file. */
  async addCanvasCard(text: string): Promise<void> {
    const card = this.#splitEl.createDiv('workspace-leaf-content canvas-wrapper').createDiv('canvas-node');
    const rendered = new RenderedNote(card.createDiv('markdown-rendered'), () => ({ app: this.app, sourcePath: '' }));
    void rendered.load();
    this.app.workspace.activate(null);
    await rendered.show(text);
  }

  #fill(el: HTMLElement, file: TFile, mode: Mode): NotePane {
    const { workspace } = this.app;
    el.addClass('workspace-leaf-content');
    const pane = workspace.open(file, (note) => new NotePane(this.app, note, mode, el)) as NotePane;
    for (const type of ['pointerdown', 'focusin']) el.addEventListener(type, () => workspace.activate(pane), true);

    const follow = (event: MouseEvent, selector: string) => {
      const link = (event.target as Element).closest(selector)?.getAttribute('data-href');
      if (!link || event.defaultPrevented) return;
      event.preventDefault();
      void workspace.openLinkText(link, pane.file.path, event.ctrlKey || event.metaKey);
    };
    el.addEventListener('click', (event) => follow(event, 'a.internal-link'));
    // Before the editor moves its cursor into the link.
    el.addEventListener('mousedown', (event) => follow(event, '.cm-hmd-internal-link'), true);

    addIconButton(pane.actionsEl, 'book-open', 'Toggle reading view', () =>
      pane.setMode(pane.mode === 'reading' ? 'live' : 'reading'),
    );
    this.onPaneOpened?.(pane);
    return pane;
  }

  async #follow(link: string, sourcePath: string, newPane: unknown): Promise<void> {
    const path = getLinkpath(link);
    const file =
      this.app.metadataCache.getFirstLinkpathDest(path, sourcePath) ??
      (await this.app.vault.create(path.replace(/(\.md)?$/, '.md'), ''));
    if (newPane) this.split(file);
    else this.open(file);
  }
}
