// Reads the block's `map`: an image, or a note with a Leaflet block.
import { looseKey } from '../../text/keys';
import type { SeaMap } from '../../voyage/model/setup';
import { parseLeaflet } from '../linked/leaflet';
import { type LinkedNotes, sectionOf } from '../linked/linked-notes';
import { findPlaces, type PlaceFinder } from '../linked/places';
import type { NoteReader } from '../note-reader';
import type { BlockValues } from './block-keys';
import { type Checker, SILENT_CHECKER } from './key-schema';
import type { LocatedLink } from './values';

export const IMAGE_PATH = /\.(png|jpe?g|webp|gif|svg|bmp|avif)$/i;

/** The map before the voyage's start is found on it. */
export interface MapSource extends Pick<SeaMap, 'image' | 'size'> {
  readonly kmPerPixel?: number;
  /** Only a Leaflet map has places. */
  readonly finder?: PlaceFinder;
}

function findImage({ link, at }: LocatedLink, linkedNotes: LinkedNotes, { report }: Checker): string | undefined {
  const path = linkedNotes.resolve(link, at);
  if (!path) return report(at, `There is no image "${link}". Check its name and its extension.`);
  if (IMAGE_PATH.test(path)) return path;
  return report(
    at,
    `"${link}" is not an image. Link to a picture, such as [[Coast.png]], or a note with a Leaflet block.`,
  );
}

export async function readMap(
  { map }: BlockValues,
  notes: NoteReader,
  linkedNotes: LinkedNotes,
  checker: Checker,
): Promise<MapSource | undefined> {
  if (!map) return undefined;
  const { at, given, image: link, scale } = map;
  const { report } = checker;
  if (!given.image) report(at, 'The map has no image. Add one, such as image: [[Coast.png]].');
  if (!link) return undefined;
  const note = await linkedNotes.open(link.link, at);
  const isInSection = note && sectionOf(note);
  const [fence, ...others] =
    note?.fences.filter(({ language, line }) => looseKey(language) === 'leaflet' && isInSection?.(line)) ?? [];
  if (!note || !fence) {
    if (!given.start !== !given.scale)
      report(at, 'A map takes start and scale together. Add the other, or remove both.');
    const image = findImage(link, linkedNotes, checker);
    return image ? { image, kmPerPixel: scale } : undefined;
  }
  const leaflet = parseLeaflet(fence, note.path, checker);
  if (others.some((other) => parseLeaflet(other, note.path, SILENT_CHECKER).image?.text !== leaflet.image?.text))
    return report(
      link.at,
      `"${link.link}" has several Leaflet maps. Link to the heading over one, like [[Atlas#Coast]].`,
    );
  if (!leaflet.image)
    return report(link.at, `The Leaflet block in "${link.link}" has no image. A map of the real world cannot be used.`);
  const image = findImage({ link: leaflet.image.text, at: leaflet.image.at }, linkedNotes, checker);
  const kmPerPixel = scale ?? leaflet.readScale();
  if (!image || !kmPerPixel) return undefined;
  return { image, size: leaflet.size, kmPerPixel, finder: await findPlaces(leaflet, notes, linkedNotes, checker) };
}
