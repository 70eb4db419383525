import murmur from 'imurmurhash';
import { lineBreakOf } from '../../note/markdown/frontmatter';
import type { Edition, VoyageInNotes } from './ships-log';

/**
 * What the plugin writes out stands between two comments, which neither Markdown nor SVG shows. Both name the copy,
 * and the second holds a checksum of what lies between them, so an edit is noticed on any device.
 */
export interface ExportedSection {
  readonly from: number;
  readonly to: number;
  readonly text: string;
  readonly isEdited: boolean;
}

const checksum = (text: string): string => murmur(text.replaceAll('\r\n', '\n')).result().toString(36);

/** Each edition of each voyage is a copy of its own. The dice table is not an edition: it comes and goes. */
export const sectionName = ({ name, voyage }: VoyageInNotes, { forPlayers, recap }: Edition): string =>
  checksum([name, voyage.seed, Boolean(forPlayers), recap?.first].join('\n'));

/** Each note's copy has a chart of its own. */
export const chartName = (copyName: string, notePath: string): string => checksum(`${copyName}\n${notePath}`);

const openingComment = (name: string): string => `<!-- Voyage copy ${name} -->`;
const closingComment = (name: string): string => `<!-- End of Voyage copy ${name}, checksum `;

/** Nothing unless both comments are there: with one gone, there is no telling where the GM's own text begins. */
export function findSection(text: string, name: string): ExportedSection | undefined {
  const end = text.lastIndexOf(`\n${closingComment(name)}`) + 1;
  const from = text.lastIndexOf(openingComment(name), end);
  const [ending, sum] = /^(\w*) -->/.exec(text.slice(end + closingComment(name).length)) ?? [];
  if (!end || from < 0 || !ending) return undefined;
  const to = end + closingComment(name).length + ending.length;
  return { from, to, text: text.slice(from, to), isEdited: sum !== checksum(text.slice(from, end)) };
}

/** `text` with `contents` in place of the earlier copy, or else at its end. No other character changes. */
export function writeSection(text: string, name: string, contents: string): string {
  const body = `${openingComment(name)}\n\n${contents}\n\n`;
  const lineEnd = lineBreakOf(text);
  const copy = `${body}${closingComment(name)}${checksum(body)} -->`.replaceAll('\n', lineEnd);
  const earlier = findSection(text, name);
  if (earlier) return text.slice(0, earlier.from) + copy + text.slice(earlier.to);
  const gap = !text || text.endsWith(lineEnd + lineEnd) ? 0 : text.endsWith('\n') ? 1 : 2;
  return text + lineEnd.repeat(gap) + copy + lineEnd;
}
