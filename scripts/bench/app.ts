// Starts the stand-in for Obsidian with the stopwatch in it, and finds the tracker's controls.
import type { Browser, Locator, Page } from 'playwright-core';
import { launchObsidian, type Obsidian, type Options } from '../../tests/browser/obsidian';
import { createStopwatch } from './stopwatch';

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

/** Its words differ with the rules and the day. */
export const resolveButton = (page: Page): Locator => page.locator('.voyage-do-resolve-day');

/** Runs `measure` in a fresh app whose disk takes no time. */
export async function withApp<Result>(
  browser: Browser,
  options: Options,
  measure: (app: Obsidian) => Promise<Result>,
): Promise<Result> {
  const app = await launchObsidian({ height: 1200, ...options, browser });
  try {
    await app.page.evaluate(`globalThis.stopwatch = (${createStopwatch})()`);
    await app.page.evaluate(() => {
      Object.assign(host.app.vault.disk, { latencyMs: null, onStore: undefined });
      // Each save is waited out, and the usual pause before indexing would add minutes to a run.
      host.app.metadataCache.delayMs = 25;
    });
    if (options.open !== null) await resolveButton(app.page).waitFor();
    await app.settle();
    return await measure(app);
  } finally {
    await app.close();
  }
}
