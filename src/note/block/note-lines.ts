export interface NoteLine {
  readonly text: string;
  /** From 1. */
  readonly line: number;
  /** Where it starts in the note, and its line end. */
  readonly offset: number;
  readonly end: string;
}

/** The frontmatter's YAML, which starts on line 2, and where the rest of the note begins. */
export function frontmatterOf(note: string): { yaml: string; bodyAt: number } {
  const opening = /^\uFEFF?---\r?\n/.exec(note)?.[0].length ?? 0;
  const closing = /\n---(\r?\n|$)/g;
  closing.lastIndex = opening - 1;
  if (!opening || !closing.test(note)) return { yaml: '', bodyAt: note.startsWith('\uFEFF') ? 1 : 0 };
  return { yaml: note.slice(opening, note.lastIndexOf('\n---', closing.lastIndex - 4)), bodyAt: closing.lastIndex };
}

/** The lines after the frontmatter, which may hold a long log and is only counted. */
export function bodyLines(note: string): NoteLine[] {
  const { bodyAt } = frontmatterOf(note);
  let line = 1;
  for (let at = note.indexOf('\n'); at >= 0 && at < bodyAt; at = note.indexOf('\n', at + 1)) line++;
  return Array.from(note.slice(bodyAt).matchAll(/(?!$)([^\r\n]*)(\r\n?|\n|$)/g), (match) => ({
    text: match[1] ?? '',
    end: match[2] ?? '',
    offset: bodyAt + match.index,
    line: line++,
  }));
}
