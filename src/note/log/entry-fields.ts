// The stored key of each field of an entry, and how its value is read and printed.
import * as v from 'valibot';
import {
  type Entry,
  FATES,
  KINDS,
  type Outcome,
  type Plan,
  type PlannedMap,
  type PlannedStore,
  type Recruit,
  type ReplacedTake,
  type Sickness,
  STATUSES,
  type TableWords,
  type Trade,
} from '../../voyage/model/entry';
import { oneOf, pairsOf, parsedBy, scalar, wholeNumber } from '../../voyage/model/fields';
import { type Pair, parsePairs, printNames, printPairs } from '../../text/pairs';
import type { Point, PlannedLeg, Stop } from '../../voyage/model/route';
import { SUPPLIES } from '../../voyage/model/ship';
import { looseKey } from '../../text/keys';
import type { ScalarValue } from '../yaml/print';

/** How one kind of value is stored. `schema` reads the text of what `print` wrote. */
interface ValueCodec<Value> {
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Nothing if the value is not worth a line. */
  readonly print: (value: Value) => ScalarValue | undefined;
}

/** The key and the codec of each field, in the order stored. */
export type FieldCodecs<Values> = {
  readonly [Field in keyof Values]: readonly [key: string, ValueCodec<Values[Field]>];
};

const LARGEST = 1e12;
const NOT_TRACKED = 'not tracked';

/** Unlike the block's numbers, these have no units or separators: `123.456` is what it seems. */
function parseNumber(text = ''): number | undefined {
  const value = text.trim() ? Number(text.replace('−', '-')) : NaN;
  return Math.abs(value) <= LARGEST ? value + 0 : undefined;
}

const decimal = parsedBy(
  (text) => parseNumber(text) ?? `"${text}" is not a number. Write it in digits, such as 3 or -1.5.`,
);

const number: ValueCodec<number> = { schema: decimal, print: (value) => value + 0 };
const text: ValueCodec<string> = { schema: v.string(), print: (value) => value };
const countFrom = (min: number): ValueCodec<number> => ({ ...number, schema: wholeNumber(min, LARGEST) });

const choice = <Option extends string>(options: readonly Option[]): ValueCodec<Option> => ({
  schema: oneOf(options),
  print: (value) => value,
});

const nonNegative: ValueCodec<number> = {
  ...number,
  schema: v.pipe(decimal, v.minValue(0, 'This cannot be below zero. Write it without the sign.')),
};

const orUntracked = <Value>({ schema, print }: ValueCodec<Value>): ValueCodec<Value | null> => ({
  schema: v.lazy((input) =>
    looseKey(String(input)) === looseKey(NOT_TRACKED) ? scalar(() => ({ value: null })) : schema,
  ),
  print: (value) => (value === null ? NOT_TRACKED : print(value)),
});

const pairs = <Value>({ schema, print }: ValueCodec<Value>): ValueCodec<readonly Pair<Value>[]> => ({
  schema: pairsOf(schema),
  print: (list) => printPairs(list.map(([name, value]) => [name, String(print(value))])),
});

const unlessNone = <Item>({ schema, print }: ValueCodec<readonly Item[]>): ValueCodec<readonly Item[]> => ({
  schema,
  print: (list) => (list.length ? print(list) : undefined),
});

const changes = <Value>(value: ValueCodec<Value>): ValueCodec<readonly Pair<Value>[]> => unlessNone(pairs(value));

const flag: ValueCodec<true> = {
  schema: scalar((word) => (looseKey(word) === 'true' ? { value: true } : 'Write true, or remove the line.')),
  print: (value) => value,
};

const leg: ValueCodec<number> = {
  schema: v.pipe(
    wholeNumber(1, LARGEST),
    v.transform((fromOne) => fromOne - 1),
  ),
  print: (index) => index + 1,
};

const position: ValueCodec<Point> = {
  schema: parsedBy((line) => {
    const parts = parsePairs(line);
    const [x, y] = ['east', 'north'].map((way) => parseNumber(parts?.find(([name]) => name === way)?.[1]));
    if (x !== undefined && y !== undefined && parts?.length === 2) return { x, y };
    return `"${line}" is not a position. Write km from the start, such as east=120; north=-8.5.`;
  }),
  print: ({ x, y }) =>
    printPairs([
      ['east', x],
      ['north', y],
    ]),
};

