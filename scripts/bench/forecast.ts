import { LIMITS } from '../../src/voyage/model/setup';
import { plannedNote } from './notes';
import { median, ms, table, verdict } from './report';
import { type Bench, FRAME_MS, panelSwitch, type Rig, withRig } from './rig';
import { recordTasks } from './timeline';

const FRESH_STARTS = 5;

/** Opens the panel and watches, by the wall clock, until the forecast ends or `patience` does. */
async function watchForecast({ browser }: Bench, { page }: Rig, patience: number) {
  const stopRecording = await recordTasks(browser, page);
  const { start, first, total } = await page.evaluate(
    async ({ target, patience }) => {
      const start = performance.now();
      const paintedOnce = (css: string) =>
        new Promise<number>((resolve) => {
          const changes = new MutationObserver(() => {
            if (!document.querySelector(css)) return;
            changes.disconnect();
            resolve(probe.afterFrame().then((now) => now - start));
          });
          changes.observe(document.body, { subtree: true, childList: true, attributes: true });
        });
      const first = paintedOnce('.voyage-histogram');
      const done = paintedOnce('.voyage-forecast-progress progress[value="1"]');
      probe.find(target).click();
      const given = new Promise<undefined>((resolve) => setTimeout(resolve, patience));
      return { start, first: await first, total: await Promise.race([done, given]) };
    },
    { target: panelSwitch('Forecast'), patience },
  );
  const tasks = (await stopRecording()).filter(({ from }) => from > start && from < start + (total ?? patience));
  return { first, total, longest: Math.max(...tasks.map(({ from, to }) => to - from)) };
}

export async function forecast(bench: Bench): Promise<string> {
  const rows = [];
  for (const rules of bench.rules) {
    const watch = (patience: number, sailors?: number) =>
      withRig(bench, { files: { 'Voyage.md': plannedNote(rules, sailors).text } }, (rig) =>
        watchForecast(bench, rig, patience),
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
