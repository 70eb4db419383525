import { type App, type CachedMetadata, type TAbstractFile, TFile } from 'obsidian';
import * as v from 'valibot';
import { linkTargetOf } from '../note/markdown/links';
import { noteName } from '../note/markdown/note-name';

const headersSchema = v.fallback(
  v.record(v.string(), v.fallback(v.object({ id: v.optional(v.unknown()), 'set-up': v.optional(v.unknown()) }), {})),
  {},
);

/** Filed under this, a note is read for every voyage. */
const UNREADABLE = 'unreadable';
const idKey = (id: unknown): string => `id ${String(id)}`;
const linkKey = (link: string): string => `link ${noteName(link).toLowerCase()}`;

/** What a note is filed under: its logs, and any sign of a log that the app could not read. */
function keysOf({ frontmatter, sections = [], links = [] }: CachedMetadata): string[] {
  const headers = Object.values(v.parse(headersSchema, frontmatter?.['voyage-log'] ?? {}));
  const opensWithFence = sections[0]?.type === 'yaml' || sections[0]?.type === 'thematicBreak';
  // Frontmatter that has lost its place is indexed as text: its fences as dividers or underlines, and its links as links.
  const hasStrayFence = sections.some(
    ({ type, position }) => type === 'thematicBreak' || (type === 'heading' && position.end.line > position.start.line),
  );
  return [
    ...headers.map(({ id }) => idKey(id)),
    ...headers.flatMap(({ 'set-up': link }) => (typeof link === 'string' ? linkKey(linkTargetOf(link)) : [])),
    ...(opensWithFence && !frontmatter ? [UNREADABLE] : []),
    ...(hasStrayFence ? links.map(({ link }) => linkKey(link)) : []),
  ];
}

/** Which notes may hold which logs, from the metadata cache, so that no note is read to find out. */
export class LogIndex {
  private readonly filesByKey = new Map<string, Set<TFile>>();
  private readonly keysByFile = new Map<TFile, readonly string[]>();
  /** Changed since the cache last saw them. */
  private readonly unindexed = new Set<TFile>();
  /** Not in the cache when last looked for. It fills at start-up, in part without telling anyone. */
  private uncached?: Set<TFile>;

  constructor(private readonly app: App) {}

  notesWithLog(id: string | undefined, setupPath: string): string[] {
    this.uncached ??= new Set(this.app.vault.getMarkdownFiles());
    for (const file of this.uncached) this.refile(file);
    const filed = [idKey(id), linkKey(setupPath), UNREADABLE].flatMap((key) => [...(this.filesByKey.get(key) ?? [])]);
    return [...new Set([...filed, ...this.unindexed, ...this.uncached])].map(({ path }) => path);
  }

  notesWithCode(): string[] {
    const mayHoldCode = ['code', 'callout', 'blockquote', 'list'];
    return this.app.vault
      .getMarkdownFiles()
      .filter((file) => {
        const cache = this.app.metadataCache.getFileCache(file);
        return !cache || this.unindexed.has(file) || cache.sections?.some(({ type }) => mayHoldCode.includes(type));
      })
      .map(({ path }) => path);
  }

  /** A note that has changed is searched directly until the cache catches up. */
  changed(file: TAbstractFile): void {
    if (file instanceof TFile && file.extension === 'md') this.unindexed.add(file);
  }

  /** Takes in the cache's news of a note. True if it may hold other logs than before. */
  indexed(file: TFile): boolean {
    this.unindexed.delete(file);
    if (!this.uncached) return false;
    const before = this.keysByFile.get(file) ?? [];
    this.refile(file);
    return (this.keysByFile.get(file) ?? []).some((key) => !before.includes(key));
  }

  deleted(file: TFile): void {
    this.unindexed.delete(file);
    this.uncached?.delete(file);
    this.setKeys(file, []);
  }

  private refile(file: TFile): void {
    const cache = this.app.metadataCache.getFileCache(file);
    if (!cache) return;
    this.uncached?.delete(file);
    this.setKeys(file, keysOf(cache));
  }

  private setKeys(file: TFile, keys: readonly string[]): void {
    for (const key of this.keysByFile.get(file) ?? []) this.filesByKey.get(key)?.delete(file);
    for (const key of keys) this.filesByKey.set(key, (this.filesByKey.get(key) ?? new Set<TFile>()).add(file));
    if (keys.length) this.keysByFile.set(file, keys);
    else this.keysByFile.delete(file);
  }
}
