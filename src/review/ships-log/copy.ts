import murmur from 'imurmurhash';
import { lineBreakOf } from '../../note/markdown/frontmatter';
import type { Edition, Journal } from './ships-log';

/**
 * What the plugin writes out stands between two comments, which neither Markdown nor SVG shows. Both name the copy,
 * and the second holds a checksum of what lies between them, so an edit is noticed on any device.
 */
export interface Copy {
  readonly from: number;
  readonly to: number;
  readonly text: string;
  readonly isEdited: boolean;
}

const checksum = (text: string): string => murmur(text.replaceAll('\r\n', '\n')).result().toString(36);

/** Each edition of each voyage is a copy of its own. The dice table is not an edition: it comes and goes. */
export const copyName = ({ name, voyage }: Journal, { forPlayers, recap }: Edition): string =>
  checksum([name, voyage.seed, Boolean(forPlayers), recap?.first].join('\n'));

const opening = (name: string): string => `<!-- Voyage copy ${name} -->`;
const closing = (name: string): string => `<!-- End of Voyage copy ${name}, checksum `;

/** Nothing unless both comments are there: with one gone, there is no telling where the GM's own text begins. */
export function findCopy(text: string, name: string): Copy | undefined {
  const end = text.lastIndexOf(`\n${closing(name)}`) + 1;
  const from = text.lastIndexOf(opening(name), end);
  const [ending, sum] = /^(\w*) -->/.exec(text.slice(end + closing(name).length)) ?? [];
  if (!end || from < 0 || !ending) return undefined;
  const to = end + closing(name).length + ending.length;
  return { from, to, text: text.slice(from, to), isEdited: sum !== checksum(text.slice(from, end)) };
}

/** `text` with `contents` in place of the earlier copy, or else at its end. No other character changes. */
export function withCopy(text: string, name: string, contents: string): string {
  const body = `${opening(name)}\n\n${contents}\n\n`;
  const lineEnd = lineBreakOf(text);
  const copy = `${body}${closing(name)}${checksum(body)} -->`.replaceAll('\n', lineEnd);
  const earlier = findCopy(text, name);
  if (earlier) return text.slice(0, earlier.from) + copy + text.slice(earlier.to);
  const gap = !text || text.endsWith(lineEnd + lineEnd) ? 0 : text.endsWith('\n') ? 1 : 2;
  return text + lineEnd.repeat(gap) + copy + lineEnd;
}
