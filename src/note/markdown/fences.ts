import { commentReader } from './comments';
import { bodyLines, type NoteLine } from './note-lines';

export interface Block {
  /** As Obsidian hands it to the processor: without its quote or list prefix, with LF, and no final newline. */
  readonly source: string;
  /** The note line of the first source line, from 1. */
  readonly line: number;
}

export interface Fence extends Block {
  readonly language: string;
  /** What puts a new line inside the same quotes and lists. */
  readonly prefix: string;
  readonly opening: NoteLine;
  readonly lines: readonly NoteLine[];
}

const CONTAINERS = /^(?:[ \t>]|(?:[-*+]|\d{1,9}[.)])[ \t])*/;
const FENCE = /^(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)/;
const TAB_STOP = 4;

const widthOf = (indent: string): number =>
  [...indent].reduce((width, space) => width + (space === '\t' ? TAB_STOP - (width % TAB_STOP) : 1), 0);

/** The line inside that many quotes, or nothing if the quote has ended. */
function stripQuotes(text: string, quotes: number): string | undefined {
  let rest = text;
  for (let level = 0; level < quotes; level++) {
    const mark = /^[ \t]*> ?/.exec(rest)?.[0];
    if (!mark) return undefined;
    rest = rest.slice(mark.length);
  }
  return rest;
}

function stripIndent(text: string, columns: number): string {
  let cut = 0;
  let width = 0;
  while (width < columns && /[ \t]/.test(text.charAt(cut)))
    width += text[cut++] === '\t' ? TAB_STOP - (width % TAB_STOP) : 1;
  return ' '.repeat(Math.max(0, width - columns)) + text.slice(cut);
}

/** Every fenced code block, whatever its language. One inside a comment is not a block. */
export function findFences(lines: readonly NoteLine[]): Fence[] {
  const fences: Fence[] = [];
  const isCommentedOut = commentReader(lines);
  let inList = false;
  let next = 0;
  for (let opening = lines[next++]; opening; opening = lines[next++]) {
    const containers = CONTAINERS.exec(opening.text)?.[0] ?? '';
    const rest = opening.text.slice(containers.length);
    const prefix = containers.replace(/[^>\s]/g, ' ');
    const quotes = prefix.split('>').length - 1;
    const indent = widthOf(stripQuotes(prefix, quotes) ?? '');
    if (prefix !== containers) inList = true;
    else if (rest && !indent) inList = false;

    const [, mark, language = ''] = FENCE.exec(rest) ?? [];
    if (isCommentedOut(next - 1, rest) || !mark || (indent >= TAB_STOP && !inList)) continue;
    const first = next;
    const source: string[] = [];
    for (let line = lines[next]; line; line = lines[++next]) {
      const inner = stripQuotes(line.text, quotes);
      if (inner === undefined || (inList && indent && /^\S/.test(inner))) break;
      const text = stripIndent(inner, indent);
      if (/^ {0,3}(`+|~+)\s*$/.test(text) && text.includes(mark)) {
        next++;
        break;
      }
      source.push(text);
    }
    fences.push({
      language,
      source: source.join('\n'),
      line: opening.line + 1,
      prefix,
      opening,
      lines: lines.slice(first, first + source.length),
    });
  }
  return fences;
}

export const findBlocks = (note: string): Block[] =>
  findFences(bodyLines(note))
    .filter(({ language }) => language === 'voyage')
    .map(({ source, line }) => ({ source, line }));

/** The note with a new source in one of its blocks. A line that stays keeps its own prefix and line end. */
export function replaceBlock(note: string, block: Block, source: string): string {
  const fence = findFences(bodyLines(note)).find((found) => found.line === block.line && found.source === block.source);
  if (!fence) throw new Error('The block has changed since it was read.');
  if (source === fence.source) return note;
  const { opening, lines, prefix } = fence;
  const lineEnd = opening.end || '\n';
  const before = fence.source.split('\n');
  const unused = lines.map((line, index) => ({ ...line, source: before[index] }));
  const written = (source ? source.split('\n') : []).map((text) => {
    const index = unused.findIndex((line) => line.source === text);
    const [kept] = index < 0 ? [] : unused.splice(index, 1);
    return kept ? kept.text + (kept.end || lineEnd) : (text ? prefix + text : prefix.trimEnd()) + lineEnd;
  });
  const last = lines.at(-1) ?? opening;
  const head = note.slice(0, opening.offset) + opening.text + lineEnd + written.join('');
  return last.end ? head + note.slice(last.offset + last.text.length + last.end.length) : head.replace(/\r?\n$/, '');
}
