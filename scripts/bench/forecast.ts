// Times a whole forecast, from the click that opens its panel.
import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { button, withApp } from './app';
import { plannedNote, RULES } from './notes';
import { formatRange, median, type Row } from './report';

const FRESH_STARTS = 3;

const EVENTS = Array.from({ length: 100 }, (_, i) => `\n  - { chance: 1%, text: Sail ${i + 1} is sighted., hull: -1 }`);

const underEachRules = (extraKeys = ''): string[] => RULES.map((rules) => plannedNote(rules, extraKeys).text);

const readDemo = (path: string): string => readFileSync(`demo-vault/${path}`, 'utf8');

/** The manual's example. */
const readRuleNote = (): string => /```markdown\n(.*?)```/s.exec(readFileSync('docs/rules/own.md', 'utf8'))?.[1] ?? '';

const OWN_VOYAGE = plannedNote('crew-check')
  .text.replace('crew-check', '[[Rules]]')
  .replace(/role: (?!captain|navigator)[\w-]+/g, 'role: crew');

/** The median time for each of the notes. */
async function timeForecasts(browser: Browser, notes: readonly string[], files = {}): Promise<number[]> {
  const medians = [];
  for (const note of notes) {
    const times = [];
    while (times.length < FRESH_STARTS)
      times.push(
        await withApp(browser, { files: { 'Voyage.md': note, ...files } }, ({ page }) =>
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
  const plain = rowOf('Forecast of 10,000 voyages', await timeForecasts(browser, underEachRules()), 500);
  const withEvents = await timeForecasts(browser, underEachRules(`\nevents:${EVENTS.join('')}`));
  const tables = { 'Trade winds.md': readDemo('Prep/Trade winds.md') };
  const withTables = await timeForecasts(browser, [readDemo('The spice trade.md')], tables);
  const withRuleNote = await timeForecasts(browser, [OWN_VOYAGE], { 'Rules.md': readRuleNote() });
  return [
    plain,
    { ...rowOf('Forecast with 100 events', withEvents, 1000), baseline: plain.measured },
    { ...rowOf('Forecast with stores and tables', withTables, 1000), baseline: plain.measured },
    { ...rowOf('Forecast with a rule note', withRuleNote, 1000), baseline: plain.measured },
  ];
}
