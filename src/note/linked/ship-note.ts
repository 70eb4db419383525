import type { RuleSet } from '../../voyage/model/rule-set';
import { crewKeys, shipKey, type ShipValues } from '../block/block-keys';
import type { SailorValues } from '../block/sailor-keys';
import { storesKey, type StoreValues } from '../block/stores';
import { type Checker, group, keyNamed, SILENT_CHECKER } from '../block/key-schema';
import { mapNode } from '../yaml/tree';
import type { LinkedNotes } from './linked-notes';
import { frontmatterStart, readProperties } from './properties';

export type ShipNote = Omit<ShipValues, 'at' | 'given'> & {
  readonly crew?: readonly SailorValues[];
  readonly hands?: number;
  readonly stores?: readonly StoreValues[];
};

/** What the note that a ship links to says of it and its standing crew, less what the block says itself. */
export async function readShipNote(
  ship: ShipValues,
  rules: RuleSet,
  linkedNotes: LinkedNotes,
  checker: Checker,
): Promise<ShipNote | undefined> {
  const note = ship.name?.link ? await linkedNotes.open(ship.name.link, ship.at) : undefined;
  if (!note) return undefined;
  const at = frontmatterStart(note.path);
  const standing = group('the ship', '', { ...crewKeys(rules), stores: storesKey });
  const isWanted = (key: string): boolean => {
    const name = keyNamed(shipKey.group.keys, key);
    return name ? !(name in ship.given) : !!keyNamed(standing.group.keys, key);
  };
  const pairs = readProperties(note.frontmatter, at, isWanted, checker);
  const details = pairs.filter(({ key }) => keyNamed(shipKey.group.keys, key));
  // Many vaults have `type: ship` on the note, or `crew: 20` for how many it takes.
  const isType = ({ key }: { key: string }): boolean => /^type$/i.test(key);
  const others = details.filter((pair) => !isType(pair));
  const people = pairs.filter(
    (pair) =>
      !details.includes(pair) &&
      !(/^crew$/i.test(pair.key) && pair.value.kind === 'scalar' && /^\d/.test(pair.value.text)),
  );
  return {
    ...standing.read(mapNode(people, at), checker),
    ...shipKey.read(mapNode(details.filter(isType), at), SILENT_CHECKER),
    ...shipKey.read(mapNode(others, at), checker),
  };
}
