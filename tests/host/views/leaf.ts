import type * as Api from 'obsidian';
import type { App } from '../model/app';
import { Component } from '../model/component';

type ImplementedApi = Pick<Api.ItemView, 'containerEl' | 'contentEl' | 'navigation' | 'getIcon'>;

/** A plugin's own view. */
export abstract class ItemView extends Component implements ImplementedApi {
  readonly app: App;
  readonly containerEl: HTMLElement;
  readonly contentEl: HTMLElement;
  navigation = false;

  constructor(readonly leaf: WorkspaceLeaf) {
    super();
    this.app = leaf.app;
    // Made in the main window, and moved to the leaf's own before it opens.
    this.containerEl = createDiv('workspace-leaf-content');
    this.containerEl.createDiv('view-header').createDiv('view-header-title');
    this.contentEl = this.containerEl.createDiv('view-content');
  }

  abstract getViewType(): string;

  abstract getDisplayText(): string;

  getIcon(): string {
    return 'file';
  }

  async onOpen(): Promise<void> {}

  async onClose(): Promise<void> {}
}

/** A place in a window for a plugin's view. */
export class WorkspaceLeaf implements Pick<Api.WorkspaceLeaf, 'setViewState' | 'detach'> {
  view?: ItemView;

  constructor(
    readonly app: App,
    readonly parentEl: HTMLElement,
  ) {
    app.workspace.leaves.add(this);
  }

  async setViewState({ type }: Api.ViewState): Promise<void> {
    const createView = this.app.viewCreators.get(type);
    if (!createView) throw new Error(`No plugin has registered the view "${type}".`);
    await this.#closeView();
    const view = (this.view = createView(this as never) as unknown as ItemView);
    view.containerEl.dataset.type = type;
    view.containerEl.querySelector('.view-header-title')?.setText(view.getDisplayText());
    this.parentEl.append(view.containerEl);
    // As in the app, no note is active while this view has focus.
    view.registerDomEvent(view.containerEl, 'pointerdown', () => this.app.workspace.activate(null), true);
    void view.load();
    await view.onOpen();
  }

  detach(): void {
    this.app.workspace.leaves.delete(this);
    void this.#closeView();
  }

  async #closeView(): Promise<void> {
    const { view } = this;
    this.view = undefined;
    view?.containerEl.remove();
    view?.unload();
    await view?.onClose();
  }
}
