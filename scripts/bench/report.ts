// The rows of the benchmark's table, and the sums behind them.
import { formatNumber } from '../../src/text/format';

export interface Row {
  readonly what: string;
  readonly measured: string;
  readonly baseline?: string;
  readonly target: string;
  readonly isMet: boolean;
}

/** Repeated times of one thing and of its baseline, on one voyage. */
export interface Comparison {
  readonly times: number[];
  readonly baselineTimes: number[];
}

export function median(values: readonly number[]): number {
  const value = values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
  if (value === undefined) throw new Error('Nothing was measured.');
  return value;
}

/** From the least to the greatest, such as "9.5–14". */
export function formatRange(values: readonly number[]): string {
  const ends = [Math.min(...values), Math.max(...values)].map((end) => formatNumber(end, end < 10 ? 1 : 0));
  return [...new Set(ends)].join('–');
}

/** A row that is met only if every voyage's median is within the target, as a multiple of its own baseline's. */
export function compareTimes(
  what: string,
  comparisons: readonly Comparison[],
  target: { readonly faster: number } | { readonly asLong: number },
): Row {
  const medians = comparisons.map(({ times, baselineTimes }) => ({ time: median(times), base: median(baselineTimes) }));
  const isFaster = 'faster' in target;
  const ratios = medians.map(({ time, base }) => (isFaster ? base / time : time / base));
  const unit = isFaster ? '× faster' : '×';
  return {
    what,
    measured: `${formatRange(medians.map(({ time }) => time))} ms, ${formatRange(ratios)}${unit}`,
    baseline: `${formatRange(medians.map(({ base }) => base))} ms`,
    target: `${isFaster ? target.faster : target.asLong}${unit}`,
    isMet: ratios.every((ratio) => (isFaster ? ratio >= target.faster : ratio <= target.asLong)),
  };
}

export const printTable = (rows: readonly Row[]): string =>
  [
    '| What | Measured | Baseline | Target | Result |',
    '|---|---|---|---|---|',
    ...rows.map(
      ({ what, measured, baseline = '', target, isMet }) =>
        `| ${[what, measured, baseline, target, isMet ? 'met' : '**missed**'].join(' | ')} |`,
    ),
  ].join('\n');
