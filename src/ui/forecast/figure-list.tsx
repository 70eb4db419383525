import type { JSX } from 'preact';
import { findChangedFigure, type Figure } from './figures';
import { Bar } from '../parts/bar';

interface Props {
  readonly figures: readonly Figure[];
  readonly before?: readonly Figure[];
}

export function FigureList({ figures, before }: Props): JSX.Element {
  return (
    <dl class="voyage-forecast-figures">
      {figures.map((now) => {
        const was = findChangedFigure(now, before);
        return (
          <div key={now.title}>
            <dt class="voyage-label">{now.title}</dt>
            <dd>
              <strong>{now.text}</strong>{' '}
              {was && (
                <span
                  class="voyage-chip"
                  data-tone={now.isNeutral ? 'quiet' : now.value < was.value ? 'good' : 'trouble'}
                >
                  was {was.text.replace('Day ', '')}
                </span>
              )}
              {now.hint ? <div class="voyage-hint">{now.hint}</div> : <Bar value={now.value} />}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
