// Frontmatter that Obsidian does not take for frontmatter. Starting a new log above it would hide it.
import { type Diagnostic, errorAt, type Repair } from '../diagnostic';
import { findFences } from '../markdown/fences';
import { bodyStartOf, lineBreakOf, splitFrontmatter } from '../markdown/frontmatter';
import { bodyLines, type NoteLine } from '../markdown/note-lines';
import { LOG_KEY } from './logs';

const FENCE = /^---[ \t]*$/;
const YAML_LINE = /^(?:\s|$|#|- |[<=>|]{7}|[^\s:][^:]*:(?:\s|$))/;
const LOG_LINE = new RegExp(`^ *["']?${LOG_KEY}["']?:`, 'm');
/** Within this many characters of its key, a log gives its format. */
const HEADER_LENGTH = 1200;

/** `repair` is given the text at the time, and the same fault must still be there. */
const textRepair = (label: string, repair: (text: string) => string | undefined): Repair => ({
  label,
  edits: [
    {
      apply(text) {
        const repaired = repair(text);
        if (repaired === undefined)
          throw new Error('The note has changed since this repair was offered. Look at it again.');
        return repaired;
      },
    },
  ],
});

/** The note without the spaces after its frontmatter's fences, if it has any. */
function trimFences(text: string): string | undefined {
  const opening = /^\uFEFF?---([ \t]*)\r?\n(?=\s*[^\s:#][^:\n]*:\s|---)/.exec(text);
  if (!opening) return undefined;
  const fences = /\n---([ \t]*)(?=\r?\n|$)/g;
  fences.lastIndex = opening[0].length - 1;
  const closing = fences.exec(text);
  if (!closing || !(opening[1] || closing[1])) return undefined;
  const between = text.slice(opening[0].length, closing.index + 1);
  return `${opening[0].replace(/[ \t]/g, '')}${between}---${text.slice(fences.lastIndex)}`;
}

/** The lines of properties around a log in the note's body, with whichever fences they have. */
function findMisplacedLines(text: string): NoteLine[] | undefined {
  if (!LOG_LINE.test(text.slice(bodyStartOf(text)))) return undefined;
  const lines = bodyLines(text);
  const code = new Set(findFences(lines).flatMap((fence) => fence.lines));
  const opensWithFence = /^\s*(?:<{7}.*\s+)?---/.test(text) && !splitFrontmatter(text).exists;
  const at = lines.findIndex(
    (line) =>
      LOG_LINE.test(line.text) &&
      !code.has(line) &&
      (opensWithFence || /\bformat["']?:/.test(text.slice(line.offset, line.offset + HEADER_LENGTH))),
  );
  if (at < 0) return undefined;
  const extent = (step: number): number => {
    const walk = (isPart: (line: string) => boolean): number => {
      let index = at;
      for (let line; (line = lines[index + step]) && !FENCE.test(line.text) && isPart(line.text);) index += step;
      return index;
    };
    const end = walk((line) => YAML_LINE.test(line)) + step;
    // With no fence to go by, an empty line or a heading is where the note's own text begins.
    return FENCE.test(lines[end]?.text ?? '') ? end : walk((line) => YAML_LINE.test(line) && !/^(#|\s*$)/.test(line));
  };
  return lines.slice(extent(-1), extent(1) + 1);
}

function moveToTop(text: string): string | undefined {
  const lines = findMisplacedLines(text);
  const [first, last] = [lines?.[0], lines?.at(-1)];
  if (!lines || !first || !last) return undefined;
  const lineBreak = lineBreakOf(text);
  const { before, yaml } = splitFrontmatter(text);
  const moved = lines.flatMap((line) => (FENCE.test(line.text) ? [] : line.text + lineBreak)).join('');
  const above = text.slice(bodyStartOf(text), first.offset).replace(/^\s*$/, '');
  return `${before}${yaml}${moved}---${lineBreak}${above}${text.slice(last.offset + last.text.length + last.end.length)}`;
}

export function checkPlacement(text: string): Diagnostic | undefined {
  if (trimFences(text) !== undefined) {
    const message = `A "---" line of this note's frontmatter has a space after it, so Obsidian does not see the properties. Remove the space.`;
    return errorAt({ place: 'note', line: 1 }, message, [textRepair('Remove the space', trimFences)]);
  }
  const line = findMisplacedLines(text)?.[0]?.line;
  if (line === undefined) return undefined;
  const message = `This note has a ${LOG_KEY} outside its frontmatter. The frontmatter must open with "---" on the very first line, and close with another line of just "---".`;
  return errorAt({ place: 'note', line }, message, [textRepair('Put it in the frontmatter', moveToTop)]);
}
