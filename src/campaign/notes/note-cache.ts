import type { NoteWithLogs } from '../../note/log';
import type { Vault } from '../vault';
import { NoteSnapshot } from './note-snapshot';

/** The notes that voyages rest on, each read and parsed once for as long as it is unchanged. */
export class NoteCache {
  /** The last text seen or written of each note. It only saves parsing, and is never shown unless it is read back. */
  private readonly parsed = new Map<string, NoteSnapshot>();
  private readonly reads = new Map<string, Promise<NoteSnapshot | undefined>>();
  /** Where the notes that were renamed since the app started are now. */
  private readonly newPaths = new Map<string, string>();

  constructor(readonly vault: Vault) {}

  read(path: string): Promise<NoteSnapshot | undefined> {
    const known = this.reads.get(path);
    if (known) return known;
    const read = this.vault.read(path).then((text) => {
      if (text === undefined) return undefined;
      const note = this.snapshotOf(path, text);
      if (this.reads.get(path) === read) this.parsed.set(path, note);
      return note;
    });
    this.reads.set(path, read);
    read.catch(() => this.reads.delete(path));
    return read;
  }

  snapshotOf(path: string, text: string): NoteSnapshot {
    return this.parsed.get(path)?.with(text) ?? new NoteSnapshot(path, text);
  }

  /** Takes a text that is being written, so that reading it back costs no parse. */
  prime(path: string, { text, logs }: NoteWithLogs): void {
    this.parsed.set(path, new NoteSnapshot(path, text, logs));
  }

  invalidate(path: string): void {
    this.reads.delete(path);
  }

  rename(from: string, to: string): void {
    const note = this.parsed.get(from);
    if (note) this.parsed.set(to, note.with(note.text, to));
    this.invalidate(to);
    for (const [old, path] of this.newPaths) if (path === from) this.newPaths.set(old, to);
    this.newPaths.set(from, to);
  }

  /** Resolves a whole path. Obsidian updates links a moment after a rename, or never if it is told not to. */
  resolveThroughRenames(link: string, from: string): string | undefined {
    const { vault, newPaths } = this;
    return vault.resolve(link, from) ?? vault.resolve(newPaths.get(link) ?? newPaths.get(`${link}.md`) ?? link, from);
  }

  keepOnly(paths: ReadonlySet<string>): void {
    for (const map of [this.parsed, this.reads]) for (const path of map.keys()) if (!paths.has(path)) map.delete(path);
  }
}
