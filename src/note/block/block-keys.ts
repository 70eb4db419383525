import { RULE_SETS } from '../../rules';
import { oneOf, parsedBy, plainText, wholeNumber } from '../../voyage/model/fields';
import { canonicalName } from '../../voyage/model/proficiencies';
import { UNITS } from '../../text/quantities';
import type { OptionalKey, OptionalLegKey, RuleSet } from '../../voyage/model/rule-set';
import { LIMITS } from '../../voyage/model/setup';
import { SHIP_TYPES, SUPPLIES } from '../../voyage/model/ship';
import { keysOf } from '../../text/keys';
import { calendar } from './calendar';
import { houseKey } from './house-keys';
import { storesKey } from './stores';
import { lineRepair } from './repairs';
import { expandShip, HANDS, splitNamedSailors, withSailorShorthand } from './shorthand';
import { sailorKey } from './sailor-keys';
import {
  bySchema,
  field,
  group,
  listValues,
  type KeySchema,
  key,
  keyNamed,
  listOf,
  onlyIf,
  type ValueReader,
  type ValueOf,
} from './key-schema';
import {
  chance,
  dayCount,
  DAYS,
  HULL,
  RATIONS,
  heading,
  kmPer,
  length,
  lengthOrZero,
  nameOrLink,
  type LocatedLink,
  locatedLink,
  speed,
  supplies,
  unit,
  wind,
  yesOrNo,
} from './values';
import { isLink } from '../markdown/links';
import { mapNode, pairOf, textOf, type YamlItem, type YamlNode } from '../yaml/tree';

const POINTS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
const RULES_IDS = RULE_SETS.map(({ id }) => id);

/** The id of a built-in system, or a link to a rule note. */
const idOrLink: ValueReader<string | LocatedLink> = (node, checker) =>
  isLink(textOf(node)?.trim() ?? '')
    ? locatedLink(node, checker)
    : bySchema(oneOf(RULES_IDS))(node, {
        ...checker,
        report: (at, message) => checker.report(at, `${message} For your own rules, link to their note: [[My rules]].`),
      });

export const rulesKey: KeySchema<string | LocatedLink> = {
  ...key(idOrLink, 'The rule system, or a link to a rule note.', ...RULES_IDS),
  sampleHelp: Object.fromEntries(RULE_SETS.map(({ id, summary }) => [id, summary])),
};

export const unitsKey = field(unit, 'The unit that the tracker speaks, and that of a bare number.', ...keysOf(UNITS));

export const IDENTITY_KEYS = {
  name: field(nameOrLink, 'Names the voyage, and its log within the note.'),
  continues: key(locatedLink, 'The note where this same voyage was set up or last played.'),
  after: key(locatedLink, 'The voyage whose ship and crew this one starts with.'),
};

const gear: ValueReader<string> = (node, checker) => {
  const item = bySchema(nameOrLink)(node, checker);
  return item && canonicalName(item.text);
};

export const shipKey = group(
  'the ship',
  'A name, a link to a ship note, or its details.',
  {
    name: field(nameOrLink, 'A name, or a link to a ship note.'),
    type: field(oneOf(keysOf(SHIP_TYPES)), 'A preset for hull and speed.', ...keysOf(SHIP_TYPES)),
    hull: field(wholeNumber(1, 100_000, HULL), 'Hit points.', '300'),
    speed: field(speed(0.001), "A day's sailing.", '150 km', '4 knots'),
    rowing: field(speed(0), "A day's rowing in a calm.", '20 km'),
    gear: listOf(
      key(gear, 'Tools aboard. If any are listed, a role that lacks its own is flagged.', 'spyglass', 'map'),
      200,
      'items',
    ),
    materials: field(wholeNumber(0, 100_000, /^repairs?$/), 'How many repairs there is timber for.', '5'),
  },
  'name',
);

const ship: typeof shipKey = {
  ...shipKey,
  expand: expandShip,
  read: (node, checker) => shipKey.read(expandShip(node), checker),
};

export function crewKeys(rules: RuleSet) {
  const sailors = listOf(withSailorShorthand(sailorKey(rules), rules), LIMITS.sailors, 'sailors');
  const read: typeof sailors.read = (node, checker) =>
    node.kind === 'scalar' && /^\d+$/.test(node.text)
      ? checker.report(node.at, `crew lists people by name. For unnamed sailors, write hands: ${node.text}.`, [
          lineRepair('Change crew to hands', node.at, (text) => text.replace(/crew/i, 'hands')),
        ])
      : sailors.read(splitNamedSailors(node, sailors), checker);
  return {
    crew: {
      ...sailors,
      read,
      itemsIn: (node: YamlNode) => listValues(splitNamedSailors(node, sailors)).map((item) => pairOf('', item)),
    },
    hands: field(wholeNumber(0, LIMITS.sailors, HANDS), 'How many unnamed sailors join the crew.', '4'),
  };
}

const windKey = key(
  wind,
  'Where it blows from: a compass point, or a rose of weights.',
  ...POINTS,
  '{ W: 3, NW: 2, N: 1 }',
);

