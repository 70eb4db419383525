import { destinationOf } from '../model/course';
import type { Outcome } from '../model/entry';
import { printDistance } from '../../text/quantities';
import { OWN_ACTION_ICON, ownActionTitle } from '../model/own-actions';
import type { RuleSet } from '../model/rule-set';
import type { EntryContext, Narration } from '../model/narration';
import { routeLength } from '../model/state';
import { formatPeople, groupByValue } from './people';
import { type Line, compactLines, makeNarration } from './lines';
import { capitalise, formatCount } from '../../text/format';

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
  const { entry, before, after } = context;
  const { plan = {}, renamed = [] } = entry.outcome;
  const [was, now] = [new Map(before.plan.crew), new Map(after.plan.crew)];
  const isRenamed = (name: string): boolean => renamed.some((names) => names.includes(name));
  const isNew = (name: string): boolean => !before.crew.some((one) => one.name === name) && !isRenamed(name);
  const joined = after.crew.map(({ name }) => name).filter(isNew);
  const gone = before.crew.filter(({ name }) => was.has(name) && !now.has(name) && !isRenamed(name));
  const left = gone.filter(({ fate }) => fate === 'aboard').map(({ name }) => name);
  const struckOff = gone.filter(({ fate }) => fate !== 'aboard').map(({ name }) => name);
  const moved = [...now].filter(([name, role]) => was.has(name) && was.get(name) !== role);
  return [
    plan.ship !== undefined && `The ship is now ${plan.ship || 'nameless'}.`,
    plan.from !== undefined && `The port of departure is now ${plan.from || 'unnamed'}.`,
    plan.to !== undefined && !after.course && `The destination is now ${plan.to || 'unnamed'}.`,
    plan.route && !after.course && 'The route has changed.',
    'days' in plan && !after.course && 'The plan has changed.',
    joined.length > 0 && `${capitalise(formatPeople(joined))} came aboard.`,
    left.length > 0 && `${capitalise(formatPeople(left))} left the ship.`,
    struckOff.length > 0 && `We struck ${formatPeople(struckOff)} from the muster.`,
    ...renamed.map(([former, name]) => `${former} now goes by ${name}.`),
    ...dutyLines(rules, moved),
    ...fateLines(context),
    statusLine(context),
  ];
}

const dutyLines = ({ roles }: RuleSet, duty: Outcome['duty']): Line[] =>
  groupByValue(duty).map(
    ([role, names]) =>
      `${capitalise(formatPeople(names))} took up duty as ${(roles[role]?.title ?? role).toLowerCase()}.`,
  );

const FATE_WORDS = {
  aboard: 'brought back aboard',
  adrift: 'left adrift',
  lost: 'lost at sea',
  dead: 'killed',
  ashore: 'put ashore',
} as const;

const fateLines = ({ entry }: EntryContext): Line[] =>
  groupByValue(entry.outcome.fate).map(
    ([fate, names]) => `${capitalise(formatPeople(names))} ${names.length > 1 ? 'were' : 'was'} ${FATE_WORDS[fate]}.`,
  );

function statusLine({ before, after }: EntryContext): Line {
  if (after.status === before.status) return false;
  if (after.status === 'arrived') return `The ship has reached ${destinationOf(after) || 'port'}.`;
  return after.status === 'wrecked' && 'The ship is wrecked.';
}

function wordLines(rules: RuleSet, context: EntryContext): Line[] {
  const { entry } = context;
  const { days, status, duty } = entry.outcome;
  return [
    entry.outcome.eventsTried && 'The rest of the way was played out.',
    days !== undefined &&
      (days > 0 ? `${formatCount(days, 'day')} passed.` : `The log goes back ${formatCount(-days, 'day')}.`),
    ...fateLines(context),
    ...dutyLines(rules, duty),
    status === 'under way' && 'The voyage goes on.',
    statusLine(context),
  ];
}

function titleOf({ entry, after }: EntryContext): [title: string, icon: string] {
  const ownAction = ownActionTitle(entry.action);
  if (ownAction) return [ownAction, OWN_ACTION_ICON];
  if (entry.action !== undefined) return [capitalise(entry.action), 'circle-dot'];
  if (entry.reveals !== undefined) return ['Revealed', 'eye'];
  if (entry.kind === 'note') return ['Note', 'sticky-note'];
  if (entry.n === 1 && after.status === 'wrecked') return ['No ship to sail', 'ship'];
  if (entry.kind === 'set-up') return entry.n === 1 ? ['Ready to sail', 'ship'] : ['Change of plan', 'pencil'];
  if (entry.outcome.eventsTried) return ['On the way', 'fast-forward'];
  return entry.outcome.duty ? ['Change of duty', 'users'] : ["GM's word", 'gavel'];
}

/** An entry that no rule set played: the set-up, the GM's word or a note. */
export function narrateCorrection(rules: RuleSet, context: EntryContext): Narration {
  const { kind, n } = context.entry;
  const facts =
    kind !== 'set-up' ? wordLines(rules, context) : n === 1 ? openingLines(context) : planLines(rules, context);
  const [title, icon] = titleOf(context);
  const isInDoubt = context.after.course?.isInDoubt && !context.before.course?.isInDoubt;
  const chips = isInDoubt ? [{ text: 'The planned route has changed', icon: 'route', secret: true }] : [];
  return makeNarration({ title, icon, chips, story: compactLines(...facts).join(' ') });
}
