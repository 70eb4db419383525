import { framed, noteLineAt } from '../markdown/frontmatter';
import { type Diagnostic, errorAt, type Repair } from '../diagnostic';
import { type Edit, edited } from './splice';

export interface Fix {
  readonly label: string;
  readonly edits: readonly Edit[];
}

/** A fault, while it is still told in offsets into the frontmatter. */
export interface Problem {
  readonly at: number;
  readonly message: string;
  readonly fixes?: readonly Fix[];
}

const CONTEXT = 40;

const lines = (text: string): string => text.replaceAll('\r\n', '\n').trimEnd();

/** Made from the edits themselves, so that a repair can remove nothing unseen. */
function previewOf(yaml: string, edits: readonly Edit[]): string {
  const removed: string[] = [];
  const written: string[] = [];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    // A word that is replaced makes sense only with the rest of its short line.
    const before = text && yaml.slice(Math.max(0, start - CONTEXT), start).replace(/^[^]*\n/, '');
    const after = text && end > start ? yaml.slice(end, end + CONTEXT).replace(/\n[^]*/, '') : '';
    if (end > start) removed.push(lines(before + yaml.slice(start, end) + after));
    if (text) written.push(lines(before + text + after));
  }
  return [removed.length && ['Removes:', ...removed].join('\n'), written.length && ['Writes:', ...written].join('\n')]
    .filter(Boolean)
    .join('\n\n');
}

const repairOf = (yaml: string, { label, edits }: Fix): Repair => ({
  label,
  preview: previewOf(yaml, edits),
  edits: [
    {
      apply(text) {
        const now = framed(text);
        if (now.yaml !== yaml) throw new Error('The note has changed since this repair was offered. Look at it again.');
        return now.before + edited(yaml, edits) + now.after;
      },
    },
  ],
});

export const faultOf = (yaml: string, { at, message, fixes = [] }: Problem, voyage?: string): Diagnostic => ({
  ...errorAt(
    { place: 'note', line: noteLineAt(yaml, at) },
    message,
    fixes.map((fix) => repairOf(yaml, fix)),
  ),
  ...(voyage === undefined ? {} : { voyage }),
});
