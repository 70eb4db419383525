import { type Diagnostic, errorAt, type Location, type Repair } from '../diagnostic';
import { startOfLine, startOfNextLine } from '../markdown/frontmatter';
import { applyEdits, replaceSpan, type TextEdit } from '../yaml/splice';
import { createRepair } from './repair';

export const invalidYamlError = (at: Location, cause: string, repairs?: readonly Repair[]): Diagnostic =>
  errorAt(
    at,
    `The note's frontmatter is not valid YAML, so its properties cannot be read. ${cause}. Mend it in source mode.`,
    repairs,
  );

/** The first change to the line at fault, or the one above, that gets past the error. Neither loses any text. */
export function offerLineRepair(
  yaml: string,
  offset: number,
  errorOffsetIn: (yaml: string) => number | undefined,
): Repair[] {
  const atFault = startOfLine(yaml, Math.min(offset, yaml.length - 1));
  const candidates = [atFault, startOfLine(yaml, Math.max(0, atFault - 1))].flatMap((start): [string, TextEdit][] => {
    const line = yaml.slice(start, startOfNextLine(yaml, start)).trimEnd();
    const span = { start, end: start + line.length };
    const [, key, value] = /^([^\s:#-][^:]*: +)(.+)$/.exec(line) ?? [];
    const comment: [string, TextEdit] = ['Turn the line into a comment', replaceSpan(span, `# ${line}`)];
    return key ? [['Put it in quotes', replaceSpan(span, key + JSON.stringify(value))], comment] : [comment];
  });
  const found = candidates.find(
    ([, edit]) =>
      (errorOffsetIn(applyEdits(yaml, [edit])) ?? Infinity) > startOfNextLine(yaml, offset) + edit.text.length,
  );
  return found ? [createRepair(yaml, found[0], [found[1]])] : [];
}
