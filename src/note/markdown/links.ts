import type { NameOrLink } from '../../voyage/model/setup';

/** A wikilink or an embed, or the Markdown link that Obsidian writes when wikilinks are off. */
export const LINK = /!?\[\[(?:[^[\]\n]+)\]\]|!?\[[^[\]\n]*\]\((?:[^()\n]|\([^()\n]*\))+\)/;
/** For `match` and `replace` only: `test` and `exec` would keep their place between callers. */
export const LINKS = new RegExp(LINK, 'g');
const ONLY_LINK = new RegExp(`^(?:${LINK.source})$`);
const LIST_ITEM = new RegExp(`(?:${LINK.source}|\\([^()]*\\)|[^,;\\n])+`, 'g');

export const isLink = (text: string): boolean => ONLY_LINK.test(text);

/** A link's note, and what follows it: a heading, or `^id` with or without a `#`. */
export function splitLink(link: string): { note: string; part: string } {
  const at = link.search(/[#^]|$/);
  return { note: link.slice(0, at).trim(), part: link.slice(at).replace(/^#/, '').trim() };
}

function decodeAddress(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

export function readLink(written: string): Required<NameOrLink> {
  const [, label, address] = /^!?\[([^[\]]*)\]\(<?(.*?)>?\)$/.exec(written) ?? [];
  const [link = '', alias = label] = address
    ? [decodeAddress(address)]
    : written.replace(/^!?\[\[|\]\]$/g, '').split(/\\?\|/);
  const { note, part } = splitLink(link);
  const title = note.slice(note.lastIndexOf('/') + 1).replace(/\.md$/, '');
  return { link: link.trim(), text: alias?.trim() || [title, part].filter(Boolean).join(' > ') };
}

/** A text cut at its links: the even parts are what lies between, and the odd ones are links as written. */
export const splitAtLinks = (text: string): string[] => text.split(new RegExp(`(${LINK.source})`));

/** What a link leads to, without its alias. Its brackets may be left off. */
export const linkTargetOf = (written: string): string => readLink(written).link;

/** Text as it shows, with the link in it if there is just one. */
export function parseNameOrLink(written: string): NameOrLink {
  const text = written
    .replace(LINKS, (link) => readLink(link).text)
    .replace(/\s+/g, ' ')
    .trim();
  const [link, another] = written.match(LINKS) ?? [];
  return link && !another ? { text, link: readLink(link).link } : { text };
}

/** The name of a skill or the like, which may be a link to a heading in a rule book. */
export const parseTerm = (written: string): string => parseNameOrLink(written).text.replace(/^.* > |:$/g, '');

/** The items of a list written with commas, none cut inside a link or brackets. */
export const splitCommaList = (text: string): string[] =>
  (text.match(LIST_ITEM) ?? []).map((item) => item.trim()).filter(Boolean);
