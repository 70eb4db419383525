import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { EDGES } from '../../dice/d20';
import type { Draft } from '../../voyage/engine/draft';
import type { DeviceStore } from '../vault';
import { RedoStack } from './redo-stack';

/** Names something small that is kept on the device for each voyage, such as an open panel or a half-typed form. */
export interface DeviceKey<Value> {
  readonly name: string;
  /** Gives the default for anything that does not fit. */
  readonly schema: v.GenericSchema<unknown, Value>;
  /** `device`: one value for all voyages. `audience`: another in the players' view, so that the GM's typing stays hidden. */
  readonly scope?: 'device' | 'audience';
}

export const deviceKey = <Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: NoInfer<Value>,
  scope?: DeviceKey<Value>['scope'],
): DeviceKey<Value> => ({ name, schema: v.fallback(schema, () => initial), scope });

/** Whether the trackers show the players' projection. */
export const playersView = deviceKey('players', v.boolean(), false, 'device');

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

/** The half-played step. */
export const DRAFT = deviceKey('draft', v.optional(draftSchema), undefined);

const storedSchema = v.fallback(
  v.object({ draft: v.optional(v.unknown()), notes: v.record(v.string(), v.unknown()) }),
  {
    notes: {},
  },
);

/** What this device keeps of one voyage. Each value is a signal, so only what reads it is drawn again. */
export class VoyageMemory {
  readonly redoStack = new RedoStack();
  private readonly stored: Record<string, unknown>;
  private readonly signals = new Map<DeviceKey<unknown>, Signal<unknown>>();

  constructor(
    private readonly store: DeviceStore,
    private readonly storeKey: string,
  ) {
    const { draft, notes } = v.parse(storedSchema, store.load(storeKey));
    this.stored = { ...notes, draft };
  }

  get<Value>(key: DeviceKey<Value>): Value {
    return this.signalOf(key).value;
  }

  set<Value>(key: DeviceKey<Value>, value: Value): void {
    const present = this.signalOf(key);
    if (present.peek() === value) return;
    this.stored[key.name] = present.value = value;
    const { draft, ...notes } = this.stored;
    this.store.save(this.storeKey, { draft, notes });
  }

  private signalOf<Value>(key: DeviceKey<Value>): Signal<Value> {
    if (!this.signals.has(key)) this.signals.set(key, signal(v.parse(key.schema, this.stored[key.name])));
    // Each signal was made from its own key's schema.
    return this.signals.get(key) as Signal<Value>;
  }
}
