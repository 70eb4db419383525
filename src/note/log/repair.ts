import { splitFrontmatter } from '../markdown/frontmatter';
import { type TextEdit, applyEdits } from '../yaml/splice';
import type { Repair } from '../diagnostic';

const CONTEXT = 40;

const tidy = (text: string): string => text.replaceAll('\r\n', '\n').trimEnd();

/** Made from the edits themselves, so that a repair can remove nothing unseen. */
function previewOf(yaml: string, edits: readonly TextEdit[]): string {
  const removed: string[] = [];
  const written: string[] = [];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    // A word that is replaced makes sense only with the rest of its short line.
    const before = text && yaml.slice(Math.max(0, start - CONTEXT), start).replace(/^[^]*\n/, '');
    const after = text && end > start ? yaml.slice(end, end + CONTEXT).replace(/\n[^]*/, '') : '';
    if (end > start) removed.push(tidy(before + yaml.slice(start, end) + after));
    if (text) written.push(tidy(before + text + after));
  }
  return [removed.length && ['Removes:', ...removed].join('\n'), written.length && ['Writes:', ...written].join('\n')]
    .filter(Boolean)
    .join('\n\n');
}

/** Offers edits to the frontmatter, for as long as it stays as it is. */
export const createRepair = (yaml: string, label: string, edits: readonly TextEdit[]): Repair => ({
  label,
  preview: previewOf(yaml, edits),
  edits: [
    {
      apply(text) {
        const now = splitFrontmatter(text);
        if (now.yaml !== yaml) throw new Error('The note has changed since this repair was offered. Look at it again.');
        return now.before + applyEdits(yaml, edits) + now.after;
      },
    },
  ],
});
