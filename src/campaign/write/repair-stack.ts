import { signal } from '@preact/signals';
import type { NoteEdit, Repair } from '../../note/diagnostic';
import type { LastSeenLogs } from '../device/last-seen-logs';
import type { NoteCache } from '../notes/note-cache';
import { writeEdits } from './write-edits';

export interface DoneRepair {
  readonly label: string;
  /** The note that it was chosen in, and those that it changed. */
  readonly paths: readonly string[];
  readonly inverse: readonly NoteEdit[];
  readonly restoreLastSeen?: () => void;
}

/** Makes repairs, and keeps each so that it can be undone until its voyage is played on. It lives in memory only. */
export class RepairStack {
  private readonly done = signal<readonly DoneRepair[]>([]);

  constructor(
    private readonly cache: NoteCache,
    private readonly lastSeen: LastSeenLogs,
  ) {}

  /** The last repair to any of these notes. */
  lastIn(paths: ReadonlySet<string>): DoneRepair | undefined {
    return this.done.value.findLast((repair) => repair.paths.some((path) => paths.has(path)));
  }

  async make({ label, edits, decidesLog }: Repair, shownPath: string): Promise<DoneRepair> {
    const inverse = await writeEdits(this.cache, edits);
    const paths = [shownPath, ...inverse.flatMap(({ path }) => path ?? [])];
    const repair = { label, paths, inverse, restoreLastSeen: decidesLog && this.lastSeen.forget(decidesLog) };
    this.done.value = [...this.done.value, repair];
    return repair;
  }

  async undo(repair: DoneRepair): Promise<DoneRepair> {
    await writeEdits(this.cache, repair.inverse);
    repair.restoreLastSeen?.();
    this.done.value = this.done.value.filter((other) => other !== repair);
    return repair;
  }

  forgetIn(paths: ReadonlySet<string>): void {
    if (this.lastIn(paths))
      this.done.value = this.done.value.filter((repair) => !repair.paths.some((path) => paths.has(path)));
  }
}
