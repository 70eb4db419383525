// The GM's own weather table, which is played before the day and gives it its DC.
import { streamOfFaces } from '../../dice/faces';
import type { Odds } from '../../dice/odds';
import { playEvent } from '../../voyage/engine/tables/play';
import type { StepContext } from '../../voyage/engine/tables/running-step';
import { joinMarks } from '../../voyage/engine/tables/sailing';
import { extend } from '../../voyage/model/extend';
import { fold } from '../../voyage/model/fold';
import type { StepResult, TableReport } from '../../voyage/model/game';
import type { Setup } from '../../voyage/model/setup';
import { rationsChange, type State } from '../../voyage/model/state';
import type { GmEvent } from '../../voyage/model/tables';
import { AutoRoller } from '../../voyage/rolling/auto-roller';
import type { Pair } from '../../text/pairs';
import type { Crew } from './crew';
import { anchorDay, type Config, rollWeather, sailDay } from './step';
import { dcOf, MAX_DC } from './tables';

/** The day has begun and its meal is eaten, so that a row for `day 3` or for a month holds on that day. */
const playWeather = (table: GmEvent, context: StepContext): StepResult =>
  playEvent(
    { kind: 'step', outcome: { days: 1, rations: rationsChange(context.before, 1) }, facts: () => ({}) },
    table,
    context,
    { label: 'weather' },
  );

const add = (a = 0, b = 0): number | undefined => a + b || undefined;

const join = <Value>(a?: readonly Pair<Value>[], b?: readonly Pair<Value>[]): readonly Pair<Value>[] | undefined =>
  a && b ? [...a, ...b] : (a ?? b);

const isOnlyWords = ({ picked, checked, effects }: TableReport): boolean =>
  ![picked, checked, effects].some(({ length }) => length);

/** The table's effects come first, and the crew sails on from what they leave. Without a DC, the usual dice give one. */
export function sailInOwnWeather(
  table: GmEvent,
  config: Config,
  context: StepContext,
  crewOf: (people: State['crew'], isAtAnchor?: boolean) => Crew,
): StepResult {
  const { before, roller } = context;
  const weather = playWeather(table, context);
  const { outcome: first, report } = weather;
  const { hull, rations = 0, marks, fate } = first;
  // As with the rules' own, exhaustion counts from tomorrow.
  const state = (hull ?? marks ?? fate) ? fold(before, 'gm', { hull, marks, fate }) : before;
  const crew = crewOf(state.crew);
  const hasOwnWords = weather.dc !== undefined && report && [...report.aloud, ...report.event].some(Boolean);
  const day = crew.workers.length
    ? sailDay(config, state, crew, roller, weather.dc ?? rollWeather(config, roller), hasOwnWords)
    : anchorDay(config, state, crewOf(state.crew, true), roller);
  const { outcome, spoiled = 0 } = day;
  return extend(weather, {
    outcome: extend(outcome, {
      days: first.days,
      stores: first.stores,
      weary: first.weary,
      hull: add(hull, outcome.hull),
      rations: rationsChange(before, 0, spoiled - rations),
      materials: first.materials,
      exhaustion: join(outcome.exhaustion, first.exhaustion),
      fate: join(fate, outcome.fate),
      marks: (marks ?? outcome.marks) && joinMarks(before, marks, outcome.marks),
    }),
    spoiled: add(weather.spoiled, spoiled),
    facts: day.facts,
    report: report && {
      ...report,
      isRoutine: isOnlyWords(report),
      isRoutineAloud: !report.picked.length && !report.checked.length,
    },
  });
}

const TRIALS = 500;

/** The odds of each DC today. A table can depend on anything aboard, so they are found by playing it. */
export function estimateWeather(table: GmEvent, config: Config, setup: Setup, before: State): Odds {
  const roller = new AutoRoller(streamOfFaces(1));
  const chances = Array<number>(MAX_DC + 1).fill(0);
  for (let trial = 0; trial < TRIALS; trial++) {
    const dc = dcOf(playWeather(table, { setup, before, roller }).dc ?? rollWeather(config, roller));
    chances[dc] = (chances[dc] ?? 0) + 1 / TRIALS;
  }
  return { from: 0, chances };
}
