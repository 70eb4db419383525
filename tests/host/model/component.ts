import type * as Api from 'obsidian';
import type { EventRef } from './events';

export class Component implements Api.Component {
  #loaded = false;
  #children = new Set<Api.Component>();
  #cleanups: (() => unknown)[] = [];

  /** Returns what `onload` does, so that the host can wait for a plugin. */
  load(): void | Promise<void> {
    if (this.#loaded) return;
    this.#loaded = true;
    const loading = this.onload();
    for (const child of this.#children) child.load();
    return loading;
  }

  unload(): void {
    if (!this.#loaded) return;
    this.#loaded = false;
    for (const child of this.#children) this.removeChild(child);
    for (const cleanup of this.#cleanups.splice(0)) cleanup();
    this.onunload();
  }

  onload(): void | Promise<void> {}

  onunload(): void {}

  addChild<T extends Api.Component>(child: T): T {
    this.#children.add(child);
    if (this.#loaded) child.load();
    return child;
  }

  removeChild<T extends Api.Component>(child: T): T {
    if (this.#children.delete(child)) child.unload();
    return child;
  }

  register(cleanup: () => unknown): void {
    this.#cleanups.push(cleanup);
  }

  registerEvent(ref: EventRef): void {
    this.register(() => ref.source.offref(ref));
  }

  registerDomEvent(
    target: EventTarget,
    type: string,
    callback: (event: never) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void {
    target.addEventListener(type, callback as EventListener, options);
    this.register(() => target.removeEventListener(type, callback as EventListener, options));
  }

  registerInterval(id: number): number {
    this.register(() => clearInterval(id));
    return id;
  }
}

export class MarkdownRenderChild extends Component implements Api.MarkdownRenderChild {
  constructor(public containerEl: HTMLElement) {
    super();
  }
}
