// Times clicks and keys in the tracker, beside a form that runs none of the plugin's code.
import type { Browser, Locator, Page } from 'playwright-core';
import type { Obsidian } from '../../tests/browser/obsidian';
import { button, resolveButton, withApp } from './app';
import { LONG_LOG, playedNote, RULES, SHORT_LOG } from './notes';
import { compareTimes, type Comparison, type Row } from './report';

/** A click on a button or a menu's item, by its name or as a function finds it, or a key. */
type Input = { readonly click: string | ((page: Page) => Locator) } | { readonly key: string };

const menuItem = (text: string) => (page: Page) => page.locator('.menu-item', { hasText: text });

/** One round, which leaves the voyage as it found it. Each input with a `row` is timed. */
const ROUND: readonly (Input & { readonly row?: string })[] = [
  { row: 'Resolve', click: resolveButton },
  { row: 'Undo', click: 'Undo' },
  { row: 'Sail on', click: 'Sail on' },
  { click: 'Undo' },
  { row: 'Step by step', click: 'Step by step' },
  { click: 'Cancel step by step' },
  { click: 'More' },
  { row: "GM's word: open", click: menuItem("GM's word") },
  { row: "GM's word: type", key: '9' },
  { row: "GM's word: Enter", key: 'Enter' },
  { click: 'Undo' },
  { row: 'Crew panel', click: 'Crew' },
  { click: 'Crew' },
  { row: 'Log panel', click: 'Log' },
  { click: 'Log' },
];

const ROUNDS = 7;

/** Gives a real input, and returns the time until its whole result is painted. */
async function timeInput(app: Obsidian, input: Input): Promise<number> {
  const { page } = app;
  if ('click' in input) {
    await (typeof input.click === 'string' ? button(page, input.click) : input.click(page)).hover();
    await page.mouse.down();
  }
  await page.evaluate((isClick) => stopwatch.watchInput(isClick ? 'pointerup' : 'keydown'), 'click' in input);
  // The time is asked for first, since asking is itself work for the page.
  const [time] = await Promise.all([
    page.evaluate(() => stopwatch.inputTime()),
    page.waitForTimeout(25).then(() => ('click' in input ? page.mouse.up() : page.keyboard.press(input.key))),
  ]);
  if (time === undefined) throw new Error('The stopwatch was not started.');
  await app.settle();
  return time;
}

/** Adds a plain button that shows and hides a copy of the GM's word form. */
async function addLifelessForm({ page }: Obsidian): Promise<void> {
  await button(page, 'More').click();
  await menuItem("GM's word")(page).click();
  await page.locator('.voyage-root form').evaluate((form) => {
    const copy = document.importNode(form, true);
    const siblings = form.parentElement?.children ?? [];
    const position = [...siblings].indexOf(form);
    const toggle = document.querySelector('.view-header')?.createEl('button', { text: 'Lifeless form' });
    toggle?.addEventListener('click', () => {
      if (copy.isConnected) return copy.remove();
      siblings[position]?.before(copy);
      copy.querySelector('input')?.focus();
    });
  });
  await button(page, 'Cancel').click();
}

export async function measureActions(browser: Browser): Promise<Row[]> {
  const voyages: { times: Record<string, number[]>; baselineTimes: number[] }[] = [];
  for (const rules of RULES)
    for (const entries of [SHORT_LOG, LONG_LOG])
      await withApp(browser, { files: { 'Voyage.md': (await playedNote(rules, entries)).text } }, async (app) => {
        const times: Record<string, number[]> = {};
        const baselineTimes = [];
        await addLifelessForm(app);
        for (let round = 0; round < ROUNDS; round++) {
          baselineTimes.push(await timeInput(app, { click: 'Lifeless form' }));
          await button(app.page, 'Lifeless form').click();
          for (const input of ROUND) {
            const time = await timeInput(app, input);
            if (input.row) (times[input.row] ??= []).push(time);
          }
        }
        voyages.push({ times, baselineTimes });
      });
  const comparisonsOf = (row: string): Comparison[] =>
    voyages.map(({ times, baselineTimes }) => ({ times: times[row] ?? [], baselineTimes }));
  return ROUND.flatMap(({ row }) => (row ? compareTimes(row, comparisonsOf(row), { asLong: 2 }) : []));
}
