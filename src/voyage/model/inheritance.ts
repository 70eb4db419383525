// Until she sails, a voyage follows the one that it comes `after`.
import type { Pair } from '../../text/pairs';
import type { Entry, Outcome, Recruit, Sickness } from './entry';
import { fold } from './fold';
import { freshSailor, INITIAL_STATE, type SailorState, type State } from './state';
import { amountOf, setStore, storesOf } from './stores';

export const hasDeparted = (entries: readonly Entry[]): boolean => entries.some(({ kind }) => kind === 'step');

export const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length ? items : undefined);

/** What brings these people from how they are in `now` to how they are in `wanted`, where `elapsed` days have passed. */
export function crewChanges(now: readonly SailorState[], wanted: readonly SailorState[], elapsed: number): Outcome {
  const people = new Map(now.map((one) => [one.name, one]));
  const joined = wanted.flatMap(({ name, duty, fate, recruit }): Pair<Recruit>[] =>
    recruit && fate === 'aboard' && !people.has(name) ? [[name, { role: duty, bonus: recruit.bonus ?? 0 }]] : [],
  );
  for (const [name, { role }] of joined) people.set(name, freshSailor(name, role));
  const pairs = wanted.flatMap((to) => {
    const from = people.get(to.name);
    return from ? [{ name: to.name, from, to }] : [];
  });
  const daysTo = (until: number): number => Math.ceil(until - elapsed);
  const healthOf = ({ illnesses, wearyUntil }: SailorState): string =>
    JSON.stringify([illnesses.map(({ illness, until }) => [illness, daysTo(until)]), wearyUntil && daysTo(wearyUntil)]);
  const unwell = pairs.filter(({ from, to }) => healthOf(from) !== healthOf(to));
  return {
    joined: unlessEmpty(joined),
    exhaustion: unlessEmpty(
      pairs.flatMap(({ name, from, to }): Pair<number>[] =>
        from.lasting === to.lasting ? [] : [[name, to.lasting - from.lasting]],
      ),
    ),
    cured: unlessEmpty(unwell.filter(({ from }) => from.illnesses.length || from.wearyUntil).map(({ name }) => name)),
    ill: unlessEmpty(
      unwell.flatMap(({ name, to }) =>
        to.illnesses.map(({ illness, until }): Pair<Sickness> => [name, { illness, days: daysTo(until) }]),
      ),
    ),
    weary: unlessEmpty(
      unwell.flatMap(({ name, to }): Pair<number>[] => (to.wearyUntil === null ? [] : [[name, daysTo(to.wearyUntil)]])),
    ),
    fate: unlessEmpty(pairs.flatMap(({ name, from, to }) => (from.fate === to.fate ? [] : [[name, to.fate] as const]))),
  };
}

/**
 * What makes `now` as it would be had the log begun with `carried`, or nothing if it is so already. The GM's word so far
 * counts on top of that.
 */
export function catchUp(entries: readonly Entry[], now: State, carried: Outcome): Outcome | undefined {
  const wanted = entries
    .filter(({ kind }) => kind !== 'set-up')
    .reduce(
      (state, { kind, outcome }) => fold(state, kind, outcome),
      fold(INITIAL_STATE, 'set-up', { ...carried, plan: now.plan }),
    );
  // The earlier voyage knows these by another name.
  const renamed = new Set(entries.flatMap(({ outcome }) => outcome.renamed?.flat() ?? []));
  const crew = now.crew.filter(({ name }) => !renamed.has(name));
  // Nobody is ever taken out of a log, so a recruit who no longer comes along stays ashore.
  const leftBehind = crew
    .filter(({ name, recruit }) => recruit && !wanted.crew.some((one) => one.name === name))
    .map((one) => ({ ...one, fate: 'ashore' as const }));
  let outcome: Outcome = {
    ...crewChanges(crew, [...wanted.crew, ...leftBehind], now.elapsed),
    supplies: wanted.supplies === now.supplies ? undefined : (wanted.supplies ?? undefined),
  };
  for (const { name } of storesOf(now.plan)) outcome = setStore(now, outcome, name, amountOf(wanted, name) ?? 0);
  return Object.values(outcome).some((part) => part !== undefined) ? outcome : undefined;
}
