import type * as Api from 'obsidian';
import type { App } from '../model/app';
import { type ChoiceList, floatAt, listSuggestions } from './choice-list';

type ImplementedApi<T> = Omit<Api.EditorSuggest<T>, 'app' | 'scope' | 'open' | 'onHistoryBack' | 'setInstructions'>;

export abstract class EditorSuggest<T> implements ImplementedApi<T> {
  context: Api.EditorSuggestContext | null = null;
  limit = 100;
  #el = createDiv('suggestion-container');
  #choices?: ChoiceList;

  constructor(public app: App) {}

  abstract onTrigger(
    cursor: Api.EditorPosition,
    editor: Api.Editor,
    file: Api.TFile,
  ): Api.EditorSuggestTriggerInfo | null;
  abstract getSuggestions(context: Api.EditorSuggestContext): T[] | Promise<T[]>;
  abstract renderSuggestion(value: T, el: HTMLElement): void;
  abstract selectSuggestion(value: T, event: MouseEvent | KeyboardEvent): void;

  close(): void {
    this.context = null;
    this.#choices = undefined;
    this.#el.remove();
  }

  /** The editor asks after every keystroke, wherever the cursor is: a suggester must find its own fence. */
  async offerAt(editor: Api.Editor, file: Api.TFile, doc: Document, caret: { left: number; bottom: number }) {
    const trigger = this.onTrigger(editor.getCursor(), editor, file);
    const context = (this.context = trigger && { ...trigger, editor, file });
    const values = context ? await this.getSuggestions(context) : [];
    if (context !== this.context) return;
    if (values.length === 0) return this.close();
    this.#choices = listSuggestions(this.#el, values, this);
    floatAt(this.#el, doc, caret.left, caret.bottom + 4);
  }

  /** Whether the open list took the key from the editor. */
  takeKey(event: KeyboardEvent): boolean {
    if (!this.#choices || event.key !== 'Escape') return this.#choices?.handleKey(event) ?? false;
    this.close();
    return true;
  }
}
