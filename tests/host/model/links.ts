import type * as Api from 'obsidian';

/** Captures the `!` of an embed, the target, and the text shown. */
export const wikiLink = /(!?)\[\[([^[\]|\n]+?)(?:\\?\|([^[\]\n]*))?\]\]/g;

export function parseLinktext(linktext: string): { path: string; subpath: string } {
  const [path = ''] = linktext.split('#');
  return { path, subpath: linktext.slice(path.length) };
}

export const getLinkpath = (linktext: string) => parseLinktext(linktext).path;

/** The properties, however nested, whose whole value is a link. */
export function propertyLinks(value: unknown, keys: string[] = []): Api.FrontmatterLinkCache[] {
  if (value && typeof value === 'object') {
    return Object.entries(value).flatMap(([key, inner]) => propertyLinks(inner, [...keys, key]));
  }
  if (typeof value !== 'string' || !value.startsWith('[[')) return [];
  const [[original, , link = '', shown] = []] = value.matchAll(wikiLink);
  return original === value ? [{ key: keys.join('.'), link, original, displayText: shown ?? link }] : [];
}
