import { parseRollRecord } from '../rolling/answers';
import type { Entry } from '../model/entry';
import { type Pair, parsePairs } from '../../text/pairs';
import { printDistance, type Scale } from '../../text/quantities';
import type { EntryContext, Narration } from '../model/narration';
import type { Waypoint } from '../model/route';
import { countsDays, leftOf, type State } from '../model/state';
import { formatCount, formatNumber, formatSigned } from '../../text/format';

/** A sentence, or nothing to say. */
export type Line = string | false | undefined;

export const compactLines = (...lines: Line[]): string[] => lines.filter((line): line is string => Boolean(line));

/** The GM's words with a full stop, if they end without one. */
export const asSentence = (text?: string): string | undefined =>
  text && /[\p{L}\p{N}][\])%'"’”]*$/u.test(text) ? `${text}.` : text;

/** The waypoints that a step went by without stopping. */
export const waypointsPassed = ({ entry, before, after }: EntryContext): Waypoint[] =>
  after.waypoints.slice(
    before.leg,
    Math.min(after.leg - Number(entry.outcome.inPort !== undefined), after.waypoints.length - 1),
  );

export const leftInWords = (state: State, scale: Scale): string =>
  countsDays(state) ? formatCount(state.daysLeft, 'day') : printDistance(leftOf(state), scale);

/** The reason, the story and then the chips, for where there is only room for text. */
export const textOf = ({ reason, story, chips }: Narration): string =>
  compactLines(reason, story, ...chips.map(({ text }) => `${text}.`)).join(' ');

/** A quiet narration, but for what is given. */
export const makeNarration = <Story>(
  parts: Pick<Narration<Story>, 'title' | 'icon' | 'story'> & Partial<Narration<Story>>,
): Narration<Story> => ({
  tone: 'quiet',
  chips: [],
  prompts: [],
  overboard: [],
  workings: [],
  rollResults: [],
  tags: [],
  people: [],
  heroes: [],
  ...parts,
});

/** What each person's roll of this kind came to: "+5 = 17, passed". The modifier shows where one die was rolled. */
export function checkResults(
  { rolls = '' }: Entry,
  kind: string,
  totals: readonly Pair<number>[] = [],
  dc?: number,
): Pair[] {
  const records = new Map(parsePairs(rolls));
  return totals.map(([name, total]) => {
    const label = `${kind}:${name}`;
    const [face, second] = parseRollRecord(records.get(label) ?? '').faces;
    const isOneDie = face && !second && !(kind === 'check' && records.has(`reroll:${name}`));
    const result = dc === undefined ? '' : total >= dc ? ', passed' : ', failed';
    return [label, `${isOneDie ? `${formatSigned(total - face)} = ` : ''}${formatNumber(total)}${result}`];
  });
}
