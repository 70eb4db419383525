import { LINK, parseTerm } from '../markdown/links';

const LINKS = new RegExp(LINK, 'g');

/** A row as plain text, for the list in which the GM picks one. A call shows as the dice or table that it names. */
export const rowTitle = (cells: readonly string[]): string =>
  cells
    .map((cell) =>
      cell
        .replace(LINKS, parseTerm)
        .replace(/`dice[^`:]{0,4}: ?([^`|\\]*)[^`]*`/gi, '$1')
        .replace(/`|\*\*|__/g, ''),
    )
    .filter(Boolean)
    .join(' · ');
