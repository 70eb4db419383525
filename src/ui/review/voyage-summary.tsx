import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { moveTo, pathThrough } from '../../review/chart/shapes';
import { type StoreGraph, storeGraphsOf } from '../../review/store-graphs';
import { highlightsOf, summaryLinesOf } from '../../review/summary';
import { dayOf } from '../../voyage/model/state';
import type { PanelProps } from '../props';

/** A graph is drawn in a square this wide, and stretched to fit. */
const SIDE = 1000;

interface GraphProps extends Pick<PanelProps, 'picked' | 'onPick'> {
  readonly graph: StoreGraph;
  readonly days: number;
}

function StoreFigure({ graph, days, picked, onPick }: GraphProps): JSX.Element {
  const { title, amountAt } = graph;
  const points = graph.points.map(({ x, y }) => ({ x: x * SIDE, y: (1 - y) * SIDE }));
  const path = pathThrough(points);
  const shown = picked ?? points.length - 1;
  const point = points[shown];
  const pickNearest = (event: MouseEvent & { readonly currentTarget: Element }): void => {
    const box = event.currentTarget.getBoundingClientRect();
    const gaps = points.map(({ x }) => Math.abs(x - ((event.clientX - box.left) / box.width) * SIDE));
    const index = gaps.indexOf(Math.min(...gaps));
    onPick(index === picked ? undefined : index);
  };
  return (
    <figure class="voyage-store-graph">
      <figcaption>
        <span>{title}</span> {amountAt(0)} to <strong>{amountAt(shown)}</strong>
      </figcaption>
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} preserveAspectRatio="none" aria-hidden="true" onClick={pickNearest}>
        <path class="voyage-store-graph-area" d={`${path}V${SIDE}H0z`} />
        <path class="voyage-store-graph-line" d={path} />
        {point && <path class="voyage-store-graph-dot" d={`${moveTo(point)}h.01`} />}
      </svg>
      <div class="voyage-store-graph-days" aria-hidden="true">
        <span>In port</span>
        <span>Day {days}</span>
      </div>
    </figure>
  );
}

export function VoyageSummary({ view: { voyage }, picked, onPick }: PanelProps): JSX.Element {
  const lines = useMemo(() => [...summaryLinesOf(voyage), ...highlightsOf(voyage)], [voyage]);
  const graphs = useMemo(() => storeGraphsOf(voyage), [voyage]);
  return (
    <div class="voyage-summary">
      <dl>
        {lines.map(([title, text]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <div class="voyage-store-graphs">
        {graphs.map((graph) => (
          <StoreFigure
            key={graph.title}
            graph={graph}
            days={dayOf(voyage.state.elapsed)}
            picked={picked}
            onPick={onPick}
          />
        ))}
      </div>
    </div>
  );
}
