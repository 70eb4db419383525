// A script's changes of course and port calls.
import * as v from 'valibot';
import { followRoute, keepCourse, putIn, skipStop, stopsAhead, turnBack } from '../../src/voyage/engine/change-course';
import { isNamed, parseCourse } from '../../src/voyage/engine/parse-course';
import { parsePortCall } from '../../src/voyage/engine/parse-port-call';
import { makePortCall } from '../../src/voyage/engine/port-call';
import { SUPPLIES } from '../../src/voyage/model/ship';
import type { Move } from '../../src/voyage/model/voyage';

const text = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
export const typed = v.optional(text);
const names = v.optional(v.array(v.string()));

const atStop =
  (name: string, moveAt: (index: number) => Move): Move =>
  (voyage) => {
    const index = stopsAhead(voyage.state).findIndex((stop) => isNamed(name, stop));
    return index < 0 ? `No stop ahead is called "${name}".` : moveAt(index)(voyage);
  };

const WORDS = { back: turnBack(), keep: keepCourse, route: followRoute };

export const courseSchema = v.lazy((input) => {
  if (typeof input === 'string')
    return v.pipe(
      v.picklist(['back', 'keep', 'route']),
      v.transform((word): Move => WORDS[word]),
    );
  if (v.is(v.object({ skip: v.string() }), input))
    return v.pipe(
      v.strictObject({ skip: v.string() }),
      v.transform(({ skip }) => atStop(skip, skipStop)),
    );
  if (v.is(v.object({ 'put-in': v.string() }), input))
    return v.pipe(
      v.strictObject({ 'put-in': v.string() }),
      v.transform((order) => atStop(order['put-in'], putIn)),
    );
  return v.pipe(
    v.strictObject({
      ...v.entriesFromList(['to', 'distance', 'heading', 'days', 'reason'], typed),
      then: v.optional(v.picklist(['rejoin', 'stop'])),
    }),
    v.transform((course): Move => (voyage) => {
      const move = parseCourse(course, voyage);
      return typeof move === 'function' ? move(voyage) : Object.values(move).join('\n');
    }),
  );
});

export const portCallSchema = v.pipe(
  v.strictObject({
    ...v.entriesFromList(['place', 'days', 'reason'], typed),
    ...v.entriesFromList(['cured', 'leaving', 'returning'], names),
    supplies: v.optional(v.picklist(SUPPLIES)),
    trades: v.optional(
      v.array(
        v.strictObject({ way: v.picklist(['buy', 'sell']), store: text, amount: text, price: typed, paidIn: typed }),
      ),
    ),
    joining: v.optional(v.array(v.strictObject({ name: text, role: text, bonus: typed }))),
  }),
  v.transform((given): Move => (voyage) => {
    const call = parsePortCall(given, voyage);
    return typeof call === 'string' ? call : makePortCall(call)(voyage);
  }),
);
