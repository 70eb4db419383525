import type { ReadyView } from '../../campaign/view';
import { type Figures, figuresOf } from './figures';
import type { ForecastReport } from './use-forecast';

interface FigureHistory {
  readonly moment: string;
  readonly latest: Figures;
  readonly earlier?: Figures;
}

/** By voyage. It is kept out here because editing a block replaces its tracker. */
const histories = new Map<string, FigureHistory>();

/** Notes a finished forecast, and returns the last one that differed, unless the ship has sailed since. */
export function recordFigures(
  { setupPath, name }: ReadyView,
  { voyage, forecast }: ForecastReport,
): Figures | undefined {
  const key = `${setupPath}\n${name}`;
  const moment = `${voyage.rules.id} ${voyage.state.steps}`;
  const latest = figuresOf(forecast, voyage);
  const known = histories.get(key);
  const isSame = JSON.stringify(known?.latest) === JSON.stringify(latest);
  const earlier = known?.moment !== moment ? undefined : isSame ? known.earlier : known.latest;
  histories.set(key, { moment, latest, earlier });
  return earlier;
}
