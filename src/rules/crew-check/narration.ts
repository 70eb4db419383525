import { namesIn, type Pair } from '../../text/pairs';
import { compassPoint, printDistance } from '../../text/quantities';
import { destinationOf } from '../../voyage/model/course';
import type { Waypoint } from '../../voyage/model/route';
import type { EntryContext, Tag, Narration } from '../../voyage/model/narration';
import { leftOf } from '../../voyage/model/state';
import {
  delayLine,
  hullLine,
  type Line,
  otherCausesLine,
  otherRationsLine,
  compactLines,
  makeNarration,
  waypointsPassed,
} from '../../voyage/narration/lines';
import { capitalise, formatCount, formatNumber, formatList, formatSigned } from '../../text/format';
import type { DayFacts } from './facts';
import { storyOf } from './story';
import { type NetLoss, netLoss } from './net-loss';
import { CURRENT_KM, illnessNamed, WEATHER, type Weather } from './tables';
import { hasTableWords, isAffectedByTable } from '../../voyage/narration/table-lines';

/** Those without a name are counted. */
function waypointsInWords(waypoints: readonly Waypoint[]): string {
  const names = waypoints.flatMap(({ name }) => name || []);
  const unnamed = waypoints.length - names.length;
  return formatList(
    compactLines(...names, unnamed > 0 && (unnamed === 1 ? 'a waypoint' : formatCount(unnamed, 'waypoint'))),
  );
}

function courseLines(context: EntryContext, facts: DayFacts): Line[] {
  const { entry, before, after, scale } = context;
  const { weather, sailed = 0, drift, side, current, checks, 'won-back': [wonBack] = [] } = facts;
  const distance = (km: number): string => printDistance(km, scale);
  if (weather === 'at anchor') {
    const [engineer] = namesIn(checks);
    const { hull = 0 } = entry.outcome;
    const holds = facts.result === 'passed';
    // With one of the GM's events, the hull's change is not the engineer's alone.
    if (holds && hull > 0 && !hasTableWords(entry)) return ['The crew rests.', `${engineer} mends ${hull} hull.`];
    return [
      'The crew rests.',
      engineer && `${engineer}'s repair ${holds ? 'holds' : 'does not hold'}.`,
      hullLine(context),
    ];
  }
  const gained = leftOf(before) - leftOf(after);
  const made = gained < 0 ? `${distance(-gained)} lost` : `${distance(gained)} made good`;
  const passed = waypointsPassed(context);
  return [
    current !== undefined
      ? `${sailed ? `Rowed ${distance(sailed)}. ` : ''}A current sets ${distance(CURRENT_KM)} to the ${compassPoint(current)}; ${made}.`
      : side
        ? `Blown ${drift}° to ${side}; ${distance(sailed)} sailed, ${made}.`
        : `On course: ${distance(sailed)} sailed.`,
    wonBack && `${wonBack[0]} won back ${distance(wonBack[1])}.`,
    passed.length > 0 && `Passed ${waypointsInWords(passed)}.`,
  ];
}

function lossLine(title: string, { rolled, lost, saves }: NetLoss): Line {
  const less = formatList(saves.map(([name, amount]) => `${amount} by ${name}`));
  return (
    rolled > 0 && `${title} ${lost > 0 ? formatSigned(-lost) : 'unharmed'}${less && ` (${rolled}, less ${less})`}.`
  );
}

function lossLines(context: EntryContext, facts: DayFacts): Line[] {
  const [hull, rations] = [netLoss('hull', context, facts), netLoss('rations', context, facts)];
  const { days = 0, hull: change = 0 } = context.entry.outcome;
  return [
    lossLine('Hull', hull),
    facts.weather !== 'at anchor' && otherCausesLine('Hull', change + hull.lost),
    lossLine('Rations', rations),
    otherRationsLine(context, rations.lost),
    delayLine(days - 1),
  ];
}

