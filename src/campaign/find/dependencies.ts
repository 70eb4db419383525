import { readSetup, type SetupResult } from '../../note/block';
import type { NoteReader } from '../../note/note-reader';
import type { Setup } from '../../voyage/model/setup';
import type { LastSeenLogs } from '../device/last-seen-logs';
import type { BlockLocation } from '../notes/block-location';
import type { NoteCache } from '../notes/note-cache';
import type { NoteSnapshot } from '../notes/note-snapshot';

export interface FindContext {
  readonly cache: NoteCache;
  readonly lastSeen: LastSeenLogs;
}

type Resolve = NoteReader['resolve'];

interface CachedSetup {
  readonly result: SetupResult;
  readonly after?: Setup;
  /** Each is true while one thing that the set-up was read from is unchanged. */
  readonly checks: readonly ((now: Dependencies, resolve: Resolve) => boolean | Promise<boolean>)[];
}

/** Reads the notes behind one block, and records which it used. Set-ups whose notes are unchanged are reused. */
export class Dependencies {
  readonly cache: NoteCache;
  readonly lastSeen: LastSeenLogs;
  /** The voyages to suggest for a broken link. Finding them reads the vault, so it is done once for each tracker. */
  setupBlocks?: Promise<BlockLocation[]>;
  readonly paths = new Set<string>();
  private readonly setups = new Map<string, CachedSetup>();
  private readonly earlierSetups?: ReadonlyMap<string, CachedSetup>;

  constructor({ cache, lastSeen }: FindContext, earlier?: Dependencies) {
    this.cache = cache;
    this.lastSeen = lastSeen;
    this.setupBlocks = earlier?.setupBlocks;
    this.earlierSetups = earlier?.setups;
  }

  read(path: string | undefined): Promise<NoteSnapshot | undefined> {
    if (path === undefined) return Promise.resolve(undefined);
    this.paths.add(path);
    return this.cache.read(path);
  }

  async readSetup(
    { path, source }: Pick<BlockLocation, 'path' | 'source'>,
    after: Setup | undefined,
    resolve: Resolve,
  ): Promise<SetupResult> {
    const key = `${path}\n${source}`;
    const known = this.setups.get(key) ?? this.earlierSetups?.get(key);
    const holds =
      known && known.after === after && (await Promise.all(known.checks.map(async (check) => check(this, resolve))));
    const setup = holds && holds.every(Boolean) ? known : await this.parseSetup(path, source, after, resolve);
    this.setups.set(key, setup);
    return setup.result;
  }

  private async parseSetup(
    path: string,
    source: string,
    after: Setup | undefined,
    resolve: Resolve,
  ): Promise<CachedSetup> {
    const checks: CachedSetup['checks'][number][] = [];
    const notes: NoteReader = {
      read: async (linked) => {
        const text = (await this.read(linked))?.text;
        checks.push(async (now) => (await now.read(linked))?.text === text);
        return text;
      },
      resolve: (link, from) => {
        const target = resolve(link, from);
        checks.push((_, resolveNow) => resolveNow(link, from) === target);
        return target;
      },
      resolveOptional: (link, from) => {
        const target = this.cache.vault.resolve(link, from);
        checks.push((now) => now.cache.vault.resolve(link, from) === target);
        return target;
      },
      notesIn: (folder) => {
        const paths = this.cache.vault.notesIn?.(folder) ?? [];
        checks.push((now) => now.cache.vault.notesIn?.(folder).join('\n') === paths.join('\n'));
        return paths;
      },
      findCreature: (name) => {
        const { vault } = this.cache;
        const creature = vault.findCreature?.(name);
        checks.push(() => vault.findCreature?.(name) === creature);
        return creature;
      },
    };
    return { result: await readSetup(source, { path, notes, after }), after, checks };
  }
}
