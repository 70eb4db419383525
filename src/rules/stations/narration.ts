import { valueUnder } from '../../text/keys';
import { namesIn, type Pair } from '../../text/pairs';
import { printDistance } from '../../text/quantities';
import { destinationOf } from '../../voyage/model/course';
import type { EntryContext, Phrases, StepNarration, Tag } from '../../voyage/model/narration';
import { isShipLost } from '../../voyage/model/state';
import { compactChips, delayChip } from '../../voyage/narration/chips';
import { deedsOf } from '../../voyage/narration/deeds';
import { PORT } from '../../voyage/narration/endings';
import { checkResults, compactLines, makeNarration } from '../../voyage/narration/lines';
import { sentence } from '../../voyage/narration/story';
import { capitalise, formatCount, formatNumber, formatList, formatSigned } from '../../text/format';
import { daysChosen, spentBy } from './actions';
import { routeLegNumber } from './config';
import type { LegFacts } from './facts';
import { markOf } from './marks';
import { successesNeeded } from './crew';
import { STATION_IDS, STATIONS } from './roles';
import * as phrases from './phrases';

/** A captain counts in half days. */
const roughly = (days: number): string =>
  days < 0.75 ? 'some hours' : days < 1.25 ? 'a day' : formatCount(Math.round(days * 2) / 2, 'day').replace('.5', '½');

function workingsOf({ scale }: EntryContext, facts: LegFacts): Pair[] {
  const { wind, 'point-of-sail': point, km, speed, factor = 1, drift, drawn = [] } = facts;
  const workings: Pair[] = wind ? [['Wind', `From ${wind}${point ? `, ${point}` : ''}`]] : [];
  if (km !== undefined && speed) {
    const sum = `${printDistance(km, scale)} ÷ (${printDistance(speed, scale)} a day × ${factor})`;
    workings.push(['Pace', `${sum} = ${formatNumber(km / (speed * factor), 2)} days`]);
  }
  if (drift !== undefined) workings.push(['Course', `${Math.abs(drift)}° to ${drift < 0 ? 'port' : 'starboard'}`]);
  for (const [name, boost] of facts['sailing-die'] ?? []) workings.push(['Sailing die', `${boost} added for ${name}`]);
  if (facts.carpentry) workings.push(['Carpentry', `${facts.carpentry} hull`]);
  return [...workings, ...drawn.map(([why, roll]): Pair => [`Supplies: ${why}`, roll])];
}

const verdictOf = ({ dc }: LegFacts, result: string): Pick<StepNarration, 'verdict' | 'playersSee'> => ({
  verdict: dc === undefined ? capitalise(result) : `DC ${dc} · ${result}`,
  playersSee: { verdict: capitalise(result) },
});

/** What the GM's events did to a leg's days. The facts are rounded to hundredths, so a small difference is none. */
function legDelay(days: number, { km, speed, factor = 1 }: LegFacts): number {
  if (km === undefined || !speed) return 0;
  const paced = km / (speed * factor);
  return Math.abs(days - paced) > 0.05 + paced / (100 * speed) ? days - paced : 0;
}

function leadOf({ before, previous }: EntryContext, facts: LegFacts): Phrases | '' {
  const { first, afresh, sameWind, newWind } = phrases.LEADS;
  if (facts['set-out']) return before.steps ? afresh : first;
  if (!previous?.facts.wind) return '';
  return previous.facts.wind === facts.wind ? sameWind : newWind;
}

function legStory(context: EntryContext, facts: LegFacts, place: string): StepNarration['story'] {
  const { entry, before, after } = context;
  const { best, worst } = deedsOf(before, facts.checks, facts.dc);
  const isLost = isShipLost(after);
  const [cause = best ?? worst, contrast] = isLost ? [worst, best] : [best, worst];
  const sailing = valueUnder(phrases.SAILING, facts['point-of-sail']) ?? phrases.PLAIN_SAILING;
  const time = roughly(entry.outcome.days ?? 0);
  const words = { time, place, port: after.plan.from || 'the quay', who: cause?.who ?? '', other: contrast?.who ?? '' };
  const but = contrast && contrast !== cause ? [', while {other} ', contrast.phrases] : undefined;
  const deed = cause && ['{who} ', cause.phrases];
  return [
    sentence(0, words, leadOf(context, facts), sailing),
    deed && sentence(2, words, ...deed, ...(but ?? [])),
    after.status !== 'arrived' && sentence(1, words, isLost ? phrases.ASTRAY : facts.port ? PORT : phrases.LANDFALL),
  ];
}

