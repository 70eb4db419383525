import type { JSX } from 'preact';
import { percentileOf, sizeOf, type Tally } from '../../voyage/forecast/tally';
import { formatNumber, formatPercent } from '../../text/format';

const MAX_BARS = 24;
const MIN_BARS = 7;
/** In pixels from the top. Widths are in percent, so that the graph stretches and its text does not. */
const TOP = 36;
const FLOOR = 116;

export function Histogram({ arrivals }: { readonly arrivals: Tally }): JSX.Element {
  const dayAt = (share: number): number => percentileOf(arrivals, share) ?? 0;
  const first = dayAt(0);
  // The last bar takes the stragglers, which would otherwise squeeze the rest into a corner.
  const span = dayAt(0.995) - first + 1;
  const days = Math.ceil(span / MAX_BARS);
  const bars = Array<number>(Math.max(MIN_BARS, Math.ceil(span / days))).fill(0);
  const last = bars.length - 1;
  const barOf = (day: number): number => Math.min(last, Math.floor((day - first) / days));
  for (const [day, count] of arrivals) bars[barOf(day)] = (bars[barOf(day)] ?? 0) + count;

  const tallest = Math.max(...bars);
  const width = 100 / bars.length;
  const labelEvery = Math.ceil((bars.length * String(first + span).length) / 26);
  const nameOf = (bar: number): string => formatNumber(first + bar * days);
  const mark = (title: string, day: number, y: number, turnsAt: number): JSX.Element => {
    const x = Math.min(100, ((day - first + 0.5) / days) * width);
    return (
      <g class="voyage-histogram-mark">
        <line x1={`${x}%`} x2={`${x}%`} y1={y - 10} y2={FLOOR} />
        <text x={`${x}%`} y={y} dx={x < turnsAt ? 5 : -5} text-anchor={x < turnsAt ? 'start' : 'end'}>
          {title}
        </text>
      </g>
    );
  };
  return (
    <svg class="voyage-histogram" height={FLOOR + 18} role="img">
      {/* An aria-label would get the app's tooltip, which throws on an SVG element. */}
      <title>{`The day of arrival: ${first} at the earliest, median ${dayAt(0.5)}, 90th percentile ${dayAt(0.9)}`}</title>
      {bars.map((count, bar) => {
        const height = Math.ceil((count / tallest) * (FLOOR - TOP));
        return (
          <g>
            <rect x={`${(bar + 0.08) * width}%`} width={`${0.84 * width}%`} y={FLOOR - height} height={height} rx="2">
              <title>{`Day ${nameOf(bar)}${bar === last ? ' or later' : days > 1 ? ` to ${formatNumber(first + (bar + 1) * days - 1)}` : ''}: ${formatPercent(count / sizeOf(arrivals))}`}</title>
            </rect>
            {bar % labelEvery === 0 && (
              <text x={`${(bar + 0.5) * width}%`} y={FLOOR + 15} text-anchor="middle">
                {nameOf(bar)}
                {bar === last && '+'}
              </text>
            )}
          </g>
        );
      })}
      <line x2="100%" y1={FLOOR} y2={FLOOR} />
      {mark('90th percentile', dayAt(0.9), 11, 68)}
      {mark('Median', dayAt(0.5), 27, 18)}
    </svg>
  );
}
