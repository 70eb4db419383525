import { LINKS, parseTerm } from '../../../note/markdown/links';

/** A row as plain text, since a list cannot show Markdown. A call shows as the dice or table that it names. */
export const rowLabel = (typed: string): string =>
  typed
    .replace(LINKS, parseTerm)
    .replace(/`dice[^`:]{0,4}: ?([^`|\\]*)[^`]*`/gi, '$1')
    .replace(/`|\*\*|__/g, '');
