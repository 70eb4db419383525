import { valueUnder } from '../../text/keys';
import { namesIn, type Pair } from '../../text/pairs';
import { destinationOf } from '../../voyage/model/course';
import type { EntryContext, Tag, Narration } from '../../voyage/model/narration';
import {
  checkWorkings,
  delayLine,
  hullLine,
  otherRationsLine,
  type Phrases,
  pickPhrase,
  compactLines,
  makeNarration,
} from '../../voyage/narration/lines';
import { capitalise, formatCount, formatNumber, formatList, formatSigned } from '../../text/format';
import type { TravelFacts } from './facts';
import { CREATURES, DREAMS, TRAVEL } from './tables';
import { QUIET, HAZARDS, type Phrasing } from './phrases';

const ICONS: Partial<Record<string, string>> = {
  storm: 'cloud-lightning',
  pirates: 'skull',
  fog: 'cloud-fog',
  dream: 'moon',
  'sea creature': 'fish',
};

/** For a row that today's tables do not have. */
const asStored = (id: string): Phrasing => ({ line: `${id}.`, story: [`${id}.`] });

/** Where a table of the GM's was rolled, the entry's own event holds the details. */
function phrasingOf({ result, upshot, dream, creature }: TravelFacts): Phrasing {
  if (upshot) return valueUnder(HAZARDS, upshot) ?? asStored(upshot);
  switch (result) {
    case 'dream': {
      const text = DREAMS.rows.find(({ id }) => id === dream)?.text;
      return {
        tone: 'good',
        line: text ? `{} dreams of ${text}.` : '{} has a strange dream.',
        story: [text ? `{} woke from a dream of ${text}.` : '{} slept badly, and woke with a strange tale.'],
        prompt: "Tie the dream to {}'s own story.",
      };
    }
    case 'sea creature':
      return {
        line: `An attack from the sea${creature ? `: ${creature}` : ''}.`,
        story: [CREATURES.rows.find(({ id }) => id === creature)?.text ?? 'Something came up out of the deep at us.'],
        prompt: HAZARDS.attack.prompt,
      };
    case 'storm':
      return { line: 'A storm breaks.', story: ['The glass fell, and the sky with it.'] };
    case 'pirates':
      return { line: 'Pirates are sighted.', story: ['A strange sail, and no honest look to her.'] };
    case 'fog':
      return { line: 'Fog comes down.', story: ['Fog swallowed the sea, then the masthead.'] };
    default:
      return !result || TRAVEL.some(({ id }) => id === result) ? QUIET : asStored(result);
  }
}

export function narrate(context: EntryContext, facts: TravelFacts): Narration {
  const { entry, before, after, forPlayers } = context;
  const { travel, chaos, result, upshot, dc, checks = [], passive, trail } = facts;
  const { days = 0 } = entry.outcome;
  const phrasing = phrasingOf(facts);
  const { tone = 'trouble', line, story, prompt } = phrasing;
  const isQuiet = phrasing === QUIET;
  const who = namesIn(facts.who);
  const spell = days === 1 ? 'a day' : formatCount(days, 'day');
  const subject = isQuiet ? spell : formatList(who) || (upshot === 'course held' ? 'the captain' : 'someone');
  const sentence = (turn: number, phrases: Phrases): string => capitalise(pickPhrase(turn, phrases, subject));

  const delay = after.daysLeft - before.daysLeft + days;
  const swept = checks.filter(([, total]) => dc !== undefined && total < dc).map(([name]) => name);
  const heldOn = namesIn(checks).filter((name) => !swept.includes(name));
  const helped = upshot === 'reef' && who.length > 0 && `${formatList(who)} helped to patch her.`;
  const port = destinationOf(after) || 'port';
  const arrived = after.status === 'arrived';

  const workings: Pair[] = [];
  if (travel !== undefined && chaos !== undefined && !forPlayers)
    workings.push([
      'Travel roll',
      `${travel} + ${chaos} = ${travel + chaos}${travel + chaos > 10 ? `, which wraps to ${travel + chaos - 10}` : ''}`,
    ]);
  workings.push(...checkWorkings(entry, checks, dc));
  if (passive !== undefined) workings.push(['Best passive Perception', formatNumber(passive)]);
  workings.push([
    'Days left',
    `${before.daysLeft} − ${days} sailed${delay ? `, ${formatSigned(delay)}` : ''} = ${after.daysLeft}`,
  ]);

  const tags: Tag[] = swept.length ? ['overboard'] : [];
  if (!isQuiet) tags.push('event');
  if (upshot === 'off course') tags.push('off course');
  if (upshot === 'capsized') tags.push('overboard');

  return makeNarration({
    title: isQuiet
      ? days === 1
        ? 'A quiet day'
        : 'Quiet days'
      : `${capitalise(result ?? 'at sea')}${upshot ? `: ${upshot}` : ''}`,
    icon: valueUnder(ICONS, result) ?? 'sun',
    tone: swept.length ? 'disaster' : tone,
    verdict: checks.length
      ? `${forPlayers || dc === undefined ? '' : `DC ${dc} · `}${heldOn.length} of ${checks.length} held on`
      : undefined,
    lines: compactLines(
      sentence(0, [line]),
      upshot === 'high seas' && !checks.length && 'No character goes on deck.',
      helped,
      trail !== undefined && !forPlayers && `They follow for ${formatCount(trail, 'day')}.`,
      delayLine(delay),
      hullLine(context),
      otherRationsLine(context),
      arrived ? `The ship reaches ${port}.` : `${formatCount(after.daysLeft, 'day')} to go.`,
    ),
    story: compactLines(
      sentence(after.steps, story),
      swept.length > 0 && `${formatList(swept)} went over the side.`,
      upshot === 'high seas' && heldOn.length > 0 && `${formatList(heldOn)} fought the hatches shut.`,
      helped,
      arrived && `Raised ${port} at last.`,
    ).join(' '),
    prompts: compactLines(
      prompt && sentence(0, [prompt]),
      swept.length > 0 && `Overboard: ${formatList(swept)}. Play out the rescue, and log anyone left adrift.`,
    ),
    workings,
    tags,
    people: [...who, ...swept, ...heldOn],
    heroes: upshot === 'high seas' ? heldOn : ['reef', 'night raid', 'course held'].includes(upshot ?? '') ? who : [],
  });
}
