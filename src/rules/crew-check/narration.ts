import { namesIn, type Pair } from '../../text/pairs';
import { compassPoint, printDistance } from '../../text/quantities';
import type { Chip, EntryContext, StepNarration, Tag, Tone } from '../../voyage/model/narration';
import { rationsChange } from '../../voyage/model/state';
import { compactChips, delayChip, passedChip, peopleChip } from '../../voyage/narration/chips';
import { checkResults, compactLines, type Line, makeNarration } from '../../voyage/narration/lines';
import { capitalise, formatNumber, formatList, formatSigned } from '../../text/format';
import type { DayFacts } from './facts';
import { storyOf } from './story';
import { type NetLoss, netLoss } from './net-loss';
import { CURRENT_KM, WEATHER, type Weather } from './tables';

function chipsOf(context: EntryContext, { side, current, strain, rescued }: DayFacts): Chip[] {
  return compactChips(
    (side ?? current) !== undefined && { text: 'Off course', icon: 'compass', tone: 'trouble' },
    passedChip(context),
    delayChip((context.entry.outcome.days ?? 0) - 1),
    strain !== undefined && { text: 'No short rests', icon: 'moon' },
    peopleChip('Rescued', namesIn(rescued), 'life-buoy', 'good'),
  );
}

function courseSum({ scale }: EntryContext, facts: DayFacts): Line {
  const { sailed = 0, drift, side, current, 'won-back': [wonBack] = [] } = facts;
  const distance = (km: number): string => printDistance(km, scale);
  const mended = wonBack ? `; ${wonBack[0]} won back ${distance(wonBack[1])}` : '';
  if (current !== undefined)
    return `${distance(sailed)} rowed, and a current of ${distance(CURRENT_KM)} to the ${compassPoint(current)}${mended}`;
  return side && `${distance(sailed)} sailed, ${drift}° to ${side}${mended}`;
}

/** `other` is what the GM's events did. */
function lossSum({ rolled, lost, saves }: NetLoss, other: number): Line {
  const less = formatList(saves.map(([name, amount]) => `${amount} by ${name}`));
  const weather =
    rolled > 0 && `${lost === rolled ? '' : `${rolled}${less && `, less ${less}`}: `}${lost > 0 ? lost : 'none'} lost`;
  return compactLines(weather, other !== 0 && `${formatSigned(other)} from other causes`).join('; ');
}

function workingsOf(context: EntryContext, facts: DayFacts): Pair[] {
  const { dc = 0, needed, tries, spared } = facts;
  const [hull, rations] = [netLoss('hull', context, facts), netLoss('rations', context, facts)];
  const { days = 0, ...changes } = context.entry.outcome;
  const sums: Pair<Line>[] = [
    ['Needed', needed !== undefined && `DC ${dc} × ${formatNumber(needed / dc, 1)} = ${needed}`],
    ['Course', courseSum(context, facts)],
    ['Hull', facts.weather !== 'at anchor' && lossSum(hull, (changes.hull ?? 0) + hull.lost)],
    ['Rations', lossSum(rations, (changes.rations ?? 0) - (rationsChange(context.before, days, rations.lost) ?? 0))],
    ['Spared', formatList(namesIn(spared))],
    ['Rescue tries', tries && `${tries.map(([name, sum]) => `${sum} for ${name}`).join(', ')}, against ${2 * dc}`],
  ];
  return sums.flatMap(([title, sum]) => (sum ? [[title, sum] as const] : []));
}

const rollResultsOf = ({ entry }: EntryContext, { checks, saves, dc, prevented = [] }: DayFacts): Pair[] => [
  ...checkResults(entry, 'check', checks, dc),
  ...checkResults(entry, 'save', saves, dc),
  ...prevented.map(([name, { amount, loss }]): Pair => [`prevent:${name}`, `${amount} ${loss}`]),
];

/** On a passed day, the best check, if the day would have failed had it merely met the DC. */
function heroesOf({ result, dc = 0, total = 0, needed = 0, checks = [], ...facts }: DayFacts): string[] {
  if (result === 'failed')
    return [...new Set([...namesIn(facts.prevented), ...(facts.rescued ?? []).map(([, by]) => by)])];
  if (facts.rerolled) return namesIn(facts.rerolled);
  const [best] = [...checks].sort((a, b) => b[1] - a[1]);
  return best && needed && best[1] - dc > total - needed ? [best[0]] : [];
}

function toneOf({ entry, after }: EntryContext, { result, weather, danger, rerolled }: DayFacts, row?: Weather): Tone {
  const { hull = 0, fate } = entry.outcome;
  if (fate || -hull * 10 >= after.plan.hull) return 'disaster';
  if (after.status === 'arrived' || hull > 0) return 'good';
  if (danger || weather === 'becalmed' || (result === 'failed' && weather !== 'at anchor')) return 'trouble';
  return row?.spoilage || rerolled ? 'good' : 'quiet';
}

export function narrate(context: EntryContext, facts: DayFacts): StepNarration {
  const { dc, total, needed, result, side, current, tries, spared, danger } = facts;
  const row: Weather | undefined = WEATHER.find(({ id }) => id === facts.weather);
  const isAtAnchor = facts.weather === 'at anchor';
  const score = total === undefined ? '' : `${formatNumber(total)} of ${needed}, `;
  const tags: Tag[] = (side ?? current) === undefined ? [] : ['off course'];
  if (tries) tags.push('overboard');
  return makeNarration({
    title: facts.words ? 'At sea' : (row?.title ?? capitalise(facts.weather || 'at sea')),
    icon: row?.icon ?? (isAtAnchor ? 'anchor' : 'cloud'),
    tone: toneOf(context, facts, row),
    verdict: result && `DC ${dc} · ${score}${result}`,
    story: storyOf(context, facts),
    chips: chipsOf(context, facts),
    workings: workingsOf(context, facts),
    rollResults: rollResultsOf(context, facts),
    tags,
    people: [...namesIn(tries), ...namesIn(danger === 'overboard' ? spared : []), ...namesIn(facts['won-back'])],
    heroes: heroesOf(facts),
    playersSee: { verdict: result && capitalise(result) },
  });
}
