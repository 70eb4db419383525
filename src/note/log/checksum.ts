import murmurHash from 'imurmurhash';
import type { Entry } from '../../voyage/model/entry';
import { printEntry } from './entry-codec';

const checksums = new WeakMap<readonly Entry[], string>();

/**
 * Tells one run of entries from another by their dice and outcomes, as stored. Words are left out, since the GM may
 * correct them and Obsidian rewrites links in them. Notes hold it, so it must never change for a given log.
 */
export function checksumOf(entries: readonly Entry[]): string {
  let checksum = checksums.get(entries);
  if (checksum === undefined) {
    const hash = murmurHash();
    for (const { n, kind, day, rolls, outcome } of entries) {
      const pairs = [...printEntry({ n, kind, day, rolls, outcome, facts: {} })];
      hash.hash(JSON.stringify(pairs.sort(([a], [b]) => (a < b ? -1 : 1))));
    }
    // The letter keeps YAML from reading a number.
    checksums.set(entries, (checksum = `c${hash.result().toString(36)}`));
  }
  return checksum;
}
