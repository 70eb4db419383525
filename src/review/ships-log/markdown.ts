import { readLink, splitAtLinks } from '../../note/markdown/links';
import type { ShownVoyage } from '../../voyage/model/shown-voyage';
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

/**
 * Prints a link that stands in the note `from`, by default the set-up's, so that it leads to the same place from where
 * the Markdown will stand. Without an alias it shows the note's name.
 */
export type LinkPrinter = (link: string, alias?: string, from?: string) => string;

export const printWikilink: LinkPrinter = (link, alias = link) => `[[${link}${alias === link ? '' : `|${alias}`}]]`;

/** A wikilink cannot escape anything, so odd text goes beside the link. */
export function linkWithText(print: LinkPrinter, link: string, text: string, from?: string): string {
  if (/[[\]|\n\r]/.test(link)) return escapeInline(text);
  if (link === text || escapeInline(text) === text) return print(link, text, from);
  return `${escapeInline(text)} (${print(link, undefined, from)})`;
}

/** An exclamation mark just before a link would embed the note. */
const beforeLink = (markdown: string): string => markdown.replace(/!$/, '\\!');

/** Turns plain text into Markdown, linking the first mention of each name that `linked` does not hold yet. */
export type Linker = (text: string, linked?: Set<string>) => string;

export function makeLinker({ from, to, route, ship, crew }: ShownVoyage['setup'], print: LinkPrinter): Linker {
  const places = [from, to, ...route.flatMap((leg) => [leg.to, ...(leg.nearby ?? [])])];
  const named = [...places, ...[ship, ...crew].map(({ name, link }) => ({ text: name, link }))];
  const links = new Map(named.flatMap((one) => (one?.text && one.link ? [[one.text, one.link]] : [])));
  const split = makeNameSplitter(links.keys());
  return (text, linked = new Set()) => {
    let [markdown, rest] = ['', ''];
    for (const [at, part] of split(text).entries()) {
      const link = at % 2 && !linked.has(part) && links.get(part);
      if (link) {
        linked.add(part);
        markdown += beforeLink(escapeInline(rest)) + linkWithText(print, link, part);
      }
      rest = link ? '' : rest + part;
    }
    return markdown + escapeInline(rest);
  };
}

const WEB_ADDRESS = /\]\(<?((?:https?|obsidian|mailto):[^\s<>]+)>?\)$/i;

/** What the GM typed in the note `from`, as Markdown. Its links stay links, and `escape` keeps the rest text. */
export function keepLinks(typed: string, print: LinkPrinter, from?: string, escape = escapeInline): string {
  return splitAtLinks(typed)
    .map((part, at, parts) => {
      if (at % 2 === 0) return at < parts.length - 1 ? beforeLink(escape(part)) : escape(part);
      const { link, text } = readLink(part);
      const [, address] = WEB_ADDRESS.exec(part) ?? [];
      return address ? `[${escapeInline(text)}](${address})` : linkWithText(print, link, text, from);
    })
    .join('');
}
