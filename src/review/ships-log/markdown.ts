import type { Setup } from '../../voyage/model/setup';
import { makeNameSplitter } from '../mentions';

/** Text on one line that Markdown, and Obsidian's additions to it, show as it is. It must not open a line. */
export const escapeInline = (text: string): string =>
  text
    .replace(/\s*[\r\n]\s*/g, ' ')
    .replace(/[\\`*_[\]#|$~^]|%{2,}|={2,}|:{2,}/g, (signs) => signs.replace(/./g, '\\$&'))
    .replace(/&(?=\\?#?\w+;)/g, '&amp;')
    .replaceAll('<', '&lt;');

/** Keeps a line of plain text from being read as a list, a quote, a rule or a heading's underline. */
export const escapeLineStart = (markdown: string): string =>
  markdown
    .trim()
    .replace(/^[-+>=]/, '\\$&')
    .replace(/^(\d+)([.)](?:\s|$))/, '$1\\$2');

/** Whatever the Markdown leaves open, such as a code fence, ends with the quote. */
export const blockQuote = (markdown: string): string =>
  markdown
    .split(/\r\n?|\n/)
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n');

/** `link` stands between the brackets as it is. A wikilink cannot escape anything, so odd text goes beside it. */
export function wikilink(link: string, text: string): string {
  if (/[[\]|\n\r]/.test(link)) return escapeInline(text);
  if (link === text) return `[[${link}]]`;
  return escapeInline(text) === text ? `[[${link}|${text}]]` : `${escapeInline(text)} ([[${link}]])`;
}

/** Turns plain text into Markdown, linking the first mention of each name that `linked` does not hold yet. */
export type Linker = (text: string, linked?: Set<string>) => string;

/** `relink` turns a link in the set-up into one that leads to the same note from where the Markdown will stand. */
export function makeLinker({ from, to, route, ship, crew }: Setup, relink: (link: string) => string): Linker {
  const places = [from, to, ...route.flatMap((leg) => [leg.to, ...leg.nearby])];
  const named = [...places, ...[ship, ...crew].map(({ name, link }) => ({ text: name, link }))];
  const links = new Map(named.flatMap((one) => (one?.text && one.link ? [[one.text, relink(one.link)]] : [])));
  const split = makeNameSplitter(links.keys());
  return (text, linked = new Set()) => {
    let [markdown, rest] = ['', ''];
    for (const [at, part] of split(text).entries()) {
      const link = at % 2 && !linked.has(part) && links.get(part);
      if (link) {
        linked.add(part);
        // An exclamation mark just before a link would embed the note.
        markdown += escapeInline(rest).replace(/!$/, '\\!') + wikilink(link, part);
      }
      rest = link ? '' : rest + part;
    }
    return markdown + escapeInline(rest);
  };
}
