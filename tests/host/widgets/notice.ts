import type * as Api from 'obsidian';

/** Every notice since the app started, for tests to read after it has faded. */
export const noticesShown: string[] = [];

export class Notice implements Pick<Api.Notice, 'containerEl' | 'messageEl' | 'hide'> {
  containerEl: HTMLElement;
  messageEl: HTMLElement;

  constructor(message: string | DocumentFragment, duration = 5000) {
    const { body } = activeDocument;
    const stack = body.querySelector('.notice-container') ?? body.createDiv('notice-container');
    this.containerEl = stack.createDiv('notice');
    this.messageEl = this.containerEl.createDiv('notice-message');
    this.containerEl.addEventListener('click', () => this.hide());
    this.setMessage(message);
    if (duration > 0) setTimeout(() => this.hide(), duration);
  }

  setMessage(message: string | DocumentFragment): this {
    this.messageEl.setText(message);
    noticesShown.push(this.messageEl.textContent);
    return this;
  }

  hide(): void {
    this.containerEl.remove();
  }
}
