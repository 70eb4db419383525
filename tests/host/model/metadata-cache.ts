import type * as Api from 'obsidian';
import { Events } from './events';
import { fileName, type TFile } from './files';
import { indexNote } from './index-note';
import { type Vault, withoutBom } from './vault';

export type Indexer = (texts: string[]) => Promise<Api.CachedMetadata[]>;

type ImplementedApi = Pick<Api.MetadataCache, 'getFileCache' | 'getCache' | 'getFirstLinkpathDest' | 'fileToLinktext'>;

export class MetadataCache extends Events implements ImplementedApi {
  /** How long the cache stays stale after a write, before indexing starts. */
  delayMs = 100;
  #caches = new WeakMap<TFile, Api.CachedMetadata>();
  #stale = new Set<TFile>();
  #indexing = false;
  #byName?: Map<string, TFile[]>;

  constructor(
    private vault: Vault,
    private indexer: Indexer = async (texts) => texts.map(indexNote),
  ) {
    super();
    for (const event of ['create', 'rename', 'delete']) vault.on(event, () => (this.#byName = undefined));
    for (const event of ['create', 'modify']) vault.on(event, (file: TFile) => this.#markStale(file));
    vault.on('delete', (file: TFile) => {
      const last = this.getFileCache(file);
      this.#caches.delete(file);
      this.trigger('deleted', file, last);
    });
  }

  get settled(): boolean {
    return !this.#indexing;
  }

  getFileCache(file: TFile): Api.CachedMetadata | null {
    return this.#caches.get(file) ?? null;
  }

  getCache(path: string): Api.CachedMetadata | null {
    const file = this.vault.getFileByPath(path);
    return file && this.getFileCache(file);
  }

  getFirstLinkpathDest(linkpath: string, sourcePath: string): TFile | null {
    if (linkpath === '') return this.vault.getFileByPath(sourcePath);
    const folder = sourcePath.slice(0, sourcePath.lastIndexOf('/') + 1).toLowerCase();
    for (const wanted of [linkpath.toLowerCase(), `${linkpath.toLowerCase()}.md`]) {
      const pathOf = (file: TFile) => file.path.toLowerCase();
      const matches = this.#named(fileName(wanted)).filter((file) => `/${pathOf(file)}`.endsWith(`/${wanted}`));
      const best =
        matches.find((file) => pathOf(file) === wanted) ??
        matches.find((file) => pathOf(file) === folder + wanted) ??
        matches.sort((a, b) => a.path.length - b.path.length)[0];
      if (best) return best;
    }
    return null;
  }

  fileToLinktext(file: TFile, _sourcePath: string, omitMdExtension = true): string {
    const text = this.#named(file.name.toLowerCase()).length > 1 ? file.path : file.name;
    return omitMdExtension ? text.replace(/\.md$/, '') : text;
  }

  indexAll(): Promise<void> {
    return this.#index(this.vault.getMarkdownFiles());
  }

  #named(name: string): TFile[] {
    if (!this.#byName) {
      this.#byName = new Map();
      for (const file of this.vault.getFiles()) {
        const key = file.name.toLowerCase();
        this.#byName.set(key, [...(this.#byName.get(key) ?? []), file]);
      }
    }
    return this.#byName.get(name) ?? [];
  }

  #markStale(file: TFile): void {
    if (file.extension !== 'md') return;
    this.#stale.add(file);
    if (!this.#indexing) this.#indexLater();
  }

  #indexLater(): void {
    this.#indexing = true;
    setTimeout(async () => {
      const files = [...this.#stale].filter((file) => file.parent);
      this.#stale.clear();
      await this.#index(files);
      if (this.#stale.size > 0) this.#indexLater();
      else this.#indexing = false;
    }, this.delayMs);
  }

  async #index(files: TFile[]): Promise<void> {
    const texts = files.map((file) => withoutBom(this.vault.disk.peek(file.path)));
    for (const [index, cache] of (await this.indexer(texts)).entries()) {
      const file = files[index];
      if (!file?.parent) continue;
      this.#caches.set(file, cache);
      this.trigger('changed', file, texts[index], cache);
    }
    this.trigger('resolved');
  }
}
