// What is typed in the port call's form, kept on the device until it is logged.
import * as v from 'valibot';
import { deviceKey } from '../../campaign/device/voyage-memory';
import type { TypedCall } from '../../voyage/engine/parse-port-call';

const text = v.optional(v.string());

export const portCallFields = deviceKey<TypedCall>(
  'port-call',
  v.object({
    ...v.entriesFromList(['place', 'days', 'supplies', 'reason'], text),
    ...v.entriesFromList(['cured', 'leaving', 'returning'], v.optional(v.array(v.string()))),
    trades: v.optional(
      v.array(
        v.object({
          way: v.picklist(['buy', 'sell']),
          store: v.string(),
          amount: v.string(),
          price: text,
          paidIn: text,
        }),
      ),
    ),
    joining: v.optional(v.array(v.object({ name: v.string(), role: v.string(), bonus: text }))),
  }),
  {},
  'audience',
);
