import * as v from 'valibot';
import { EDGES } from '../dice/d20';
import type { Draft } from '../voyage/draft';
import { type Identity, newIdentity } from './opening';
import type { DeviceStore } from './vault';

const identitySchema = v.object({ id: v.string(), seed: v.string() });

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

const berthKey = ({ path, name }: Berth): string => `voyage:planned:${path}#${name}`;

/** What this device keeps about voyages: a half-played day, and how the tracker was left. */
export class Memory {
  private readonly identities = new Map<string, Identity>();
  private readonly kept = new Map<string, Kept>();

  constructor(private readonly store: DeviceStore) {}

  /** The same for as long as the voyage has no log, so that a half-played first day keeps its dice. */
  identity(berth: Berth): Identity {
    const key = berthKey(berth);
    const identity = this.identities.get(key) ?? v.parse(v.fallback(identitySchema, newIdentity), this.store.load(key));
    this.identities.set(key, identity);
    return identity;
  }

  holdIdentity(berth: Berth): void {
    this.store.save(berthKey(berth), this.identity(berth));
  }

  /** The log has taken the identity over; a later voyage of the same name must not share it. */
  releaseIdentity(berth: Berth): void {
    if (this.identities.delete(berthKey(berth))) this.store.save(berthKey(berth), null);
  }

  moveIdentity(from: Berth, path: string): void {
    const identity = this.identities.get(berthKey(from));
    if (!identity) return;
    this.releaseIdentity(from);
    this.identities.set(berthKey({ ...from, path }), identity);
    this.holdIdentity({ ...from, path });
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
}
