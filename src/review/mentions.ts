/** A text cut at the names in it: the even parts are what lies between, and the odd ones are names. */
export type Splitter = (text: string) => string[];

/** Finds whole names only, and the longest where one begins another. */
export function splitterAt(names: Iterable<string>): Splitter {
  const longestFirst = [...names].sort((a, b) => b.length - a.length);
  if (!longestFirst.length) return (text) => [text];
  const anyName = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  // Other words match whole, so that a name is never found in the middle of one.
  const mention = new RegExp(`(${anyName})(?![\\p{L}\\p{N}])|[\\p{L}\\p{N}]+`, 'gu');
  return (text) => {
    const parts: string[] = [];
    let done = 0;
    for (const { 1: name, index } of text.matchAll(mention)) {
      if (!name) continue;
      parts.push(text.slice(done, index), name);
      done = index + name.length;
    }
    return [...parts, text.slice(done)];
  };
}
