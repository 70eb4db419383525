import { DASHES } from '../../../text/dashes';
import { LINKS, parseTerm } from '../../markdown/links';

/** One value in a note, whatever its form: a property, a table cell, the text after a bold label. */
export interface LabelledValue {
  /** Its own labels, the outermost first. A line of plain text has none. */
  readonly labels: readonly string[];
  /** The headings that it stands under, the outermost first. */
  readonly headings: readonly string[];
  readonly text: string;
  readonly line: number;
  /** It is from YAML, where a label is never just a word in a sentence. */
  readonly isProperty?: boolean;
}

/** Longer text is a story, and only its start is looked at. */
const MAX_LENGTH = 1000;

/** Text as it shows, but for its bold marks. */
export const toShownText = (typed: string): string =>
  typed
    .slice(0, MAX_LENGTH * 4)
    .replace(LINKS, (link) => (link.startsWith('!') ? '' : parseTerm(link)))
    .slice(0, MAX_LENGTH)
    .replace(/<input[^<>]*\schecked[^<>]*>|\[x\]/gi, '✓')
    .replace(/<input[^<>]*>|\[ \]/g, '☐')
    .replace(/<\/?(b|strong)>|__|\*{3}/g, '**')
    .replace(/<\/?[a-z][^<>]*>|&nbsp;|%%.*?%%/gi, ' ')
    .replace(/`(?:dice: ?1?d20)? ?([+-]?\d+)(?:\|[^`]*)?`/g, '$1')
    .replace(/(^|[^*\w])[*_]([^*_]+)[*_](?![*\w])/g, '$1$2')
    .replace(/==|\\/g, '')
    .replace(DASHES, '-')
    .replace(/\s+/g, ' ')
    .trim();

export const toPlainText = (typed: string): string => toShownText(typed).replaceAll('**', '').trim();
