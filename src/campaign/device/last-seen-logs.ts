import * as v from 'valibot';
import type { LogReference } from '../../note/diagnostic';
import type { BlockLocation } from '../notes/block-location';
import type { LogPartInNote, NoteSnapshot } from '../notes/note-snapshot';
import { voyageNameOf } from '../notes/voyage-names';
import type { DeviceStore } from '../vault';

const lastPartSchema = v.object({ id: v.string(), path: v.string(), first: v.number(), day: v.number() });
type LastPart = v.InferOutput<typeof lastPartSchema>;
const lastPartsSchema = v.fallback(v.array(v.tuple([v.string(), lastPartSchema])), []);
const lastPartsKey = (setupPath: string): string => `voyage:last-parts:${setupPath}`;

const lastSaveSchema = v.fallback(v.array(v.tuple([v.string(), v.string()])), []);
const LAST_SAVE_KEY = 'voyage:last-save';
/** Local storage is small, and shared with the app and every other plugin. */
const MOST_STORED_CHARACTERS = 300_000;

/** What this device knows of one voyage's past, by which a loss is noticed. */
export interface LastSeenLog {
  /** The last part with days, when the voyage was last seen whole. */
  readonly lastPart?: LastPart;
  /** The note as this device last saved it. */
  savedNote(present: NoteSnapshot): NoteSnapshot | undefined;
}

/** Remembers each voyage's last note, and every note that this device has saved. Only the latest save outlasts a restart. */
export class LastSeenLogs {
  private readonly lastParts = new Map<string, Map<string, LastPart>>();
  /** By path. One that was stored is only its frontmatter, until it is asked for. */
  private readonly savedNotes: Map<string, NoteSnapshot | string>;

  constructor(private readonly store: DeviceStore) {
    this.savedNotes = new Map(v.parse(lastSaveSchema, store.load(LAST_SAVE_KEY)));
  }

  of(setupBlock: BlockLocation): LastSeenLog {
    return {
      lastPart: this.lastPartsIn(setupBlock.path).get(voyageNameOf(setupBlock)),
      savedNote: (present) => {
        const saved = this.savedNotes.get(present.path);
        if (typeof saved !== 'string') return saved;
        const note = present.with(`---\n${saved}---\n`);
        this.savedNotes.set(present.path, note);
        return note;
      },
    };
  }

  /** Takes in a voyage that was found whole. */
  recordParts(setupBlock: BlockLocation, parts: readonly LogPartInNote[]): void {
    const lastParts = this.lastPartsIn(setupBlock.path);
    const name = voyageNameOf(setupBlock);
    const { note, part } = parts.findLast((one) => one.part.entries.length) ?? {};
    const now = note &&
      part && { id: part.id, path: note.path, first: part.entries[0]?.n ?? 0, day: part.entries.at(-1)?.day ?? 0 };
    if (JSON.stringify(now) === JSON.stringify(lastParts.get(name))) return;
    if (now) lastParts.set(name, now);
    else lastParts.delete(name);
    this.storeLastParts(setupBlock.path, lastParts);
  }

  /** With no note, forgets what was saved at that path. */
  recordSave(path: string, note?: NoteSnapshot): void {
    if (note) this.savedNotes.set(path, note);
    else if (!this.savedNotes.delete(path)) return;
    const yaml = note?.logs.yaml;
    this.store.save(LAST_SAVE_KEY, yaml && yaml.length <= MOST_STORED_CHARACTERS ? [[path, yaml]] : null);
  }

  /** Forgets all that could make this voyage seem to have lost days. Returns what brings it back. */
  forget({ setupPath, name, paths }: LogReference): () => void {
    const [lastParts, savedNotes] = [this.lastPartsIn(setupPath), new Map(this.savedNotes)];
    this.storeLastParts(setupPath, new Map([...lastParts].filter(([other]) => other !== name)));
    for (const path of paths) this.recordSave(path);
    return () => {
      this.storeLastParts(setupPath, lastParts);
      for (const [path, note] of savedNotes) if (paths.includes(path)) this.savedNotes.set(path, note);
    };
  }

  /** Follows a note that was renamed, and forgets one that was deleted. */
  rename(from: string, to?: string): void {
    const saved = this.savedNotes.get(from);
    this.recordSave(from);
    if (to && saved) this.savedNotes.set(to, saved);
    const lastParts = this.lastPartsIn(from);
    if (lastParts.size) this.storeLastParts(from, new Map());
    if (to && lastParts.size) this.storeLastParts(to, lastParts);
  }

  private lastPartsIn(setupPath: string): Map<string, LastPart> {
    const lastParts =
      this.lastParts.get(setupPath) ?? new Map(v.parse(lastPartsSchema, this.store.load(lastPartsKey(setupPath))));
    this.lastParts.set(setupPath, lastParts);
    return lastParts;
  }

  private storeLastParts(setupPath: string, lastParts: Map<string, LastPart>): void {
    this.lastParts.set(setupPath, lastParts);
    this.store.save(lastPartsKey(setupPath), lastParts.size ? [...lastParts] : null);
  }
}
