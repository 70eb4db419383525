import { RULE_SETS, ruleSetOf } from '../../rules';
import { type Distance, type Scale, toKm } from '../../text/quantities';
import type { RuleSet } from '../../voyage/model/rule-set';
import type { Departure, Setup } from '../../voyage/model/setup';
import { DEFAULT_HULL, isSameShip, type Ship, SHIP_TYPES } from '../../voyage/model/ship';
import { createLinkedNotes, type LinkedNotes } from '../linked/linked-notes';
import { type OpenRuleNote, openRuleNote } from '../linked/rule-note';
import { readShipNote } from '../linked/ship-note';
import { createTableLoader } from '../linked/table-loader';
import { type Diagnostic, warningAt } from '../diagnostic';
import type { NoteReader } from '../note-reader';
import { createChecker } from './checker';
import { readCrew } from './crew';
import { parseDeparture } from './dates';
import { readEvents } from './events';
import { readValue, rulesIn, rulesNamedIn } from './identity';
import { DEFAULT_MAP_SCALE } from './house-keys';
import { readMap } from './map';
import { placeRoute } from './place-route';
import { readRoute } from './route';
import { blockKey, type BlockValues, rulesKey, type ShipValues, unitsKey } from './block-keys';
import { type Checker, SILENT_CHECKER } from './key-schema';
import { applyUnits, warnOfBareDistances } from './bare-distances';
import { checkLayout } from './layout';
import { parseBlock } from './parse-block';
import { liftHands } from './shorthand';
import { isBlank, mapNode, type YamlNode } from '../yaml/tree';
import { combineStores } from './stores';
import type { ConditionalTable, EventTable } from '../../voyage/model/tables';

export interface SetupContext {
  /** The note that the block is in. */
  readonly path: string;
  readonly notes: NoteReader;
  /** The voyage that the block's `after` leads to. */
  readonly after?: Setup;
}

export type SetupResult =
  | {
      readonly setup: Setup;
      readonly rules: RuleSet;
      /** The top-level keys that the block itself gives, and `store:NAME` for each store that it fills. */
      readonly own: ReadonlySet<string>;
      readonly warnings: Diagnostic[];
    }
  | { readonly mistakes: Diagnostic[] };

/** If she is the ship of the voyage `before`, what is left out here stays as it was. */
function shipFrom(
  { name, type, hull, speed, rowing, gear, materials }: Partial<ShipValues>,
  mapScale: number,
  before?: Ship,
): Ship {
  const same = isSameShip(name?.text, before?.name) ? before : undefined;
  const km = (distance?: Distance): number | undefined => distance && toKm(distance, mapScale);
  return {
    name: name?.text,
    link: name?.link ?? same?.link,
    type: type ?? same?.type,
    hull: hull ?? (type && type !== same?.type ? SHIP_TYPES[type].hull : (same?.hull ?? DEFAULT_HULL)),
    speed: km(speed) ?? same?.speed,
    rowing: km(rowing) ?? same?.rowing ?? 0,
    gear: gear ?? same?.gear,
    materials: materials ?? same?.materials,
  };
}

function readDeparture(
  { departs, calendar, given, at }: BlockValues,
  after: Setup | undefined,
  { report }: Checker,
): Departure | undefined {
  if (given.calendar && !calendar) return undefined;
  if (!departs)
    return given.calendar && !given.departs
      ? report(
          given.calendar,
          `A calendar needs the date of day 1. Add it, such as departs: 1 ${calendar?.months[0]?.name}.`,
        )
      : undefined;
  const departure = parseDeparture(departs, calendar ?? after?.departs?.calendar);
  return typeof departure === 'string' ? report(given.departs ?? at, departure) : departure;
}

const scaleOf = ({ units, distance, route, 'house-rules': house }: Partial<BlockValues>, after?: Setup): Scale => ({
  unit: units ?? after?.scale.unit ?? (distance ?? route?.[0]?.distance)?.unit ?? 'km',
  mapScale: house?.mapScale ?? after?.scale.mapScale ?? DEFAULT_MAP_SCALE,
  showsCm: house?.mapScale === undefined ? after?.scale.showsCm : true,
});

