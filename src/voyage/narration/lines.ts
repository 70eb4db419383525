import { parseRollRecord } from '../rolling/answers';
import type { Entry } from '../model/entry';
import { type Pair, parsePairs } from '../../text/pairs';
import { printDistance, type Scale } from '../../text/quantities';
import type { EntryContext, Narration } from '../model/narration';
import type { Waypoint } from '../model/route';
import { countsDays, leftOf, rationsChange, type State } from '../model/state';
import { formatCount, formatNumber, formatSigned, pickVariant } from '../../text/format';

/** A sentence, or nothing to say. */
export type Line = string | false | undefined;

export const compactLines = (...lines: Line[]): string[] => lines.filter((line): line is string => Boolean(line));

/** The GM's words with a full stop, if they end without one. */
export const asSentence = (text?: string): string | undefined =>
  text && /[\p{L}\p{N}]$/u.test(text) ? `${text}.` : text;

/** Ways to say one thing. `{}` stands for a name, a place or a length of time. */
export type Phrases = readonly [string, ...string[]];

export const pickPhrase = (turn: number, phrases: Phrases, words = ''): string =>
  pickVariant(turn, phrases).split('{}').join(words);

export const hullLine = ({ entry: { outcome }, after }: EntryContext): Line =>
  outcome.hull !== undefined && `Hull ${formatSigned(outcome.hull)}, to ${formatNumber(after.hull)}.`;

export const delayLine = (days: number): Line =>
  days !== 0 && `${formatCount(Math.abs(days), 'day')} ${days > 0 ? 'lost' : 'gained'}.`;

export const otherCausesLine = (title: string, change: number): Line =>
  change !== 0 && `${title} ${formatSigned(change)} from other causes.`;

/** What the GM's events did to the rations: all that meals and the rules' own `spoiled` do not explain. */
export function otherRationsLine({ entry, before }: EntryContext, spoiled = 0): Line {
  const { days = 0, rations = 0 } = entry.outcome;
  return otherCausesLine('Rations', rations - (rationsChange(before, days, spoiled) ?? 0));
}

export const leftInWords = (state: State, scale: Scale): string =>
  countsDays(state) ? formatCount(state.daysLeft, 'day') : printDistance(leftOf(state), scale);

/** The waypoints that a step went by without stopping. */
export const waypointsPassed = ({ entry, before, after }: EntryContext): Waypoint[] =>
  after.waypoints.slice(
    before.leg,
    Math.min(after.leg - Number(entry.outcome.inPort !== undefined), after.waypoints.length - 1),
  );

/** A quiet narration, but for what is given. */
export const makeNarration = (
  parts: Pick<Narration, 'title' | 'icon' | 'lines' | 'story'> & Partial<Narration>,
): Narration => ({
  tone: 'quiet',
  prompts: [],
  workings: [],
  tags: [],
  people: [],
  heroes: [],
  ...parts,
});

/** The sum behind each total, from the faces that the entry keeps: "rolled 12 and 7, total 11, failed". */
export function checkWorkings({ rolls = '' }: Entry, totals: readonly Pair<number>[], dc?: number): Pair[] {
  const records = new Map(parsePairs(rolls));
  return totals.map(([name, total]) => {
    const { faces } = parseRollRecord(records.get(`check:${name}`) ?? '');
    const [face, second] = faces;
    const rolled =
      second === undefined
        ? face && `rolled ${face}, ${formatSigned(total - face)} = `
        : `rolled ${face} and ${second}, total `;
    return [
      name,
      `${rolled ?? ''}${formatNumber(total)}${dc === undefined ? '' : total >= dc ? ', passed' : ', failed'}`,
    ];
  });
}
