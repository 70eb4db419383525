// Finds where places lie on a Leaflet map: by its markers, and by the `location` property of their notes.
import { formatNumber } from '../../text/format';
import { looseKey } from '../../text/keys';
import type { Point } from '../../voyage/model/route';
import { LIMITS, type NameOrLink, type Place } from '../../voyage/model/setup';
import { type Checker } from '../block/key-schema';
import { splitFrontmatter } from '../markdown/frontmatter';
import { parseNameOrLink } from '../markdown/links';
import { noteName } from '../markdown/note-name';
import type { NoteReader } from '../note-reader';
import { type LineLocation, toRawValue } from '../yaml/tree';
import type { LeafletBlock, LeafletValue } from './leaflet';
import type { LinkedNotes } from './linked-notes';
import { parseProperties } from './sheet/flatten-yaml';

/** Places in the pixels of their map. */
export interface PlaceFinder {
  /** The map's markers, and each place that `locate` has found besides. */
  readonly places: readonly Place[];
  /** For a place that the route rests on: the loss of its note then stops play. */
  locate(place: NameOrLink, at: LineLocation): Promise<Point | undefined>;
}

/** What a link's note is called, whatever its alias or folder. */
const titleOf = ({ text, link }: NameOrLink): string => looseKey(link ? parseNameOrLink(`[[${link}]]`).text : text);

export const isSamePlace = (a: NameOrLink, b: NameOrLink): boolean => titleOf(a) === titleOf(b);

function locationIn(frontmatter: string, path: string): string {
  const isWanted = (key: string): boolean => looseKey(key) === 'location';
  const [location] = parseProperties(frontmatter, { place: 'note', path, line: 2 }, isWanted);
  return location ? JSON.stringify(toRawValue(location.value)) : '';
}

/** As Leaflet reads it: `.` is the map note's folder, and each `/` at the end stands for one level of subfolders. */
function notesInFolder({ text, at }: LeafletValue, notes: NoteReader, { warn }: Checker): string[] {
  const here = at.path?.replace(/\/?[^/]*$/, '') ?? '';
  const folder = (text.startsWith('.') ? here + text.slice(1) : text).replace(/^\/|\/+$/g, '');
  const levels = /\/+$/.exec(text)?.[0].length ?? Infinity;
  const paths = (notes.notesIn?.(folder) ?? []).filter(
    (path) => path.slice(folder.length + 1).split('/').length <= levels + 1,
  );
  if (paths.length <= LIMITS.places) return paths;
  warn(at, `This folder is past the limit of ${formatNumber(LIMITS.places)} notes, so its places are left out.`);
  return [];
}

export async function findPlaces(
  { markers, files, folders, pixelAt }: LeafletBlock,
  notes: NoteReader,
  linkedNotes: LinkedNotes,
  checker: Checker,
): Promise<PlaceFinder> {
  const paths = new Set([
    ...files.flatMap(({ text, at }) => notes.resolveOptional?.(text, at.path ?? '') ?? []),
    ...folders.flatMap((folder) => notesInFolder(folder, notes, checker)),
  ]);
  const fromNotes = await Promise.all(
    [...paths].map(async (path): Promise<Place[]> => {
      const text = path.endsWith('.md') ? await notes.read(path) : undefined;
      const pixel = pixelAt(locationIn(splitFrontmatter(text ?? '').yaml, path));
      return pixel ? [{ text: noteName(path), link: path.replace(/\.md$/, ''), ...pixel }] : [];
    }),
  );
  const places = [...markers, ...fromNotes.flat().filter((one) => !markers.some((other) => isSamePlace(one, other)))];

  async function locate(place: NameOrLink, at: LineLocation): Promise<Point | undefined> {
    const [marker, ...others] = (place.link ? markers : places).filter(
      (one) => isSamePlace(one, place) || looseKey(one.text) === looseKey(place.text),
    );
    if (others.some(({ x, y }) => x !== marker?.x || y !== marker.y))
      checker.report(at, `The map has "${place.text}" in two places. Rename one of them.`);
    if (marker || !place.link) return marker;
    const note = await linkedNotes.open(place.link, at);
    const pixel = note && pixelAt(locationIn(note.frontmatter, note.path));
    if (pixel && !places.some(({ x, y }) => x === pixel.x && y === pixel.y)) places.push({ ...place, ...pixel });
    return pixel;
  }

  return { places, locate };
}
