import { type KeyPath, setKey } from '../../../note/block';
import { parseBlock } from '../../../note/block/parse-block';
import { isEmptyRow, listValues } from '../../../note/block/key-schema';
import { insertItem } from '../../../note/block/set-key';
import { isSamePlace } from '../../../note/linked/places';
import { parseNameOrLink } from '../../../note/markdown/links';
import { findLoosePair, textOf, toRawValue, type YamlNode } from '../../../note/yaml/tree';
import type { RawValue } from '../../../voyage/model/fields';
import { ARRIVAL_KM, distanceBetween, EAST } from '../../../voyage/model/route';
import type { Setup } from '../../../voyage/model/setup';
import { legsOf, type MapRoute, type MapStop, printLegDistance, toDecimals } from './map-route';
import { withDestination } from './stops';

/** These describe the waters, so both halves of a leg keep them when a stop is put in. */
const WATER_KEYS = ['region', 'wind', 'dc', 'nearby'];

const valueIn = (node: YamlNode | undefined, key: string): YamlNode | undefined =>
  node && findLoosePair(node, key)?.value;

const listIn = (tree: YamlNode, key: string): readonly YamlNode[] => {
  const list = valueIn(tree, key);
  return list ? listValues(list) : [];
};

/** A leg may be a place alone. */
const placeIn = (row: YamlNode | undefined): string => textOf(row) ?? textOf(valueIn(row, 'to')) ?? '';

/** A name as the block should have it: with its link, if the voyage or the map has one for it. */
function printName(name: string, { from, to, route, map }: Setup): string | undefined {
  const known = [from, to, ...route.map((leg) => leg.to), ...(map?.leaflet?.markers ?? [])];
  const link = known.find((place) => place?.link && place.text === name)?.link;
  if (!link) return name || undefined;
  return parseNameOrLink(`[[${link}]]`).text === name ? `[[${link}]]` : `[[${link}|${name}]]`;
}

/** The block's rows, by the number of their leg. A route of places may open with a row for the start. */
function legRowsOf(tree: YamlNode, { from, map }: Setup): readonly YamlNode[] {
  const rows = listIn(tree, 'route').filter((row) => !isEmptyRow(row));
  const [first, second] = rows;
  const isStart =
    map?.leaflet && second && from && !valueIn(first, 'distance') && isSamePlace(from, parseNameOrLink(placeIn(first)));
  return isStart ? rows.slice(1) : rows;
}

/** An event that gives its leg by number stays with that leg's stop. */
function renumberEvents(source: string, tree: YamlNode, ends: readonly MapStop[]): string {
  return listIn(tree, 'events').reduce((block, event, index) => {
    const number = Number(textOf(valueIn(event, 'leg')));
    const now = ends.findIndex(({ leg }) => leg === number - 1) + 1;
    if (number && !now)
      throw new Error(`An event happens on leg ${number}, whose stop is gone. Change the event first.`);
    return number && now !== number ? setKey(block, ['events', index, 'leg'], `${now}`) : block;
  }, source);
}

/**
 * The block with the map's route written into it. What has not changed stays as it was typed, links included.
 * Throws if the block cannot take the route.
 */
export function writeRoute(source: string, setup: Setup, mapRoute: MapRoute, kmPerPixel: number): string {
  const stops = withDestination(mapRoute.stops, setup);
  const [start, ...ends] = stops;
  if (!start) return source;
  const { tree } = parseBlock(source);
  let block = renumberEvents(source, tree, ends);
  const set = (path: KeyPath, value: RawValue | undefined): void => void (block = setKey(block, path, value));
  const shown = (key: string): string => parseNameOrLink(textOf(valueIn(tree, key)) ?? '').text;
  const { leaflet, placement } = setup.map ?? {};
  const isAtPlace = (stop: MapStop): boolean =>
    !!leaflet?.markers.some((one) => one.text === stop.name && distanceBetween(one, stop) * kmPerPixel < ARRIVAL_KM);

  const legRows = legRowsOf(tree, setup);
  const rows = ends.map(({ leg }) => legRows[leg ?? -1]);
  const typedRows = listIn(tree, 'route');
  // `listValues` makes new nodes of a list with commas, so rows are matched by their number.
  const kept = typedRows.flatMap((row, index) => (isEmptyRow(row) ? [] : [index])).slice(-legRows.length);
  for (let index = typedRows.length - 1; index >= 0; index--)
    if (!ends.some(({ leg }) => kept[leg ?? -1] === index)) set(['route', index], undefined);

  legsOf({ ...mapRoute, stops }, kmPerPixel).forEach(({ to, km, heading }, index) => {
    const [stop = start, row, name] = [ends[index], rows[index], to.trim()];
    const isPlace = isAtPlace(stop);
    // Where the block has a `to`, that names the last stop.
    const isNamedByTo = index === ends.length - 1 && shown('to') && !placeIn(row) && !isPlace;
    const place = isNamedByTo ? undefined : printName(name, setup);
    const measures = { distance: printLegDistance(km, setup.scale), heading: `${heading}` };
    if (!row) {
      const split = rows.slice(index).find((later) => later);
      const waters = WATER_KEYS.flatMap((key): [string, RawValue][] => {
        const value = valueIn(split, key);
        return value ? [[key, toRawValue(value)]] : [];
      });
      const keys = { ...(place && { to: place }), ...(!isPlace && measures), ...Object.fromEntries(waters) };
      block = insertItem(block, 'route', index, place && isPlace && !waters.length ? place : keys);
      return;
    }
    const old = setup.route[stop.leg ?? -1];
    const isChanged = {
      distance: measures.distance !== printLegDistance(old?.km ?? 0, setup.scale),
      heading: Math.abs(heading - (old?.heading ?? EAST)) > 0.06,
    };
    const rename = (): void => {
      if (!isNamedByTo && name !== parseNameOrLink(placeIn(row)).text) set(['route', index, 'to'], place);
    };
    // A row is never left empty on the way, which would remove it.
    if (isPlace) rename();
    for (const key of ['distance', 'heading'] as const) {
      const isTyped = valueIn(row, key);
      if (isPlace ? isTyped && (isChanged.distance || isChanged.heading) : isChanged[key] || (leaflet && !isTyped))
        set(['route', index, key], isPlace ? undefined : measures[key]);
    }
    if (!isPlace) rename();
  });

  const destination = ends.at(-1)?.name.trim() ?? '';
  if (shown('to') && shown('to') !== destination) set(['to'], printName(destination, setup));
  const wasInRoute = kept.length < typedRows.filter((row) => !isEmptyRow(row)).length;
  if (start.name !== (setup.from?.text ?? '') || (wasInRoute && !shown('from')))
    set(['from'], printName(start.name.trim(), setup));
  set(['distance'], undefined);
  if (!isAtPlace(start))
    set(
      ['map', 'start'],
      [start.x, start.y].map((pixel) => `${toDecimals(pixel, 2)}`),
    );
  else if (valueIn(valueIn(tree, 'map'), 'start')) set(['map', 'start'], undefined);
  if (!leaflet && kmPerPixel !== placement?.kmPerPixel) set(['map', 'scale'], `${Number(kmPerPixel.toPrecision(4))}`);
  return block;
}
