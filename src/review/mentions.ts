/** A text cut at the names in it: the even parts are what lies between, and the odd ones are names. */
export type NameSplitter = (text: string) => string[];

const WORD_OR_SIGN = /[\p{L}\p{N}]+|\S/gu;
const GOES_ON = /^[\p{L}\p{N}]/u;

/** Finds whole names only, and the longest where one begins another. */
export function makeNameSplitter(names: Iterable<string>): NameSplitter {
  const byFirstWord = new Map<string, string[]>();
  for (const name of [...names].sort((a, b) => b.length - a.length)) {
    const [first = ''] = name.match(WORD_OR_SIGN) ?? [];
    if (!byFirstWord.get(first)?.push(name)) byFirstWord.set(first, [name]);
  }
  return (text) => {
    const parts: string[] = [];
    let done = 0;
    for (const { 0: word, index } of byFirstWord.size ? text.matchAll(WORD_OR_SIGN) : []) {
      const isHere = (name: string): boolean =>
        text.startsWith(name, index) && !GOES_ON.test(text.slice(index + name.length));
      const name = index >= done && byFirstWord.get(word)?.find(isHere);
      if (!name) continue;
      parts.push(text.slice(done, index), name);
      done = index + name.length;
    }
    return [...parts, text.slice(done)];
  };
}
