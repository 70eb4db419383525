import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  CREW_CHECK,
  noteWith,
  openTracker,
  SHORT_CREW,
  TAM_OVERBOARD,
  type TrackerPage,
  TRAVEL_DICE,
} from './tracker-page';

async function begun(...args: Parameters<typeof openTracker>): Promise<TrackerPage> {
  const tracker = await openTracker(...args);
  await tracker.button('Step by step').press('Enter');
  return tracker;
}

test("four players' rolls take four numbers and five presses of Enter", async () => {
  const tracker = await begun(CREW_CHECK);
  await tracker.enter('', 20, 19, 18, 17);
  await tracker.reads('Day', '1');
  await tracker.shows('verdict', 'passed');
  expect((await tracker.entries()).at(-1)?.rolls).toMatch(/Mira=20 typed.*Oru=19 typed.*Tam=18 typed.*Bel=17 typed/);
  await expect.poll(() => tracker.focused()).toBe('Step by step');
});

test('typed dice, a re-roll and a rescue, by keyboard alone', async () => {
  const tracker = await begun(SHORT_CREW);
  const { keyboard } = tracker.app.page;
  await tracker.enter('5 5 5', 1, 1, 1, 1);
  await tracker.shows('step-history', /Thunder at times\..*of 119: \d+ short/s);

  expect(await tracker.focused()).toBe('Nobody');
  await keyboard.press('ArrowDown');
  await tracker.enter('', 2, ...TAM_OVERBOARD.slice(5));
  await tracker.shows('question', 'Who goes after Tam?');

  await tracker.enter('');
  await keyboard.press('ArrowDown');
  await tracker.enter('');
  await tracker.shows('question', 'throws the log');
  await tracker.enter(20, 20);

  await tracker.shows('result', 'Rescued: Tam');
  await tracker.shows('result', 'Exhaustion +1: Mira');
});

/** Taps a field, and puts text in it as an on-screen keyboard does: with no keys. */
async function tapIn(tracker: TrackerPage, field: Locator, text: string): Promise<void> {
  await field.tap();
  await tracker.app.page.keyboard.insertText(text);
}

test('a crew-check day is tapped through on a phone', async () => {
  const tracker = await openTracker(CREW_CHECK, { width: 360 });
  await tracker.button('Step by step').tap();
  await tapIn(tracker, tracker.field('Weather'), '3');
  await tracker.button('Next').tap();
  const faces = { 'Mira, captain': 20, 'Oru, navigator': 19, 'Tam, watch': 18, 'Bel, cook': 17 };
  for (const [who, face] of Object.entries(faces)) await tapIn(tracker, tracker.field(`${who}: die`), String(face));
  await tracker.button('Next').tap();
  await tracker.reads('Day', '1');
  await tracker.shows('verdict', 'DC 5');
  expect((await tracker.entries()).at(-1)?.rolls).toMatch(/Mira=20 typed.*Oru=19 typed.*Tam=18 typed.*Bel=17 typed/);
});

test('a travel-dice roll is tapped through on a phone', async () => {
  const tracker = await openTracker(TRAVEL_DICE, { width: 360 });
  await tracker.button('Step by step').tap();
  for (const [die, face] of Object.entries({ d4: '1', d10: '7' })) {
    await tapIn(tracker, tracker.root.getByPlaceholder(die), face);
    await tracker.button('Next').tap();
  }
  await tracker.reads('Day', '3');
  await tracker.reads('To go', '9 days');
  expect((await tracker.entries()).at(-1)?.rolls).toBe('chaos=1 typed; travel=7 typed');
});

test('the command "Recover everyone adrift" is offered while someone is, and brings them back', async () => {
  const recover = 'Recover everyone adrift';
  const tracker = await openTracker(SHORT_CREW);
  const offered = async () => (await tracker.app.commands()).join('\n');
  expect(await offered()).not.toContain(recover);
  await tracker.button('Step by step').click();
  await tracker.enter(...TAM_OVERBOARD);
  await tracker.root.getByLabel('Nobody: Tam is left adrift').check();
  await tracker.logs('Next');
  expect((await tracker.entries()).at(-1)).toMatchObject({ fate: 'Tam=adrift' });

  await tracker.app.command(recover);
  await expect.poll(async () => (await tracker.entries()).at(-1)).toMatchObject({ kind: 'gm', fate: 'Tam=aboard' });
  await expect.poll(offered).not.toContain(recover);
});

