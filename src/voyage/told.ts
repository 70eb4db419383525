import { parseRollRecord } from './answers';
import type { Entry } from './entry';
import { type Pair, parsePairs } from './pairs';
import { printDistance, type Scale } from './quantities';
import type { Scene, Telling } from './rule-set';
import { countsDays, leftOf, rationsChange, type State } from './state';
import { counted, figure, signed, variant } from './words';

/** A sentence, or nothing to say. */
export type Line = string | false | undefined;

export const spoken = (...lines: Line[]): string[] => lines.filter((line): line is string => Boolean(line));

/** One of several phrases, with `words` in place of its `{}`. */
export const phrase = (turn: number, phrases: readonly [string, ...string[]], words = ''): string =>
  variant(turn, phrases).split('{}').join(words);

export const hullLine = ({ entry: { outcome }, after }: Scene): Line =>
  outcome.hull !== undefined && `Hull ${signed(outcome.hull)}, to ${figure(after.hull)}.`;

export const delayLine = (days: number): Line =>
  days !== 0 && `${counted(Math.abs(days), 'day')} ${days > 0 ? 'lost' : 'gained'}.`;

export const otherCausesLine = (title: string, change: number): Line =>
  change !== 0 && `${title} ${signed(change)} from other causes.`;

/** What the GM's events did to the rations: all that meals and the rules' own `spoiled` do not explain. */
export function otherRationsLine({ entry, before }: Scene, spoiled = 0): Line {
  const { days = 0, rations = 0 } = entry.outcome;
  return otherCausesLine('Rations', rations - (rationsChange(before, days, spoiled) ?? 0));
}

export const leftInWords = (state: State, scale: Scale): string =>
  countsDays(state) ? counted(state.daysLeft, 'day') : printDistance(leftOf(state), scale);

/** A quiet telling, but for what is given. */
export const telling = (told: Pick<Telling, 'title' | 'icon' | 'lines' | 'story'> & Partial<Telling>): Telling => ({
  tone: 'quiet',
  prompts: [],
  workings: [],
  tags: [],
  people: [],
  heroes: [],
  ...told,
});

/** The sum behind each total, from the faces that the entry keeps: "rolled 12 and 7, total 11, failed". */
export function checkWorkings({ rolls = '' }: Entry, totals: readonly Pair<number>[], dc?: number): Pair[] {
  const records = new Map(parsePairs(rolls));
  return totals.map(([name, total]) => {
    const { faces } = parseRollRecord(records.get(`check:${name}`) ?? '');
    const [face, second] = faces;
    const rolled =
      face === undefined
        ? ''
        : second === undefined
          ? `rolled ${face}, ${signed(total - face)} = `
          : `rolled ${face} and ${second}, total `;
    return [name, `${rolled}${figure(total)}${dc === undefined ? '' : total >= dc ? ', passed' : ', failed'}`];
  });
}
