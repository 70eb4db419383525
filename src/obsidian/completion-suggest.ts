import { type EditorPosition, EditorSuggest, type EditorSuggestTriggerInfo } from 'obsidian';
import type { Completions } from '../note/block';

type Item = Completions['items'][number];

/** A list of completions at the cursor, each with its help. */
export abstract class CompletionSuggest extends EditorSuggest<Item> {
  private items: readonly Item[] = [];

  /** `margin` is the column that the completions count from. */
  protected offer(
    { from, items, isFinished }: Completions,
    cursor: EditorPosition,
    margin: number,
  ): EditorSuggestTriggerInfo | null {
    this.items = items;
    const start = { line: cursor.line, ch: from + margin };
    return items.length && !isFinished ? { start, end: cursor, query: '' } : null;
  }

  getSuggestions(): Item[] {
    return [...this.items];
  }

  renderSuggestion({ text, help }: Item, el: HTMLElement): void {
    el.addClass('mod-complex');
    const content = el.createDiv('suggestion-content');
    content.createDiv({ cls: 'suggestion-title', text: text.replace(/: $/, '') });
    content.createDiv({ cls: 'suggestion-note', text: help });
  }

  selectSuggestion({ text }: Item): void {
    if (!this.context) return;
    const { editor, start, end } = this.context;
    this.close();
    editor.setSelection(start, end);
    editor.replaceSelection(text);
  }
}
