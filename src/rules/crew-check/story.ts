// What there is to tell of a day.
import { capitalise, formatList } from '../../text/format';
import { valueUnder } from '../../text/keys';
import { namesIn } from '../../text/pairs';
import type { EntryContext, Phrases, StepNarration } from '../../voyage/model/narration';
import { type Deed, deedsOf } from '../../voyage/narration/deeds';
import { waypointsPassed } from '../../voyage/narration/lines';
import { formatPeople } from '../../voyage/narration/people';
import { sentence } from '../../voyage/narration/story';
import type { DayFacts } from './facts';
import { netLoss } from './net-loss';
import * as phrases from './phrases';
import { WEATHER } from './tables';

type Sentences = StepNarration['story'];

/** A check this far from the DC is worth telling, even though the day went the other way. */
const NOTABLE_MARGIN = 4;

/** How today's weather follows from yesterday's. A change of one row is not worth a word. */
function changeOf(yesterday: unknown, today: unknown): Phrases | '' {
  const [was = -1, now = -1] = [yesterday, today].map((weather) => WEATHER.findIndex(({ id }) => id === weather));
  if (was < 0 || now < 0) return '';
  if (was === now) return phrases.CHANGES.same;
  if (yesterday === 'becalmed' || today === 'becalmed') return phrases.CHANGES.other;
  return now - was > 1 ? phrases.CHANGES.worse : was - now > 1 ? phrases.CHANGES.better : '';
}

function skySentences({ previous }: EntryContext, { weather = 'at sea' }: DayFacts): Sentences {
  const yesterday = String(previous?.facts.weather);
  const words = { weather: valueUnder(phrases.YESTERDAYS, yesterday) ?? '', today: capitalise(weather) };
  return [sentence(0, words, changeOf(yesterday, weather), valueUnder(phrases.SKIES, weather) ?? '{today}')];
}

function anchorSentences({ checks, result }: DayFacts): Sentences {
  const [who] = namesIn(checks);
  return [
    who && sentence(1, { who }, result === 'passed' ? phrases.MENDED : phrases.NOT_MENDED),
    sentence(5, {}, phrases.RESTED),
  ];
}

function courseSentences(context: EntryContext, facts: DayFacts): Sentences {
  const { side, drift = 0, current, checks, dc, result } = facts;
  const { best, worst } = deedsOf(context.before, checks, dc);
  const [cause, contrast] = result === 'passed' ? [best, worst] : [worst, best];
  const [navigator] = namesIn(facts['won-back']);
  const way = `${drift >= 25 ? 'far ' : drift < 10 ? 'a little ' : ''}to ${side}`;
  const course = current !== undefined ? phrases.CURRENT : side ? phrases.OFF_COURSE : phrases.ON_COURSE;
  const lead = cause && current === undefined ? ['{who} ', cause.phrases, ', and '] : [];
  const place = formatList(waypointsPassed(context).flatMap(({ name }) => name || []));
  const aside = (deed: Deed): Sentences[number] =>
    sentence(7, { who: deed.who }, phrases.EVEN_SO[result ?? 'failed'], deed.phrases);
  return [
    sentence(4, { who: cause?.who ?? '', way }, ...lead, course),
    navigator
      ? sentence(7, { who: navigator }, phrases.WON_BACK)
      : contrast && (contrast.margin >= NOTABLE_MARGIN || !cause) && aside(contrast),
    place && sentence(3, { place }, phrases.WAYPOINT),
  ];
}

function lossSentences(context: EntryContext, facts: DayFacts): Sentences {
  const [hull, rations] = [netLoss('hull', context, facts), netLoss('rations', context, facts)];
  const [who, keepers] = [formatPeople(namesIn(hull.saves)), formatPeople(namesIn(rations.saves))];
  const { none, light, heavy, grave } = phrases.DAMAGE;
  const damage = hull.lost >= 20 ? grave : hull.lost >= 8 ? heavy : light;
  return [
    hull.lost > 0 ? sentence(2, { who }, damage, who && phrases.BUT_FOR) : who && sentence(5, { who }, none),
    rations.lost > 0 ? sentence(3, {}, phrases.SPOILED) : keepers && sentence(6, { who: keepers }, phrases.KEPT_DRY),
  ];
}

function crewSentences({ entry }: EntryContext, facts: DayFacts): Sentences {
  const { danger, rescued = [], prevented = [] } = facts;
  const sick = danger ? formatPeople(namesIn(entry.outcome.ill)) : '';
  const atRisk = danger === 'overboard' ? namesIn(facts.saves) : [];
  const adrift = formatPeople(namesIn(entry.outcome.fate).filter((name) => atRisk.includes(name)));
  const helpers = prevented.filter(([, { loss }]) => loss === 'illness' || loss === 'overboard');
  const spared = { who: formatPeople(namesIn(facts.spared)), by: formatPeople(namesIn(helpers)) };
  const rescuers = formatPeople([...new Set(rescued.map(([, by]) => by))]);
  return [
    facts.rerolled && sentence(3, { who: formatPeople(namesIn(facts.rerolled)) }, phrases.OVERWORKED),
    sick && sentence(2, { who: sick }, danger === 'sunstroke' ? phrases.SUNSTRUCK : phrases.ILL),
    spared.who && !sick && sentence(3, spared, danger === 'overboard' ? phrases.CAUGHT : phrases.NURSED),
    rescuers && sentence(1, { who: formatPeople(namesIn(rescued)), by: rescuers }, phrases.RESCUED),
    adrift && sentence(1, { who: adrift }, phrases.ADRIFT),
  ];
}

export const storyOf = (context: EntryContext, facts: DayFacts): Sentences => [
  ...(facts.words ? [] : skySentences(context, facts)),
  ...(facts.weather === 'at anchor'
    ? anchorSentences(facts)
    : [...courseSentences(context, facts), ...lossSentences(context, facts), ...crewSentences(context, facts)]),
];
