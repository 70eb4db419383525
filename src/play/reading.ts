import { readSetup, type SetupResult } from '../note/block';
import type { Diagnostic } from '../note/diagnostic';
import type { NoteReader } from '../note/note-reader';
import type { Setup } from '../voyage/model/setup';
import type { Library, Page } from './library';
import type { Remedy } from './tracker';

/** What stops a voyage from opening. Thrown where it is found, and shown in place of the tracker. */
export class Trouble extends Error {
  constructor(
    readonly mistakes: readonly Diagnostic[],
    readonly remedies: readonly Remedy[] = [],
  ) {
    super(mistakes.map(({ message }) => message).join(' '));
  }
}

export const noteTrouble = (message: string, remedies?: readonly Remedy[]): Trouble =>
  new Trouble([{ severity: 'error', place: 'note', message }], remedies);

interface KnownSetup {
  readonly parsed: SetupResult;
  readonly after?: Setup;
  /** Each is true while one thing that the set-up was read from is unchanged. */
  readonly checks: readonly ((notes: NoteReader) => boolean | Promise<boolean>)[];
}

/** One pass over the notes behind a block. It remembers which it used, and reuses the set-ups of the pass before. */
export class Reading implements NoteReader {
  readonly paths = new Set<string>();
  private readonly setups = new Map<string, KnownSetup>();
  private readonly earlier: ReadonlyMap<string, KnownSetup>;

  constructor(
    readonly library: Library,
    earlier?: Reading,
  ) {
    this.earlier = earlier?.setups ?? new Map();
  }

  page(path: string): Promise<Page | undefined> {
    this.paths.add(path);
    return this.library.page(path);
  }

  async read(path: string): Promise<string | undefined> {
    return (await this.page(path))?.text;
  }

  resolve(link: string, from: string): string | undefined {
    return this.library.vault.resolve(link, from);
  }

  async setup(path: string, source: string, after?: Setup): Promise<SetupResult> {
    const key = `${path}\n${source}`;
    const known = this.setups.get(key) ?? this.earlier.get(key);
    const holds = known && known.after === after && (await Promise.all(known.checks.map(async (check) => check(this))));
    const setup = holds && holds.every(Boolean) ? known : await this.parse(path, source, after);
    this.setups.set(key, setup);
    return setup.parsed;
  }

  private async parse(path: string, source: string, after?: Setup): Promise<KnownSetup> {
    const checks: KnownSetup['checks'][number][] = [];
    const notes: NoteReader = {
      read: async (linked) => {
        const text = await this.read(linked);
        checks.push(async (now) => (await now.read(linked)) === text);
        return text;
      },
      resolve: (link, from) => {
        const target = this.resolve(link, from);
        checks.push((now) => now.resolve(link, from) === target);
        return target;
      },
    };
    return { parsed: await readSetup(source, { path, notes, after }), after, checks };
  }
}
