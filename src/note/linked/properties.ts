import type { Checker } from '../block/shapes';
import { splitLine, type TypedLine } from '../block/strict-yaml';
import { type Branch, branchesOf, parseTree, type Place } from '../block/tree';

/**
 * The wanted properties of a note's frontmatter or stat block. The others are blanked before parsing, so that
 * nothing in them, however long or broken, can stop a voyage.
 */
export function propertiesOf(
  yaml: string,
  start: Place,
  isWanted: (key: string) => boolean,
  { report }: Checker,
): Branch[] {
  let isKept = true;
  const lines = yaml.split(/\r\n?|\n/).map((text) => {
    const { key, rest = '' }: Partial<TypedLine> = /^[^\s-]/.test(text) ? splitLine(text) : {};
    // An anchor may be used by a property that is wanted.
    if (key !== undefined) isKept = isWanted(key) || rest.startsWith('&');
    return isKept ? text : '';
  });
  const { tree, mistakes } = parseTree(lines.join('\n').trimEnd(), start);
  for (const { line = start.line, message } of mistakes) report({ ...start, line }, message);
  return mistakes.length ? [] : branchesOf(tree).filter(({ key }) => isWanted(key));
}

export const frontmatterStart = (path: string): Place => ({ place: 'note', path, line: 2 });
