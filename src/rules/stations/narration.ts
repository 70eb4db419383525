import { valueUnder } from '../../text/keys';
import { namesIn, type Pair } from '../../text/pairs';
import { printDistance } from '../../text/quantities';
import { destinationOf } from '../../voyage/model/course';
import type { EntryContext, Tag, Narration } from '../../voyage/model/narration';
import {
  checkWorkings,
  delayLine,
  hullLine,
  type Line,
  pickPhrase,
  compactLines,
  makeNarration,
} from '../../voyage/narration/lines';
import { capitalise, formatCount, formatNumber, formatList, formatSigned } from '../../text/format';
import { daysChosen, spentBy } from './actions';
import { routeLegNumber } from './config';
import type { LegFacts } from './facts';
import { markOf } from './marks';
import { successesNeeded } from './crew';
import { STATION_IDS, stationOf, STATIONS } from './roles';
import { ARRIVAL, ASTRAY, DEEDS, FOUND, LANDFALL, PLAIN_SAILING, PORT, SAILING, STILL_LOST } from './phrases';
import { isShipLost } from '../../voyage/model/state';

/** A captain counts in half days. */
const roughly = (days: number): string =>
  days < 0.75 ? 'some hours' : days < 1.25 ? 'a day' : formatCount(Math.round(days * 2) / 2, 'day');

const suppliesLine = ({ entry, after }: EntryContext): Line =>
  entry.outcome.supplies && `Supplies are now ${after.supplies}.`;

const boostLines = (facts: LegFacts): string[] =>
  (facts['sailing-die'] ?? []).map(([name, boost]) => `The sailing die added ${boost} to ${name}'s check.`);

const drawWorkings = ({ drawn = [] }: LegFacts): Pair[] => drawn.map(([why, roll]) => [`Supplies: ${why}`, roll]);

const verdictOf = ({ forPlayers }: EntryContext, { dc }: LegFacts, result: string): string =>
  forPlayers || dc === undefined ? capitalise(result) : `DC ${dc} · ${result}`;

/** What the GM's events did to a leg's days. The facts are rounded to hundredths, so a small difference is none. */
function legDelay(days: number, { km, speed, factor = 1 }: LegFacts): number {
  if (km === undefined || !speed) return 0;
  const paced = km / (speed * factor);
  return Math.abs(days - paced) > 0.05 + paced / (100 * speed) ? days - paced : 0;
}

function narrateLeg(context: EntryContext, facts: LegFacts): Narration {
  const { entry, before, after, scale, forPlayers } = context;
  const { wind, 'point-of-sail': point, km, speed, factor = 1, dc, checks = [], drift, port, encounter } = facts;
  const { days = 0 } = entry.outcome;
  const turn = after.steps;
  const isLost = isShipLost(after);
  const isLast = before.leg + 1 >= before.waypoints.length;
  const place =
    before.waypoints[before.leg]?.name || (isLast ? destinationOf(after) || 'our destination' : 'the next mark');
  const near = markOf(after, 'near');
  const passed = checks.filter(([, total]) => dc !== undefined && total >= dc).map(([name]) => name);
  const earned = STATION_IDS.filter((id) => markOf(after, id));
  const deeds = passed.flatMap((name) => {
    const duty = before.crew.find((one) => one.name === name)?.duty ?? '';
    const station = stationOf(duty, earned.includes('position') ? 'position' : 'inspire');
    const deed = station && earned.includes(station) && DEEDS[station];
    return deed ? [pickPhrase(turn, deed, name)] : [];
  });
  const wasForeseen = earned.includes('navigator') || Number(markOf(before, 'foreseen-leg')) === routeLegNumber(before);
  const seesAhead = markOf(after, 'foreseen-leg') && !markOf(before, 'foreseen-leg');
  const savedBy = passed.length === successesNeeded(checks.length) ? facts['sailing-die'] : undefined;
  const tags: Tag[] = port ? ['landfall'] : [];
  if (seesAhead) tags.push('event');

  const workings: Pair[] = [...checkWorkings(entry, checks, dc), ...drawWorkings(facts)];
  if (km !== undefined && speed) {
    const sum = `${printDistance(km, scale)} ÷ (${printDistance(speed, scale)} a day × ${factor})`;
    workings.unshift(['Pace', `${sum} = ${formatNumber(km / (speed * factor), 2)} days`]);
  }
  if (facts.carpentry) workings.push(['Carpentry', `${facts.carpentry} hull`]);

  return makeNarration({
    title: `${isLost ? 'Lost on the way to' : 'To'} ${place}`,
    icon: isLost ? 'compass' : port || isLast ? 'anchor' : 'sailboat',
    tone: isLost || entry.outcome.supplies === 'empty' ? 'trouble' : 'good',
    verdict: checks.length
      ? verdictOf(context, facts, `${passed.length} of ${checks.length} passed, ${isLost ? 'lost' : 'on course'}`)
      : undefined,
    lines: compactLines(
      `${wind ? `Wind from ${wind}${point ? `, ${point}` : ''}: ` : ''}${km === undefined ? '' : `${printDistance(km, scale)} in `}${formatCount(days, 'day')}.`,
      delayLine(legDelay(days, facts)),
      ...boostLines(facts),
      isLost &&
        (forPlayers || drift === undefined
          ? 'The ship is lost.'
          : `Lost, ${Math.abs(drift)}° to ${drift < 0 ? 'port' : 'starboard'}${near ? `, near ${near}` : ''}.`),
      earned.length > 0 && `Earned: ${formatList(earned.map((id) => STATIONS[id].benefit))}.`,
      hullLine(context),
      after.temporaryHull > 0 && `${after.temporaryHull} temporary hull for this leg.`,
      suppliesLine(context),
      seesAhead && 'The navigator foresees an encounter on a later leg.',
      port && `In port at ${place}.`,
    ),
    story: compactLines(
      facts['set-out'] &&
        (before.steps ? 'Set out afresh.' : `Cast off${after.plan.from && ` from ${after.plan.from}`}.`),
      pickPhrase(turn, valueUnder(SAILING, point) ?? PLAIN_SAILING, roughly(days)),
      deeds[turn % deeds.length],
      entry.outcome.supplies && (after.supplies === 'empty' ? 'The last cask is dry.' : 'The hold is getting lighter.'),
      pickPhrase(turn, isLost ? ASTRAY : isLast ? ARRIVAL : port ? PORT : LANDFALL, place),
    ).join(' '),
    prompts: compactLines(
      encounter && wasForeseen && 'The navigator saw this encounter coming: give its details before it begins.',
    ),
    workings,
    tags,
    people: passed,
    heroes: namesIn(savedBy).filter((name) => passed.includes(name)),
  });
}