const map: ValueCodec<PlannedMap> = {
  schema: parsedBy((line) => {
    const parts = new Map(parsePairs(line));
    const image = parts.get('image');
    const [x, y, kmPerPixel = 0] = ['x', 'y', 'scale'].map((key) => parseNumber(parts.get(key)));
    if (image && x !== undefined && y !== undefined && kmPerPixel > 0) return { image, x, y, kmPerPixel };
    return `"${line}" is not a place on a map. Write it like image=Coast.png; x=120; y=340; scale=2.5.`;
  }),
  print: ({ image, x, y, kmPerPixel }) => printPairs(Object.entries({ image, x, y, scale: kmPerPixel })),
};

const sickness: ValueCodec<Sickness> = {
  schema: parsedBy((words) => {
    const [, illness, count] = /^([^]+) for (\S+) days?$/.exec(words) ?? [];
    const days = parseNumber(count);
    if (illness !== undefined && days !== undefined) return { illness, days };
    return `"${words}" is not an illness with its days. Write it like seasickness for 2 days.`;
  }),
  print: ({ illness, days }) => `${illness} for ${days} ${days === 1 ? 'day' : 'days'}`,
};

const names: ValueCodec<readonly string[]> = {
  schema: v.pipe(
    pairsOf(v.literal('', 'This takes names alone, such as Mira; Oru.')),
    v.transform((list) => list.map(([name]) => name)),
  ),
  print: printNames,
};

function parseLeg([name, value]: Pair): PlannedLeg | undefined {
  const [, length, degrees] = /^(\S+) km heading (\S+)$/.exec(value || name) ?? [];
  const [km, heading] = [parseNumber(length), parseNumber(degrees)];
  return km === undefined || km < 0 || heading === undefined ? undefined : { to: value && name, km, heading };
}

/** A leg to a waypoint without a name is its length and heading alone. */
const route: ValueCodec<readonly PlannedLeg[]> = {
  schema: parsedBy((line) => {
    const legs = parsePairs(line)?.map(parseLeg);
    if (legs?.every((one) => one !== undefined)) return legs;
    return 'Write each leg like Gull Rock=300 km heading 90, with a semicolon between legs.';
  }),
  print: (legs) =>
    printPairs(
      legs.map(({ to, km, heading }) => {
        const course = `${km} km heading ${heading}`;
        return to ? [to, course] : [course, ''];
      }),
    ),
};

function parseStop([name, value]: Pair): Stop | undefined {
  const [, east, north, leg, port] =
    /^east (\S+) north ([^\s,]+)(?:, leg ([1-9]\d*))?(, port)?$/.exec(value || name) ?? [];
  const [x, y] = [parseNumber(east), parseNumber(north)];
  if (x === undefined || y === undefined) return undefined;
  return { name: value && name, x, y, ...(leg && { routeLeg: Number(leg) - 1 }), ...(port && { port: true }) };
}

const course: ValueCodec<readonly Stop[]> = {
  schema: parsedBy((line) => {
    const stops = parsePairs(line)?.map(parseStop);
    if (stops?.length && stops.every((one) => one !== undefined)) return stops;
    return 'Write each stop like Gull Rock=east 300 north -40, leg 2, port, with a semicolon between stops.';
  }),
  print: (stops) =>
    printPairs(
      stops.map(({ name, x, y, routeLeg, port }) => {
        const where = `east ${x} north ${y}${routeLeg === undefined ? '' : `, leg ${routeLeg + 1}`}${port ? ', port' : ''}`;
        return name ? [name, where] : [where, ''];
      }),
    ),
};

const trade: ValueCodec<Trade> = {
  schema: parsedBy((words) => {
    const [, goods, paid = '0', store] = /^(\S+)(?: for (\S+) (\S+))?$/.exec(words) ?? [];
    const [amount, change] = [parseNumber(goods), parseNumber(paid)];
    if (amount === undefined || change === undefined)
      return `"${words}" is not a trade. Write it like -20 for 240 gold.`;
    return store === undefined ? { amount } : { amount, payment: [store, change] as const };
  }),
  print: ({ amount, payment }) => `${amount}${payment ? ` for ${payment[1]} ${payment[0]}` : ''}`,
};

const recruit: ValueCodec<Recruit> = {
  schema: parsedBy((words) => {
    const [, role, digits] = /^([^]+), bonus (\S+)$/.exec(words) ?? [];
    const bonus = parseNumber(digits);
    if (role !== undefined && bonus !== undefined) return { role, bonus };
    return `"${words}" is not a role with its bonus. Write it like cook, bonus 3.`;
  }),
  print: ({ role, bonus }) => `${role}, bonus ${bonus}`,
};

