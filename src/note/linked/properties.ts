import type { Checker } from '../block/key-schema';
import { splitLine, type TypedLine } from '../block/strict-yaml';
import { parseBlockYaml } from '../block/block-yaml';
import { type YamlItem, pairsIn, type LineLocation } from '../yaml/tree';

/**
 * The wanted properties of a note's frontmatter or stat block. The others are blanked before parsing, so that
 * nothing in them, however long or broken, can stop a voyage.
 */
export function readProperties(
  yaml: string,
  start: LineLocation,
  isWanted: (key: string) => boolean,
  { report }: Checker,
): YamlItem[] {
  let isKept = true;
  const lines = yaml.split(/\r\n?|\n/).map((text) => {
    const { key, rest = '' }: Partial<TypedLine> = /^[^\s-]/.test(text) ? splitLine(text) : {};
    // An anchor may be used by a property that is wanted.
    if (key !== undefined) isKept = isWanted(key) || rest.startsWith('&');
    return isKept ? text : '';
  });
  const { tree, errors } = parseBlockYaml(lines.join('\n').trimEnd(), start);
  for (const { line = start.line, message } of errors) report({ ...start, line }, message);
  return errors.length ? [] : pairsIn(tree).filter(({ key }) => isWanted(key));
}

export const frontmatterStart = (path: string): LineLocation => ({ place: 'note', path, line: 2 });
