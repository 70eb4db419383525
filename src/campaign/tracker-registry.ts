import { LastSeenLogs } from './device/last-seen-logs';
import { PlayedBlock } from './device/played-block';
import { TrackerMemories } from './device/tracker-memories';
import { NoteCache } from './notes/note-cache';
import { Queue } from './queue';
import { TrackerController, type TrackerContext } from './tracker-controller';
import type { DeviceStore, Vault } from './vault';
import { RepairStack } from './write/repair-stack';

/** Blocks that have scrolled away keep their controllers, up to this many. */
const MOST_IDLE = 8;

/** One controller for each block on show, kept in step with the notes. */
export class TrackerRegistry implements TrackerContext {
  readonly cache: NoteCache;
  readonly memory: TrackerMemories;
  readonly lastSeen: LastSeenLogs;
  readonly played: PlayedBlock;
  readonly repairs: RepairStack;
  readonly actions = new Queue();
  /** The least recently used first. */
  private readonly trackers = new Set<TrackerController>();

  constructor(vault: Vault, store: DeviceStore) {
    this.cache = new NoteCache(vault);
    this.memory = new TrackerMemories(store);
    this.lastSeen = new LastSeenLogs(store);
    this.played = new PlayedBlock(store);
    this.repairs = new RepairStack(this.cache, this.lastSeen);
  }

  /** Each call needs its `close`. */
  open(path: string, source: string): TrackerController {
    const known = [...this.trackers].find((one) => one.path === path && one.source === source);
    const tracker = known ?? new TrackerController(this, path, source);
    this.markUsed(tracker);
    tracker.users++;
    void tracker.settled();
    return tracker;
  }

  close(tracker: TrackerController): void {
    if (--tracker.users) return;
    this.markUsed(tracker);
    const idle = [...this.trackers].filter(({ users }) => !users);
    for (const oldest of idle.slice(0, -MOST_IDLE)) this.trackers.delete(oldest);
    this.cache.keepOnly(new Set([...this.trackers].flatMap(({ dependencies }) => [...dependencies.paths])));
  }

  lastUsing(path: string): TrackerController | undefined {
    return [...this.trackers].findLast(({ dependencies }) => dependencies.paths.has(path));
  }

  onNoteChanged(path: string): void {
    this.cache.invalidate(path);
    this.played.onNoteChanged(path);
    for (const tracker of this.trackers) if (tracker.dependencies.paths.has(path)) tracker.invalidate();
  }

  onLinksChanged(path: string): void {
    this.cache.invalidate(path);
    this.played.onNoteChanged(path);
    this.invalidateAll();
  }

  invalidateAll(): void {
    for (const tracker of this.trackers) tracker.invalidate();
  }

  /** A note was renamed, or with no `to`, deleted. */
  onNoteMoved(from: string, to?: string): void {
    this.memory.rename(from, to);
    this.lastSeen.rename(from, to);
    if (to) {
      this.cache.rename(from, to);
      this.played.rename(from, to);
      for (const tracker of this.trackers) if (tracker.path === from) tracker.path = to;
    }
    this.onLinksChanged(from);
  }

  private markUsed(tracker: TrackerController): void {
    this.trackers.delete(tracker);
    this.trackers.add(tracker);
  }
}