function parseStore([name, words]: Pair): PlannedStore | undefined {
  const [, digits, unit = '', ...rest] =
    /^([^\s,]+)(?: ([^,]+))?(?:, min ([^\s,]+))?(?:, max ([^\s,]+))?(?:, low ([^\s,]+))?(, secret)?$/.exec(words) ?? [];
  const [amount, min = 0, max, low] = [digits, ...rest.slice(0, 3)].map((part) =>
    part === undefined ? undefined : (parseNumber(part) ?? NaN),
  );
  if (amount === undefined || [amount, min, max, low].includes(NaN)) return undefined;
  return { name, amount, unit, min, max, low, secret: rest[3] !== undefined };
}

function printStore({ name, amount, unit, min, max, low, secret }: PlannedStore): Pair {
  const bounds = Object.entries({ min: min || undefined, max, low }).flatMap(([key, value]) =>
    value === undefined ? [] : `${key} ${value}`,
  );
  return [name, [`${amount} ${unit}`.trim(), ...bounds, ...(secret ? ['secret'] : [])].join(', ')];
}

const stores: ValueCodec<readonly PlannedStore[]> = {
  schema: parsedBy((line) => {
    const all = parsePairs(line)?.map(parseStore);
    if (all?.every((one) => one !== undefined)) return all;
    return 'Write each store like gold=500 gp, min -10, max 900, low 36, secret, with a semicolon between stores.';
  }),
  print: (all) => printPairs(all.map(printStore)),
};

const line: ValueCodec<string> = {
  ...text,
  schema: v.pipe(
    v.string(),
    v.check((words) => parsePairs(words) !== undefined, 'This is not a list of the form label=value; label=value.'),
  ),
};

export const LEADING_FIELDS: FieldCodecs<
  Required<Pick<Entry, 'n' | 'day' | 'kind' | 'sameAction' | 'action' | 'take'>>
> = {
  n: ['n', countFrom(1)],
  day: ['day', countFrom(0)],
  kind: ['kind', choice(KINDS)],
  sameAction: ['same-action', flag],
  action: ['action', text],
  take: ['take', countFrom(0)],
};

export const PLAN_FIELDS: FieldCodecs<Required<Plan>> = {
  from: ['from', text],
  to: ['to', text],
  ship: ['ship', text],
  route: ['route', route],
  map: ['map', map],
  days: ['days-planned', orUntracked(nonNegative)],
  hull: ['full-hull', nonNegative],
  rations: ['rations-packed', orUntracked(nonNegative)],
  materials: ['materials-packed', orUntracked(nonNegative)],
  supplies: ['supplies-packed', orUntracked(choice(SUPPLIES))],
  stores: ['stores-packed', stores],
  crew: ['crew', pairs(text)],
};

export const OUTCOME_FIELDS: FieldCodecs<Required<Omit<Outcome, 'plan'>>> = {
  renamed: ['renamed', changes(text)],
  status: ['status', choice(STATUSES)],
  days: ['days', number],
  steps: ['steps', countFrom(0)],
  position: ['position', position],
  leg: ['leg', leg],
  boundFor: ['bound-for', text],
  course: ['course', course],
  backOnRoute: ['back-on-route', flag],
  inPort: ['in-port', text],
  trades: ['trades', changes(trade)],
  joined: ['joined', changes(recruit)],
  daysLeft: ['days-left', number],
  hull: ['hull', number],
  temporaryHull: ['temporary-hull', number],
  rations: ['rations', number],
  materials: ['materials', number],
  stores: ['stores', changes(number)],
  supplies: ['supplies', choice(SUPPLIES)],
  cured: ['cured', unlessNone(names)],
  exhaustion: ['exhaustion', changes(number)],
  ill: ['ill', changes(sickness)],
  weary: ['weary', changes(nonNegative)],
  fate: ['fate', changes(choice(FATES))],
  duty: ['duty', changes(text)],
  marks: ['marks', changes(text)],
  eventsTried: ['events-tried', flag],
};

export const TRAILING_FIELDS: FieldCodecs<
  Required<TableWords & Pick<ReplacedTake, 'text' | 'reveals' | 'rolls' | 'chose' | 'notesAfter'>>
> = {
  title: ['title', text],
  aloud: ['read-aloud', text],
  event: ['event', text],
  picked: ['picked', line],
  checked: ['checked', line],
  effects: ['effects', line],
  routine: ['routine', flag],
  routineAloud: ['routine-aloud', flag],
  text: ['text', text],
  reveals: ['reveals', text],
  rolls: ['rolls', line],
  chose: ['chose', line],
  notesAfter: ['notes-after', countFrom(0)],
};
