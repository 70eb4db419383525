import type * as Api from 'obsidian';
import type { Contents, Disk } from './disk';
import { Events } from './events';
import { folderPath, normalizePath, type TAbstractFile, TFile, TFolder } from './files';

type ImplementedApi = Pick<
  Api.Vault,
  | 'getRoot'
  | 'getAbstractFileByPath'
  | 'getFileByPath'
  | 'getFolderByPath'
  | 'getFiles'
  | 'getMarkdownFiles'
  | 'getResourcePath'
  | 'read'
  | 'cachedRead'
  | 'create'
  | 'createFolder'
  | 'modify'
  | 'process'
  | 'rename'
  | 'delete'
>;

export const withoutBom = (text: string) => text.replace(/^\uFEFF/, '');

export class Vault extends Events implements ImplementedApi {
  /** Whether the app shows a `process` callback the byte order mark is unverified, so tests can have it either way. */
  processSeesBom = true;
  #entries = new Map<string, TAbstractFile>();
  #resources = new WeakMap<TFile, string>();
  #root = new TFolder(this as unknown as Api.Vault, '/');

  constructor(readonly disk: Disk) {
    super();
    this.#entries.set('/', this.#root);
    for (const path of disk.files.keys()) this.#touch(this.#addToTree(new TFile(this.#root.vault, path)));
  }

  getRoot(): TFolder {
    return this.#root;
  }

  getAbstractFileByPath(path: string): TAbstractFile | null {
    return this.#entries.get(path) ?? null;
  }

  getFileByPath(path: string): TFile | null {
    const entry = this.#entries.get(path);
    return entry instanceof TFile ? entry : null;
  }

  getFolderByPath(path: string): TFolder | null {
    const entry = this.#entries.get(path);
    return entry instanceof TFolder ? entry : null;
  }

  getFiles(): TFile[] {
    return [...this.#entries.values()].filter((entry) => entry instanceof TFile);
  }

  getMarkdownFiles(): TFile[] {
    return this.getFiles().filter((file) => file.extension === 'md');
  }

  getResourcePath(file: TFile): string {
    const type = file.extension === 'svg' ? 'image/svg+xml' : '';
    const url =
      this.#resources.get(file) ?? URL.createObjectURL(new Blob([this.disk.files.get(file.path) ?? ''], { type }));
    this.#resources.set(file, url);
    return url;
  }

  read(file: TFile): Promise<string> {
    this.disk.reads++;
    return this.disk.inTurn(() => withoutBom(this.disk.peek(file.path)));
  }

  /** Does not wait for writes that are under way. */
  async cachedRead(file: TFile): Promise<string> {
    this.disk.reads++;
    return withoutBom(this.disk.peek(file.path));
  }

  create(path: string, contents: Contents): Promise<TFile> {
    return this.disk.inTurn(async () => {
      const file = new TFile(this.#root.vault, normalizePath(path));
      if (/[:*?"<>|]/.test(file.path)) throw new Error('File name cannot contain any of these: * " < > : | ?');
      if (this.#entries.has(file.path)) throw new Error('File already exists.');
      if (!this.getFolderByPath(folderPath(file.path))) throw new Error(`ENOENT: no such directory for '${path}'`);
      await this.disk.write(file.path, contents);
      this.#touch(this.#addToTree(file));
      this.trigger('create', file);
      return file;
    });
  }

  async createFolder(path: string): Promise<TFolder> {
    if (this.#entries.has(normalizePath(path))) throw new Error('Folder already exists.');
    return this.#folderAt(normalizePath(path));
  }

  async modify(file: TFile, text: string): Promise<void> {
    await this.disk.inTurn(() => this.#overwrite(file, text));
  }

  process(file: TFile, change: (text: string) => string): Promise<string> {
    return this.disk.inTurn(async () => {
      const stored = this.disk.peek(file.path);
      const before = this.processSeesBom ? stored : withoutBom(stored);
      const after = change(before);
      if (after !== before) await this.#overwrite(file, after);
      return after;
    });
  }

  rename(file: TFile, path: string): Promise<void> {
    return this.disk.inTurn(() => {
      const oldPath = file.path;
      const contents = this.disk.files.get(oldPath);
      if (contents === undefined) throw new Error(`ENOENT: no such file, rename '${oldPath}'`);
      if (this.#entries.has(normalizePath(path))) throw new Error('Destination file already exists!');
      this.#remove(file);
      file.path = normalizePath(path);
      this.disk.store(file.path, contents);
      this.trigger('rename', this.#addToTree(file), oldPath);
    });
  }

  delete(file: TFile): Promise<void> {
    return this.disk.inTurn(() => {
      this.#remove(file);
      this.trigger('delete', file);
    });
  }

  /** What Sync or another program does: the file changes first, and the app is told afterwards. */
  writeFromOutside(path: string, contents: Contents): Promise<void> {
    return this.disk.inTurn(() => {
      const known = this.getFileByPath(path);
      const file = known ?? this.#addToTree(new TFile(this.#root.vault, path));
      this.disk.store(path, contents);
      this.#touch(file);
      this.trigger(known ? 'modify' : 'create', file);
    });
  }

  async #overwrite(file: TFile, text: string): Promise<void> {
    if (this.#entries.get(file.path) !== file) throw new Error(`ENOENT: no such file, open '${file.path}'`);
    await this.disk.write(file.path, text);
    this.#touch(file);
    this.trigger('modify', file);
  }

  #touch(file: TFile): void {
    file.stat = { ...file.stat, mtime: Date.now(), size: this.disk.files.get(file.path)?.length ?? 0 };
    this.#resources.delete(file);
  }

  #folderAt(path: string): TFolder {
    return this.getFolderByPath(path) ?? this.#addToTree(new TFolder(this.#root.vault, path));
  }

  #addToTree<T extends TAbstractFile>(entry: T): T {
    entry.parent = this.#folderAt(folderPath(entry.path));
    entry.parent.children.push(entry);
    this.#entries.set(entry.path, entry);
    return entry;
  }

  #remove(file: TFile): void {
    file.parent?.children.splice(file.parent.children.indexOf(file), 1);
    file.parent = null;
    this.#entries.delete(file.path);
    this.disk.store(file.path, null);
  }
}
