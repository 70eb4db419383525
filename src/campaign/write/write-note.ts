import type { NoteWithLogs } from '../../note/log';
import type { NoteCache } from '../notes/note-cache';
import type { NoteSnapshot } from '../notes/note-snapshot';

type Rewrite = (note: NoteSnapshot) => string | NoteWithLogs;

/** One write to a note, worked out from its text at that moment. See `Vault.update` for `again`. */
export async function writeNote(cache: NoteCache, path: string, rewrite: Rewrite, again?: Rewrite): Promise<void> {
  const onText =
    (how: Rewrite) =>
    (text: string): string => {
      const result = how(cache.snapshotOf(path, text));
      if (typeof result === 'string') return result;
      cache.prime(path, result);
      return result.text;
    };
  try {
    await cache.vault.update(path, onText(rewrite), again && onText(again));
  } finally {
    cache.invalidate(path);
  }
}
