// The note's own words tell the day. These stand in only when it has none for the players.
import { printDistance } from '../../text/quantities';
import type { EntryContext, StepNarration, Tone } from '../../voyage/model/narration';
import { countsDays } from '../../voyage/model/state';
import { compactChips, delayChip, passedChip } from '../../voyage/narration/chips';
import { makeNarration } from '../../voyage/narration/lines';
import { sentence } from '../../voyage/narration/story';
import type { DayFacts } from './facts';

const UNDER_WAY = [
  'we sailed on',
  'another day went by at sea',
  'the watches came and went',
  'we kept the sea from dawn to dusk',
  'the ship carried us through another day',
];

const NO_WAY = ['we made no way', 'nightfall found us where the dawn had', 'the ship lay where she was'];

function delayIn({ entry: { outcome }, before, after }: EntryContext): number {
  if (!countsDays(before)) return (outcome.days ?? 0) - 1;
  return after.status === 'wrecked' || !before.daysLeft ? 0 : (outcome.daysLeft ?? 0) + 1;
}

function toneOf({ entry: { outcome }, after }: EntryContext): Tone {
  const { hull = 0, fate, weary, exhaustion = [] } = outcome;
  if (fate || -hull * 10 >= after.plan.hull) return 'disaster';
  if (after.status === 'arrived') return 'good';
  const isHurt = hull < 0 || weary !== undefined || exhaustion.some(([, levels]) => levels > 0);
  return isHurt || after.status === 'halted' ? 'trouble' : 'quiet';
}

export function narrate(context: EntryContext, { sailed, drift, side }: DayFacts): StepNarration {
  const { entry, after, scale } = context;
  const isTold = entry.aloud !== undefined || after.status === 'wrecked';
  return makeNarration({
    title: 'At sea',
    icon: 'sailboat',
    tone: toneOf(context),
    story: [!isTold && sentence(1, {}, sailed === 0 ? NO_WAY : UNDER_WAY)],
    chips: compactChips(passedChip(context), delayChip(delayIn(context))),
    workings: side ? [['Course', `${printDistance(sailed ?? 0, scale)} sailed, ${drift}° to ${side}`]] : [],
    tags: side ? ['off course'] : [],
    playersSee: { tags: [] },
  });
}
