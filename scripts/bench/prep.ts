import { playedNote } from './notes';
import { actionTable } from './report';
import { type Bench, button, FRAME_MS, type Rig, withRig } from './rig';
import type { Timings } from './timeline';

const EMPTY = 'Before the voyage.\n\n```voyage\n```\n\nThe tide turns at dawn.\n';
const FORM = '.voyage-prep';
const SUGGESTIONS = '.suggestion-container';

async function fillForm(rig: Rig, rules: string, round: number): Promise<void> {
  const choice = `${FORM} select[data-focus=rules]`;
  await rig.app.open(`Empty ${round}.md`);
  await rig.page.waitForSelector(choice);
  await rig.pick('Form: choose the rules', choice, round, FORM);
  await rig.page.selectOption(choice, rules);
  await rig.page.focus(`${FORM} input[data-focus=to]`);
  await rig.press('Form: a letter', 'G', `${FORM} input`);
  await rig.click('Form: add a sailor', button('Add a sailor'), FORM);
  await rig.click('Form: create the voyage', button('Create voyage'), '.voyage-vitals');
  await rig.app.settle();
}

/** Types the start of a key on a line of its own, and takes the completion. */
async function complete(rig: Rig): Promise<void> {
  await rig.press('Completion: a letter', 'd', SUGGESTIONS);
  await rig.page.keyboard.press('e');
  await rig.press('Completion: accept', 'Enter', '.cm-line');
  await rig.page.keyboard.press('Escape');
  await rig.page.evaluate(() => {
    const { editor } = host.pane;
    const cursor = editor.getCursor();
    editor.replaceRange('', { ...cursor, ch: 0 }, cursor);
  });
}

export async function prep(bench: Bench): Promise<string> {
  const columns = new Map<string, Timings>();
  const empties = Object.fromEntries(Array.from({ length: bench.rounds }, (_, round) => [`Empty ${round}.md`, EMPTY]));
  for (const rules of bench.rules)
    for (const entries of [30, 365]) {
      const { text } = await playedNote(rules, entries);
      await withRig(bench, { files: { 'Voyage.md': text, ...empties } }, async (rig) => {
        await rig.app.type('\n', { after: 'ship: Sea Wren' });
        for (let round = 0; round < bench.rounds; round++) await complete(rig);
        // The form is for an empty block, so the length of a log does not bear on it.
        if (entries === 30) for (let round = 0; round < bench.rounds; round++) await fillForm(rig, rules, round);
        columns.set(`${rules}, ${entries}`, await rig.timings());
      });
    }
  return actionTable(columns, FRAME_MS);
}
