import { toKm } from '../../text/quantities';
import type { RuleSet } from '../../voyage/model/rule-set';
import type { Leg, NameOrLink } from '../../voyage/model/setup';
import { formatList } from '../../text/format';
import { looseKey } from '../../text/keys';
import type { TableLoader } from '../linked/table-loader';
import type { BlockValues } from './block-keys';
import type { Checker } from './key-schema';

const LENGTH_KEYS = ['distance', 'route', 'days'] as const;

function checkLength({ given, route, at }: BlockValues, rules: RuleSet, { report }: Checker): void {
  const keys = LENGTH_KEYS.filter((key) => rules.keys.includes(key));
  const [first, second] = keys.filter((key) => given[key]);
  if (!first)
    report(
      at,
      `The voyage has no length. Add ${formatList(keys, 'or')}, such as ${keys[0] === 'days' ? 'days: 10' : 'distance: 1500 km'}.`,
    );
  else if (second) report(given[second] ?? at, `${first} and ${second} both give the length of the voyage. Keep one.`);
  else if (route?.length === 0)
    report(given.route ?? at, 'The route has no legs. Add one, such as - { to: Skerry, distance: 300 km }.');
}

const isSamePlace = (a: NameOrLink, b: NameOrLink): boolean => a.text.toLowerCase() === b.text.toLowerCase();

export async function readRoute(
  block: BlockValues,
  rules: RuleSet,
  mapScale: number,
  tableLoader: TableLoader,
  checker: Checker,
): Promise<Leg[]> {
  checkLength(block, rules, checker);
  if (block.distance) return [{ to: block.to, km: toKm(block.distance, mapScale), port: false, nearby: [] }];
  const legs: Leg[] = [];
  for (const leg of block.route ?? []) {
    const { at, given, distance, heading, wind, dc, port = false, encounter, nearby = [] } = leg;
    if (!given.distance)
      checker.report(
        at,
        'This leg has no length. Add one, such as distance: 300 km, or link map to a Leaflet map that has the place.',
      );
    const destination = leg === block.route?.at(-1) ? block.to : undefined;
    legs.push({
      to: destination && (!leg.to || (!leg.to.link && isSamePlace(leg.to, destination))) ? destination : leg.to,
      km: distance ? toKm(distance, mapScale) : Infinity,
      heading,
      wind,
      dc,
      port,
      region: leg.region && looseKey(leg.region.text),
      encounter: encounter ? await tableLoader.loadEncounter(encounter, given.encounter ?? at) : undefined,
      nearby,
    });
  }
  return legs;
}
