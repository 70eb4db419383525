import type * as Api from 'obsidian';
import { Component } from './component';
import type { TFile } from './files';
import { type Properties, rewriteProperties } from './frontmatter';
import type { OpenNote } from './open-note';

export type Mode = 'live' | 'source' | 'reading';

type ImplementedApi = Pick<Api.MarkdownView, 'file' | 'getMode' | 'getViewData' | 'getViewType' | 'save'>;

/** A pane with nothing to draw on. The browser's panes extend it. */
export class MarkdownView extends Component implements ImplementedApi {
  editor?: unknown;

  constructor(
    readonly note: OpenNote,
    public mode: Mode = 'live',
  ) {
    super();
  }

  get file(): TFile {
    return this.note.file;
  }

  getViewType(): string {
    return 'markdown';
  }

  getMode(): Api.MarkdownViewModeType {
    return this.mode === 'reading' ? 'preview' : 'source';
  }

  getViewData(): string {
    return this.note.text;
  }

  save(): Promise<void> {
    return this.note.save();
  }

  /** The user's typing. */
  edit(change: (text: string) => string): void {
    this.note.edit(change(this.note.text));
  }

  /** The user's change in the Properties panel, which goes through the editor's text and is saved at once. */
  editProperties(change: (properties: Properties) => void): Promise<void> {
    this.edit((text) => rewriteProperties(text, change));
    this.show(this.note.text);
    return this.save();
  }

  /** Called when the text changes other than by typing in this pane. */
  show(text: string): void {
    void text;
  }
}
