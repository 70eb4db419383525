import type * as Api from 'obsidian';
import { getFrontMatterInfo, readProperties } from './frontmatter';
import { propertyLinks, wikiLink } from './links';
import { countLineEnds, splitSections } from './sections';

/** What the metadata cache holds for a note. */
export function indexNote(text: string): Api.CachedMetadata {
  const { exists, contentStart, to } = getFrontMatterInfo(text);
  const bodyLine = countLineEnds(text.slice(0, contentStart));
  const lineOffsets = [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1), text.length + 1];
  const span = (first: number, last: number): Api.Pos => {
    const end = lineOffsets[last + 1]! - 1;
    return {
      start: { line: first, col: 0, offset: lineOffsets[first]! },
      end: { line: last, col: end - lineOffsets[last]!, offset: end },
    };
  };

  const cache: Api.CachedMetadata = {};
  if (exists) {
    cache.frontmatterPosition = span(0, countLineEnds(text.slice(0, to)));
    cache.sections = [{ type: 'yaml', position: cache.frontmatterPosition }];
    Object.assign(cache, indexProperties(text));
  }

  for (const section of splitSections(text.slice(contentStart))) {
    const position = span(bodyLine + section.lineStart, bodyLine + section.lineEnd);
    const [, hashes, heading] = /^(#+) +(.*)/.exec(section.text) ?? [];
    if (hashes && heading) (cache.headings ??= []).push({ heading, level: hashes.length, position });

    for (const [original, embed, link = ''] of section.type === 'code' ? [] : section.text.matchAll(wikiLink))
      if (!embed) (cache.links ??= []).push({ link, original, position });

    // An id on a line of its own names the section before it.
    const id = /(?:^|\s)\^([\w-]+)$/.exec(section.text)?.[1];
    cache.sections ??= [];
    if (section.text !== `^${id}`) cache.sections.push({ type: section.type, position });
    const named = cache.sections.at(-1);
    if (id && named) {
      named.id = id;
      (cache.blocks ??= {})[id.toLowerCase()] = { id, position: named.position };
    }
  }
  return cache;
}

function indexProperties(text: string): Api.CachedMetadata {
  try {
    const frontmatter = readProperties(text);
    return frontmatter ? { frontmatter, frontmatterLinks: propertyLinks(frontmatter) } : {};
  } catch {
    // A note with invalid YAML is indexed as having no properties.
    return {};
  }
}
