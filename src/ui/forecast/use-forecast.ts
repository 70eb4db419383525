import type { RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Forecast, Forecaster } from '../../voyage/forecast/forecast';
import type { Voyage } from '../../voyage/model/voyage';
import { runInSlices } from './slices';

const STEPS_PER_CLOCK_CHECK = 4;
const FIRST_REPORT_MS = 20;
const REPORT_MS = 250;

/** Reports now and then, and at the end. Returns a function that stops it. */
function playInSlices(voyage: Voyage, win: typeof window, report: (forecast: Forecast) => void): () => void {
  const forecaster = new Forecaster(voyage);
  let reportAt = win.performance.now() + FIRST_REPORT_MS;
  return runInSlices(win, (hasTime) => {
    const now = win.performance.now();
    // Drawing a report takes a turn of its own.
    if (forecaster.isDone || (now >= reportAt && forecaster.runs)) {
      reportAt = now + REPORT_MS;
      report(forecaster.forecast);
      return !forecaster.isDone;
    }
    do forecaster.play(STEPS_PER_CLOCK_CHECK);
    while (!forecaster.isDone && hasTime());
    return true;
  });
}

export interface ForecastReport {
  readonly voyage: Voyage;
  readonly forecast: Forecast;
}

/** The latest report, which for a moment is still that of the voyage before. Play starts after the paint. */
export function useForecast(
  voyage: Voyage | undefined,
  isOn: boolean,
  shownIn: RefObject<Element | null>,
): ForecastReport | undefined {
  const [report, setReport] = useState<ForecastReport>();
  const stop = useRef<() => void>(undefined);
  // What is out of date stops at once, so that it takes nothing from the frame that shows the change.
  useLayoutEffect(() => () => stop.current?.(), [voyage, isOn]);
  useEffect(() => {
    const win = shownIn.current?.ownerDocument.defaultView;
    if (!voyage || !isOn || !win || (report?.voyage === voyage && report.forecast.isDone)) return undefined;
    return (stop.current = playInSlices(voyage, win, (forecast) => setReport({ voyage, forecast })));
  }, [voyage, isOn]);
  return report;
}
