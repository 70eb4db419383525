import * as v from 'valibot';
import { EDGES } from '../dice/d20';
import type { Draft } from '../voyage/engine/draft';
import { type Identity, newIdentity } from './opening';
import type { DeviceStore } from './vault';

const plannedSchema = v.fallback(v.array(v.tuple([v.string(), v.object({ id: v.string(), seed: v.string() })])), []);

const draftSchema: v.GenericSchema<unknown, Draft> = v.looseObject({
  steps: v.number(),
  replay: v.boolean(),
  action: v.optional(v.string()),
  take: v.number(),
  answers: v.record(
    v.string(),
    v.object({
      text: v.optional(v.string()),
      as: v.optional(v.picklist(['die', 'total'])),
      edge: v.optional(v.picklist(EDGES)),
      extra: v.optional(v.string()),
      picked: v.optional(v.array(v.string())),
    }),
  ),
  settled: v.array(v.string()),
});

const keptSchema = v.fallback(v.object({ draft: v.optional(draftSchema), notes: v.record(v.string(), v.unknown()) }), {
  notes: {},
});

export type Kept = v.InferOutput<typeof keptSchema>;

/** Where a voyage without a log is known by. */
export interface Berth {
  readonly path: string;
  readonly name: string;
}

const plannedKey = (path: string): string => `voyage:planned:${path}`;

/** What this device keeps about voyages: a half-played day, and how the tracker was left. */
export class Memory {
  /** By note, then by name. */
  private readonly planned = new Map<string, Map<string, Identity>>();
  private readonly kept = new Map<string, Kept>();

  constructor(private readonly store: DeviceStore) {}

  /** The same for as long as the voyage has no log, so that a half-played first day keeps its dice. */
  identity({ path, name }: Berth): Identity {
    const planned = this.plannedIn(path);
    const identity = planned.get(name) ?? newIdentity();
    this.planned.set(path, planned.set(name, identity));
    return identity;
  }

  holdIdentity({ path }: Berth): void {
    this.savePlanned(path, this.plannedIn(path));
  }

  /** The log has taken the identity over; a later voyage of the same name must not share it. */
  releaseIdentity({ path, name }: Berth): void {
    const planned = this.planned.get(path);
    if (planned?.delete(name)) this.savePlanned(path, planned);
  }

  /** Follows a note that was renamed, and forgets one that was deleted. */
  moved(from: string, to?: string): void {
    const planned = this.plannedIn(from);
    if (!planned.size) return;
    this.savePlanned(from, new Map());
    if (to) this.savePlanned(to, planned);
  }

  of(id: string): Kept {
    const kept = this.kept.get(id) ?? v.parse(keptSchema, this.store.load(`voyage:${id}`));
    this.kept.set(id, kept);
    return kept;
  }

  keep(id: string, change: Partial<Kept>): void {
    const kept = { ...this.of(id), ...change };
    this.kept.set(id, kept);
    this.store.save(`voyage:${id}`, kept);
  }

  private plannedIn(path: string): Map<string, Identity> {
    return this.planned.get(path) ?? new Map(v.parse(plannedSchema, this.store.load(plannedKey(path))));
  }

  private savePlanned(path: string, planned: Map<string, Identity>): void {
    this.planned.set(path, planned);
    this.store.save(plannedKey(path), planned.size ? [...planned] : null);
  }
}
