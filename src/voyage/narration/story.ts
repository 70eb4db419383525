// Picks the words of a step's story: a few sentences, none of which has been said lately.
import { capitalise } from '../../text/format';
import type { Phrases, Sentence } from '../model/narration';

const MAX_SENTENCES = 3;
/** With the longest heading, this keeps a card within 70 words. */
const MAX_WORDS = 48;

/** Openings for a sentence whose every wording has been used. */
const AGAIN = ['once again', 'yet again', 'as before', 'once more', 'not for the first time', 'today, too', 'again'];

export const sentence = (rank: number, words: Sentence['words'], ...parts: Sentence['parts']): Sentence => ({
  rank,
  words,
  parts,
});

/** How often each phrase, and each whole sentence, has been used. */
export type Usage = Map<string, number>;

export function addUsage(usage: Usage, used: readonly string[]): void {
  for (const text of used) usage.set(text, (usage.get(text) ?? 0) + 1);
}

/** The first of the least used, counting from `turn`. */
function leastUsed(phrases: Phrases, usage: Usage, turn: number): string {
  const start = turn % phrases.length;
  const uses = (phrase: string): number => usage.get(phrase) ?? 0;
  return [...phrases.slice(start), ...phrases.slice(0, start)].reduce((best, one) =>
    uses(one) < uses(best) ? one : best,
  );
}

function wordSentence({ parts, words }: Sentence, usage: Usage, turn: number): { text: string; phrases: string[] } {
  const phrases = parts.map((part) => (typeof part === 'string' ? part : leastUsed(part, usage, turn)));
  // "A, and B and C" is hard to read aloud.
  const joined = phrases.map((one, i) => (phrases[i + 1]?.includes(' and ') ? one.replace(/, and $/, '; ') : one));
  const clause = joined.join('').replace(/\{(\w+)\}/g, (_, key: string) => words[key] ?? '');
  const wordings = [clause, ...AGAIN.map((opening) => `${opening}, ${clause}`)].map((one) => `${capitalise(one)}.`);
  return { text: leastUsed(wordings, usage, 0), phrases };
}

/** The sentences that matter most, in the order given. `used` is what to add to the usage for the next story. */
export function tellStory(
  sentences: readonly Sentence[],
  usage: Usage,
  turn: number,
): { story: string; used: string[] } {
  const told = new Map<Sentence, string>();
  const used: string[] = [];
  let room = MAX_WORDS;
  for (const one of [...sentences].sort((a, b) => a.rank - b.rank)) {
    if (told.size === MAX_SENTENCES) break;
    const { text, phrases } = wordSentence(one, usage, turn);
    const length = text.split(/\s+/).length;
    if (length > room) continue;
    room -= length;
    told.set(one, text);
    used.push(text, ...phrases);
  }
  return { story: sentences.flatMap((one) => told.get(one) ?? []).join(' '), used };
}
