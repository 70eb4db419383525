/** Gives a window the app's additions to the DOM. Each pop-out needs them again, as it has its own prototypes. */
export function addDomHelpers(win: Window): void {
  const { Node, Element, HTMLElement } = win as Window & typeof globalThis;

  function createEl<K extends keyof HTMLElementTagNameMap>(
    tag: K,
    info: DomElementInfo | string = {},
    callback?: (el: HTMLElementTagNameMap[K]) => void,
    defaultParent?: Node,
  ): HTMLElementTagNameMap[K] {
    const options: DomElementInfo = typeof info === 'string' ? { cls: info } : info;
    const { cls, text, attr, parent = defaultParent, prepend, ...attributes } = options;
    const el = win.document.createElement(tag);
    if (cls) el.className = [cls].flat().join(' ');
    if (text) el.setText(text);
    el.setAttrs({ ...attributes, ...attr });
    parent?.insertBefore(el, prepend ? parent.firstChild : null);
    callback?.(el);
    return el;
  }

  extend<Node>(Node.prototype, {
    get doc() {
      return this.ownerDocument ?? (this as Document);
    },
    get win() {
      return this.doc.defaultView ?? window;
    },
    createEl(tag, info, callback) {
      return createEl(tag, info, callback, this);
    },
    createDiv(info, callback) {
      return this.createEl('div', info, callback);
    },
    createSpan(info, callback) {
      return this.createEl('span', info, callback);
    },
    empty() {
      this.textContent = '';
    },
    detach() {
      this.parentNode?.removeChild(this);
    },
    appendText(text) {
      this.appendChild(this.doc.createTextNode(text));
    },
    instanceOf<T>(type: new () => T): this is T {
      return this instanceof type || this instanceof (Reflect.get(win, type.name) ?? type);
    },
  });

  extend<Element>(Element.prototype, {
    setText(text) {
      this.replaceChildren(text);
    },
    addClass(...classes) {
      this.classList.add(...classes);
    },
    removeClass(...classes) {
      this.classList.remove(...classes);
    },
    toggleClass(classes, on) {
      for (const name of [classes].flat()) this.classList.toggle(name, on);
    },
    hasClass(name) {
      return this.classList.contains(name);
    },
    setAttr(name, value) {
      if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
    },
    setAttrs(attributes) {
      for (const [name, value] of Object.entries(attributes)) this.setAttr(name, value);
    },
  });

  extend<HTMLElement>(HTMLElement.prototype, {
    isShown() {
      return this.offsetParent !== null;
    },
    setCssProps(properties) {
      for (const [name, value] of Object.entries(properties)) this.style.setProperty(name, value);
    },
  });

  extend<typeof globalThis>(win as Window & typeof globalThis, {
    createEl,
    createDiv: (info, callback) => createEl('div', info, callback),
    createSpan: (info, callback) => createEl('span', info, callback),
    createFragment(callback) {
      const fragment = win.document.createDocumentFragment();
      callback?.(fragment);
      return fragment;
    },
  });

  activateWindow(win);
  for (const event of ['focus', 'pointerdown', 'keydown']) win.addEventListener(event, () => activateWindow(win), true);
}

export function activateWindow(win: Window): void {
  Object.assign(window, { activeWindow: win, activeDocument: win.document });
}

function extend<T extends object>(target: T, members: Partial<T> & ThisType<T>): void {
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(members));
}
