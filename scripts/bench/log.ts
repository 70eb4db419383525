// Times saving and opening a long log, beside a parse and stringify of the same note.
import type { Browser } from 'playwright-core';
import type { Obsidian } from '../../tests/browser/obsidian';
import { button, resolveButton, withApp } from './app';
import { LONG_LOG, type Note, playedNote, RULES, withId } from './notes';
import { compareTimes, type Comparison, formatRange, type Row } from './report';

const SAVES = 11;
const OPENINGS = 5;

/** The same note under a property that the plugin does not read. */
const baselineFile = ({ text }: Note) => ({ 'Baseline.md': text.replace('voyage-log:', 'baseline-log:') });

/** Changes the log as Obsidian's own `processFrontMatter` would: `yaml` parse, then stringify. */
async function timeBaseline(app: Obsidian): Promise<number> {
  await app.settle();
  const time = await app.page.evaluate(() =>
    stopwatch.timeUntilSaved(() =>
      host.app.fileManager.processFrontMatter(host.file('Baseline.md'), (properties) => {
        const [{ entries }] = Object.values(properties['baseline-log'] ?? {});
        entries.push(entries.shift());
      }),
    ),
  );
  await app.settle();
  return time;
}

/** Draws a note's block as the app does, but in no editor, whose own work is not the plugin's. */
const timeFirstDraw = ({ page }: Obsidian, path: string, { source }: Note): Promise<number> =>
  page.evaluate(
    ({ path, source }) => {
      document.querySelector('#bench')?.remove();
      const pane = host.layout.rootEl.createDiv({ cls: 'workspace-leaf-content', attr: { id: 'bench' } });
      host.layout.rootEl.firstElementChild?.append(pane);
      const view = pane.createDiv('view-content').createDiv('markdown-preview-view markdown-rendered');
      return stopwatch.timeUntilShown('.voyage-do-resolve-day', () =>
        host.app.blockHandlers.get('voyage')?.(source, view.createDiv('markdown-sizer'), {
          docId: path,
          sourcePath: path,
          frontmatter: undefined,
          addChild: (child) => child.load(),
          getSectionInfo: () => null,
        }),
      );
    },
    { path, source },
  );

/** The bytes of `after` from the first that differs from `before` to the last. */
function countChangedBytes(before: Buffer, after: Buffer): number {
  const start = after.findIndex((byte, i) => byte !== before[i]);
  if (start < 0) throw new Error('The save changed nothing.');
  let sameAtEnd = 0;
  while (start + sameAtEnd < before.length && before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd)) sameAtEnd++;
  return after.length - start - sameAtEnd;
}

export async function measureSaving(browser: Browser): Promise<Row[]> {
  const comparisons: Comparison[] = [];
  const changedKb: number[] = [];
  const noteKb: number[] = [];
  for (const rules of RULES) {
    const note = await playedNote(rules, LONG_LOG);
    const before = Buffer.from(note.text);
    const comparison: Comparison = { times: [], baselineTimes: [] };
    await withApp(browser, { files: { 'Voyage.md': note.text, ...baselineFile(note) }, open: null }, async (app) => {
      await timeFirstDraw(app, 'Voyage.md', note);
      for (let round = 0; round < SAVES; round++) {
        comparison.baselineTimes.push(await timeBaseline(app));
        comparison.times.push(
          await resolveButton(app.page).evaluate((el: HTMLElement) => stopwatch.timeUntilSaved(() => el.click())),
        );
        changedKb.push(countChangedBytes(before, Buffer.from(await app.read('Voyage.md'))) / 1000);
        await button(app.page, 'Undo').click();
      }
    });
    comparisons.push(comparison);
    noteKb.push(before.length / 1000);
  }
  return [
    compareTimes('Saving an entry', comparisons, { faster: 20 }),
    {
      what: 'Text changed by a save',
      measured: `${formatRange(changedKb)} KB`,
      baseline: `${formatRange(noteKb)} KB`,
      target: '2 KB',
      isMet: Math.max(...changedKb) <= 2,
    },
  ];
}

export async function measureOpening(browser: Browser): Promise<Row[]> {
  const comparisons: Comparison[] = [];
  for (const rules of RULES) {
    const note = await playedNote(rules, LONG_LOG);
    const copies = Object.fromEntries(Array.from({ length: OPENINGS }, (_, i) => [`${i}.md`, withId(note, i)]));
    const comparison: Comparison = { times: [], baselineTimes: [] };
    await withApp(browser, { files: { ...copies, ...baselineFile(note) }, open: null }, async (app) => {
      for (const path of Object.keys(copies)) {
        comparison.baselineTimes.push(await timeBaseline(app));
        comparison.times.push(await timeFirstDraw(app, path, note));
      }
    });
    comparisons.push(comparison);
  }
  return [compareTimes('Opening an unread note', comparisons, { asLong: 1 })];
}
