import type { Extension } from '@codemirror/state';
import type * as Api from 'obsidian';
import { type Contents, Disk } from './disk';
import { FileManager } from './file-manager';
import { type Indexer, MetadataCache } from './metadata-cache';
import { Vault } from './vault';
import { Workspace } from './workspace';

export type BlockHandler = Parameters<Api.Plugin['registerMarkdownCodeBlockProcessor']>[1];

interface DeviceStorage {
  getItem(key: string): string | null | undefined;
  setItem(key: string, value: string): unknown;
}

function memoryStorage(): DeviceStorage {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) };
}

export class App implements Pick<Api.App, 'loadLocalStorage' | 'saveLocalStorage'> {
  readonly vault: Vault;
  readonly metadataCache: MetadataCache;
  readonly fileManager: FileManager;
  readonly workspace: Workspace;

  // What plugins have registered.
  readonly blockHandlers = new Map<string, BlockHandler>();
  readonly viewCreators = new Map<string, Api.ViewCreator>();
  readonly commands = new Set<Api.Command>();
  readonly editorSuggests = new Set<Api.EditorSuggest<unknown>>();
  readonly editorExtensions = new Set<Extension>();
  readonly settingTabs = new Set<Api.PluginSettingTab>();

  constructor(
    files: Record<string, Contents> = {},
    indexer?: Indexer,
    private storage = memoryStorage(),
  ) {
    this.vault = new Vault(new Disk(files));
    this.metadataCache = new MetadataCache(this.vault, indexer);
    this.fileManager = new FileManager(this.vault, this.metadataCache);
    this.workspace = new Workspace(this.vault);
  }

  /** This app as a plugin's code is typed to see it. */
  get api(): Api.App {
    return this as unknown as Api.App;
  }

  loadLocalStorage(key: string): unknown {
    return JSON.parse(this.storage.getItem(key) ?? 'null');
  }

  saveLocalStorage(key: string, data: unknown): void {
    this.storage.setItem(key, JSON.stringify(data ?? null));
  }
}
