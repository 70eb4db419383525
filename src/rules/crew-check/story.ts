import { namesIn } from '../../text/pairs';
import { destinationOf } from '../../voyage/model/course';
import type { EntryContext } from '../../voyage/model/narration';
import { printDistance } from '../../text/quantities';
import { type Line, compactLines, waypointsPassed } from '../../voyage/narration/lines';
import { valueUnder } from '../../text/keys';
import { capitalise, formatList, pickVariant } from '../../text/format';
import type { DayFacts } from './facts';
import { illnessNamed } from './tables';
import { netLoss } from './net-loss';
import { SKIES } from './phrases';

function courseLine({ entry, scale }: EntryContext, facts: DayFacts): string | undefined {
  const { weather, side, drift = 0, sailed = 0, current, 'won-back': [[navigator] = []] = [] } = facts;
  const run = printDistance(sailed, scale);
  const mended = navigator ? `, though ${navigator} won some of it back` : '';
  if (weather === 'at anchor') return undefined;
  if (current !== undefined)
    return `${sailed ? `We rowed ${run}, and a` : 'A'} current took us where it pleased${mended}.`;
  if (!side)
    return pickVariant(entry.n + (entry.n >> 2), [
      `We held our course for ${run}.`,
      `Ran ${run}, dead on the line.`,
      `The crew kept her true: ${run} logged.`,
      `Made our ${run}.`,
      `Put ${run} astern.`,
      `The noon sight gave us ${run}.`,
    ]);
  const far = drift >= 25 ? 'far ' : drift < 10 ? 'a little ' : '';
  return pickVariant(entry.n, [
    `We were driven ${far}to ${side}${mended}.`,
    `She fell off ${far}to ${side}${mended}.`,
    `Dusk found us ${far}to ${side} of our line${mended}.`,
  ]);
}

function lossLines(context: EntryContext, facts: DayFacts): Line[] {
  const { entry } = context;
  const [hull, rations] = [netLoss('hull', context, facts), netLoss('rations', context, facts)];
  const [hullSavers, storeSavers] = [formatList(namesIn(hull.saves)), formatList(namesIn(rations.saves))];
  // One of the GM's events may add to the weather's damage, or mend it afterwards.
  const taken = Math.max(hull.lost, -(entry.outcome.hull ?? 0));
  const damage =
    taken >= 20
      ? 'Planks sprang, and the pumps ran all night'
      : taken >= 8
        ? pickVariant(entry.n, ['The hull took a hard beating', 'We stove in a length of bulwark'])
        : pickVariant(entry.n, ['The timbers groaned and a seam opened', 'She worked a few planks loose']);
  return [
    taken > 0
      ? `${damage}${hullSavers && `; it would have been worse but for ${hullSavers}`}.`
      : hullSavers && `${hullSavers} kept the ship from harm.`,
    rations.lost > 0
      ? pickVariant(entry.n, ['Seawater got into the stores.', 'Spoiled food went over the side.'])
      : storeSavers && `${storeSavers} kept the stores dry.`,
  ];
}

function crewLines(
  { entry }: EntryContext,
  { danger, spared = [], rescued = [], rerolled = [], prevented = [] }: DayFacts,
): Line[] {
  const { ill = [], fate = [] } = entry.outcome;
  const sick = namesIn(ill);
  const fallen = sick.length > 3 ? `${sick.length} of us` : formatList(sick);
  const ailments = [...new Set(ill.map(([, { illness }]) => illnessNamed(illness)?.adjective ?? illness))];
  const helpers = formatList(
    prevented.filter(([, { loss }]) => loss === 'illness' || loss === 'overboard').map(([name]) => name),
  );
  const saved = formatList(namesIn(spared));
  return [
    rerolled.length > 0 && `${formatList(namesIn(rerolled))} worked past all strength.`,
    sick.length > 0 &&
      (danger === 'sunstroke'
        ? `The sun struck down ${fallen}.`
        : `By nightfall ${fallen} lay below, ${formatList(ailments, sick.length > 1 ? 'or' : 'and')}.`),
    saved &&
      (danger === 'overboard'
        ? `${helpers} caught ${saved} at the rail.`
        : `Sickness went round, but ${helpers} headed ${sick.length ? 'some of ' : ''}it off.`),
    ...rescued.map(([name, rescuer]) => `${name} went over the side, and ${rescuer} brought them back.`),
    ...fate.map(([name]) => `${name} went over the side, and the sea carried them from our sight.`),
  ];
}

function repairLine({ entry }: EntryContext, { weather, checks, result }: DayFacts): string | false {
  const engineer = checks?.[0]?.[0];
  if (weather !== 'at anchor' || !engineer) return false;
  return result === 'passed'
    ? pickVariant(entry.n, [`${engineer} patched the hull.`, `${engineer} caulked and hammered until dark.`])
    : `${engineer} laboured at the hull, and the work would not hold.`;
}

/** The day as the captain would write it. */
export function storyOf(context: EntryContext, facts: DayFacts): string {
  const { entry, after } = context;
  const port = destinationOf(after) || 'our port';
  const passed = formatList(waypointsPassed(context).flatMap(({ name }) => name || []));
  return compactLines(
    facts.weather && pickVariant(entry.n, valueUnder(SKIES, facts.weather) ?? [`${capitalise(facts.weather)}.`]),
    entry.outcome.status !== 'arrived' && entry.outcome.inPort === undefined && courseLine(context, facts),
    passed && pickVariant(entry.n, [`Left ${passed} behind us.`, `Passed ${passed}.`, `Rounded ${passed}.`]),
    repairLine(context, facts),
    ...lossLines(context, facts),
    ...crewLines(context, facts),
    after.status === 'arrived' &&
      pickVariant(entry.n, [`We raised ${port} and dropped anchor.`, `Land at last: ${port}.`]),
    after.status === 'wrecked' && 'Then she broke apart beneath us.',
  ).join(' ');
}
