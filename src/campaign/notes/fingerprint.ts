import type { Entry } from '../../voyage/model/entry';

/** Tells the first `length` entries of one log from those of another, whether they were just played or read back. */
export function fingerprintOf(entries: readonly Entry[], length = entries.length): string {
  const last = entries[length - 1];
  // A step can be replaced beneath the notes that follow it.
  const played = entries.findLast(({ kind }, i) => i < length && kind !== 'note');
  const take = [played?.take, played?.rolls, played?.chose, played?.replaced?.length];
  return JSON.stringify([length, last?.n, last?.kind, last?.day, last?.text, take]);
}