function legKey({ legKeys }: RuleSet) {
  const optional = <Value>(name: OptionalLegKey, taken: KeySchema<Value>): KeySchema<Value> =>
    onlyIf(legKeys.includes(name), taken);
  return group(
    'a leg',
    'The legs of the voyage, in place of one distance.',
    {
      to: field(nameOrLink, 'Where the leg ends.'),
      distance: field(length, 'The length of the leg.', '300 km'),
      heading: field(heading, 'A compass point, or degrees clockwise from north.', ...POINTS),
      region: field(nameOrLink, 'The waters it crosses, for tables that ask.', 'Ice'),
      wind: optional('wind', windKey),
      dc: optional('dc', field(wholeNumber(1, 50), 'The DC on this leg.', '15')),
      port: optional('port', field(yesOrNo, 'Whether the leg ends in a port.', 'true', 'false')),
      encounter: optional('encounter', field(plainText, 'What is met on this leg: text, or a link to a table.')),
      nearby: optional('nearby', listOf(field(nameOrLink, 'Places where a lost ship may end up.'), 100, 'places')),
    },
    'to',
  );
}

export const eventKeys = group(
  'an event',
  'Your own text and tables, on a day, at a distance, on a leg or by chance.',
  {
    day: field(wholeNumber(1, 100_000), 'The day it happens.', '3'),
    distance: field(lengthOrZero, 'How far along the route it happens.', '500 km'),
    leg: field(nameOrLink, 'The leg it ends: its number, or where it leads.', '1'),
    chance: field(
      chance,
      'How likely it is. With no day, distance or leg, it is tried on every step.',
      '20%',
      '1 in 6',
    ),
    text: field(plainText, 'What happens, in Markdown.'),
    table: key(locatedLink, 'A link to a table to roll on.'),
    days: field(plainText, 'Days lost, or gained if negative.', '+1', '+1d4'),
    hull: field(plainText, 'A change to the hull; damage is negative.', '-10', '-4d10'),
    rations: field(plainText, 'A change to the rations; a loss is negative.', '-2'),
  },
);

export type EventValues = ValueOf<typeof eventKeys> & {
  /** Keys that may name a store or `speed`, which is known only once the whole block is read. */
  readonly others: readonly YamlItem[];
  /** It was written as a link alone. */
  readonly isLink?: boolean;
};

const eventKey: KeySchema<EventValues> = {
  ...eventKeys,
  read(node, checker) {
    const isBareLink = node.kind === 'scalar' && isLink(node.text.trim());
    const items = isBareLink ? [pairOf('table', node)] : node.kind === 'map' ? node.items : undefined;
    const others = items?.filter((item) => !keyNamed(eventKeys.group.keys, item.key)) ?? [];
    const known =
      items &&
      mapNode(
        items.filter((item) => !others.includes(item)),
        node.at,
      );
    const event = eventKeys.read(known ?? node, checker);
    return event && { ...event, others, isLink: isBareLink };
  },
};

const pixel = bySchema(
  parsedBy((text) =>
    /^-?\d{1,7}(\.\d+)?$/.test(text) ? Number(text) : `"${text}" is not a pixel. Write it like 120.`,
  ),
);

const point: ValueReader<{ x: number; y: number }> = (node, checker) => {
  const items = listValues(node);
  if (items.length !== 2) return checker.report(node.at, 'start takes two numbers. Write it like [120, 340].');
  const [x = 0, y = 0] = items.map((item) => pixel(item, checker));
  return { x, y };
};

const mapKey = group(
  'the map',
  'Your own map: a link to an image, or to a note with a Leaflet block.',
  {
    image: key(locatedLink, 'A link to the image, or to a note with a Leaflet block.'),
    start: key(point, 'Where the voyage starts, in pixels from the top left.', '[120, 340]'),
    scale: field(kmPer(/\s?(\/|per|a)\s?(px|pixel)$/i), 'Km to a pixel.', '2.5'),
  },
  'image',
);

/** Every key of a block under these rules: the one source for checking, completion and the reference. */
export function blockKey(rules: RuleSet) {
  const optional = <Value>(name: OptionalKey, taken: KeySchema<Value>): KeySchema<Value> =>
    onlyIf(rules.keys.includes(name), taken);
  const tables = Object.fromEntries(Object.entries(rules.tables).map(([name, help]) => [name, key(locatedLink, help)]));
  return group('the block', '', {
    name: IDENTITY_KEYS.name,
    rules: rulesKey,
    from: field(nameOrLink, 'Where the voyage starts: text or a link.'),
    to: field(nameOrLink, 'Where it ends: text or a link.'),
    distance: optional('distance', field(length, 'How far it is.', '1500 km', '900 miles', '50 cm')),
    route: optional('route', listOf(legKey(rules), LIMITS.legs, 'legs')),
    days: optional('days', field(dayCount(1, 10_000, DAYS), 'The planned length.', '10')),
    units: unitsKey,
    ship,
    ...crewKeys(rules),
    rations: optional('rations', field(dayCount(0, 100_000, RATIONS), 'Days of food for the whole ship.', '20')),
    supplies: optional('supplies', field(supplies, 'The supplies die at the start.', ...SUPPLIES)),
    stores: storesKey,
    wind: optional('wind', windKey),
    'house-rules': houseKey(rules),
    seed: field(plainText, 'Any text. It fixes the dice.'),
    departs: field(plainText, 'The date of day 1.', '15 March 1721'),
    calendar: key(calendar, "The world's months and their lengths.", '{ Thaw: 30, Highsun: 31, Frost: 30 }'),
    events: listOf(eventKey, 1000, 'events'),
    actions: key(locatedLink, 'A link to a Choice table. Each row is a button for the players.'),
    tables: group('tables', "Links to your own tables, in place of the rules' own.", tables),
    map: mapKey,
    continues: IDENTITY_KEYS.continues,
    after: IDENTITY_KEYS.after,
  });
}

export type BlockValues = ValueOf<ReturnType<typeof blockKey>>;
export type ShipValues = ValueOf<typeof shipKey>;
