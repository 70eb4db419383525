import type { ReadyView } from '../../campaign/view';
import { type Figures, figuresOf } from './figures';
import type { Reported } from './use-forecast';

interface Seen {
  readonly moment: string;
  readonly latest: Figures;
  readonly earlier?: Figures;
}

/** By voyage. It is kept out here because editing a block replaces its tracker. */
const seen = new Map<string, Seen>();

/** Notes a finished forecast, and returns the last one that differed, unless the ship has sailed since. */
export function figuresBefore({ setupPath, name }: ReadyView, { voyage, forecast }: Reported): Figures | undefined {
  const key = `${setupPath}\n${name}`;
  const moment = `${voyage.rules.id} ${voyage.state.steps}`;
  const latest = figuresOf(forecast, voyage);
  const known = seen.get(key);
  const isSame = JSON.stringify(known?.latest) === JSON.stringify(latest);
  const earlier = known?.moment !== moment ? undefined : isSame ? known.earlier : known.latest;
  seen.set(key, { moment, latest, earlier });
  return earlier;
}
