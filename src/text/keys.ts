/** Text as it is compared: case, spacing, punctuation and accents aside. */
export const looseKey = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The keys of an object that is written out in full, with their type. */
export const keysOf = <Key extends string>(object: Readonly<Record<Key, unknown>>): Key[] =>
  Object.keys(object) as Key[];

/** The value under a key that comes from a user's text, where `constructor` is a word like any other. */
export const valueUnder = <Value>(table: Readonly<Partial<Record<string, Value>>>, key = ''): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;
