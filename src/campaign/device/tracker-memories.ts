import * as v from 'valibot';
import { type IdAndSeed, newIdAndSeed } from '../join/join-log';
import type { BlockLocation } from '../notes/block-location';
import { voyageNameOf } from '../notes/voyage-names';
import type { DeviceStore } from '../vault';
import { VoyageMemory } from './voyage-memory';

const plannedSchema = v.fallback(v.array(v.tuple([v.string(), v.object({ id: v.string(), seed: v.string() })])), []);
const plannedKey = (path: string): string => `voyage:planned:${path}`;

/** What this device keeps of how each voyage's tracker was left. */
export class TrackerMemories {
  private readonly voyages = new Map<string, VoyageMemory>();
  /** The ids and seeds of voyages that have no log yet: by note, then by name. */
  private readonly planned = new Map<string, Map<string, IdAndSeed>>();

  constructor(private readonly store: DeviceStore) {}

  of(id: string): VoyageMemory {
    const memory = this.voyages.get(id) ?? new VoyageMemory(this.store, `voyage:${id}`);
    this.voyages.set(id, memory);
    return memory;
  }

  /** The same for as long as the voyage has no log, so that a half-played first day keeps its dice. */
  plannedIdAndSeed(block: BlockLocation): IdAndSeed {
    const planned = this.plannedIn(block.path);
    const idAndSeed = planned.get(voyageNameOf(block)) ?? newIdAndSeed();
    this.planned.set(block.path, planned.set(voyageNameOf(block), idAndSeed));
    return idAndSeed;
  }

  /** Makes the planned ids of a note outlast a restart. */
  savePlanned(path: string, planned = this.plannedIn(path)): void {
    this.planned.set(path, planned);
    this.store.save(plannedKey(path), planned.size ? [...planned] : null);
  }

  /** The log has taken the id over; a later voyage of the same name must not share it. */
  forgetPlanned(block: BlockLocation): void {
    if (this.planned.get(block.path)?.delete(voyageNameOf(block))) this.savePlanned(block.path);
  }

  /** Follows a voyage that was renamed before its first entry. */
  renamePlanned(block: BlockLocation, name: string): void {
    const planned = this.plannedIn(block.path);
    const idAndSeed = planned.get(voyageNameOf(block));
    if (idAndSeed && planned.delete(voyageNameOf(block))) this.savePlanned(block.path, planned.set(name, idAndSeed));
  }

  /** Follows a note that was renamed, and forgets one that was deleted. */
  rename(from: string, to?: string): void {
    const planned = this.plannedIn(from);
    if (!planned.size) return;
    this.savePlanned(from, new Map());
    if (to) this.savePlanned(to, planned);
  }

  private plannedIn(path: string): Map<string, IdAndSeed> {
    return this.planned.get(path) ?? new Map(v.parse(plannedSchema, this.store.load(plannedKey(path))));
  }
}
