/** How many runs gave each value. */
export type Tally = ReadonlyMap<number, number>;

export function countIn<Key>(tally: Map<Key, number>, key: Key): void {
  tally.set(key, (tally.get(key) ?? 0) + 1);
}

export const sizeOf = (tally: Tally): number => [...tally.values()].reduce((sum, count) => sum + count, 0);

export const meanOf = (tally: Tally): number | undefined =>
  tally.size ? [...tally].reduce((sum, [value, count]) => sum + value * count, 0) / sizeOf(tally) : undefined;

/** The least value that at least `share` of the runs keep within. */
export function percentileOf(tally: Tally, share: number): number | undefined {
  let wanted = share * sizeOf(tally);
  return [...tally].sort(([a], [b]) => a - b).find(([, count]) => (wanted -= count) <= 0)?.[0];
}