function crewLines({ entry }: EntryContext, { danger, spared, rerolled, rescued = [], tries = [] }: DayFacts): Line[] {
  const { ill = [], fate = [], exhaustion = [] } = entry.outcome;
  const ailments = (name: string): string[] =>
    ill
      .filter(([who]) => who === name)
      .map(([, { illness, days }]) => {
        const adjective =
          danger === 'sunstroke' ? 'down with sunstroke' : (illnessNamed(illness)?.adjective ?? illness);
        return `${adjective} for ${formatCount(days, 'day')}`;
      });
  const triesFor = (name: string): number => tries.filter(([who]) => who === name).length;
  const rested = namesIn(
    exhaustion.filter(([name, levels]) => levels < 0 && !isAffectedByTable(entry, name, 'exhaustion −')),
  );
  return [
    ...namesIn(ill).map((name) => `${name} is ${formatList(ailments(name))}.`),
    spared &&
      `${formatList(namesIn(spared))} ${spared.length > 1 ? 'were' : 'was'} ${danger === 'overboard' ? 'caught at the rail' : 'spared illness'}.`,
    ...rescued.map(
      ([name, rescuer]) =>
        `${name} went overboard, and ${rescuer} brought them back${triesFor(name) > 1 ? ` after ${triesFor(name)} tries` : ''}.`,
    ),
    ...fate.map(([name]) => !isAffectedByTable(entry, name, 'overboard') && `${name} went overboard and is adrift.`),
    rerolled && `${formatList(namesIn(rerolled))} rolled again, at the cost of exhaustion.`,
    rested.length > 0 && `${formatList(rested)} slept off a level of exhaustion.`,
  ];
}

function workingsOf({ forPlayers }: EntryContext, facts: DayFacts): Narration['workings'] {
  const { dc = 0, total, needed, checks, saves, tries, danger } = facts;
  const each = (pairs: readonly Pair<number>[], joiner: string): string =>
    pairs.map(([name, sum]) => `${name} ${formatNumber(sum)}`).join(joiner);
  const against = (target: number): string => (forPlayers ? '' : `, against ${target}`);
  const sums: (readonly [string, Line])[] = [
    ['Needed', !forPlayers && needed !== undefined && `DC ${dc} × ${formatNumber(needed / dc, 1)} = ${needed}`],
    [
      'Checks',
      checks &&
        (total === undefined ? each(checks, '') + against(dc) : `${each(checks, ' + ')} = ${formatNumber(total)}`),
    ],
    [`${danger === 'overboard' ? 'Strength' : 'Constitution'} saves`, saves && each(saves, ', ') + against(dc)],
    ['Rescue tries', tries && each(tries, ', ') + against(2 * dc)],
  ];
  return sums.flatMap(([title, sum]) => (sum ? [[title, sum] as const] : []));
}

/** On a passed day, the best check, if the day would have failed had it merely met the DC. */
function heroesOf({ result, dc = 0, total = 0, needed = 0, checks = [], ...facts }: DayFacts): string[] {
  if (result === 'failed')
    return [...new Set([...namesIn(facts.prevented), ...(facts.rescued ?? []).map(([, by]) => by)])];
  if (facts.rerolled) return namesIn(facts.rerolled);
  const [best] = [...checks].sort((a, b) => b[1] - a[1]);
  return best && needed && best[1] - dc > total - needed ? [best[0]] : [];
}

function toneOf(
  { entry, after }: EntryContext,
  { result, weather, danger, rerolled }: DayFacts,
  row?: Weather,
): Narration['tone'] {
  const { hull = 0, fate } = entry.outcome;
  if (fate || -hull * 10 >= after.plan.hull) return 'disaster';
  if (after.status === 'arrived' || hull > 0) return 'good';
  if (danger || weather === 'becalmed' || (result === 'failed' && weather !== 'at anchor')) return 'trouble';
  return row?.spoilage || rerolled ? 'good' : 'quiet';
}

export function narrate(context: EntryContext, facts: DayFacts): Narration {
  const { after, forPlayers } = context;
  const { dc, total, needed, result, strain, side, current, tries, spared, danger } = facts;
  const row: Weather | undefined = WEATHER.find(({ id }) => id === facts.weather);
  const isAtAnchor = facts.weather === 'at anchor';
  const score = total === undefined ? '' : `${formatNumber(total)} of ${needed}, `;
  const tags: Tag[] = (side ?? current) === undefined ? [] : ['off course'];
  if (tries) tags.push('overboard');
  return makeNarration({
    title: row?.title ?? capitalise(facts.weather || 'at sea'),
    icon: row?.icon ?? (isAtAnchor ? 'anchor' : 'cloud'),
    tone: toneOf(context, facts, row),
    verdict: result && (forPlayers ? capitalise(result) : `DC ${dc} · ${score}${result}`),
    lines: compactLines(
      ...courseLines(context, facts),
      ...lossLines(context, facts),
      ...crewLines(context, facts),
      strain !== undefined && 'No short rests today.',
      after.status === 'arrived' && `Landfall${destinationOf(after) && ` at ${destinationOf(after)}`}.`,
      after.status === 'wrecked' && 'The ship is wrecked.',
    ),
    story: storyOf(context, facts),
    workings: workingsOf(context, facts),
    tags,
    people: [...namesIn(tries), ...namesIn(danger === 'overboard' ? spared : []), ...namesIn(facts['won-back'])],
    heroes: heroesOf(facts),
  });
}