test('the running total counts hands and what is typed, and shows no seeded face early', async () => {
  const tracker = await begun(CREW_CHECK);
  await tracker.enter(8);
  await tracker.shows('running-total', /of 70\s+4 to roll/);
  const sum = async () => parseInt(await tracker.text('running-total'));
  const lines = () => tracker.root.locator('.voyage-check > .voyage-total').allTextContents();
  const hands = await sum();
  expect(await lines()).toEqual(['', '', '', '']);

  await tracker.enter(10, '');
  const [mira, oru, ...rest] = await lines();
  expect([mira, ...rest]).toEqual(['15, passes', '', '']);
  expect(await sum()).toBe(hands + 15 + parseInt(oru!));
});

test('a line takes advantage and a bonus, and the players may call out in any order', async () => {
  const tracker = await begun(CREW_CHECK);
  await tracker.enter(3);
  await tracker.field('Bel, cook: advantage').selectOption('advantage');
  await tracker.field('Bel, cook: extra bonus').fill('+2');
  await tracker.field('Bel, cook: die').focus();
  await tracker.enter('4 17');
  await tracker.shows('check', /Bel.*22/s);
  expect(await tracker.focused()).toBe('Mira, captain: die');

  await tracker.app.page.keyboard.press('ArrowDown');
  await tracker.enter(12, 13, 11);
  await tracker.reads('Day', '1');
  expect((await tracker.entries()).at(-1)?.rolls).toMatch(/Mira=11.*Oru=12.*Tam=13.*Bel=4 17 advantage \+2 typed/);
});

test('totals may be typed in place of dice, and the switch is remembered', async () => {
  const tracker = await begun(CREW_CHECK);
  await tracker.button('Type the total').click();
  await tracker.enter(5, 25, 26, 24, 23);
  await tracker.shows('verdict', 'DC 5');
  expect((await tracker.entries()).at(-1)?.rolls).toMatch(/Mira=20 typed.*Bel=20 typed/);

  await tracker.app.restart();
  await tracker.button('Step by step').click();
  expect(await tracker.button('Type the total').getAttribute('aria-pressed')).toBe('true');
});

test('an impossible face is refused in place, once it is entered', async () => {
  const tracker = await begun(CREW_CHECK);
  await tracker.enter(3);
  await tracker.app.page.keyboard.type('21');
  expect(await tracker.text('refusal')).toBe('');
  await tracker.enter('');
  await tracker.shows('refusal', 'A d20 cannot show 21.');
  expect(await tracker.focused()).toBe('Mira, captain: die');

  await tracker.button('Roll the rest').click();
  expect(await tracker.focused()).toBe('Mira, captain: die');
  expect(await tracker.entries()).toEqual([]);

  await tracker.enter(12);
  expect(await tracker.field('Mira, captain: die').inputValue()).toBe('12');
  expect(await tracker.text('refusal')).toBe('');
});

test('the GM picks the weather, goes back, picks again and cancels', async () => {
  const tracker = await begun(CREW_CHECK);
  const pick = async (label: RegExp) => {
    const rows = tracker.field('Weather: pick a row');
    await rows.selectOption({ label: (await rows.locator('option', { hasText: label }).first().textContent())! });
    await tracker.button('Next').click();
  };
  await pick(/Hurricane/);
  await tracker.shows('question', 'DC 19');
  await tracker.enter(7);

  await tracker.button('Back').click();
  expect(await tracker.focused()).toBe('Mira, captain: die');
  await tracker.button('Back').click();
  await pick(/Becalmed/);
  await tracker.shows('question', 'DC 20');
  expect(await tracker.field('Mira, captain: die').inputValue()).toBe('7');

  await tracker.button('Cancel step by step').click();
  await tracker.button('Resolve day').waitFor();
  expect(await tracker.app.read()).toBe(noteWith(CREW_CHECK));
});

