import { parseNameOrLink } from '../note/markdown/links';
import { isOver } from '../voyage/model/entry';
import { printDistance } from '../text/quantities';
import { destinationOf } from '../voyage/model/course';
import { countsDays, dayOf, routeLength, type State } from '../voyage/model/state';
import { amountOf, findStore, openStores } from '../voyage/model/stores';
import { describeStore } from '../voyage/narration/store-lines';
import { narrateEntry } from '../voyage/narration/narrate-entry';
import { formatPeople } from '../voyage/narration/people';
import type { ShownVoyage } from '../voyage/model/shown-voyage';
import { capitalise, formatCount, formatNumber, formatList } from '../text/format';
import { describeCosts, type Harm, harmsOf, UNHARMED, weightOf } from './harm';

/** A title and its plain text. */
export type SummaryLine = readonly [title: string, text: string];

const compact = (parts: readonly (string | false | 0 | undefined | null)[]): string[] =>
  parts.filter((part): part is string => Boolean(part));

/** Each person's duties, in the order that they first stood them. */
function dutiesOf({ entries, states }: ShownVoyage): Map<string, Set<string>> {
  const duties = new Map<string, Set<string>>();
  const crews = new Set(states.filter((_, index) => entries[index]?.kind === 'step').map(({ crew }) => crew));
  for (const crew of crews)
    for (const { name, duty } of crew) duties.set(name, (duties.get(name) ?? new Set<string>()).add(duty));
  return duties;
}

function crewLine(voyage: ShownVoyage): string {
  const { setup, rules, state } = voyage;
  const gone = lostEarlier(voyage);
  const hands = new Set(setup.crew.filter(({ name, hand }) => hand && !gone.has(name)).map(({ name }) => name));
  const duties = dutiesOf(voyage);
  const recruits = state.crew.flatMap(({ name, recruit }) => (recruit ? [[name, recruit.role] as const] : []));
  const named = [...state.plan.crew, ...recruits]
    .filter(([name]) => !hands.has(name) && !gone.has(name))
    .map(([name, role]) => {
      const roles = [...(duties.get(name) ?? [role])];
      const titles = roles.map((id) => (rules.roles[id]?.title ?? id).toLowerCase());
      return roles.every((id) => id === rules.defaultRole) ? name : `${name} (${titles.join(', then ')})`;
    });
  return formatList(compact([...named, hands.size && formatCount(hands.size, 'hand')]));
}

function routeLine({ state, setup }: ShownVoyage): string {
  const [{ from }, to] = [state.plan, destinationOf(state)];
  const stops = compact(state.waypoints.slice(0, -1).map(({ name }) => name));
  const ends = from && to ? `${from} to ${to}` : from ? `From ${from}` : to && `To ${to}`;
  const length = !countsDays(state) && printDistance(routeLength(state), setup.scale);
  return capitalise(compact([ends, stops.length && `by way of ${formatList(stops)}`, length]).join(', '));
}

function daysLine({ state, game }: ShownVoyage): string {
  const [days, planned] = [dayOf(state.elapsed), dayOf(game.plannedDays)];
  if (state.status === 'arrived') {
    // The days that were planned were to somewhere else.
    if (destinationOf(state) !== state.plan.to)
      return `Arrived in ${formatCount(days, 'day')}, after a change of course`;
    const against = days === planned ? 'as planned' : `against ${formatNumber(planned)} planned`;
    return compact([`Arrived in ${formatCount(days, 'day')}`, planned && against]).join(', ');
  }
  const when = isOver(state.status) ? 'on' : 'as of';
  const standing = `${capitalise(state.status)} ${when} day ${formatNumber(days)}`;
  return planned ? `${standing}, with ${formatCount(planned, 'day')} planned` : standing;
}

/**
 * What was aboard in `state`, less any store that was secret then or is now. Given `changes`, the GM's own stores that
 * they leave alone are left out.
 */
export function describeStores({ state: now }: ShownVoyage, state: State = now): string {
  const { plan, supplies } = state;
  return compact([
    ...openStores(plan)
      .filter(({ name }) => !findStore(now.plan, name)?.secret)
      .map((store) => describeStore(store, amountOf(state, store.name) ?? 0)),
    supplies && `supplies ${supplies === 'empty' ? 'gone' : `at ${supplies}`}`,
  ]).join(', ');
}

/** Those who were lost or left ashore on a voyage before this one. */
function lostEarlier({ entries, pending }: ShownVoyage): Set<string> {
  const lost = new Set<string>();
  for (const { kind, outcome } of pending ? [...entries, pending] : entries)
    for (const [name, fate] of outcome.fate ?? [])
      if (kind === 'set-up' && fate !== 'aboard' && fate !== 'adrift') lost.add(name);
      else lost.delete(name);
  return lost;
}

