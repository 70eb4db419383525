import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Forecast, RUNS } from '../../voyage/forecast/forecast';
import { carryOn } from '../../voyage/engine/corrections';
import type { Voyage } from '../../voyage/model/voyage';
import { formatCount, formatNumber, formatList, formatPercent } from '../../text/format';
import { Alert } from '../parts/alert';
import { Button } from '../parts/button';
import type { GmPanelProps } from '../props';
import { recordFigures } from './figure-history';
import { FigureList } from './figure-list';
import { type Figures, figuresOf } from './figures';
import { Histogram } from './histogram';
import { EMPTY_SCENARIO, previewMove, type Scenario, type ScenarioResult, applyScenario } from './scenario';
import { type ForecastReport, useForecast } from './use-forecast';
import { WhatIf } from './what-if';
import { Bar } from '../parts/bar';

function caveatsOf({ state, rules }: Voyage, forecast?: Forecast): string[] {
  const adrift = state.crew.filter(({ fate }) => fate === 'adrift').map(({ name }) => name);
  return [
    state.status === 'halted' && 'This supposes that the voyage carries on.',
    adrift.length > 0 && `This supposes that the crew recovers ${formatList(adrift)} first.`,
    forecast?.unfinished &&
      `${formatPercent(forecast.unfinished / forecast.runs)} of the voyages had not ended after ${formatCount(forecast.mostSteps, `more ${rules.step}`)}, and are left out of the days and stores.`,
    forecast?.arrivals.size === 0 && 'None of the voyages arrives.',
  ].flatMap((caveat) => caveat || []);
}

interface ReportProps extends ForecastReport {
  readonly before?: Figures;
}

function Report({ forecast, voyage, before }: ReportProps): JSX.Element {
  const { amounts, chances } = figuresOf(forecast, voyage);
  return (
    <>
      <FigureList figures={amounts} before={before?.amounts} />
      {forecast.arrivals.size > 0 && <Histogram arrivals={forecast.arrivals} />}
      <FigureList figures={chances} before={before?.chances} />
    </>
  );
}

export function ForecastPanel({ tracker, view }: GmPanelProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  // The view is made afresh whenever a note is read again; the forecast need not be.
  const voyage = useMemo(() => previewMove(view.voyage, carryOn), [view.voyage.setup, view.voyage.entries.at(-1)]);
  const [isRunning, setRunning] = useState(true);
  const [scenario, setScenario] = useState(EMPTY_SCENARIO);
  const [{ result, from }, setResult] = useState<{ result?: ScenarioResult; from: Scenario }>({ from: scenario });
  useEffect(() => {
    let isWanted = true;
    setRunning(true);
    void applyScenario(tracker, voyage, scenario).then((one) => isWanted && setResult({ result: one, from: scenario }));
    return () => void (isWanted = false);
  }, [tracker, voyage, scenario]);

  const scenarioVoyage = result?.voyage;
  const isApplied = from === scenario;
  const real = useForecast(voyage, isRunning && isApplied, root);
  const isRealDone = real?.voyage === voyage && real.forecast.isDone;
  const scenarioReport = useForecast(scenarioVoyage, isRunning && isApplied && isRealDone, root);
  const shown = (scenarioVoyage && scenarioReport) ?? real;
  const runs = isApplied && shown?.voyage === (scenarioVoyage ?? voyage) ? shown.forecast.runs : 0;
  const isDone = runs === RUNS;

  const earlier = useMemo(() => (isRealDone ? recordFigures(view, real) : undefined), [isRealDone, real]);
  const before = !isDone ? undefined : scenarioVoyage && real ? figuresOf(real.forecast, voyage) : earlier;
  const caveats = caveatsOf(view.voyage, shown?.forecast);

  return (
    <div class="voyage-forecast" ref={root}>
      <div class="voyage-forecast-progress">
        <div class="voyage-hint" role="status" aria-busy={isRunning && !isDone}>
          {!isDone && `${isRunning ? '' : 'Stopped at '}${formatNumber(runs)} of `}
          {formatNumber(RUNS)} voyages
          {(isApplied ? scenarioVoyage : scenario !== EMPTY_SCENARIO) ? ' with your changes' : ' from here'}
          <Bar value={runs / RUNS} />
        </div>
        {(!isDone || scenario !== EMPTY_SCENARIO) && (
          <Button kind="quiet" onClick={() => (isDone ? setScenario(EMPTY_SCENARIO) : setRunning(!isRunning))}>
            {isDone ? 'Reset' : isRunning ? 'Cancel' : 'Run again'}
          </Button>
        )}
      </div>
      {caveats.length > 0 && <Alert icon="info">{caveats.join(' ')}</Alert>}
      {shown && <Report {...shown} before={before} />}
      {shown && <WhatIf {...{ voyage, scenario }} refusals={result?.refusals} onScenario={setScenario} />}
    </div>
  );
}
