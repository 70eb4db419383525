import type { Extension } from '@codemirror/state';
import type * as Api from 'obsidian';
import type { App, BlockHandler } from './app';
import { Component } from './component';

type ImplementedApi = Pick<
  Api.Plugin,
  'addCommand' | 'addSettingTab' | 'registerEditorSuggest' | 'registerView' | 'loadData' | 'saveData'
>;

export class Plugin extends Component implements ImplementedApi {
  declare settings?: unknown;

  constructor(
    public app: App,
    public manifest: Api.PluginManifest,
  ) {
    super();
  }

  addCommand(command: Api.Command): Api.Command {
    const { id, name } = this.manifest;
    return this.#lend(this.app.commands, { ...command, id: `${id}:${command.id}`, name: `${name}: ${command.name}` });
  }

  addSettingTab(tab: Api.PluginSettingTab): void {
    this.#lend(this.app.settingTabs, tab);
  }

  registerEditorSuggest(suggest: Api.EditorSuggest<unknown>): void {
    this.#lend(this.app.editorSuggests, suggest);
  }

  registerEditorExtension(extension: Extension): void {
    this.#lend(this.app.editorExtensions, extension);
  }

  registerMarkdownCodeBlockProcessor(language: string, handler: BlockHandler): void {
    this.app.blockHandlers.set(language, handler);
    this.register(() => this.app.blockHandlers.delete(language));
  }

  registerView(type: string, createView: Api.ViewCreator): void {
    const { viewCreators, workspace } = this.app;
    viewCreators.set(type, createView);
    this.register(() => {
      viewCreators.delete(type);
      for (const leaf of workspace.leaves) if (leaf.view?.getViewType() === type) leaf.detach();
    });
  }

  async loadData(): Promise<unknown> {
    return this.app.loadLocalStorage(`${this.manifest.id}/data.json`);
  }

  async saveData(data: unknown): Promise<void> {
    this.app.saveLocalStorage(`${this.manifest.id}/data.json`, data);
  }

  #lend<T>(registry: Set<T>, item: T): T {
    registry.add(item);
    this.register(() => registry.delete(item));
    return item;
  }
}
