// Repairs that edit a block's source. Whoever knows the block's note makes them edits of that note.
import type { Repair } from '../diagnostic';
import type { LineLocation } from '../yaml/tree';

export const sourceRepair = (label: string, apply: (source: string) => string): Repair => ({
  label,
  edits: [{ apply }],
});

export const linesRepair = (label: string, edit: (lines: readonly string[]) => readonly string[]): Repair =>
  sourceRepair(label, (source) => edit(source.split('\n')).join('\n'));

export const lineRepair = (label: string, { line }: LineLocation, edit: (text: string) => string): Repair =>
  linesRepair(label, (lines) => lines.map((text, index) => (index === line - 1 ? edit(text) : text)));

/** Puts right a mistyped key or value, if it is known what was meant. */
export function spellingRepairs(at: LineLocation, typed: string, meant: string | undefined): Repair[] {
  if (!meant || !/^[\p{L} _-]+$/u.test(typed)) return [];
  const word = new RegExp(`(^|[^\\p{L}\\p{N}])${typed}(?![\\p{L}\\p{N}])`, 'u');
  return [lineRepair(`Change ${typed} to ${meant}`, at, (text) => text.replace(word, `$1${meant}`))];
}
