import type * as Api from 'obsidian';
import type { App } from '../model/app';
import { addIconButton } from './icons';

const openModals: Modal[] = [];

type ImplementedApi = Pick<
  Api.Modal,
  'containerEl' | 'modalEl' | 'titleEl' | 'contentEl' | 'open' | 'close' | 'onOpen' | 'onClose'
>;

export class Modal implements ImplementedApi {
  containerEl = activeDocument.createElement('div');
  modalEl: HTMLElement;
  titleEl: HTMLElement;
  contentEl: HTMLElement;
  #focusedBefore: Element | null = null;

  constructor(public app: App) {
    this.containerEl.addClass('modal-container', 'mod-dim');
    this.containerEl.createDiv('modal-bg').addEventListener('click', () => this.close());
    this.modalEl = this.containerEl.createDiv({ cls: 'modal', attr: { tabindex: -1 } });
    const closeButton = addIconButton(this.modalEl, 'x', 'Close', () => this.close());
    closeButton.addClass('modal-close-button');
    closeButton.tabIndex = -1;
    this.titleEl = this.modalEl.createDiv('modal-header').createDiv('modal-title');
    this.contentEl = this.modalEl.createDiv('modal-content');
  }

  open(): void {
    this.#focusedBefore = activeDocument.activeElement;
    activeDocument.body.append(this.containerEl);
    activeDocument.addEventListener('keydown', this.#closeOnEscape);
    openModals.push(this);
    void this.onOpen();
    if (this.modalEl.contains(activeDocument.activeElement)) return;
    (this.contentEl.querySelector<HTMLElement>('input, select, textarea, button') ?? this.modalEl).focus();
  }

  close(): void {
    if (!openModals.includes(this)) return;
    openModals.splice(openModals.indexOf(this), 1);
    this.containerEl.doc.removeEventListener('keydown', this.#closeOnEscape);
    this.containerEl.remove();
    (this.#focusedBefore as HTMLElement | null)?.focus({ preventScroll: true });
    this.onClose();
  }

  onOpen(): Promise<void> | void {}

  onClose(): void {}

  setTitle(title: string): this {
    this.titleEl.setText(title);
    return this;
  }

  setContent(content: string | DocumentFragment): this {
    this.contentEl.setText(content);
    return this;
  }

  #closeOnEscape = (event: KeyboardEvent) => {
    if (event.key === 'Escape' && openModals.at(-1) === this) this.close();
  };
}
