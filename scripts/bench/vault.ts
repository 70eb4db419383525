// Measures what could grow with the vault: the notes that are read, and the list of voyages.
import type { Browser } from 'playwright-core';
import { resolveButton, withApp } from './app';
import { plannedNote, playedNote, SHORT_LOG, withId } from './notes';
import { formatRange, median, type Row } from './report';

const VOYAGES = 500;
const FRESH_STARTS = 3;

const otherVoyages = (textOf: (index: number) => string): Record<string, string> =>
  Object.fromEntries(Array.from({ length: VOYAGES }, (_, i) => [`Other/${i}.md`, textOf(i)]));

export async function measureReads(browser: Browser): Promise<Row[]> {
  const note = await playedNote('crew-check', SHORT_LOG);
  const files = {
    'Voyage.md': note.text,
    'Session.md': 'The next evening.\n\n```voyage\ncontinues: [[No such note]]\n```\n',
    ...otherVoyages((i) => withId(note, i)),
  };
  const reads = await withApp(browser, { files }, async (app) => {
    await (await app.split({ path: 'Session.md' })).getByText('There is no').first().waitFor();
    const paths = await app.page.evaluateHandle(() => {
      const paths: string[] = [];
      const { vault } = host.app;
      for (const method of ['read', 'cachedRead'] as const) {
        const read = vault[method].bind(vault);
        vault[method] = (file) => (paths.push(file.path), read(file));
      }
      return paths;
    });
    await resolveButton(app.page).click();
    await app.settle();
    await app.write('Other/0.md', `${withId(note, 0)}\nA new line.\n`);
    await app.write('New.md', 'A new note.\n');
    await app.settle();
    // The plugin reads in the background, where `settle` cannot see it.
    await app.page.waitForTimeout(2000);
    return new Set((await paths.jsonValue()).filter((path) => path.startsWith('Other/'))).size;
  });
  return [{ what: 'Other notes read', measured: `${reads}`, baseline: `${VOYAGES}`, target: '0', isMet: !reads }];
}

async function timeListing(browser: Browser, files: Record<string, string>): Promise<number> {
  const times = [];
  while (times.length < FRESH_STARTS)
    times.push(
      await withApp(browser, { files, open: null }, ({ page }) =>
        page.evaluate(() => stopwatch.timeUntilShown('.suggestion-item', () => host.runCommand('list-all'))),
      ),
    );
  return median(times);
}

export async function measureListing(browser: Browser): Promise<Row[]> {
  const note = await playedNote('crew-check', SHORT_LOG);
  const withLogs = otherVoyages((i) => withId(note, i));
  const withoutLogs = otherVoyages(() => plannedNote('crew-check').text);
  const time = await timeListing(browser, withLogs);
  return [
    {
      what: `Listing ${VOYAGES} voyages`,
      measured: `${formatRange([time])} ms`,
      baseline: `${formatRange([await timeListing(browser, withoutLogs)])} ms`,
      target: '100 ms',
      isMet: time <= 100,
    },
  ];
}
