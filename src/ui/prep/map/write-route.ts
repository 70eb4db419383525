import { type KeyPath, setKey } from '../../../note/block';
import { parseNameOrLink } from '../../../note/markdown/links';
import { listValues } from '../../../note/block/key-schema';
import { parseBlock } from '../../../note/block/parse-block';
import { findLoosePair, type YamlNode } from '../../../note/yaml/tree';
import { EAST } from '../../../voyage/model/route';
import type { Setup } from '../../../voyage/model/setup';
import { type MapRoute, legsOf, toTenths, printLegDistance } from './map-route';

/** The block with the map's route written into it. What has not changed stays as it was typed, links included. */
export function writeRoute(source: string, setup: Setup, mapRoute: MapRoute, kmPerPixel: number): string {
  const [start] = mapRoute.stops;
  if (!start) return source;
  const { tree } = parseBlock(source);
  let block = source;
  const set = (path: KeyPath, value: string | string[] | undefined): void => void (block = setKey(block, path, value));
  const typedAt = (path: KeyPath): YamlNode | undefined =>
    path.reduce<YamlNode | undefined>(
      (parent, step) =>
        parent && (typeof step === 'number' ? listValues(parent)[step] : findLoosePair(parent, step)?.value),
      tree,
    );
  const shownAt = (path: KeyPath): string => {
    const typed = typedAt(path);
    return typed && 'text' in typed ? parseNameOrLink(typed.text).text : '';
  };
  const rename = (path: KeyPath, name: string): void => {
    if (name.trim() === shownAt(path)) return;
    // A place that moves along the route takes its link with it.
    const { link, text } = [setup.to, ...setup.route.map(({ to }) => to)].find((place) => place?.text === name) ?? {};
    set(path, link ? `[[${link === text ? link : `${link}|${text}`}]]` : name.trim() || undefined);
  };

  const legs = legsOf(mapRoute, kmPerPixel);
  const saved = typedAt(['route']) ? setup.route : [];
  for (let index = saved.length - 1; index >= legs.length; index--) set(['route', index], undefined);
  legs.forEach(({ to, km, heading }, index) => {
    const old = saved[index];
    const isLast = index === legs.length - 1;
    const name = to.trim() || (isLast && setup.to?.text) || '';
    const distance = printLegDistance(km, setup.scale);
    // Where the block has a `to`, that names the last stop.
    const isDestination = isLast && shownAt(['to']);
    if (isDestination) rename(['to'], name);
    if (!isDestination || shownAt(['route', index, 'to'])) rename(['route', index, 'to'], name);
    if (!old || distance !== printLegDistance(old.km, setup.scale)) set(['route', index, 'distance'], distance);
    if (!old || Math.abs(heading - (old.heading ?? EAST)) > 0.06) set(['route', index, 'heading'], `${heading}`);
  });
  if (start.name !== (setup.from?.text ?? '')) rename(['from'], start.name);
  set(['distance'], undefined);
  set(['map', 'start'], [start.x, start.y].map(toTenths).map(String));
  if (kmPerPixel !== setup.map?.placement?.kmPerPixel) set(['map', 'scale'], `${Number(kmPerPixel.toPrecision(4))}`);
  return block;
}