const LONG_NOTE = noteWith(CREW_CHECK, 'A long tale.\n\n'.repeat(400));

const INTERRUPTIONS: Record<string, (tracker: TrackerPage) => Promise<unknown>> = {
  'scrolling away': async ({ app, root }) => {
    await app.scrollTo('bottom');
    await root.waitFor({ state: 'detached' });
    await app.scrollTo('top');
  },
  'switching mode': ({ app }) => app.setMode('reading'),
  restarting: ({ app }) => app.restart(),
};

test.for(Object.keys(INTERRUPTIONS))('a half-played day and its focus survive %s', async (interruption) => {
  const tracker = await begun(CREW_CHECK, { files: { 'Voyage.md': LONG_NOTE } });
  await tracker.enter(3, 20);
  await tracker.app.page.keyboard.type('1');

  await INTERRUPTIONS[interruption]!(tracker);

  await expect.poll(() => tracker.focused()).toBe('Oru, navigator: die');
  await tracker.enter(9, 18, 17);
  await tracker.reads('Day', '1');
  expect((await tracker.entries()).at(-1)?.rolls).toMatch(/Mira=20 typed.*Oru=19 typed/);
});

test('a half-played day survives editing the block, and takes no focus from the editor', async () => {
  const tracker = await begun(CREW_CHECK);
  await tracker.enter(3, 20);
  await tracker.app.replace('bonus: +5', 'bonus: +7');
  await tracker.shows('check', /Bonus \+7.*27/s);
  await tracker.app.page.keyboard.type('Gulls follow.');
  expect(await tracker.focused()).toBe('Note');

  await tracker.field('Oru, navigator: die').focus();
  await tracker.enter(19, 18, 17);
  await tracker.reads('Day', '1');
  expect(await tracker.app.read()).toContain('Gulls follow.');
});

test('a day that could not be saved keeps its dice for another try', async () => {
  const tracker = await begun(CREW_CHECK);
  await tracker.app.failNextWrite();
  await tracker.enter(3, 20, 19, 18, 17);
  await tracker.root.getByRole('alert').waitFor();
  await tracker.enter('');
  await tracker.reads('Day', '1');
  expect((await tracker.entries()).at(-1)?.rolls).toContain('Bel=17 typed');
});

test('the last day is replayed with the same dice, or rolled afresh', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.play(3, 20, 19, 18, 17);
  const rolls = async () => String((await tracker.entries()).at(-1)?.rolls);
  const first = await rolls();

  await tracker.menu('Replay');
  await tracker.enter('', '', 15, '', '');
  await expect.poll(rolls).toBe(first.replace('Oru=19', 'Oru=15'));

  await tracker.menu('Roll afresh');
  await expect.poll(rolls).not.toContain('typed');
  await tracker.reads('Day', '1');
});

test('a replay shows the dice that the plugin rolled', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.logs('Resolve day');
  const [, weather, mira] = /weather=(\d \d \d).*check:Mira=(\d+)/.exec(
    String((await tracker.entries()).at(-1)?.rolls),
  )!;
  await tracker.menu('Replay');
  expect(await tracker.field('Weather').getAttribute('placeholder')).toBe(weather);
  expect(await tracker.field('Weather: pick a row').inputValue()).not.toBe('');
  await tracker.enter('');
  expect(await tracker.field('Mira, captain: die').getAttribute('placeholder')).toBe(mira);
  expect(await tracker.text('running-total')).not.toContain('to roll');
});

test('the story so far says whose save it was', async () => {
  const tracker = await openTracker(SHORT_CREW);
  await tracker.button('Step by step').click();
  await tracker.enter(...TAM_OVERBOARD);
  await tracker.shows('answer-summary', /to stay aboard: Tam\s1/);
});
