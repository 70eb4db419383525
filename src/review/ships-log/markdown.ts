import type { Setup } from '../../voyage/setup';

/** Text on one line that Markdown, and Obsidian's additions to it, show as it is. It must not open a line. */
export const plain = (text: string): string =>
  text
    .replace(/\s*[\r\n]\s*/g, ' ')
    .replace(/[\\`*_[\]#|$~^]|%{2,}|={2,}|:{2,}/g, (signs) => signs.replace(/./g, '\\$&'))
    .replace(/&(?=\\?#?\w+;)/g, '&amp;')
    .replaceAll('<', '&lt;');

/** Keeps a line of plain text from being read as a list, a quote, a rule or a heading's underline. */
export const asLine = (markdown: string): string =>
  markdown
    .trim()
    .replace(/^[-+>=]/, '\\$&')
    .replace(/^(\d+)([.)](?:\s|$))/, '$1\\$2');

/** Whatever the Markdown leaves open, such as a code fence, ends with the quote. */
export const quoted = (markdown: string): string =>
  markdown
    .split(/\r\n?|\n/)
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n');

/** `link` stands between the brackets as it is. A wikilink cannot escape anything, so odd text goes beside it. */
export function wikilink(link: string, text: string): string {
  if (/[[\]|\n\r]/.test(link)) return plain(text);
  if (link === text) return `[[${link}]]`;
  return plain(text) === text ? `[[${link}|${text}]]` : `${plain(text)} ([[${link}]])`;
}

/** Turns plain text into Markdown, linking the first mention of each name that `linked` does not hold yet. */
export type Linker = (text: string, linked?: Set<string>) => string;

/** `relink` turns a link in the set-up into one that leads to the same note from where the Markdown will stand. */
export function linkerOf({ from, to, route, ship, crew }: Setup, relink: (link: string) => string): Linker {
  const places = [from, to, ...route.flatMap((leg) => [leg.to, ...leg.nearby])];
  const named = [...places, ...[ship, ...crew].map(({ name, link }) => ({ text: name, link }))];
  const links = new Map(named.flatMap((one) => (one?.text && one.link ? [[one.text, relink(one.link)]] : [])));
  if (!links.size) return plain;
  const names = [...links.keys()].sort((a, b) => b.length - a.length);
  const anyName = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  // Other words match whole, so that a name is never found in the middle of one.
  const mention = new RegExp(`(${anyName})(?![\\p{L}\\p{N}])|[\\p{L}\\p{N}]+`, 'gu');
  return (text, linked = new Set()) => {
    let [markdown, done] = ['', 0];
    for (const { 1: name = '', index } of text.matchAll(mention)) {
      const link = links.get(name);
      if (!link || linked.has(name)) continue;
      linked.add(name);
      // An exclamation mark just before a link would embed the note.
      markdown += plain(text.slice(done, index)).replace(/!$/, '\\!') + wikilink(link, name);
      done = index + name.length;
    }
    return markdown + plain(text.slice(done));
  };
}
