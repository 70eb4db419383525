import { playedNote } from './notes';
import { actionTable } from './report';
import { type Bench, button, command, FRAME_MS, menuItem, MORE, panelSwitch, type Rig, withRig } from './rig';
import type { Timings } from './timeline';

const RESULT = '.voyage-result';
const STEP = '.voyage-step';
const PANELS = '.voyage-panel';
const ROWS = '.voyage-log ul, .voyage-log .voyage-hint';
const FIELDS = '.voyage-root input, .voyage-root textarea';

async function fromMenu(rig: Rig, name: string, item: string, changes: string, mayRepeat = false): Promise<void> {
  await rig.tap(MORE);
  await rig.click(name, menuItem(item), changes, mayRepeat);
}

async function stepByStep(rig: Rig): Promise<void> {
  await rig.click('Step by step: begin', command('step-by-step'), STEP);
  // Under some rules the first question is a choice, which takes no digits.
  while (!(await rig.has(`${STEP} input[type=text]:focus`))) await rig.press('Step by step: Enter', 'Enter', STEP);
  await rig.press('Step by step: a digit', '4', FIELDS);
  if (await rig.has('.voyage-step [aria-invalid]')) await rig.page.keyboard.press('Backspace');
  await rig.press('Step by step: Enter', 'Enter', `${STEP}, ${STEP} :focus`);
  if (await rig.has(STEP)) await rig.click('Step by step: finish', command('roll-the-rest'), RESULT);
  await rig.takeBack();
}

async function gmForms(rig: Rig): Promise<void> {
  await fromMenu(rig, "GM's word: open", "GM's word", '.voyage-gm-word');
  await rig.press("GM's word: a digit", '9', '.voyage-preview');
  await rig.press("GM's word: log it", 'Enter', '.voyage-vitals');
  await rig.takeBack();
  await fromMenu(rig, 'Note: open', 'Add a note', '.voyage-add-note');
  await rig.press('Note: a letter', 'a', FIELDS);
  await rig.click('Note: log it', button('Log it'), '.voyage-add-note');
  await rig.takeBack();
}

export async function filterLog(rig: Rig, round: number): Promise<void> {
  const filters = '.voyage-log-controls select';
  const reset = async () => {
    for (const select of await rig.page.locator(filters).all()) await select.selectOption({ index: 0 });
  };
  await rig.pick('Filter the log by person', `${filters}[aria-label*=person]`, 1 + (round % 8), ROWS, true);
  await rig.pick('Filter the log by event', `${filters}[aria-label*=event]`, 1 + (round % 8), ROWS, true);
  await reset();
}

async function panels(rig: Rig, round: number): Promise<void> {
  await rig.click('Open the crew', panelSwitch('Crew'), PANELS);
  await rig.pick('Change a duty', '.voyage-member + .voyage-member select', round, `.voyage-crew, ${RESULT}`);
  await rig.takeBack();
  await rig.click('Close a panel', panelSwitch('Crew'), PANELS);

  await rig.click('Open the log', panelSwitch('Log'), PANELS);
  await rig.click('Pick a day', { css: `.voyage-log-row:nth-child(${2 + (round % 3)}) button` }, RESULT);
  await rig.tap(button('Back to the present'));
  await filterLog(rig, round);
  await rig.tap(panelSwitch('Log'));

  await rig.click('Open the forecast', panelSwitch('Forecast'), PANELS);
  await rig.page.waitForSelector('.voyage-what-if');
  await rig.pick(
    'What if: a duty',
    '.voyage-what-if .voyage-field:nth-of-type(2) select',
    round,
    '.voyage-forecast-progress',
  );
  await rig.click('Resolve while the forecast runs', command('resolve-day'), RESULT);
  await rig.tap(panelSwitch('Forecast'));
  await rig.takeBack();
}

/** Leaves the log one step longer, so that each round has other dice. */
async function sailing(rig: Rig): Promise<void> {
  await rig.click('Sail on', command('sail-on'), RESULT);
  await rig.app.settle();
  await rig.click('Undo', command('undo'), RESULT);
  await rig.app.settle();
  await rig.click('Redo', command('redo'), RESULT);
  await rig.takeBack();
  await rig.click('Resolve', command('resolve-day'), RESULT);
  await rig.app.settle();
  await fromMenu(rig, 'Replay', 'Replay', STEP);
  await rig.tap(command('cancel-step'));
  await fromMenu(rig, 'Roll afresh', 'Roll afresh', RESULT, true);
  await rig.makeReady();
}

/** A key gives no time to work ahead, as a held button does; and the chart is drawn after the words. */
async function slowerWays(rig: Rig): Promise<void> {
  for (const [name, id] of [
    ['Resolve', 'resolve-day'],
    ['Sail on', 'sail-on'],
  ] as const) {
    await rig.page.focus(command(id).css);
    await rig.press(`${name}, by keyboard`, 'Enter', RESULT);
    await rig.takeBack();
  }
  await rig.click('Resolve, until the chart has followed', command('resolve-day'), '.voyage-chart', true);
  await rig.takeBack();
}

async function playersView(rig: Rig): Promise<void> {
  await rig.click('Open the menu', MORE, '.menu');
  await rig.click("Players' view", menuItem("Players' view"), '.voyage-switches');
  await rig.app.command('players-view');
}

/** What the stand-in, the stopwatch and this machine cost with no plugin code in the way. */
async function bareButton(rig: Rig): Promise<void> {
  await rig.page.evaluate(() => {
    const bare =
      document.querySelector('#bare') ??
      document.querySelector('.view-header')?.createEl('button', { attr: { id: 'bare' } });
    bare?.addEventListener('click', () => bare.setText(String(Math.random()).slice(2, 6)), { once: true });
  });
  await rig.click("For scale: a bare button, not the plugin's", { css: '#bare' }, '#bare', true);
}

/** What the browser takes for a form alone: a lifeless copy of the GM's word, put in by a bare button. */
async function bareForm(rig: Rig): Promise<void> {
  await rig.tap(MORE);
  await rig.tap(menuItem("GM's word"));
  await rig.page.evaluate(() => {
    const copy = document.importNode(probe.find({ css: '.voyage-gm-word' }), true);
    const show = () => {
      probe.find({ css: '.voyage-action-bar' }).after(copy);
      copy.querySelector('input')?.focus();
    };
    probe.find({ css: '#bare' }).addEventListener('click', show, { once: true });
  });
  await rig.tap({ css: '.voyage-gm-word button[aria-label=Cancel]' });
  await rig.click('For scale: a copy of a form, with no plugin script', { css: '#bare' }, '.voyage-gm-word');
  await rig.page.evaluate(() => probe.find({ css: '.voyage-gm-word' }).remove());
}

/** Every click and key of a voyage under way, in Live Preview. */
export async function actions(bench: Bench): Promise<string> {
  const columns = new Map<string, Timings>();
  for (const rules of bench.rules)
    for (const entries of [30, 365]) {
      const { text } = await playedNote(rules, entries - Math.min(10, bench.rounds >> 1));
      await withRig(bench, { files: { 'Voyage.md': text } }, async (rig) => {
        await rig.makeReady();
        for (let round = 0; round < bench.rounds; round++)
          for (const use of [bareButton, bareForm, sailing, slowerWays, stepByStep, gmForms, playersView, panels])
            await use(rig, round);
        columns.set(`${rules}, ${entries}`, await rig.timings());
      });
    }
  return actionTable(columns, FRAME_MS);
}