function narrateLostDay(context: EntryContext, facts: LegFacts): Narration {
  const { entry, after } = context;
  const { checks = [], dc } = facts;
  const people = namesIn(checks);
  const [name = 'The crew'] = people;
  const isFound = !isShipLost(after);
  const near = markOf(after, 'near');
  return makeNarration({
    title: isFound ? 'Bearings found' : 'Still lost',
    icon: 'compass',
    tone: isFound ? 'good' : 'trouble',
    verdict: verdictOf(context, facts, isFound ? 'passed' : 'failed'),
    lines: compactLines(
      isFound
        ? `${name} fixed the ship's position${near ? `, near ${near}` : ''}. The next leg sets out from here.`
        : `${name} could not find the way.`,
      ...boostLines(facts),
      delayLine((entry.outcome.days ?? 0) - 1),
      hullLine(context),
    ),
    story: isFound
      ? pickPhrase(after.steps, FOUND, name) + (near ? ` We lie off ${near}.` : '')
      : pickPhrase(after.steps, STILL_LOST),
    workings: checkWorkings(entry, checks, dc),
    people,
    heroes: isFound ? people : [],
  });
}

function narrateAction(context: EntryContext, facts: LegFacts): Narration {
  const { entry, before, after } = context;
  const spent = spentBy(entry.action);
  if (spent) {
    const { benefit, effect, icon } = STATIONS[spent];
    return makeNarration({
      title: `${capitalise(benefit)} used`,
      icon,
      lines: [facts.rolled === undefined ? effect : `Add ${formatSigned(facts.rolled)} to the roll.`],
      story: `Had cause to be glad of the ${spent === 'inspire' ? 'captain' : spent}.`,
    });
  }
  if (entry.action === 'drain')
    return makeNarration({
      title: 'A draining encounter',
      icon: 'swords',
      tone: entry.outcome.supplies ? 'trouble' : 'good',
      lines: [suppliesLine(context) || `Supplies hold at ${after.supplies}.`],
      story: entry.outcome.supplies
        ? 'That business cost us dear in stores.'
        : 'Counted the stores afterwards: little lost.',
      workings: drawWorkings(facts),
    });
  const inPort = entry.action === 'port';
  const where = inPort ? `at ${before.waypoints[before.leg - 1]?.name || 'the quay'}` : 'at anchor';
  const { days = 0, supplies } = entry.outcome;
  return makeNarration({
    title: inPort ? 'In port' : 'At anchor',
    icon: 'anchor',
    tone: 'good',
    lines: compactLines(
      `${formatCount(days, 'day')} ${where}.`,
      delayLine(days - daysChosen(entry)),
      hullLine(context),
      suppliesLine(context),
    ),
    story: `Lay ${roughly(days)} ${where}${supplies ? ', and saw to the stores' : ''}.`,
  });
}

export function narrate(context: EntryContext, facts: LegFacts): Narration {
  if (context.entry.kind === 'action') return narrateAction(context, facts);
  return (context.before.status === 'lost' ? narrateLostDay : narrateLeg)(context, facts);
}
