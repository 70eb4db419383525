import type { RuleSet } from '../../voyage/model/rule-set';
import { crewKeys, shipKey, type ShipValues } from '../block/schema';
import type { SailorValues } from '../block/sailor-keys';
import { type Checker, group, keyNamed, QUIET } from '../block/shapes';
import { mapTree } from '../block/tree';
import type { Library } from './library';
import { frontmatterStart, propertiesOf } from './properties';

export type ShipNote = Omit<ShipValues, 'at' | 'given'> & {
  readonly crew?: readonly SailorValues[];
  readonly hands?: number;
};

/** What the note that a ship links to says of it and its standing crew, less what the block says itself. */
export async function readShipNote(
  ship: ShipValues,
  rules: RuleSet,
  library: Library,
  checker: Checker,
): Promise<ShipNote | undefined> {
  const note = ship.name?.link ? await library.open(ship.name.link, ship.at) : undefined;
  if (!note) return undefined;
  const at = frontmatterStart(note.path);
  const standing = group('the ship', '', crewKeys(rules));
  const isWanted = (key: string): boolean => {
    const name = keyNamed(shipKey.group.keys, key);
    return name ? !(name in ship.given) : !!keyNamed(standing.group.keys, key);
  };
  const branches = propertiesOf(note.frontmatter, at, isWanted, checker);
  const details = branches.filter(({ key }) => keyNamed(shipKey.group.keys, key));
  // Many vaults have `type: ship` on the note, or `crew: 20` for how many it takes.
  const isType = ({ key }: { key: string }): boolean => /^type$/i.test(key);
  const people = branches.filter(
    (branch) =>
      !details.includes(branch) &&
      !(/^crew$/i.test(branch.key) && 'text' in branch.value && /^\d/.test(branch.value.text)),
  );
  return {
    ...standing.read(mapTree(people, at), checker),
    ...shipKey.read(mapTree(details.filter(isType), at), QUIET),
    ...shipKey.read(
      mapTree(
        details.filter((branch) => !isType(branch)),
        at,
      ),
      checker,
    ),
  };
}
