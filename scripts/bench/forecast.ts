// Times a whole forecast, from the click that opens its panel.
import type { Browser } from 'playwright-core';
import { button, withApp } from './app';
import { plannedNote, RULES } from './notes';
import { formatRange, median, type Row } from './report';

const FRESH_STARTS = 3;

const EVENTS = Array.from({ length: 100 }, (_, i) => `\n  - { chance: 1%, text: Sail ${i + 1} is sighted., hull: -1 }`);

/** The median time under each rule system. */
async function timeForecasts(browser: Browser, extraKeys = ''): Promise<number[]> {
  const medians = [];
  for (const rules of RULES) {
    const times = [];
    while (times.length < FRESH_STARTS)
      times.push(
        await withApp(browser, { files: { 'Voyage.md': plannedNote(rules, extraKeys).text } }, ({ page }) =>
          button(page, 'Forecast').evaluate((el: HTMLElement) =>
            stopwatch.timeUntilShown('[data-panel=forecast] [role=status][aria-busy=false]', () => el.click()),
          ),
        ),
      );
    medians.push(median(times));
  }
  return medians;
}

const rowOf = (what: string, times: number[], targetMs: number): Row => ({
  what,
  measured: `${formatRange(times)} ms`,
  target: `${formatRange([targetMs])} ms`,
  isMet: Math.max(...times) <= targetMs,
});

export async function measureForecast(browser: Browser): Promise<Row[]> {
  const plain = rowOf('Forecast of 10,000 voyages', await timeForecasts(browser), 500);
  const withEvents = await timeForecasts(browser, `\nevents:${EVENTS.join('')}`);
  return [plain, { ...rowOf('Forecast with 100 events', withEvents, 1000), baseline: plain.measured }];
}
