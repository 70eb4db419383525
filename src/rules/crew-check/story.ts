import { namesIn } from '../../text/pairs';
import type { EntryContext } from '../../voyage/model/narration';
import { printDistance } from '../../text/quantities';
import { type Line, compactLines } from '../../voyage/narration/lines';
import { formatList, pickVariant } from '../../text/format';
import type { DayFacts } from './facts';
import { illnessNamed } from './illnesses';
import { tollOf } from './toll';
import type { WeatherId } from './weather';

type Wordings = readonly [string, ...string[]];

const SKIES: Readonly<Record<WeatherId | 'at anchor', Wordings>> = {
  fair: ['A fair wind and a clean horizon.', 'Blue sky, and every sail drawing.', 'A steady breeze from dawn to dusk.'],
  choppy: [
    'A short, slapping sea.',
    'Whitecaps all day, and spray over the bow.',
    'A lively chop, with bright sun between clouds.',
    'A sea just rough enough to spill the soup.',
  ],
  awkward: [
    'The wind boxed the compass over a heavy swell.',
    'Big seas, and a wind that would not settle.',
    'Long grey rollers, and the sails trimmed every hour.',
    'A cross sea had her rolling like a barrel.',
    'Headed by the wind at dawn, and again at noon.',
  ],
  rain: [
    'Rain, with squalls marching through it.',
    'A wet, gusty day.',
    'Low cloud and sudden gusts; nothing aboard is dry.',
    'Took in sail for a squall, shook it out, took it in again.',
    'Rain enough to fill the water casks.',
  ],
  gales: [
    'It blew a gale and rained sideways.',
    'Gales from first light; we reefed down hard.',
    'Wind screaming in the rigging, rain without end.',
    'Lifelines rigged, and the galley fire out.',
  ],
  thunder: [
    'Thunderheads rolled over us, one after another.',
    'Lightning on and off, and seas to match.',
    'A black sky broke on us twice.',
  ],
  storm: ['Thunder from dawn until long after dark.', 'The storm sat on us all day, and the masts glowed with it.'],
  hurricane: ['A hurricane. There was no telling sea from sky.', 'A hurricane, and we ran before it under bare poles.'],
  becalmed: ['Not a breath of wind, and the pitch soft in the seams.', 'A sea like glass under a merciless sun.'],
  'at anchor': ['We lay at anchor.', 'A day at anchor, and hammocks slung early.'],
};

function course({ entry, scale }: EntryContext, facts: DayFacts): string | undefined {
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

function harm(scene: EntryContext, facts: DayFacts): Line[] {
  const { entry } = scene;
  const [hull, rations] = [tollOf('hull', scene, facts), tollOf('rations', scene, facts)];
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

function people(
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

function repairs({ entry }: EntryContext, { weather, checks, result }: DayFacts): string | false {
  const engineer = checks?.[0]?.[0];
  if (weather !== 'at anchor' || !engineer) return false;
  return result === 'passed'
    ? pickVariant(entry.n, [`${engineer} patched the hull.`, `${engineer} caulked and hammered until dark.`])
    : `${engineer} laboured at the hull, and the work would not hold.`;
}

/** The day as the captain would write it. */
export function storyOf(scene: EntryContext, facts: DayFacts): string {
  const { entry, before, after } = scene;
  const port = after.plan.to || 'our port';
  const passed = formatList(
    after.waypoints
      .slice(0, -1)
      .slice(before.leg, after.leg)
      .flatMap(({ name }) => name || []),
  );
  return compactLines(
    facts.weather && pickVariant(entry.n, SKIES[facts.weather]),
    entry.outcome.status !== 'arrived' && course(scene, facts),
    passed && pickVariant(entry.n, [`Left ${passed} behind us.`, `Passed ${passed}.`, `Rounded ${passed}.`]),
    repairs(scene, facts),
    ...harm(scene, facts),
    ...people(scene, facts),
    after.status === 'arrived' &&
      pickVariant(entry.n, [`We raised ${port} and dropped anchor.`, `Land at last: ${port}.`]),
    after.status === 'wrecked' && 'Then she broke apart beneath us.',
  ).join(' ');
}
