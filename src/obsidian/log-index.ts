import { type App, getLinkpath, type TAbstractFile, TFile } from 'obsidian';
import * as v from 'valibot';
import { linkTargetOf } from '../note/markdown/links';

const headersSchema = v.fallback(
  v.record(v.string(), v.fallback(v.object({ id: v.optional(v.unknown()), 'set-up': v.optional(v.unknown()) }), {})),
  {},
);

interface IndexedHeader {
  readonly id: string;
  readonly setupLink?: string;
}

/** Which notes hold which logs, from the metadata cache, so that no note is read to find out. */
export class LogIndex {
  private heads?: Map<TFile, readonly IndexedHeader[]>;
  /** Changed since the cache last saw them. */
  private readonly unindexed = new Set<TFile>();
  /** Not in the cache when first looked for. It fills at start-up, in part without telling anyone. */
  private readonly uncached = new Set<TFile>();

  constructor(private readonly app: App) {}

  notesWithLog(id: string | undefined, setupPath: string): string[] {
    const leadsToSetup = (link: string | undefined, { path }: TFile): boolean =>
      link !== undefined && this.app.metadataCache.getFirstLinkpathDest(link, path)?.path === setupPath;
    const indexed = [...this.all()].filter(([file, heads]) =>
      heads.some((head) => head.id === id || leadsToSetup(head.setupLink, file)),
    );
    return [...indexed.map(([file]) => file), ...this.unindexed, ...this.uncached].map(({ path }) => path);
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

  /** Takes in the cache's news of a note. True if the logs that it holds are others than before. */
  indexed(file: TFile): boolean {
    this.unindexed.delete(file);
    if (!this.heads) return false;
    const [before = [], now] = [this.heads.get(file), this.headsOf(file)];
    if (now.length) this.heads.set(file, now);
    // A note whose properties no longer parse keeps its place, so that its voyage says what is wrong.
    else if (this.app.metadataCache.getFileCache(file)?.frontmatter) this.heads.delete(file);
    return JSON.stringify(before) !== JSON.stringify(now);
  }

  deleted(file: TFile): void {
    this.unindexed.delete(file);
    this.uncached.delete(file);
    this.heads?.delete(file);
  }

  private all(): Map<TFile, readonly IndexedHeader[]> {
    if (!this.heads) for (const file of this.app.vault.getMarkdownFiles()) this.uncached.add(file);
    this.heads ??= new Map();
    for (const file of this.uncached) {
      if (!this.app.metadataCache.getFileCache(file)) continue;
      this.uncached.delete(file);
      const heads = this.headsOf(file);
      if (heads.length) this.heads.set(file, heads);
    }
    return this.heads;
  }

  private headsOf(file: TFile): IndexedHeader[] {
    const log: unknown = this.app.metadataCache.getFileCache(file)?.frontmatter?.['voyage-log'];
    if (!log) return [];
    return Object.values(v.parse(headersSchema, log)).map(({ id, 'set-up': link }) => ({
      id: String(id),
      setupLink: typeof link === 'string' ? getLinkpath(linkTargetOf(link)) : undefined,
    }));
  }
}