function narrateLeg(context: EntryContext, facts: LegFacts): StepNarration {
  const { entry, before, after } = context;
  const { dc, checks = [], port, encounter } = facts;
  const isLost = isShipLost(after);
  const isLast = before.leg + 1 >= before.waypoints.length;
  const place =
    before.waypoints[before.leg]?.name || (isLast ? destinationOf(after) || 'our destination' : 'the next mark');
  const near = markOf(after, 'near');
  const passed = checks.filter(([, total]) => dc !== undefined && total >= dc).map(([name]) => name);
  const earned = STATION_IDS.filter((id) => markOf(after, id));
  const benefits = earned.map((id) => STATIONS[id].benefit);
  const wasForeseen = earned.includes('navigator') || Number(markOf(before, 'foreseen-leg')) === routeLegNumber(before);
  const seesAhead = markOf(after, 'foreseen-leg') && !markOf(before, 'foreseen-leg');
  const savedBy = passed.length === successesNeeded(checks.length) ? facts['sailing-die'] : undefined;
  const tags: Tag[] = port ? ['landfall'] : [];
  if (seesAhead) tags.push('event');

  return makeNarration({
    title: `${isLost ? 'Lost on the way to' : 'To'} ${place}`,
    icon: isLost ? 'compass' : port || isLast ? 'anchor' : 'sailboat',
    tone: isLost || entry.outcome.supplies === 'empty' ? 'trouble' : 'good',
    ...(checks.length > 0 && verdictOf(facts, `${passed.length} of ${checks.length} passed`)),
    story: legStory(context, facts, place),
    chips: compactChips(
      delayChip(legDelay(entry.outcome.days ?? 0, facts)),
      isLost && { text: 'Lost', icon: 'compass', tone: 'trouble' },
      isLost && near && { text: `Near ${near}`, icon: 'map-pin', secret: true },
      benefits.length > 0 && {
        text: benefits.length > 2 ? `${benefits.length} benefits earned` : `Earned: ${formatList(benefits)}`,
        details: benefits.length > 2 ? benefits : undefined,
        icon: 'sparkles',
        tone: 'good',
      },
      seesAhead && { text: 'An encounter foreseen', icon: 'telescope' },
    ),
    prompts: compactLines(
      encounter && wasForeseen && 'The navigator saw this encounter coming: give its details before it begins.',
    ),
    workings: workingsOf(context, facts),
    rollResults: checkResults(entry, 'check', checks, dc),
    tags,
    people: passed,
    heroes: namesIn(savedBy).filter((name) => passed.includes(name)),
  });
}

function narrateLostDay(context: EntryContext, facts: LegFacts): StepNarration {
  const { entry, after } = context;
  const people = namesIn(facts.checks);
  const [who = 'the crew'] = people;
  const isFound = !isShipLost(after);
  const near = markOf(after, 'near');
  return makeNarration({
    title: isFound ? 'Bearings found' : 'Still lost',
    icon: 'compass',
    tone: isFound ? 'good' : 'trouble',
    ...verdictOf(facts, isFound ? 'passed' : 'failed'),
    story: [
      sentence(1, {}, phrases.SEARCHING),
      sentence(0, { who }, isFound ? phrases.FOUND : phrases.STILL_LOST),
      isFound && near && sentence(0, { near }, 'we lay off {near}'),
    ],
    chips: compactChips(delayChip((entry.outcome.days ?? 0) - 1)),
    workings: workingsOf(context, facts),
    rollResults: checkResults(entry, 'check', facts.checks, facts.dc),
    people,
    heroes: isFound ? people : [],
  });
}

function narrateAction(context: EntryContext, facts: LegFacts): StepNarration {
  const { entry, before, after } = context;
  const { days = 0, supplies } = entry.outcome;
  const spent = spentBy(entry.action);
  if (spent) {
    const { benefit, effect, icon } = STATIONS[spent];
    const text =
      facts.rolled === undefined ? effect.replace(/\.$/, '') : `Add ${formatSigned(facts.rolled)} to the roll`;
    return makeNarration({
      title: `${capitalise(benefit)} used`,
      icon,
      story: [sentence(0, { who: spent === 'inspire' ? 'captain' : spent }, phrases.SPENT)],
      chips: [{ text, icon, tone: 'good' }],
    });
  }
  if (entry.action === 'drain')
    return makeNarration({
      title: 'A draining encounter',
      icon: 'swords',
      tone: supplies ? 'trouble' : 'good',
      story: [sentence(0, {}, supplies ? phrases.DRAINED : phrases.NOT_DRAINED)],
      chips: compactChips(!supplies && { text: `Supplies hold at ${after.supplies}`, icon: 'package' }),
      workings: workingsOf(context, facts),
    });
  const inPort = entry.action === 'port';
  const where = inPort ? `at ${before.waypoints[before.leg - 1]?.name || 'the quay'}` : 'at anchor';
  return makeNarration({
    title: inPort ? 'In port' : 'At anchor',
    icon: 'anchor',
    tone: 'good',
    story: [sentence(0, { time: roughly(days), where }, phrases.STAY)],
    chips: compactChips(delayChip(days - daysChosen(entry))),
  });
}

export function narrate(context: EntryContext, facts: LegFacts): StepNarration {
  if (context.entry.kind === 'action') return narrateAction(context, facts);
  return (context.before.status === 'lost' ? narrateLostDay : narrateLeg)(context, facts);
}
