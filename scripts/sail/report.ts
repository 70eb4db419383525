import type { ReadyView } from '../../src/campaign/view';
import { dateOfDay } from '../../src/voyage/model/dates';
import { describeLocation } from '../../src/note/diagnostic';
import { paceOf } from '../../src/rules/own';
import { saveModifier } from '../../src/voyage/model/sailor';
import type { ShownVoyage } from '../../src/voyage/model/shown-voyage';
import { DEFAULT_SPEED } from '../../src/voyage/model/ship';
import { outlookOf } from '../../src/voyage/engine/steps';
import { openVoyage, type Voyage } from '../../src/voyage/model/voyage';
import { amountOf, storesOf } from '../../src/voyage/model/stores';
import { lowWarnings } from '../../src/voyage/narration/store-lines';
import { alertsOf } from '../../src/voyage/narration/alerts';
import { compactLines, textOf } from '../../src/voyage/narration/lines';
import { narrateEntry } from '../../src/voyage/narration/narrate-entry';
import { chanceOf, type Forecast } from '../../src/voyage/forecast/forecast';
import { meanOf, sizeOf } from '../../src/voyage/forecast/tally';
import { COURSE_IN_DOUBT } from '../../src/voyage/model/course';
import { dayOf, exhaustionOf, leftOf, type State } from '../../src/voyage/model/state';
import { tableTextOf } from '../../src/voyage/narration/table-lines';

export const stateReportOf = (state: State) => ({
  status: state.status,
  day: dayOf(state.elapsed),
  left: Math.round(leftOf(state) * 10) / 10,
  hull: state.hull,
  rations: state.rations,
  supplies: state.supplies ?? undefined,
  stores: Object.fromEntries(storesOf(state.plan).map(({ name }) => [name, amountOf(state, name)])),
  crew: Object.fromEntries(
    state.crew.map((one) => [
      one.name,
      {
        exhaustion: exhaustionOf(one),
        illnesses: one.illnesses.map(({ illness }) => illness),
        adrift: one.fate === 'adrift',
      },
    ]),
  ),
});

export const dateOf = ({ setup, state }: ShownVoyage) =>
  setup.departs && dateOfDay(setup.departs, Math.max(1, dayOf(state.elapsed)));

/** All the words for the GM of the last entry. */
function lastText(voyage: Voyage): string {
  const last = voyage.entries.at(-1);
  if (!last) return '';
  const narration = narrateEntry(voyage, voyage.entries.length - 1);
  const { title, verdict, chips, prompts, workings } = narration;
  const details = [...chips.map(({ details }) => details?.join(', ')), ...workings.map((sum) => sum.join(': '))];
  return compactLines(title, verdict, textOf(narration), tableTextOf(last), ...prompts, ...details).join('\n');
}

/** What is amiss in the notes, as opposed to aboard. */
export const noteWarningsOf = ({ warnings }: ReadyView): string[] =>
  warnings.map(
    (warning) => (warning.subject && warning.path ? `${describeLocation(warning)}: ` : '') + warning.message,
  );

export function setupReportOf(ready: ReadyView) {
  const { setup, rules } = ready.voyage;
  const { assignments } = outlookOf(openVoyage({ setup, rules, seed: '', entries: [] }));
  const speed = rules.id === 'crew-check' ? (setup.ship.speed ?? DEFAULT_SPEED) : paceOf(setup);
  return {
    ship: { hull: setup.ship.hull, speed: Math.round(speed * 10) / 10 },
    crew: Object.fromEntries(
      setup.crew.map((sailor, index) => [
        sailor.name,
        { modifier: assignments[index]?.check?.modifier ?? null, con: saveModifier(sailor, 'con').value },
      ]),
    ),
    warnings: noteWarningsOf(ready),
  };
}

export function reportOf(ready: ReadyView) {
  const { voyage, readOnly } = ready;
  const { state } = voyage;
  return {
    ...stateReportOf(state),
    date: dateOf(voyage),
    text: lastText(voyage),
    warnings: compactLines(
      readOnly?.message,
      ...noteWarningsOf(ready),
      state.course?.isInDoubt && COURSE_IN_DOUBT,
      ...outlookOf(voyage).assignments.map(({ name, flag }) => flag && `${name}: ${flag}`),
      ...lowWarnings(state, storesOf(state.plan)),
      ...alertsOf(voyage).map(({ headline, advice }) => compactLines(headline, advice).join(' ')),
    ),
  };
}

export const forecastReportOf = (forecast: Forecast) => ({
  runs: forecast.runs,
  meanDays: meanOf(forecast.arrivals) ?? null,
  arrived: sizeOf(forecast.arrivals) / forecast.runs,
  wrecked: chanceOf(forecast, 'wrecked'),
  halted: chanceOf(forecast, 'halted'),
  adrift: chanceOf(forecast, 'adrift'),
  stores: Object.fromEntries(
    forecast.stores.map(({ store, ends, lowRuns }) => [
      store.name,
      { mean: meanOf(ends), low: lowRuns / forecast.runs },
    ]),
  ),
});
