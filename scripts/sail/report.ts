import { chanceOf, type Forecast } from '../../src/voyage/forecast/forecast';
import { meanOf, sizeOf } from '../../src/voyage/forecast/tally';
import { dayOf, exhaustionOf, leftOf, type State } from '../../src/voyage/model/state';

export const reportOf = (state: State) => ({
  status: state.status,
  day: dayOf(state.elapsed),
  left: Math.round(leftOf(state) * 10) / 10,
  hull: state.hull,
  rations: state.rations,
  supplies: state.supplies ?? undefined,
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

export const forecastReportOf = (forecast: Forecast) => ({
  runs: forecast.runs,
  meanDays: meanOf(forecast.arrivals) ?? null,
  arrived: sizeOf(forecast.arrivals) / forecast.runs,
  wrecked: chanceOf(forecast, 'wrecked'),
  halted: chanceOf(forecast, 'halted'),
  adrift: chanceOf(forecast, 'adrift'),
});
