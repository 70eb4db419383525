// Reads a block of the Leaflet plugin. Its keys repeat, so it is not YAML, and is read line by line.
import { looseKey } from '../../text/keys';
import { unitNamed, UNITS } from '../../text/quantities';
import type { Point } from '../../voyage/model/route';
import type { NameOrLink } from '../../voyage/model/setup';
import type { Checker } from '../block/key-schema';
import type { Fence } from '../markdown/fences';
import { LINK, LINKS, linkTargetOf, parseNameOrLink } from '../markdown/links';
import type { LineLocation } from '../yaml/tree';

export interface LeafletValue {
  readonly text: string;
  readonly at: LineLocation;
}

export interface LeafletBlock {
  readonly image?: LeafletValue;
  /** What `bounds` stretches the image to. A pixel is then one of the map's own units. */
  readonly size?: Point;
  /** Nothing if the block's scale or unit cannot be read, which is reported. */
  readonly readScale: () => number | undefined;
  /** The pixel of a latitude and a longitude, if the text is just those. */
  readonly pixelAt: (location: string) => Point | undefined;
  readonly markers: readonly (NameOrLink & Point)[];
  readonly files: readonly LeafletValue[];
  readonly folders: readonly LeafletValue[];
}

const DEFAULT_MAX_ZOOM = 10;
const LINK_OR_COMMENT = new RegExp(`(${LINK.source})|(?:^|\\s)#.*`, 'g');
/** Type, latitude, longitude, link and description. */
const MARKER = new RegExp(`^[^,]*,([^,]*,[^,]*)(?:,\\s*(${LINK.source}|[^,]*)\\s*(?:,([^,]*))?)?`);
const SMALL_UNITS = [
  [/^(m|met(er|re)s?)$/, 0.001],
  [/^(ft|feet|foot)$/, 0.0003048],
  [/^(yds?|yards?)$/, 0.0009144],
] as const;

const unquote = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/, '$2');

/** Each key's values: one for each time that it is given, and for each item listed under it. */
function valuesByKey({ source, line }: Fence, path: string): Map<string, LeafletValue[]> {
  const values = new Map<string, LeafletValue[]>();
  let current: LeafletValue[] = [];
  for (const [index, typed] of source.split('\n').entries()) {
    const [, key, rest = ''] = /^\s*(?:(\w+)\s?:|-\s)?(.*)/.exec(typed.replace(LINK_OR_COMMENT, '$1')) ?? [];
    if (key) values.set(looseKey(key), (current = values.get(looseKey(key)) ?? []));
    const text = unquote(rest);
    if (text) current.push({ text, at: { place: 'note', path, line: line + index } });
  }
  return values;
}

function parseNumbers(text: string): number[] {
  const numbers = (text.replaceAll('−', '-').match(/[^\s,[\]"'%]+/g) ?? []).filter((word) => word !== '-').map(Number);
  return numbers.every((number) => Math.abs(number) < 1e9) ? numbers : [];
}

/** A value may be one name, or several links. */
const linksIn = ({ text, at }: LeafletValue): LeafletValue[] =>
  (text.match(LINKS) ?? [text]).map((link) => ({ text: linkTargetOf(link), at }));

function kmInUnit(name: string): number | undefined {
  const unit = unitNamed(name);
  return unit ? UNITS[unit].km : SMALL_UNITS.find(([names]) => names.test(looseKey(name)))?.[1];
}

export function parseLeaflet(fence: Fence, path: string, { report, warn }: Checker): LeafletBlock {
  const values = valuesByKey(fence, path);
  const all = (key: string): LeafletValue[] => values.get(key) ?? [];
  const numberOf = (key: string, absent: number): number | undefined => {
    const given = all(key).at(-1);
    if (!given) return absent;
    const number = Number(given.text);
    return Math.abs(number) < 1e9 ? number : report(given.at, `"${given.text}" is not a number. Write it like 2.5.`);
  };

  const [bounds] = all('bounds');
  const corners = all('bounds').flatMap(({ text }) => parseNumbers(text));
  const [lat1 = 0, long1 = 0, lat2 = 0, long2 = 0] = corners;
  const size = bounds && { x: Math.abs(long2 - long1), y: Math.abs(lat2 - lat1) };
  if (size && !(corners.length === 4 && size.x && size.y))
    report(bounds.at, 'bounds takes two opposite corners. Write it like [[0, 0], [1500, 2000]].');
  // Without bounds, Leaflet hangs the image from 0, 0, at its own size one step short of the closest zoom.
  const pixelsPerUnit = size ? 1 : 2 ** ((numberOf('maxzoom', DEFAULT_MAX_ZOOM) ?? 1) - 1);

  function pixelAt(location: string): Point | undefined {
    const [lat, long, more] = parseNumbers(location);
    if (lat === undefined || long === undefined || more !== undefined) return undefined;
    return { x: (long - Math.min(long1, long2)) * pixelsPerUnit, y: (Math.max(lat1, lat2) - lat) * pixelsPerUnit };
  }

  function readScale(): number | undefined {
    const start: LineLocation = { place: 'note', path, line: fence.line };
    const [unit, scale] = [all('unit').at(-1), numberOf('scale', 1)];
    if (!unit) warn(start, 'The Leaflet block has no unit, so km are assumed. Add one, such as unit: miles.');
    const km = kmInUnit(unit?.text ?? 'km');
    if (unit && !km)
      return report(unit.at, `"${unit.text}" is not a length. Use km or miles here, or give the voyage's map a scale.`);
    if (scale !== undefined && scale <= 0) return report(start, 'The Leaflet block needs a scale above 0.');
    return km && scale && (km * scale) / pixelsPerUnit;
  }

  const markers = all('marker').flatMap(({ text, at }) => {
    const [, location = '', link = '', description = ''] = MARKER.exec(text) ?? [];
    const pixel = pixelAt(location);
    if (!pixel) warn(at, 'This marker is left out. Write it like marker: default, 120, 340, [[Seaton]].');
    const name = parseNameOrLink(unquote(link) || unquote(description));
    return pixel && name.text ? [{ ...name, ...pixel }] : [];
  });
  const [image] = all('image').flatMap(linksIn);
  const [files, folders] = [all('markerfile').flatMap(linksIn), all('markerfolder')];
  return { image, size, readScale, pixelAt, markers, files, folders };
}
