import { valueUnder } from '../../text/keys';
import { namesIn, type Pair } from '../../text/pairs';
import type { EntryContext, Sentence, StepNarration, Tag } from '../../voyage/model/narration';
import { compactChips, peopleChip } from '../../voyage/narration/chips';
import { checkResults, compactLines, makeNarration } from '../../voyage/narration/lines';
import { formatPeople } from '../../voyage/narration/people';
import { sentence } from '../../voyage/narration/story';
import { capitalise, formatCount, formatNumber, formatSigned } from '../../text/format';
import type { TravelFacts } from './facts';
import { CREATURES, DREAMS, TRAVEL } from './tables';
import * as phrases from './phrases';

const ICONS: Partial<Record<string, string>> = {
  storm: 'cloud-lightning',
  pirates: 'skull',
  fog: 'cloud-fog',
  dream: 'moon',
  'sea creature': 'fish',
};

const isQuiet = ({ result }: TravelFacts): boolean =>
  !result || (!valueUnder(ICONS, result) && TRAVEL.some(({ id }) => id === result));

/** A row that today's tables lack is told as it is stored. Where a table of the GM's was rolled, its own words follow. */
function phrasingOf(facts: TravelFacts): Partial<phrases.Phrasing> {
  const { result, upshot, dream, creature } = facts;
  if (upshot) return valueUnder(phrases.HAZARDS, upshot) ?? { story: ['{stored}'] };
  if (result === 'dream') {
    const story = dream ? phrases.DREAMT : ['{who} slept badly, and woke with a strange tale'];
    return { tone: 'good', story, prompt: "Tie the dream to {who}'s own story." };
  }
  if (result === 'sea creature') {
    const text = CREATURES.rows.find(({ id }) => id === creature)?.text;
    return {
      story: [text ?? 'something came up out of the deep at us'],
      prompt: `${creature ? `From the sea: ${creature}. ` : ''}${phrases.FIGHT}`,
    };
  }
  return isQuiet(facts) ? { tone: 'quiet', story: phrases.PASTIMES } : {};
}

function openingOf({ previous }: EntryContext, facts: TravelFacts): Sentence['parts'] {
  const yesterday = String(previous?.facts.result);
  if (isQuiet(facts)) return [valueUnder(phrases.RELIEF, yesterday) ?? '', phrases.QUIET];
  const isRepeat = yesterday === facts.result && valueUnder(phrases.RELIEF, yesterday);
  return [isRepeat ? phrases.REPEATS : '', valueUnder(phrases.OPENINGS, facts.result) ?? '{result}'];
}

function workingsOf({ entry, before, after }: EntryContext, { travel, chaos, passive }: TravelFacts): Pair[] {
  const { days = 0 } = entry.outcome;
  const delay = after.daysLeft - before.daysLeft + days;
  const workings: Pair[] = [];
  if (travel !== undefined && chaos !== undefined) {
    const sum = travel + chaos;
    workings.push(['Travel roll', `${travel} + ${chaos} = ${sum}${sum > 10 ? `, which wraps to ${sum - 10}` : ''}`]);
  }
  if (passive !== undefined) workings.push(['Best passive Perception', formatNumber(passive)]);
  const left = `${before.daysLeft} − ${days} sailed${delay ? `, ${formatSigned(delay)}` : ''} = ${after.daysLeft}`;
  return [...workings, ['Days left', left]];
}

function titleOf(facts: TravelFacts, days: number): string {
  if (isQuiet(facts)) return days === 1 ? 'A quiet day' : 'Quiet days';
  return compactLines(capitalise(facts.result ?? ''), facts.upshot).join(': ');
}

export function narrate(context: EntryContext, facts: TravelFacts): StepNarration {
  const { entry } = context;
  const { result = '', upshot = '', dream = '', dc, checks = [], trail } = facts;
  const { days = 0 } = entry.outcome;
  const { tone = 'trouble', story, prompt } = phrasingOf(facts);
  const who = namesIn(facts.who);
  const swept = checks.filter(([, total]) => dc !== undefined && total < dc).map(([name]) => name);
  const heldOn = namesIn(checks).filter((name) => !swept.includes(name));
  const words = {
    time: days === 1 ? 'a day' : formatCount(days, 'day'),
    who: formatPeople(who) || (upshot === 'course held' ? 'the captain' : 'someone'),
    swept: formatPeople(swept),
    held: formatPeople(heldOn),
    dream: DREAMS.rows.find(({ id }) => id === dream)?.text ?? dream,
    stored: upshot,
    result,
  };
  const score = checks.length ? `${heldOn.length} of ${checks.length} held on` : undefined;

  const tags: Tag[] = swept.length || upshot === 'capsized' ? ['overboard'] : [];
  if (!isQuiet(facts)) tags.push('event');
  if (upshot === 'off course') tags.push('off course');

  return makeNarration({
    title: titleOf(facts, days),
    icon: valueUnder(ICONS, result) ?? 'sun',
    tone: swept.length ? 'disaster' : tone,
    verdict: score && dc !== undefined ? `DC ${dc} · ${score}` : score,
    story: [
      sentence(2, words, ...openingOf(context, facts)),
      story && sentence(isQuiet(facts) ? 3 : 0, words, story),
      words.held && sentence(3, words, phrases.HELD_ON),
      words.swept && sentence(1, words, phrases.SWEPT),
      upshot === 'reef' && who.length > 0 && sentence(3, words, phrases.PATCHED),
    ],
    chips: compactChips(
      peopleChip('Overboard', swept, 'life-buoy', 'disaster'),
      trail !== undefined && { text: `They follow for ${formatCount(trail, 'day')}`, icon: 'skull', secret: true },
      upshot === 'night raid' && { text: 'They raid the night after', icon: 'skull', secret: true },
    ),
    prompts: compactLines(prompt?.replace('{who}', () => words.who)),
    overboard: swept,
    workings: workingsOf(context, facts),
    rollResults: checkResults(entry, 'check', checks, dc),
    tags,
    people: [...who, ...swept, ...heldOn],
    heroes: upshot === 'high seas' ? heldOn : ['reef', 'night raid', 'course held'].includes(upshot) ? who : [],
    playersSee:
      upshot === 'night raid'
        ? { title: titleOf({ result, upshot: 'a glimpse' }, days), tone: 'good', people: [], heroes: [] }
        : { verdict: score },
  });
}
