import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap, type ViewUpdate } from '@codemirror/view';
import { indentUnit } from '@codemirror/language';
import DiffMatchPatch from 'diff-match-patch';
import type * as Api from 'obsidian';
import { RenderedNote } from '../markdown/render';
import type { App } from '../model/app';
import type { TFile } from '../model/files';
import { getFrontMatterInfo } from '../model/frontmatter';
import { MarkdownView, type Mode } from '../model/markdown-view';
import type { OpenNote } from '../model/open-note';
import { Editor } from './editor';
import { livePreview } from './live-preview';
import { PropertiesPanel } from './properties';
import { suggestions } from './suggestions';

const modeClasses: Record<Mode, string> = {
  live: 'markdown-source-view mod-cm6 is-live-preview',
  source: 'markdown-source-view mod-cm6',
  reading: 'markdown-reading-view markdown-preview-view markdown-rendered',
};

/** A note in Live Preview, source mode or Reading view. */
export class NotePane extends MarkdownView implements Pick<Api.MarkdownView, 'containerEl' | 'contentEl'> {
  override editor: Editor;
  readonly contentEl: HTMLElement;
  readonly actionsEl: HTMLElement;
  #headerTitleEl: HTMLElement;
  #scroller: HTMLElement;
  #titleEl: HTMLElement;
  #bodyEl: HTMLElement;
  #properties: PropertiesPanel;
  #reading?: RenderedNote;
  #preview = new Compartment();

  constructor(
    readonly app: App,
    note: OpenNote,
    mode: Mode,
    readonly containerEl: HTMLElement,
  ) {
    super(note, mode);
    const header = containerEl.createDiv('view-header');
    this.#headerTitleEl = header.createDiv('view-header-title');
    this.actionsEl = header.createDiv('view-actions');
    this.contentEl = containerEl.createDiv('view-content');
    this.#scroller = this.contentEl.createDiv();
    const sizer = this.#scroller.createDiv('markdown-sizer');
    this.#titleEl = sizer.createDiv('inline-title');
    this.#properties = new PropertiesPanel(containerEl.doc, (key, value) =>
      // A failed save has had its notice.
      this.editProperties((properties) => (properties[key] = value)).catch(() => null),
    );
    sizer.append(this.#properties.el);
    this.#bodyEl = sizer.createDiv();
    this.editor = new Editor(this.#createEditor());
  }

  override onload(): void {
    const { vault, metadataCache } = this.app;
    const showHeading = (file: TFile) => {
      if (file !== this.file) return;
      if (this.#titleEl.textContent !== file.basename) {
        for (const el of [this.#titleEl, this.#headerTitleEl]) el.setText(file.basename);
      }
      this.#properties.show(metadataCache.getFileCache(file)?.frontmatter);
    };
    this.registerEvent(vault.on('rename', showHeading));
    this.registerEvent(metadataCache.on('changed', showHeading));
    showHeading(this.file);
    this.setMode(this.mode);
  }

  override onunload(): void {
    this.editor.cm.destroy();
    this.containerEl.remove();
  }

  /** The app measures Reading view's sections again. Here the calls are only counted. */
  onResize(): void {
    this.containerEl.dataset.resizes = String(Number(this.containerEl.dataset.resizes ?? 0) + 1);
  }

  setMode(mode: Mode): void {
    const { cm } = this.editor;
    this.mode = mode;
    this.#scroller.className = modeClasses[mode];
    this.containerEl.dataset.mode = this.getMode();
    if (this.#reading) this.removeChild(this.#reading);
    this.#reading = undefined;
    cm.dispatch({ effects: this.#preview.reconfigure([]) });

    if (mode === 'reading') {
      this.#bodyEl.empty();
      const context = () => ({
        ...this.#renderContext(),
        frontmatter: this.app.metadataCache.getFileCache(this.file)?.frontmatter,
      });
      this.#reading = this.addChild(new RenderedNote(this.#bodyEl, context, this.#scroller));
    } else {
      this.#bodyEl.replaceChildren(cm.dom);
    }
    this.show(this.note.text);
    if (mode !== 'live') return;
    const anchor = Math.max(cm.state.selection.main.head, getFrontMatterInfo(this.note.text).contentStart);
    cm.dispatch({ selection: { anchor } });
    cm.dispatch({ effects: this.#preview.reconfigure(livePreview(this.#renderContext)) });
  }

  /** In Reading view the editor is left stale. */
  override show(text: string): void {
    if (this.#reading) return void this.#reading.show(text);
    const old = this.editor.getValue();
    if (old === text) return;
    // Frontmatter and body change apart, so that a block between two changes is not drawn again.
    const [oldStart, newStart] = [old, text].map((each) => getFrontMatterInfo(each).contentStart) as [number, number];
    const changes = [
      difference(old.slice(0, oldStart), text.slice(0, newStart), 0),
      difference(old.slice(oldStart), text.slice(newStart), oldStart),
    ];
    const { cm } = this.editor;
    const leftInFrontmatter = oldStart === 0 && newStart > 0 && cm.state.selection.main.to === 0;
    const selection = leftInFrontmatter ? { anchor: newStart } : undefined;
    cm.dispatch({ changes, selection, userEvent: 'set', filter: false });
  }

  #renderContext = () => ({ app: this.app, sourcePath: this.file.path });

  #createEditor(): EditorView {
    const onUpdate = ({ docChanged, transactions, state }: ViewUpdate) => {
      const typed = docChanged && !transactions.some((each) => each.isUserEvent('set'));
      if (typed && !this.#reading) this.edit(() => state.doc.toString());
    };
    const extensions = [
      history(),
      ...this.app.editorExtensions,
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      indentUnit.of('\t'),
      suggestions(this.app, this.file, () => this.editor),
      this.#preview.of([]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Note' }),
      EditorView.updateListener.of(onUpdate),
      EditorView.exceptionSink.of((error) => reportError(error)),
    ];
    return new EditorView({
      root: this.containerEl.doc,
      state: EditorState.create({ doc: this.note.text, extensions }),
    });
  }
}

function difference(before: string, after: string, offset: number) {
  const differ = new DiffMatchPatch();
  const head = differ.diff_commonPrefix(before, after);
  const tail = differ.diff_commonSuffix(before.slice(head), after.slice(head));
  return { from: offset + head, to: offset + before.length - tail, insert: after.slice(head, after.length - tail) };
}
