import type * as Api from 'obsidian';
import { Component } from '../model/component';
import { ChoiceList, type Choose, floatAt } from './choice-list';
import { setIcon } from './icons';

class MenuItem implements Api.MenuItem {
  readonly el = createDiv('menu-item');
  action?: Choose;
  #iconEl = this.el.createDiv('menu-item-icon');
  #titleEl = this.el.createDiv('menu-item-title');
  #checkEl = this.el.createDiv('menu-item-icon mod-checked');

  setTitle(title: string | DocumentFragment): this {
    this.#titleEl.setText(title);
    return this;
  }

  setIcon(icon: string | null): this {
    setIcon(this.#iconEl, icon ?? '');
    return this;
  }

  setChecked(checked: boolean | null): this {
    setIcon(this.#checkEl, checked ? 'check' : '');
    return this.#mark('mod-checked', checked === true);
  }

  setDisabled(disabled: boolean): this {
    return this.#mark('is-disabled', disabled);
  }

  setWarning(warning: boolean): this {
    return this.#mark('is-warning', warning);
  }

  setIsLabel(label: boolean): this {
    return this.#mark('is-label', label);
  }

  setSection(section: string): this {
    this.el.dataset.section = section;
    return this;
  }

  onClick(action: Choose): this {
    this.action = action;
    return this;
  }

  #mark(name: string, on: boolean): this {
    this.el.toggleClass(name, on);
    return this;
  }
}

type ImplementedApi = Pick<Api.Menu, 'onHide' | 'close'>;

export class Menu extends Component implements ImplementedApi {
  #el = createDiv('menu');
  #choices = new ChoiceList();

  addItem(build: (item: Api.MenuItem) => unknown): this {
    const item = new MenuItem();
    build(item);
    this.#el.append(item.el);
    if (item.el.matches('.is-disabled, .is-label')) return this;
    this.#choices.add(item.el, (event) => {
      this.hide();
      item.action?.(event);
    });
    return this;
  }

  addSeparator(): this {
    this.#el.createDiv('menu-separator');
    return this;
  }

  showAtMouseEvent(event: MouseEvent): this {
    return this.showAtPosition({ x: event.clientX, y: event.clientY }, event.view?.document);
  }

  showAtPosition({ x, y }: Api.MenuPositionDef, doc = activeDocument): this {
    void this.load();
    floatAt(this.#el, doc, x, y);
    const onPointer = (event: PointerEvent) => event.composedPath().includes(this.#el) || this.hide();
    const onKey = (event: KeyboardEvent) => {
      if (event.key === 'Escape') this.hide();
      else if (!this.#choices.handleKey(event)) return;
      event.stopPropagation();
    };
    // As in the app, a press that is stopped on its way up goes unheard.
    this.registerDomEvent(doc, 'pointerdown', onPointer);
    this.registerDomEvent(doc, 'keydown', onKey, true);
    return this;
  }

  hide(): this {
    this.#el.remove();
    this.unload();
    return this;
  }

  close(): void {
    this.hide();
  }

  onHide(callback: () => unknown): void {
    this.register(callback);
  }
}
