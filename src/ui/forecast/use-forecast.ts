import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Forecast, Forecaster } from '../../voyage/forecast';
import type { Voyage } from '../../voyage/voyage';

/** Short enough that a click, its save and its paint fit in the rest of a frame. */
const SLICE_MS = 3;
const STEPS_BETWEEN_LOOKS_AT_CLOCK = 4;
const FIRST_REPORT_MS = 20;
const REPORT_MS = 150;

/** Reports now and then, and at the end. Returns a function that stops it. */
function playInSlices(voyage: Voyage, win: typeof window, report: (forecast: Forecast) => void): () => void {
  const forecaster = new Forecaster(voyage);
  // Timers would do, but they wait 4 ms between slices, and a second in a hidden window.
  const { port1, port2 } = new win.MessageChannel();
  const stop = (): void => {
    port1.onmessage = null;
    port1.close();
  };
  let reportAt = win.performance.now() + FIRST_REPORT_MS;
  port1.onmessage = () => {
    const now = win.performance.now();
    // Drawing a report takes a turn of its own.
    if (forecaster.isDone || (now >= reportAt && forecaster.runs)) {
      reportAt = now + REPORT_MS;
      report(forecaster.forecast);
      if (forecaster.isDone) return stop();
    } else
      do forecaster.play(STEPS_BETWEEN_LOOKS_AT_CLOCK);
      while (!forecaster.isDone && win.performance.now() < now + SLICE_MS);
    port2.postMessage(0);
  };
  port2.postMessage(0);
  return stop;
}

export interface Reported {
  readonly voyage: Voyage;
  readonly forecast: Forecast;
}

/** The latest report, which for a moment is still that of the voyage before. Play starts after the paint. */
export function useForecast(
  voyage: Voyage | undefined,
  isOn: boolean,
  shownIn: RefObject<Element | null>,
): Reported | undefined {
  const [reported, setReported] = useState<Reported>();
  useEffect(() => {
    const win = shownIn.current?.ownerDocument.defaultView;
    if (!voyage || !isOn || !win || (reported?.voyage === voyage && reported.forecast.isDone)) return undefined;
    return playInSlices(voyage, win, (forecast) => setReported({ voyage, forecast }));
  }, [voyage, isOn]);
  return reported;
}
