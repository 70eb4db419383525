// Finds the notes that a text links to, and points those links at a note's new name.
import { LINKS, parseNameOrLink, splitLink } from './links';

/** A key's whole value, which may be a link with its brackets left off. */
const BARE_VALUE = /(\b(?:after|map|image|table) *: *["']?)([^\n,{}[\]"']*[^\s,{}[\]"'])/gi;

const noteOf = (written: string): string => splitLink(parseNameOrLink(written).link ?? written).note;

export const linkTargetsIn = (text: string): string[] => (text.match(LINKS) ?? []).map(noteOf).filter(Boolean);

/** A link that showed one of `names` goes on showing it. */
export function retargetLinks(text: string, from: string, to: string, names: ReadonlySet<string>): string {
  const isOld = (written: string): boolean => noteOf(written).replace(/[‘’]/g, "'") === from.replace(/[‘’]/g, "'");
  function retarget(written: string): string {
    const { text: shown, link = written } = parseNameOrLink(written);
    const newLink = `[[${to}${link.slice(link.search(/[#^]|$/))}]]`;
    const bar = /\\?\|/.exec(written)?.[0];
    const keepsName = bar ?? (names.has(shown) && parseNameOrLink(newLink).text !== shown);
    return (
      (written.startsWith('!') ? '!' : '') + (keepsName ? `${newLink.slice(0, -2)}${bar ?? '|'}${shown}]]` : newLink)
    );
  }
  return text
    .replace(LINKS, (written) => (isOld(written) ? retarget(written) : written))
    .replace(BARE_VALUE, (whole, key: string, value: string) => (isOld(value) ? key + retarget(value) : whole));
}