/** The unit and the dates that a block's days are shown in, as far as a block with mistakes tells. */
export function readDisplay(source: string, rules: RuleSet): Pick<Setup, 'scale' | 'departs'> {
  const block = blockKey(rules).read(parseBlock(source).tree, SILENT_CHECKER);
  return { scale: scaleOf(block ?? {}), departs: block && readDeparture(block, undefined, SILENT_CHECKER) };
}

function ownKeysOf({ given, ship, stores = [] }: BlockValues): Set<string> {
  const filled = [
    given.rations && 'rations',
    ship?.given.materials && 'materials',
    ...stores.map((one) => one.given.amount && one.name),
  ];
  return new Set([...Object.keys(given), ...filled.flatMap((name) => (name ? `store:${name}` : []))]);
}

const sheetWarningsOf = ({ name, sheet }: Pick<Ship, 'name' | 'sheet'>): Diagnostic[] =>
  (sheet?.warnings ?? []).map(({ text, line }) => ({
    ...warningAt({ place: 'note', path: sheet?.path, line }, text),
    subject: name,
  }));

const sortByLocation = (mistakes: Diagnostic[]): Diagnostic[] =>
  mistakes.sort((a, b) => (a.path ?? '').localeCompare(b.path ?? '') || (a.line ?? 0) - (b.line ?? 0));

/** The rules that the block names, or else those of the voyage before. */
async function findRules(
  tree: YamlNode,
  after: Setup | undefined,
  linkedNotes: LinkedNotes,
  checker: Checker,
): Promise<{ rules: RuleSet; note?: OpenRuleNote }> {
  const inherited = after?.ruleNote ? { link: after.ruleNote.link, at: tree.at } : after?.rules;
  const named = readValue(tree, 'rules', rulesKey, checker) ?? inherited ?? '';
  if (typeof named === 'string') return { rules: ruleSetOf(named) ?? RULE_SETS[0] };
  const note = await openRuleNote(named, linkedNotes, checker);
  return { rules: note?.rules ?? RULE_SETS[0], note };
}

/** The rules that a block names, with a rule note's roles, even while the block is being typed. */
export async function readRules(source: string, { path, notes }: SetupContext): Promise<RuleSet> {
  const named = rulesNamedIn(source);
  const note = typeof named === 'object' && (await openRuleNote(named, createLinkedNotes(notes, path), SILENT_CHECKER));
  return note ? note.rules : rulesIn(source);
}

/** A rule note's actions, and then the block's, which take the place of any of the same name. */
function joinActions(first?: ConditionalTable, second?: ConditionalTable): ConditionalTable | undefined {
  if (!first || !second) return first ?? second;
  return { ...first, rows: [...new Map([...first.rows, ...second.rows].map((row) => [row.title, row])).values()] };
}

