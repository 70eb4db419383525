import { LIMITS } from '../../src/voyage/setup';
import { plannedNote } from './notes';
import { median, ms, table, verdict } from './report';
import { type Bench, FRAME_MS, panelSwitch, type Rig, withRig } from './rig';

const FRESH_STARTS = 3;

/** Opens the panel and watches, by the wall clock, until the forecast ends or `patience` does. */
const watchForecast = ({ page }: Rig, patience: number) =>
  page.evaluate(
    async ({ target, patience }) => {
      const start = performance.now();
      const paintedOnce = async (css: string) => {
        while (!document.querySelector(css)) await probe.afterFrame();
        return (await probe.afterFrame()) - start;
      };
      let total: number | undefined;
      probe.find(target).click();
      const first = paintedOnce('.voyage-histogram');
      void paintedOnce('.voyage-forecast-progress progress[value="1"]').then((time) => (total = time));
      // The longest wait for a turn on the main thread, which no single task can exceed.
      let longest = 0;
      for (let last = await probe.afterFrame(); total === undefined && last - start < patience;) {
        const now = await probe.nextTask();
        longest = Math.max(longest, now - last);
        last = now;
      }
      return { first: await first, total, longest };
    },
    { target: panelSwitch('Forecast'), patience },
  );

export async function forecast(bench: Bench): Promise<string> {
  const rows = [];
  for (const rules of bench.rules) {
    const watch = (patience: number, sailors?: number) =>
      withRig(bench, { files: { 'Voyage.md': plannedNote(rules, sailors).text } }, (rig) =>
        watchForecast(rig, patience),
      );
    const starts = [];
    while (starts.length < FRESH_STARTS) starts.push(await watch(60_000));
    const total = median(starts.map(({ total = Infinity }) => total));
    const first = median(starts.map(({ first }) => first));
    const longest = Math.max(...starts.map(({ longest }) => longest));
    const crowded = (await watch(1000, LIMITS.sailors)).longest;
    const against = (value: number, target: number) => `${ms(value)}, ${verdict(value <= target)}`;
    rows.push([
      rules,
      against(total, 500),
      against(first, 100),
      against(longest, FRAME_MS),
      against(crowded, FRAME_MS),
    ]);
  }
  return table(
    ['Rules', '10,000 voyages (500)', 'First estimate (100)', 'Longest task (16)', 'The same, 200 sailors (16)'],
    rows,
  );
}
