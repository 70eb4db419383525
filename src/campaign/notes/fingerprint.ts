import type { Entry } from '../../voyage/model/entry';

/** Tells the first `length` entries of one log from those of another, whether they were just played or read back. */
export function fingerprintOf(entries: readonly Entry[], length = entries.length): string {
  const last = entries[length - 1];
  return JSON.stringify([length, last?.n, last?.kind, last?.day, last?.take, last?.rolls, last?.text]);
}
