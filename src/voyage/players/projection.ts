// The one function that decides what players may know. What it does not name is secret.
import { outlookOf } from '../engine/steps';
import type { Entry, Outcome, Plan } from '../model/entry';
import type { Outlook } from '../model/game';
import type { Narration } from '../model/narration';
import { eventsIn, findWords, isRevealed } from '../model/reveals';
import type { Setup } from '../model/setup';
import {
  OPEN_OUTCOMES,
  type PlayersEntry,
  type PlayersNarration,
  type PlayersOutcome,
  type PlayersOutlook,
  type PlayersSetup,
  type PlayersState,
  type PlayersVoyage,
} from '../model/shown-voyage';
import { findStore } from '../model/stores';
import type { Voyage } from '../model/voyage';
import { textOf } from '../narration/lines';
import { narrateEntry } from '../narration/narrate-entry';
import { openOf, projectStates } from './project-states';

const withoutSecrets = <Thing extends { readonly secret?: boolean }>(things: readonly Thing[]) =>
  things.flatMap((thing) => (thing.secret ? [] : { ...thing, secret: false as const }));

const projectSetup = ({ scale, departs, from, to, route, ship, crew, map }: Setup): PlayersSetup => ({
  scale,
  departs,
  from,
  to,
  route: route.map((leg) => ({ to: leg.to, port: leg.port })),
  ship: { name: ship.name, link: ship.link },
  crew: crew.map(({ name, link, hand }) => ({ name, link, hand })),
  places: [],
  map: map && { image: map.image, size: map.size, placement: map.placement },
});

const projectOutlook = ({ next, assignments, effects, actions, wind }: Outlook): PlayersOutlook => ({
  next,
  assignments,
  effects: withoutSecrets(effects),
  actions,
  wind,
});

function projectOutcome(outcome: Outcome, after: PlayersState, now: Plan): PlayersOutcome {
  const { plan, stores = [], trades } = outcome;
  const isOpen = (name: string): boolean => findStore(after.plan, name) !== undefined;
  return {
    ...Object.fromEntries(OPEN_OUTCOMES.map((field) => [field, outcome[field]])),
    plan: plan && { ...plan, stores: openOf(plan.stores ?? [], now) },
    stores: stores.filter(([name]) => isOpen(name)),
    trades: trades?.flatMap(([name, { amount }]) => (isOpen(name) ? [[name, { amount }] as const] : [])),
  };
}

const outcomes = new WeakMap<PlayersState, PlayersOutcome>();

function projectEntry({ entries, state }: Voyage, entry: Entry, after: PlayersState): PlayersEntry {
  const { n, kind, day, action, title, aloud, text, reveals } = entry;
  const isShown = (words: string): boolean => isRevealed(entries, entry, words);
  const outcome = outcomes.get(after) ?? projectOutcome(entry.outcome, after, state.plan);
  outcomes.set(after, outcome);
  return {
    ...{ n, kind, day, action, title, aloud, reveals },
    event: eventsIn(entry).filter(isShown).join('\n\n') || undefined,
    text: text && isShown(text) ? text : undefined,
    outcome,
    facts: {},
  };
}

function projectNarration(narration: Narration, { event, text, reveals }: PlayersEntry): PlayersNarration {
  const { title, icon, tone, verdict, story, reason, chips, overboard, tags, people, heroes } = {
    ...narration,
    ...narration.playersSee,
  };
  return {
    ...{ title, icon, tone, verdict, story, overboard, people, heroes },
    reason: (text ?? reveals) ? reason : undefined,
    chips: withoutSecrets(chips),
    tags: event && !tags.includes('event') ? [...tags, 'event'] : tags,
    prompts: [],
    workings: [],
    rollResults: [],
  };
}

/** An entry with nothing in it for the players is left out, since it would show that something was hidden. */
function hasNews(voyage: Voyage, index: number, open: PlayersEntry): boolean {
  const { kind, day, reveals } = open;
  if (kind === 'step' || kind === 'action' || (open.title ?? open.aloud ?? open.event ?? open.text)) return true;
  // What it revealed may have been rolled afresh since.
  if (reveals) return findWords(voyage.entries, day, reveals) !== undefined;
  if (kind === 'note') return false;
  const narration = projectNarration(narrateEntry(voyage, index), open);
  // That entry is logged only where an event was waiting.
  return voyage.entries[index]?.outcome.eventsTried
    ? narration.chips.length > 0 || open.outcome.days !== undefined
    : textOf(narration) !== '';
}

interface Projection {
  readonly players: PlayersVoyage;
  /** For each of its entries, the index in the GM's log. */
  readonly indexes: readonly number[];
}

function project(voyage: Voyage): Projection {
  const { id, step, roles, defaultRole, handRoles, actions } = voyage.rules;
  const all = projectStates(voyage);
  const [entries, states, indexes]: [PlayersEntry[], PlayersState[], number[]] = [[], [], []];
  voyage.entries.forEach((entry, index) => {
    const after = all[index];
    const open = after && projectEntry(voyage, entry, after);
    if (!open || !hasNews(voyage, index, open)) return;
    const sameAction = indexes.at(-1) === index - 1 ? entry.sameAction : undefined;
    entries.push({ ...open, n: entries.length + 1, sameAction });
    states.push(after);
    indexes.push(index);
  });
  const state = all.at(-1);
  if (!state) throw new RangeError('A voyage has entries, or a set-up that waits to be logged.');
  const pending = voyage.pending && { ...projectEntry(voyage, voyage.pending, state), n: entries.length + 1 };
  const players: PlayersVoyage = {
    setup: projectSetup(voyage.setup),
    rules: { id, step, roles, defaultRole, handRoles, actions },
    game: { plannedDays: voyage.game.plannedDays },
    ...{ entries, states, pending, state },
    narrationAt(index) {
      const entry = entries[index] ?? pending;
      if (!entry) throw new RangeError(`The log has no entry ${index + 1}.`);
      return projectNarration(narrateEntry(voyage, indexes[index] ?? voyage.entries.length), entry);
    },
    outlook: () => projectOutlook(outlookOf(voyage)),
  };
  return { players, indexes };
}

const projections = new WeakMap<Voyage, Projection>();

function projectionOf(voyage: Voyage): Projection {
  const projection = projections.get(voyage) ?? project(voyage);
  projections.set(voyage, projection);
  return projection;
}

export const projectVoyage = (voyage: Voyage): PlayersVoyage => projectionOf(voyage).players;

/** The entries numbered `first` to `last`, by the players' numbers. With none of them shown, `last` is below `first`. */
export function projectRange<Range extends { readonly first: number; readonly last: number }>(
  voyage: Voyage,
  range: Range,
): Range {
  const countUpTo = (n: number): number => projectionOf(voyage).indexes.findLastIndex((index) => index < n) + 1;
  return { ...range, first: countUpTo(range.first - 1) + 1, last: countUpTo(range.last) };
}
