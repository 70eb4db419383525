import { formatNumber } from '../../text/format';
import { type Distance, UNITS } from '../../text/quantities';
import type { RuleSet } from '../../voyage/model/rule-set';
import { missingSheet, type Sheet } from '../../voyage/model/sheet';
import { DEFAULT_SPEED, type Ship } from '../../voyage/model/ship';
import { crewKeys, shipKey, type ShipValues } from '../block/block-keys';
import { group, keyNamed, SILENT_CHECKER } from '../block/key-schema';
import type { SailorValues } from '../block/sailor-keys';
import { storesKey, type StoreValues } from '../block/stores';
import { LINK } from '../markdown/links';
import { mapNode, textOf, type YamlItem } from '../yaml/tree';
import type { LinkedNotes } from './linked-notes';
import { flattenNote, inheritCreature, locateLine } from './sheet/flatten-note';
import { SheetBuilder } from './sheet/sheet-builder';
import { type Candidate, findHulls, findPaces } from './sheet/ship-figures';

export interface ShipNote {
  readonly values?: Omit<ShipValues, 'at' | 'given'>;
  readonly crew?: readonly SailorValues[];
  readonly hands?: number;
  readonly stores?: readonly StoreValues[];
  /** Its warnings name what is used instead, which is known only once the ship is put together. */
  describe(ship: Ship): Sheet;
}

const describeHull = ({ hull }: Ship): string => `A hull of ${formatNumber(hull)} is used.`;

const describeSpeed = ({ speed, type }: Ship): string =>
  speed === undefined && type
    ? 'Her usual speed is used.'
    : `${formatNumber(speed ?? DEFAULT_SPEED)} km a day is used.`;

const printPace = ({ amount, unit }: Distance): string => `${formatNumber(amount, 1)} ${UNITS[unit].short} a day`;

/** `crew: 20` says how many she takes, and names nobody. */
function isHeadCount({ key, value }: YamlItem): boolean {
  const text = textOf(value) ?? '';
  return /^crew$/i.test(key) && /\d/.test(text) && !LINK.test(text);
}

/** The likeliest figure, and what to say of it once its stand-in is known. */
function settle<Figure>(
  candidates: readonly Candidate<Figure>[],
  print: (figure: Figure) => string,
  sheet: SheetBuilder,
): { figure?: Figure; unread?: Candidate<Figure> } {
  const best = candidates.find(({ figure }) => figure !== undefined);
  if (best?.figure === undefined) return { unread: candidates[0] };
  const text = print(best.figure);
  sheet.add(best.source.line, text);
  const rival = candidates.find(
    ({ figure, rank }) => figure !== undefined && rank === best.rank && print(figure) !== text,
  );
  if (rival) sheet.warn(rival.source.line, `This differs from line ${best.source.line}, whose ${text} is used.`);
  return { figure: best.figure, unread: candidates.find(({ rank }) => rank < best.rank) };
}

/** What the note that a ship links to says of her and her standing crew, less what the block says itself. */
export async function readShipNote(
  ship: ShipValues,
  rules: RuleSet,
  linkedNotes: LinkedNotes,
): Promise<ShipNote | undefined> {
  const { link, text: name = '' } = ship.name ?? {};
  if (!link) return undefined;
  const note = await linkedNotes.open(link, ship.at);
  if (!note) return { describe: (made) => missingSheet(link, describeHull(made)) };
  const sheet = new SheetBuilder(note.path);
  const { properties, propertyValues, statblocks, bodyValues, mentions } = flattenNote(note, name);
  const [first] = statblocks;
  const inStatblock = first ? [...first.values, ...inheritCreature(first.properties, linkedNotes, sheet)] : [];
  // A stat block with another name may be her captain's.
  const values = [
    ...propertyValues,
    ...(first?.isNamesake ? [...inStatblock, ...bodyValues] : [...bodyValues, ...inStatblock]),
  ];
  const allMentions = [...mentions, ...(first?.mentions ?? [])];
  const hull = ship.given.hull
    ? {}
    : settle(findHulls(values, allMentions), (points) => `hull ${formatNumber(points)}`, sheet);
  const pace =
    ship.given.speed || !rules.keys.includes('distance')
      ? {}
      : settle(findPaces(values, allMentions), printPace, sheet);

  const at = locateLine(note, 2);
  const detailsOf = (...names: (keyof ShipValues['given'])[]) =>
    mapNode(
      properties.filter(({ key }) =>
        names.some((one) => !ship.given[one] && keyNamed(shipKey.group.keys, key) === one),
      ),
      at,
    );
  // Many vaults have `type: ship` on the note.
  const { type, given: typeGiven } = shipKey.read(detailsOf('type'), SILENT_CHECKER) ?? {};
  if (type) sheet.add(typeGiven?.type?.line, type);
  const details = shipKey.read(detailsOf('rowing', 'gear', 'materials'), sheet.checker);
  const standingKey = group('the ship', '', { ...crewKeys(rules), stores: storesKey });
  const people = properties.filter((pair) => keyNamed(standingKey.group.keys, pair.key) && !isHeadCount(pair));
  const standing = standingKey.read(mapNode(people, at), sheet.checker);
  for (const [key, where] of Object.entries({ ...details?.given, ...standing?.given })) sheet.add(where.line, key);
  for (const sailor of standing?.crew ?? [])
    if (!sailor.name) sheet.warn(sailor.at.line, 'This sailor has no name, and is left out.');

  return {
    ...standing,
    crew: standing?.crew?.filter((sailor) => sailor.name),
    values: { ...details, type, hull: hull.figure, speed: pace.figure },
    describe(made) {
      if (hull.unread) sheet.warnUnread(hull.unread.source, describeHull(made));
      else if (!hull.figure && !ship.given.hull && !made.type)
        sheet.warn(undefined, `${name}'s note gives no hit points. ${describeHull(made)}`);
      if (pace.unread)
        sheet.warnUnread(
          pace.unread.source,
          `${describeSpeed(made)} Write her travel pace like 4 mph or 96 miles a day.`,
        );
      return sheet.build();
    },
  };
}