/** The voyage that a block and the notes it links to describe, or everything that is wrong with them. */
export async function readSetup(source: string, { path, notes, after }: SetupContext): Promise<SetupResult> {
  const yaml = parseBlock(source);
  const mistakes = checkLayout(source, yaml, rulesIn(source));
  if (mistakes.length) return { mistakes };
  const linkedNotes = createLinkedNotes(notes, path);
  const found = await findRules(yaml.tree, after, linkedNotes, createChecker(RULE_SETS[0], mistakes));
  // Under the wrong rules, every other message would mislead.
  if (mistakes.length) return { mistakes: sortByLocation(mistakes) };
  const { note } = found;
  let { rules } = found;
  const warnings: Diagnostic[] = [];
  const checker = createChecker(rules, mistakes, warnings);
  const { tree, bare } = applyUnits(liftHands(yaml.tree), readValue(yaml.tree, 'units', unitsKey));
  const block = blockKey(rules).read(isBlank(tree) ? mapNode([], tree.at) : tree, checker);
  if (!block) return { mistakes };
  const hasErrors = mistakes.length > 0;

  const { given } = block;
  const house = block['house-rules'];
  const scale = scaleOf(block, after);
  warnOfBareDistances(bare, scale.unit, checker);
  const shipNote = block.ship && (await readShipNote(block.ship, rules, linkedNotes));
  const crew = await readCrew(
    {
      at: given.crew ?? given.hands ?? block.at,
      listed: block.crew ?? [],
      earlier: (!given.crew && after?.crew.filter(({ hand }) => !hand)) || [],
      standing: shipNote?.crew ?? [],
      hands: block.hands ?? shipNote?.hands ?? after?.crew.filter(({ hand }) => hand).length ?? 0,
      incomplete: hasErrors && (!block.crew || block.crew.some(({ given }) => !given.role)),
    },
    rules,
    linkedNotes,
    checker,
  );
  if (note) rules = await note.rulesFor(crew);
  const pace = note?.paceIn(scale.mapScale);
  const figures =
    !block.ship && after ? after.ship : shipFrom({ ...shipNote?.values, ...block.ship }, scale.mapScale, after?.ship);
  const ship = shipNote
    ? { ...figures, sheet: shipNote.describe({ ...figures, speed: figures.speed ?? pace }) }
    : figures;
  const rations = rules.keys.includes('rations') ? (block.rations ?? after?.rations) : undefined;
  // The voyage before has this note's stores already, as its own block left them.
  const noteStores = note && note.link !== after?.ruleNote?.link ? note.stores : [];
  const stores = combineStores(
    after?.stores ?? [],
    [...noteStores, ...(shipNote?.stores ?? []), ...(block.stores ?? [])],
    { crew: crew.length, hull: ship.hull, rations, materials: ship.materials },
    block.at,
    checker,
  );
  const departs = readDeparture(block, after, checker);
  const tableLoader = createTableLoader(
    linkedNotes,
    { rules, crew, ship, rations, stores, days: block.days, departs },
    checker,
  );
  const lastPort = after?.to ?? after?.route.at(-1)?.to;
  const mapSource = await readMap(block, notes, linkedNotes, checker);
  const placed = await placeRoute(block, mapSource, { rules, mapScale: scale.mapScale, lastPort, checker });
  const route = await readRoute(placed.block, rules, scale.mapScale, tableLoader, checker);
  const tables: Record<string, EventTable | undefined> = {};
  for (const name of Object.keys(rules.tables)) {
    const link = block.tables?.[name];
    if (link) tables[name] = await tableLoader.loadTable(link, rules.tableDcs?.[name]);
  }
  const { eachDay, actions } = (await note?.loadTables(tableLoader)) ?? {};

  const setup: Setup = {
    name: block.name?.text,
    rules: rules.id,
    ruleNote: note && eachDay && { link: note.link, pace, roles: rules.roles, eachDay },
    from: placed.block.from ?? lastPort,
    to: block.to ?? route.at(-1)?.to,
    route,
    days: block.days,
    scale,
    ship,
    crew,
    rations,
    stores,
    supplies: rules.keys.includes('supplies') ? (block.supplies ?? after?.supplies ?? 'd12') : undefined,
    wind: block.wind,
    exhaustion: house?.exhaustion ?? after?.exhaustion ?? '2014',
    house: { ...(after?.rules === rules.id ? after.house : {}), ...house?.own },
    seed: block.seed,
    departs,
    events: await readEvents(block, rules, route, scale, tableLoader, checker, eachDay),
    actions: joinActions(actions, block.actions && (await tableLoader.loadActions(block.actions))),
    tables,
    usesRations: tableLoader.context.usesRations,
    map: placed.map,
    places: placed.places,
  };
  return mistakes.length
    ? { mistakes: sortByLocation(mistakes) }
    : {
        setup,
        rules,
        own: ownKeysOf(block),
        warnings: [...sortByLocation(warnings), ...[ship, ...crew].flatMap(sheetWarningsOf)],
      };
}