const BAD_STATUS_WORDS = { lost: 'bearings lost', halted: 'the voyage halted', wrecked: 'the ship wrecked' } as const;

/** What a set-up entry carries over from an earlier voyage is no loss of this one. */
const ownHarmsOf = (voyage: ShownVoyage): Harm[] =>
  harmsOf(voyage).map((harm, index) => (voyage.entries[index]?.kind === 'set-up' ? UNHARMED : harm));

function lossesLine(voyage: ShownVoyage, harms: readonly Harm[]): string {
  const gone = lostEarlier(voyage);
  // The dead still count once the block no longer lists them.
  const fates = new Map([
    ...voyage.entries.flatMap(({ outcome }) => outcome.fate ?? []).filter(([, fate]) => fate === 'dead'),
    ...voyage.state.crew.map(({ name, fate }) => [name, fate] as const),
  ]);
  const fated = (fate: string): string[] =>
    [...fates.keys()].filter((name) => fates.get(name) === fate && !gone.has(name));
  const [dead, lost, adrift, cases] = [
    fated('dead'),
    fated('lost'),
    fated('adrift'),
    harms.flatMap(({ ill }) => ill).length,
  ];
  const losses = compact([
    dead.length && `${formatPeople(dead)} killed`,
    lost.length && `${formatPeople(lost)} lost at sea`,
    adrift.length && `${formatPeople(adrift)} left adrift`,
    ...describeCosts(harms),
    cases && `${formatCount(cases, 'case')} of illness`,
  ]);
  return losses.join('; ') || 'None';
}

function worstLine(voyage: ShownVoyage, harms: readonly Harm[]): string {
  const { entries } = voyage;
  const weights = harms.map(weightOf);
  const byDay = new Map<number, number>();
  entries.forEach(({ day }, index) => byDay.set(day, (byDay.get(day) ?? 0) + (weights[index] ?? 0)));
  const most = Math.max(1, ...byDay.values());
  const worst = [...byDay.keys()].find((day) => byDay.get(day) === most);
  const indexes = entries.flatMap(({ day }, index) => (day === worst && weights[index] ? index : []));
  if (!indexes.length) return '';
  const ofDay = indexes.map((index) => harms[index] ?? UNHARMED);
  const namesOf = (key: 'ill' | 'overboard' | 'killed'): string[] => [...new Set(ofDay.flatMap((harm) => harm[key]))];
  const [killed, ill, overboard] = [namesOf('killed'), namesOf('ill'), namesOf('overboard')];
  const badStatus = ofDay.findLast((harm) => harm.badStatus)?.badStatus;
  const what = compact([
    badStatus && BAD_STATUS_WORDS[badStatus],
    killed.length && `${formatPeople(killed)} killed`,
    overboard.length && `${formatPeople(overboard)} overboard`,
    ...describeCosts(ofDay),
    ill.length && `${formatPeople(ill)} taken ill`,
  ]);
  const causes = indexes.map((index) => {
    const { kind, text = '' } = entries[index] ?? {};
    return kind === 'gm' ? parseNameOrLink(text).text : narrateEntry(voyage, index).title;
  });
  const cause = [...new Set(compact(causes))].join('; ');
  return `Day ${worst}${cause && ` (${cause})`}: ${what.join('; ')}`;
}

function heroLine(voyage: ShownVoyage): string {
  const counts = new Map<string, number>();
  voyage.entries.forEach((_, index) => {
    for (const name of new Set(narrateEntry(voyage, index).heroes)) counts.set(name, (counts.get(name) ?? 0) + 1);
  });
  const most = Math.max(...counts.values());
  const names = [...counts.keys()].filter((name) => counts.get(name) === most);
  const times = ['once', 'twice'][most - 1] ?? `${most} times`;
  return names.length ? `${formatList(names)}, ${times}${names.length > 1 ? ' each' : ''}` : '';
}

const withText = (lines: readonly SummaryLine[]): SummaryLine[] => lines.filter(([, text]) => text);

/** The voyage at a glance. Lines with nothing to say are left out. */
export function summaryLinesOf(voyage: ShownVoyage): SummaryLine[] {
  const { state } = voyage;
  return withText([
    ['Ship', state.plan.ship ? `${state.plan.ship} (${describeStores(voyage)})` : capitalise(describeStores(voyage))],
    ['Crew', crewLine(voyage)],
    ['Route', routeLine(voyage)],
    ['Passage', daysLine(voyage)],
    ['Losses', lossesLine(voyage, ownHarmsOf(voyage))],
  ]);
}

/** The rest of the summary, for which every entry has to be narrated. */
export const highlightsOf = (voyage: ShownVoyage): SummaryLine[] =>
  withText([
    ['Worst day', worstLine(voyage, ownHarmsOf(voyage))],
    ['Saved the day', heroLine(voyage)],
  ]);
