import { bodyStartOf, splitFrontmatter, noteLineAt } from './frontmatter';

export interface NoteLine {
  readonly text: string;
  /** From 1. */
  readonly line: number;
  /** Where it starts in the note, and its line end. */
  readonly offset: number;
  readonly end: string;
}

/** The lines after the frontmatter, which may hold a long log and is only counted. */
export function bodyLines(note: string): NoteLine[] {
  const { exists, yaml } = splitFrontmatter(note);
  const bodyAt = bodyStartOf(note);
  let line = exists ? noteLineAt(yaml, yaml.length) + 1 : 1;
  return Array.from(note.slice(bodyAt).matchAll(/(?!$)([^\r\n]*)(\r\n?|\n|$)/g), (match) => ({
    text: match[1] ?? '',
    end: match[2] ?? '',
    offset: bodyAt + match.index,
    line: line++,
  }));
}
