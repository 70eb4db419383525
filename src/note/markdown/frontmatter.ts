/** A note cut around its frontmatter. Joined in order, the three texts are the note, with fences if it had none. */
export interface SplitNote {
  readonly before: string;
  /** Empty, or ending in a line break. */
  readonly yaml: string;
  readonly after: string;
  readonly exists: boolean;
}

export const lineBreakOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? '\n';

/** Finds the frontmatter as Obsidian does: from `---` at the very top to the first line that is just `---`. */
export function splitFrontmatter(text: string): SplitNote {
  const before = /^\uFEFF?---\r?\n/.exec(text)?.[0];
  const closing = /\n---(?:\r?\n|$)/g;
  closing.lastIndex = (before?.length ?? 1) - 1;
  const end = before && closing.exec(text);
  if (end) {
    return { before, yaml: text.slice(before.length, end.index + 1), after: text.slice(end.index + 1), exists: true };
  }
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const fence = `---${lineBreakOf(text)}`;
  return { before: mark + fence, yaml: '', after: fence + text.slice(mark.length), exists: false };
}

/** Where the text below the frontmatter begins. */
export function bodyStartOf(text: string): number {
  const { exists, before, yaml } = splitFrontmatter(text);
  return exists ? startOfNextLine(text, before.length + yaml.length) : Number(text.startsWith('\uFEFF'));
}

export const startOfLine = (text: string, at: number): number => (at ? text.lastIndexOf('\n', at - 1) + 1 : 0);

export const startOfNextLine = (text: string, at: number): number => text.indexOf('\n', at) + 1 || text.length;

/** The line of the note, from 1, that holds an offset into its frontmatter. */
export function noteLineAt(yaml: string, at: number): number {
  let line = 2;
  for (let end = yaml.indexOf('\n'); end >= 0 && end < at; end = yaml.indexOf('\n', end + 1)) line++;
  return line;
}
