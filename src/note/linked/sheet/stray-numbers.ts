// Finds names that stand beside numbers in a note's lines, whatever the layout, so that none goes by unseen.
import { isSkill } from '../../../voyage/model/proficiencies';
import type { NoteLine } from '../../markdown/note-lines';
import { type LabelledValue, toPlainText } from './labelled-value';
import { type Label, parseLabel, type Term } from './vocabulary';

export interface Mention {
  /** The terms of the words between two numbers. */
  readonly terms: readonly Term[];
  /** The numbers on either side of those words, as typed. A line that only lists proficiencies has none. */
  readonly numbers: readonly string[];
  readonly source: LabelledValue;
}

/** With more unknown words than these, a name and a number merely share a sentence. */
const MOST_WORDS_BY_NUMBER = 2;
const MOST_WORDS_BY_BONUS = 5;
/** A formula, an address, dice, a DC and a distance in feet hold nobody's score. */
const OTHER_NUMBERS =
  /`[^`]*`|\bthis\..*|\bhttps?:\S*|\b(?:\d+ \()?\d*d\d+(?: ?[+-] ?\d+)?|\b(?:dc|cd|sg) ?\d+|\b\d+[ -]?(?:ft|feet|foot)\b/gi;
/** In a loose line these are seldom French for Strength, or passive Perception. */
const AMBIGUOUS = /\b([Ff]or|PP|pp)\b/g;
const NUMBER = /([+-]?\b\d+)/;

/** `Athletics + Survival`, or `Keen Senses: proficient in Perception`. */
function listsProficiencies({ terms, unknown }: Label): boolean {
  const skills = new Set(terms.filter(isSkill)).size;
  return terms.includes('proficiency') ? skills > 0 && unknown <= MOST_WORDS_BY_BONUS : skills > 1 && !unknown;
}

export function findMentions(lines: readonly Pick<NoteLine, 'text' | 'line'>[]): Mention[] {
  const shown = lines.map(({ text, line }) => ({ line, text: toPlainText(text).replace(/^[\s>#|]*(- )?/, '') }));
  return shown
    .filter(({ text }) => /[\p{L}\d]/u.test(text))
    .flatMap(({ text, line }, index, all) => {
      const source = { labels: [], headings: [], text, line };
      const whole = parseLabel(text);
      if (!/\d/.test(text) && listsProficiencies(whole)) return [{ terms: whole.terms, numbers: [], source }];
      const below = all[index + 1]?.text ?? '';
      const isOverNumbers = !/\d/.test(text) && !/\p{L}{2}/u.test(below);
      const parts = (isOverNumbers ? `${text} ${below}` : text).replace(OTHER_NUMBERS, ' ; ').split(NUMBER);
      return parts.flatMap((words, place): Mention[] => {
        const clauses = words.split(/[;,]|\. /);
        return clauses.flatMap((clause, order) => {
          const { terms, unknown } = parseLabel(clause.replace(AMBIGUOUS, ''));
          const numbers = [order ? [] : parts[place - 1], order < clauses.length - 1 ? [] : parts[place + 1]]
            .flat()
            .filter((number) => number !== undefined);
          const near = numbers.filter(
            (number) => unknown <= (/^[+-]/.test(number) ? MOST_WORDS_BY_BONUS : MOST_WORDS_BY_NUMBER),
          );
          return terms.length && near.length ? [{ terms, numbers: near, source }] : [];
        });
      });
    });
}
