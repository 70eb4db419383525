import { replaceBlock } from '../note/block';
import type { Summary, NoteWithLogs } from '../note/log';
import type { Library, Page } from './library';
import { noteName, sameSource } from './names';
import type { Remedy } from './tracker';

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

type Edit = (page: Page) => string | NoteWithLogs;

/** One write to a note, worked out from its text at that moment. See `Vault.update` for `again`. */
export async function write(library: Library, path: string, edit: Edit, again?: Edit): Promise<void> {
  const onText =
    (how: Edit) =>
    (text: string): string => {
      const written = how(library.pageOf(path, text));
      return typeof written === 'string' ? written : library.expect(path, written).text;
    };
  try {
    await library.vault.update(path, onText(edit), again && onText(again));
  } finally {
    library.changed(path);
  }
}

export const remedy = (label: string, run: () => Promise<unknown>, preview?: string): Remedy => ({
  label,
  preview,
  run: () => run().then(() => undefined, messageOf),
});

export const unsailed = (name: string): Summary => ({ name, status: 'planned', day: 0, progress: 0 });

/** Rewrites the block that has this source. */
export const editBlock = (
  library: Library,
  path: string,
  source: string,
  edit: (source: string) => string,
): Promise<void> =>
  write(library, path, ({ text, blocks }) => {
    const [block, twin] = blocks.filter((one) => sameSource(one.source, source));
    if (!block) throw new Error(`The block in ${noteName(path)} has changed since it was shown. Try again.`);
    if (twin) throw new Error(`${noteName(path)} has two blocks that read the same. Delete one, then try again.`);
    return replaceBlock(text, block, edit(block.source));
  });
