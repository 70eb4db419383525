import type * as Api from 'obsidian';
import type { App } from '../model/app';
import { ChoiceList, listSuggestions } from './choice-list';
import { Modal } from './modal';

type ImplementedApi<T> = Pick<Api.SuggestModal<T>, 'limit' | 'emptyStateText' | 'inputEl' | 'setPlaceholder'>;

export abstract class SuggestModal<T> extends Modal implements ImplementedApi<T> {
  limit = 100;
  emptyStateText = 'No results found.';
  inputEl: HTMLInputElement;
  resultContainerEl: HTMLElement;
  #choices = new ChoiceList();

  constructor(app: App) {
    super(app);
    this.modalEl.className = 'prompt';
    this.modalEl.empty();
    this.inputEl = this.modalEl.createEl('input', { cls: 'prompt-input', type: 'text' });
    this.resultContainerEl = this.modalEl.createDiv('prompt-results');
    this.inputEl.addEventListener('input', () => void this.#search());
    this.inputEl.addEventListener('keydown', (event) => this.#choices.handleKey(event));
  }

  abstract getSuggestions(query: string): T[] | Promise<T[]>;
  abstract renderSuggestion(value: T, el: HTMLElement): void;
  abstract onChooseSuggestion(value: T, event: MouseEvent | KeyboardEvent): void;

  override onOpen(): Promise<void> {
    this.inputEl.focus();
    return this.#search();
  }

  setPlaceholder(placeholder: string): void {
    this.inputEl.placeholder = placeholder;
  }

  /** The modal closes first, so `onClose` runs before the choice is known. */
  selectSuggestion(value: T, event: MouseEvent | KeyboardEvent): void {
    this.close();
    this.onChooseSuggestion(value, event);
  }

  async #search(): Promise<void> {
    const values = await this.getSuggestions(this.inputEl.value);
    this.#choices = listSuggestions(this.resultContainerEl, values, this);
    if (values.length === 0) this.resultContainerEl.createDiv({ cls: 'suggestion-empty', text: this.emptyStateText });
  }
}

/** Matches the query's letters in order, and scores fewer and earlier runs of them higher. */
export function prepareFuzzySearch(query: string): (text: string) => Api.SearchResult | null {
  const letters = query.toLowerCase().replaceAll(' ', '').split('');
  return (text) => {
    const lower = text.toLowerCase();
    const matches: Api.SearchMatches = [];
    let end = Math.max(0, lower.indexOf(query.toLowerCase()));
    for (const letter of letters) {
      const at = lower.indexOf(letter, end);
      if (at < 0) return null;
      const run = matches.at(-1);
      if (run && at === end) run[1]++;
      else matches.push([at, at + 1]);
      end = at + 1;
    }
    return { score: -matches.length - end / 1000, matches };
  };
}

export abstract class FuzzySuggestModal<T> extends SuggestModal<Api.FuzzyMatch<T>> {
  abstract getItems(): T[];
  abstract getItemText(item: T): string;
  abstract onChooseItem(item: T, event: MouseEvent | KeyboardEvent): void;

  getSuggestions(query: string): Api.FuzzyMatch<T>[] {
    const search = prepareFuzzySearch(query);
    const found = this.getItems().flatMap((item) => {
      const match = search(this.getItemText(item));
      return match ? [{ item, match }] : [];
    });
    return found.sort((a, b) => b.match.score - a.match.score);
  }

  renderSuggestion({ item }: Api.FuzzyMatch<T>, el: HTMLElement): void {
    el.setText(this.getItemText(item));
  }

  onChooseSuggestion({ item }: Api.FuzzyMatch<T>, event: MouseEvent | KeyboardEvent): void {
    this.onChooseItem(item, event);
  }
}
