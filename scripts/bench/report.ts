import { formatNumber } from '../../src/text/format';
import type { Timing, Timings } from './timeline';

/** By nearest rank. */
export function percentile(values: readonly number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
  if (value === undefined) throw new Error('Nothing was measured.');
  return value;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const medianWork = (timings: Timings, name: string): number =>
  median((timings.get(name) ?? []).map(({ work }) => work));

export const ms = (value: number): string => formatNumber(value, value < 100 ? 1 : 0);

export const verdict = (isMet: boolean): string => (isMet ? 'met' : '**missed**');

/** The median and 95th percentile of the work, with the 95th percentile of the wall clock in brackets. */
export function slowEnd(timings: readonly Timing[]): { work: number; text: string } {
  const slow = (key: keyof Timing) =>
    percentile(
      timings.map((timing) => timing[key]),
      0.95,
    );
  const [work, wall] = [slow('work'), slow('wall')];
  return { work, text: `${ms(median(timings.map(({ work }) => work)))} / ${ms(work)} (${ms(wall)})` };
}

export const table = (heads: readonly string[], rows: readonly (readonly string[])[]): string =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** A row for each action, and a column for each voyage that it was timed on. */
export function actionTable(columns: ReadonlyMap<string, Timings>, target: number): string {
  const actions = new Set([...columns.values()].flatMap((timings) => [...timings.keys()]));
  const rows = [...actions].map((action) => {
    const cells = [...columns.values()].map((timings) => timings.get(action)).map((all) => all && slowEnd(all));
    const isMet = cells.every((cell) => !cell || cell.work <= target);
    return [action, ...cells.map((cell) => cell?.text ?? ''), verdict(isMet)];
  });
  return table(['Action', ...columns.keys(), `Within ${ms(target)} ms`], rows);
}
