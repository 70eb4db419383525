import { readSetup, type SetupResult } from '../../note/block';
import type { NoteReader } from '../../note/note-reader';
import type { Setup } from '../../voyage/model/setup';
import type { NoteCache } from '../notes/note-cache';
import type { NoteSnapshot } from '../notes/note-snapshot';

interface CachedSetup {
  readonly result: SetupResult;
  readonly after?: Setup;
  /** Each is true while one thing that the set-up was read from is unchanged. */
  readonly checks: readonly ((now: Dependencies) => boolean | Promise<boolean>)[];
}

/** Reads the notes behind one block, and records which it used. Set-ups whose notes are unchanged are reused. */
export class Dependencies {
  readonly paths = new Set<string>();
  private readonly setups = new Map<string, CachedSetup>();
  private readonly earlierSetups?: ReadonlyMap<string, CachedSetup>;

  constructor(
    readonly cache: NoteCache,
    earlier?: Dependencies,
  ) {
    this.earlierSetups = earlier?.setups;
  }

  read(path: string | undefined): Promise<NoteSnapshot | undefined> {
    if (path === undefined) return Promise.resolve(undefined);
    this.paths.add(path);
    return this.cache.read(path);
  }

  async readSetup(path: string, source: string, after?: Setup): Promise<SetupResult> {
    const key = `${path}\n${source}`;
    const known = this.setups.get(key) ?? this.earlierSetups?.get(key);
    const holds = known && known.after === after && (await Promise.all(known.checks.map(async (check) => check(this))));
    const setup = holds && holds.every(Boolean) ? known : await this.parseSetup(path, source, after);
    this.setups.set(key, setup);
    return setup.result;
  }

  private async parseSetup(path: string, source: string, after?: Setup): Promise<CachedSetup> {
    const { vault } = this.cache;
    const checks: CachedSetup['checks'][number][] = [];
    const notes: NoteReader = {
      read: async (linked) => {
        const text = (await this.read(linked))?.text;
        checks.push(async (now) => (await now.read(linked))?.text === text);
        return text;
      },
      resolve: (link, from) => {
        const target = vault.resolve(link, from);
        checks.push(() => vault.resolve(link, from) === target);
        return target;
      },
    };
    return { result: await readSetup(source, { path, notes, after }), after, checks };
  }
}
