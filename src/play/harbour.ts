import { Confirmed } from './confirmed';
import { Redos } from './history';
import { Library } from './library';
import { Memory } from './memory';
import { Queue } from './queue';
import { type Commons, Session } from './session';
import type { Tracker } from './tracker';
import type { DeviceStore, Vault } from './vault';

/** Blocks that have scrolled away stay warm, up to this many. */
const IDLE_SESSIONS = 8;

/** Every voyage that is on show, kept in step with the notes. */
export class Harbour implements Commons {
  readonly library: Library;
  readonly memory: Memory;
  readonly confirmed = new Confirmed();
  readonly actions = new Queue();
  private readonly redos = new Map<string, Redos>();
  /** The least recently used first. */
  private readonly sessions = new Set<Session>();

  constructor(vault: Vault, store: DeviceStore) {
    this.library = new Library(vault);
    this.memory = new Memory(store);
  }

  /** The tracker for a block. Each call needs its `close`. */
  open(path: string, source: string): Tracker {
    const session =
      [...this.sessions].find((one) => one.path === path && one.source === source) ?? new Session(this, path, source);
    this.sessions.delete(session);
    this.sessions.add(session);
    session.users++;
    void session.settled();
    return session;
  }

  released(session: Session): void {
    this.sessions.delete(session);
    this.sessions.add(session);
    const idle = [...this.sessions].filter(({ users }) => !users);
    for (const stale of idle.slice(0, -IDLE_SESSIONS)) this.sessions.delete(stale);
    this.library.keepOnly(new Set([...this.sessions].flatMap(({ paths }) => [...paths])));
  }

  redosOf(id: string): Redos {
    const redos = this.redos.get(id) ?? new Redos();
    this.redos.set(id, redos);
    return redos;
  }

  kept(id: string): void {
    for (const session of this.sessions) if (session.id === id) session.notify();
  }

  changed(path: string): void {
    this.library.changed(path);
    for (const session of this.sessions) if (session.paths.has(path)) session.outdate();
  }

  /** A note came, went, or gained a log: any link may now lead elsewhere, and any voyage have a new share. */
  rearranged(path: string): void {
    this.library.changed(path);
    for (const session of this.sessions) session.outdate();
  }

  /** A note was renamed, or with no `to`, deleted. */
  moved(from: string, to?: string): void {
    this.memory.moved(from, to);
    this.confirmed.moved(from, to);
    if (to) {
      this.library.moved(from, to);
      for (const session of this.sessions) if (session.path === from) session.path = to;
    }
    this.rearranged(from);
  }
}
