// Settles the unit of a distance that is typed as a bare number.
import { looseKey } from '../../text/keys';
import type { Unit } from '../../text/quantities';
import { type LineLocation, type YamlNode } from '../yaml/tree';
import type { Checker } from './key-schema';
import { lineRepair } from './repairs';

export interface BareDistance {
  readonly at: LineLocation;
  readonly key: string;
  readonly number: string;
}

const BARE = /^(?!0$)[\d.,'’ ]*\d(?=$|\s*(?:\/|per |a )\s*day$)/i;

/** The tree with `units` after each bare distance, and those that it leaves to be read as km. */
export function applyUnits(tree: YamlNode, units: Unit | undefined): { tree: YamlNode; bare: BareDistance[] } {
  const bare: BareDistance[] = [];
  function apply(node: YamlNode, key: string): YamlNode {
    // The names of stores and months are the GM's own.
    if (/^(stores|calendar)$/.test(looseKey(key))) return node;
    if (node.kind !== 'scalar')
      return { ...node, items: node.items.map((item) => ({ ...item, value: apply(item.value, item.key) })) };
    const number = /^(distance|speed|rowing|mapscale)$/.test(looseKey(key)) && BARE.exec(node.text)?.[0];
    if (!number) return node;
    // Centimetres measure the route on the map, but never the ship or the map itself.
    if (units && (units !== 'cm' || looseKey(key) === 'distance'))
      return { ...node, text: node.text.replace(number, `$& ${units}`) };
    bare.push({ at: node.at, key, number });
    return node;
  }
  return { tree: apply(tree, ''), bare };
}

/** Where the voyage is measured in another unit, a number that was read as km may have been meant in that one. */
export function warnOfBareDistances(bare: readonly BareDistance[], unit: Unit, { warn }: Checker): void {
  if (unit === 'km' || unit === 'cm') return;
  for (const { at, key, number } of bare) {
    const addUnit = (added: Unit) => (text: string) =>
      text.replace(new RegExp(`(${key}\\W*|^\\s*)${number}`), `$& ${added}`);
    warn(
      at,
      `${key}: ${number} has no unit, so it is read as km, though the voyage is in ${unit}. Write the unit.`,
      [unit, 'km' as const].map((added) => lineRepair(`Write ${number} ${added}`, at, addUnit(added))),
    );
  }
}
