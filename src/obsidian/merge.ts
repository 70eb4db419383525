import { diff3Merge, diffIndices } from 'node-diff3';

const PARAGRAPHS = /(?:[^\n]+\n?)+\n*|\n+/g;
const LINES = /[^\n]*\n|[^\n]+/g;
const WORDS = /\S+|\s/g;

const split = (text: string, unit: RegExp): string[] => text.match(unit) ?? [];

/**
 * Joins two changed copies of `base`. Where both changed the same paragraph it goes by lines, and then by words.
 * What both added in one place is all kept; where both rewrote the same word, `mine` wins.
 */
export function merge(base: string, mine: string, theirs: string, units = [PARAGRAPHS, LINES, WORDS]): string {
  if (base === mine) return theirs;
  if (base === theirs || mine === theirs) return mine;
  if (!base) return theirs.includes(mine) ? theirs : mine.includes(theirs) ? mine : theirs + mine;
  const [unit, ...finer] = units;
  if (!unit) return mine;
  return diff3Merge(split(mine, unit), split(base, unit), split(theirs, unit))
    .flatMap(({ ok, conflict }) =>
      conflict ? merge(conflict.o.join(''), conflict.a.join(''), conflict.b.join(''), finer) : ok,
    )
    .join('');
}

/** How far apart two texts are: the length of the paragraphs that differ, and then of their lines and words. */
export function distance(a: string, b: string, units = [PARAGRAPHS, LINES, WORDS]): number {
  const [unit, ...finer] = units;
  if (!unit || !a || !b) return a.length + b.length;
  return diffIndices(split(a, unit), split(b, unit)).reduce(
    (sum, { buffer1Content, buffer2Content }) =>
      sum + distance(buffer1Content.join(''), buffer2Content.join(''), finer),
    0,
  );
}
