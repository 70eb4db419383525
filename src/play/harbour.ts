import type { Entry } from '../voyage/entry';
import { Redos } from './history';
import { Library } from './library';
import { Memory } from './memory';
import { type Commons, Session } from './session';
import type { Tracker } from './tracker';
import type { DeviceStore, Vault } from './vault';

/** Blocks that have scrolled away stay warm, up to this many. */
const IDLE_SESSIONS = 8;

/** Every voyage that is on show, kept in step with the notes. */
export class Harbour implements Commons {
  readonly library: Library;
  readonly memory: Memory;
  readonly confirmed = new Map<string, readonly Entry[]>();
  private readonly redos = new Map<string, Redos>();
  /** The least recently used first. */
  private readonly sessions = new Set<Session>();
  private turn: Promise<unknown> = Promise.resolve();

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

  inTurn<Result>(action: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(action);
    this.turn = result.catch(() => undefined);
    return result;
  }

  changed(path?: string): void {
    if (path !== undefined) this.library.changed(path);
    for (const session of this.sessions) {
      if (path === undefined) session.notify();
      else if (session.paths.has(path)) session.outdate();
    }
  }

  /** A note came, went, or gained a log: any link may now lead elsewhere, and any voyage have a new share. */
  rearranged(path: string): void {
    this.library.changed(path);
    for (const session of this.sessions) session.outdate();
  }

  renamed(from: string, to: string): void {
    this.library.moved(from, to);
    for (const session of this.sessions) {
      if (session.berth?.path === from) this.memory.moveIdentity(session.berth, to);
      if (session.path === from) session.path = to;
    }
    this.rearranged(to);
  }
}
