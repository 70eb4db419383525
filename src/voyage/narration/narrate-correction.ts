import { destinationOf } from '../model/course';
import type { Outcome } from '../model/entry';
import { namesIn } from '../../text/pairs';
import { printDistance } from '../../text/quantities';
import { OWN_ACTION_ICON, ownActionTitle } from '../model/own-actions';
import type { RuleSet } from '../model/rule-set';
import type { EntryContext, Narration } from '../model/narration';
import { exhaustionOf, leftOf, routeLength, type State } from '../model/state';
import { planStoreLines, wordStoreLines } from './store-lines';
import { asSentence, leftInWords, type Line, compactLines, makeNarration } from './lines';
import { capitalise, formatCount, formatList, formatSigned } from '../../text/format';

function openingLines({ after, scale }: EntryContext): Line[] {
  const { ship, from, to, days } = after.plan;
  if (after.status === 'wrecked')
    return [
      `${ship || 'The ship'} was wrecked on the voyage before. Give this one another ship, or mend her hull by the GM's word.`,
    ];
  const crew = after.crew.filter(({ fate }) => fate === 'aboard');
  const length = days === null ? printDistance(routeLength(after), scale) : formatCount(days, 'day');
  return [
    `${ship || 'The ship'} lies ready${from && ` at ${from}`}, with ${crew.length} aboard and ${length} to sail${to && ` to ${to}`}.`,
  ];
}

function planLines(rules: RuleSet, context: EntryContext): Line[] {
  const { entry, before, after, scale, forPlayers } = context;
  const { plan = {}, renamed = [], supplies = plan.supplies } = entry.outcome;
  const [was, now] = [new Map(before.plan.crew), new Map(after.plan.crew)];
  const isRenamed = (name: string): boolean => renamed.some((names) => names.includes(name));
  const isNew = (name: string): boolean => !before.crew.some((one) => one.name === name) && !isRenamed(name);
  const joined = after.crew.map(({ name }) => name).filter(isNew);
  const left = [...was.keys()].filter((name) => !now.has(name) && !isRenamed(name));
  const moved = [...now].filter(([name, role]) => was.has(name) && was.get(name) !== role);
  const toGo = forPlayers && after.status === 'lost' ? '' : `, with ${printDistance(leftOf(after), scale)} to go`;
  return [
    plan.ship !== undefined && `The ship is now ${plan.ship || 'nameless'}.`,
    plan.from !== undefined && `The port of departure is now ${plan.from || 'unnamed'}.`,
    plan.to !== undefined && !after.course && `The destination is now ${plan.to || 'unnamed'}.`,
    plan.route && !after.course && `The route has changed${toGo}.`,
    'days' in plan && !after.course && `The plan has changed, with ${formatCount(after.daysLeft, 'day')} to go.`,
    after.course?.isInDoubt && !before.course?.isInDoubt && !forPlayers && 'The planned route has changed.',
    ...planStoreLines(context),
    supplies ? `The supplies die is now ${supplies}.` : undefined,
    joined.length > 0 && `${formatList(joined)} came aboard.`,
    left.length > 0 && `${formatList(left)} left the ship.`,
    ...renamed.map(([former, name]) => `${former} now goes by ${name}.`),
    ...dutyLines(rules, moved),
    ...sailorLines(context),
    statusLine(context),
  ];
}

const dutyLines = ({ roles }: RuleSet, duty: Outcome['duty'] = []): Line[] =>
  duty.map(([name, role]) => `${name}'s duty is now ${(roles[role]?.title ?? role).toLowerCase()}.`);

const FATE_LINES = {
  aboard: 'is back aboard',
  adrift: 'is adrift',
  lost: 'is lost at sea',
  ashore: 'is ashore',
} as const;

/** The GM sets lasting exhaustion, but the level that applies counts illness too. */
function exhaustionLine({ crew }: State, name: string): Line {
  const person = crew.find((one) => one.name === name);
  const level = person ? exhaustionOf(person) : 0;
  if (!person || !level) return `${name} is rested.`;
  const fromIllness = level - person.lasting;
  const share = fromIllness ? `, ${person.lasting ? `${fromIllness} of it` : 'all'} from illness` : '';
  return `${name} is at exhaustion ${level}${share}.`;
}

function sailorLines({ entry, after }: EntryContext): Line[] {
  const { exhaustion = [], cured = [], ill = [], weary = [], fate = [] } = entry.outcome;
  const unwell = namesIn([...ill, ...weary]);
  return [
    ...exhaustion.map(([name]) => exhaustionLine(after, name)),
    ...cured.map((name) => !unwell.includes(name) && `${name} is cured.`),
    ...unwell.map((name) => `${name} is unwell.`),
    ...fate.map(([name, value]) => `${name} ${FATE_LINES[value]}.`),
  ];
}

function statusLine({ before, after }: EntryContext): Line {
  if (after.status === before.status) return false;
  if (after.status === 'arrived') return `The ship has reached ${destinationOf(after) || 'port'}.`;
  return after.status === 'wrecked' && 'The ship is wrecked.';
}

function wordLines(rules: RuleSet, context: EntryContext, isStory = false): Line[] {
  const { entry, after, scale, forPlayers } = context;
  const { days, temporaryHull, supplies, position, daysLeft, status, duty } = entry.outcome;
  const toGo = leftInWords(after, scale);
  const isMoved = (position ?? daysLeft) !== undefined && !(forPlayers && after.status === 'lost');
  return [
    entry.outcome.eventsTried && 'The rest of the way was played out.',
    days !== undefined &&
      (days > 0 ? `${formatCount(days, 'day')} passed.` : `The log goes back ${formatCount(-days, 'day')}.`),
    temporaryHull !== undefined && `Temporary hull ${formatSigned(temporaryHull)}.`,
    ...wordStoreLines(context, isStory),
    supplies && `The supplies die is now ${supplies}.`,
    isMoved && status !== 'arrived' && `The ship now has ${toGo} to go.`,
    ...sailorLines(context),
    ...dutyLines(rules, duty),
    status === 'under way' && 'The voyage goes on.',
    statusLine(context),
  ];
}

function titleOf({ entry, after }: EntryContext): [title: string, icon: string] {
  const ownAction = ownActionTitle(entry.action);
  if (ownAction) return [ownAction, OWN_ACTION_ICON];
  if (entry.action !== undefined) return [capitalise(entry.action), 'circle-dot'];
  if (entry.kind === 'note') return ['Note', 'sticky-note'];
  if (entry.n === 1 && after.status === 'wrecked') return ['No ship to sail', 'ship'];
  if (entry.kind === 'set-up') return entry.n === 1 ? ['Ready to sail', 'ship'] : ['Change of plan', 'pencil'];
  if (entry.outcome.eventsTried) return ['On the way', 'fast-forward'];
  return entry.outcome.duty ? ['Change of duty', 'users'] : ["GM's word", 'gavel'];
}

/** An entry that no rule set played: the set-up, the GM's word or a note. */
export function narrateCorrection(rules: RuleSet, context: EntryContext): Narration {
  const { kind, n, text } = context.entry;
  const facts =
    kind !== 'set-up' ? wordLines(rules, context) : n === 1 ? openingLines(context) : planLines(rules, context);
  const reason = kind === 'gm' ? asSentence(text) : text;
  const lines = compactLines(reason, ...facts);
  const story = kind === 'gm' && reason ? compactLines(reason, ...wordLines(rules, context, true)) : lines;
  const [title, icon] = titleOf(context);
  return makeNarration({ title, icon, lines, story: story.join(' ') });
}
