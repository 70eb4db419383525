import { type EditorView, WidgetType } from '@codemirror/view';
import { type RenderContext, renderMarkdown, runBlockHandler } from '../markdown/render';
import { Component } from '../model/component';
import type { Fence } from '../model/sections';
import { addIconButton } from '../widgets/icons';

export type GetRenderContext = () => Pick<RenderContext, 'app' | 'sourcePath'>;

// CodeMirror keeps a widget's element while swapping the widget for an equal one, so owners go by element.
const owners = new WeakMap<HTMLElement, Component>();

/** CodeMirror destroys one of these when the cursor enters it or it scrolls far away. */
abstract class BlockWidget extends WidgetType {
  constructor(
    readonly text: string,
    readonly from: number,
    protected notePlace: GetRenderContext,
  ) {
    super();
  }

  protected abstract draw(dom: HTMLElement, context: RenderContext, view: EditorView): void;

  // When frontmatter appears above a widget at the very top, CodeMirror keeps its element only by way of `updateDOM`.
  override eq(other: BlockWidget): boolean {
    return other.text === this.text && (other.from === 0) === (this.from === 0);
  }

  override updateDOM(_dom: HTMLElement, _view: EditorView, previous: BlockWidget): boolean {
    return previous.text === this.text;
  }

  override get estimatedHeight(): number {
    return 100;
  }

  toDOM(view: EditorView): HTMLElement {
    const dom = (view.root as Document).createElement('div');
    dom.addClass('cm-embed-block', 'markdown-rendered');
    const owner = new Component();
    owners.set(dom, owner);
    void owner.load();
    this.draw(dom, { ...this.notePlace(), owner, frontmatter: {} }, view);
    return dom;
  }

  override destroy(dom: HTMLElement): void {
    owners.get(dom)?.unload();
  }
}

function moveCursorInto(dom: HTMLElement, view: EditorView): void {
  if (!dom.isConnected) return;
  view.dispatch({ selection: { anchor: view.state.doc.lineAt(view.posAtDOM(dom)).to } });
  view.focus();
}

export class CodeBlockWidget extends BlockWidget {
  constructor(
    text: string,
    from: number,
    notePlace: GetRenderContext,
    private fence: Fence,
  ) {
    super(text, from, notePlace);
  }

  protected draw(dom: HTMLElement, context: RenderContext, view: EditorView): void {
    const { language, source, lineStart, lineEnd } = this.fence;
    const sectionInfo = () => {
      const { doc } = view.state;
      const first = doc.lineAt(dom.isConnected ? view.posAtDOM(dom) : Math.min(this.from, doc.length)).number - 1;
      return { text: doc.toString(), lineStart: first, lineEnd: first + lineEnd - lineStart };
    };
    dom.addClass('cm-preview-code-block', `cm-lang-${language}`);
    void runBlockHandler(language, source, dom.createDiv(), { ...context, sectionInfo });
    addIconButton(dom, 'code-xml', 'Edit this block', () => moveCursorInto(dom, view)).addClass('edit-block-button');
  }
}

/** A callout, quote, table or embed. Blocks inside have no section info. */
export class SectionWidget extends BlockWidget {
  protected draw(dom: HTMLElement, context: RenderContext, view: EditorView): void {
    void renderMarkdown(this.text, dom, context);
    dom.toggleClass('cm-callout', dom.firstElementChild?.hasClass('callout') ?? false);
    for (const type of ['pointerdown', 'mousedown', 'click']) {
      dom.addEventListener(type, (event) => {
        const keepsClicks = (el: EventTarget) =>
          (el as Element).matches?.('a, .markdown-embed, .is-collapsible > .callout-title');
        if (event.composedPath().some(keepsClicks)) return;
        event.preventDefault();
        moveCursorInto(dom, view);
      });
    }
  }
}
