// What an entry changed, as chips. They come from the outcome alone, so every rule set has them.
import { capitalise, formatCount, formatList, formatSigned } from '../../text/format';
import { namesIn, type Pair } from '../../text/pairs';
import { printDistance } from '../../text/quantities';
import { changesCourse } from '../model/course';
import type { Chip, EntryContext, Tone } from '../model/narration';
import { countsDays, exhaustionOf, isShipLost, leftOf, type State } from '../model/state';
import { leftInWords, waypointsPassed } from './lines';
import { areAllNamed, formatPeople, groupByValue } from './people';
import { storeChips } from './store-lines';
import { tableChips } from './table-lines';

export const compactChips = (...chips: (Chip | false | undefined | '')[]): Chip[] =>
  chips.filter((chip): chip is Chip => Boolean(chip));

export const delayChip = (days: number): Chip | false =>
  days !== 0 && {
    text: `${formatCount(Math.abs(days), 'day')} ${days > 0 ? 'lost' : 'gained'}`,
    icon: 'hourglass',
    tone: days > 0 ? 'trouble' : 'good',
  };

/** Waypoints without a name are counted. */
export function passedChip(context: EntryContext): Chip | false {
  const waypoints = waypointsPassed(context);
  const names = waypoints.flatMap(({ name }) => name || []);
  const unnamed = waypoints.length - names.length;
  if (unnamed) names.push(unnamed === 1 ? 'a waypoint' : formatCount(unnamed, 'waypoint'));
  return names.length > 0 && { text: `Passed ${formatList(names)}`, icon: 'map-pin' };
}

/** "Adrift: Oru and 2 hands". It opens to name whoever it only counts. */
export const peopleChip = (what: string, names: readonly string[], icon: string, tone?: Tone): Chip | false =>
  names.length > 0 && {
    text: `${what}: ${formatPeople(names)}`,
    icon,
    tone,
    details: areAllNamed(names) ? undefined : names,
  };

function wayChips({ entry, before, after, scale }: EntryContext): Chip[] {
  const { position, daysLeft, days = 0, plan = {} } = entry.outcome;
  const isStep = entry.kind === 'step';
  const isReplanned = !after.course && (plan.route ?? plan.days) !== undefined;
  const hasMoved = (position ?? daysLeft) !== undefined || isReplanned || changesCourse(entry.outcome);
  const secret = isShipLost(after);
  const toGo = hasMoved &&
    after.status !== 'arrived' && { text: `${leftInWords(after, scale)} to go`, icon: 'flag', secret };
  if (!isStep) return compactChips(toGo);
  if (countsDays(after)) return compactChips(delayChip(after.daysLeft - before.daysLeft + days), toGo);
  const gained = leftOf(before) - leftOf(after);
  const text = `${printDistance(Math.abs(gained), scale)} ${gained < 0 ? 'lost' : 'made good'}`;
  return compactChips(position && { text, icon: 'sailboat', tone: gained < 0 ? 'trouble' : undefined, secret });
}

/** One for each illness. Where its days differ from person to person, it opens to give them. */
function illnessChips({ entry }: EntryContext): Chip[] {
  const { ill = [] } = entry.outcome;
  return groupByValue(ill.map(([name, { illness }]) => [name, illness])).map(([illness, names]) => {
    const cases = ill.filter(([, one]) => one.illness === illness);
    const spans = cases.map(([, { days }]) => formatCount(days, 'day'));
    const isAlike = new Set(spans).size === 1;
    return {
      text: `${capitalise(illness)}: ${formatPeople(names)}${isAlike ? `, ${spans[0]}` : ''}`,
      icon: 'thermometer',
      tone: 'trouble',
      details: isAlike && areAllNamed(names) ? undefined : names.map((name, i) => `${name} for ${spans[i]}`),
    };
  });
}

/** The GM sets lasting exhaustion, but the level that applies counts illness too. */
function describeExhaustion({ crew }: State, name: string): string {
  const person = crew.find((one) => one.name === name);
  const level = person ? exhaustionOf(person) : 0;
  if (!person || !level) return 'Rested';
  return `Exhaustion ${level}${level > person.lasting ? ` (${level - person.lasting} from illness)` : ''}`;
}

function crewChips(context: EntryContext): Chip[] {
  const { entry, after } = context;
  const { exhaustion = [], cured = [], ill = [], weary = [], fate = [] } = entry.outcome;
  const isWell = (name: string): boolean => ![...ill, ...weary].some(([other]) => other === name);
  // The story of a correction tells who is adrift.
  const isPlayed = entry.kind === 'step' || entry.kind === 'action';
  const adrift = namesIn(fate.filter(([, value]) => value === 'adrift'));
  const levels = namesIn(exhaustion).map((name): Pair => {
    const change = exhaustion.reduce((sum, [other, levels]) => (other === name ? sum + levels : sum), 0);
    return [name, isPlayed ? `Exhaustion ${formatSigned(change)}` : describeExhaustion(after, name)];
  });
  return compactChips(
    isPlayed && peopleChip('Adrift', adrift, 'life-buoy', 'disaster'),
    ...illnessChips(context),
    ...groupByValue(weary).map(([days, names]) =>
      peopleChip(`Exhaustion +1 for ${formatCount(days, 'day')}`, names, 'battery-low', 'trouble'),
    ),
    ...groupByValue(levels).map(([what, names]) => peopleChip(what, names, 'battery-low')),
    peopleChip('Cured', cured.filter(isWell), 'heart-pulse', 'good'),
  );
}

/** The way made, the rule set's `own` chips, the stores and the crew. The opening entry changes nothing. */
export const chipsOf = (context: EntryContext, own: readonly Chip[]): Chip[] =>
  context.entry.kind === 'set-up' && context.entry.n === 1
    ? []
    : [...tableChips(context.entry), ...wayChips(context), ...own, ...storeChips(context), ...crewChips(context)];
