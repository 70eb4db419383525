/** The log's short lines: `Mira=17; Oru=12`. A part that holds `;`, `=` or `"` is written as a JSON string. */
export type Pair<Value = string> = readonly [name: string, value: Value];

const printPart = (part: string): string => (/[;="\n\r]|^\s|\s$|^$/.test(part) ? JSON.stringify(part) : part);

export const printPairs = (pairs: readonly Pair<string | number>[]): string =>
  pairs.map(([name, value]) => printPart(name) + (value === '' ? '' : `=${printPart(String(value))}`)).join('; ');

/** No pairs make no line, so that the log leaves the key out. */
export const lineOfPairs = (pairs: readonly Pair<string | number>[] = []): string | undefined =>
  printPairs(pairs) || undefined;

/** Names alone: `Mira; Oru`. */
export const printNames = (names: readonly string[]): string => printPairs(names.map((name) => [name, '']));

export const lineOfNames = (names: readonly string[] = []): string | undefined => printNames(names) || undefined;

/** Each name once, in order. */
export const namesIn = (pairs: readonly Pair<unknown>[] = []): string[] => [...new Set(pairs.map(([name]) => name))];

const PART = String.raw`\s*("(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*"\s*|[^;="\s][^;="]*)`;
const PAIR = new RegExp(`${PART}(?:=${PART}?)?(?:;\\s*|$)`, 'y');

const parsePart = (part: string): string => (part.startsWith('"') ? String(JSON.parse(part.trim())) : part.trim());

/** The inverse of `printPairs`, or nothing if the text is not such a line. A lone name has the value `''`. */
export function parsePairs(text: string): Pair[] | undefined {
  const pairs: Pair[] = [];
  for (PAIR.lastIndex = 0; PAIR.lastIndex < text.length;) {
    const [, name, value = ''] = PAIR.exec(text) ?? [];
    if (name === undefined) return undefined;
    pairs.push([parsePart(name), parsePart(value)]);
  }
  return pairs;
}

/** The inverse of `printNames`. */
export const parseNames = (text = ''): string[] => namesIn(parsePairs(text));
