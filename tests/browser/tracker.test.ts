import { expect, test } from 'vitest';
import { CREW_CHECK, noteWith, openTracker, TrackerPage } from './tracker-page';

test('clicking sails the ship to Gull Rock, and changes nothing but the log', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.shows('header', /Gull Rock run\s+Sea Wren\s+Planned/);
  await tracker.shows('vitals', /1,500 km\s+Crew/);
  await tracker.shows('odds', /\d+% to pass today/);
  expect(await tracker.app.read()).toBe(noteWith(CREW_CHECK));

  await tracker.sailToTheEnd();

  await tracker.shows('result', 'Gull Rock');
  await tracker.reads('To go', '0 km');
  expect(await tracker.text('summary')).not.toBe('');
  expect(await tracker.text('action-bar')).toMatch(/^Write the log\s+Next voyage\s*$/);
  const note = await tracker.app.read();
  expect(note).toContain('voyage-status: arrived');
  expect(note.endsWith(`\n---\n${noteWith(CREW_CHECK)}`)).toBe(true);
});

test('a finished voyage starts the next one in a note of its own', async () => {
  const tracker = await openTracker(CREW_CHECK.replace('1500 km', '90 km'));
  await tracker.sailToTheEnd();
  const finished = await tracker.app.read();
  await tracker.button('Next voyage').click();
  await tracker.shows('header', 'After Gull Rock run');
  await tracker.shows('result', 'Sea Wren lies ready at Gull Rock');
  expect(await tracker.app.read('Voyage.md')).toBe(finished);
});

test('centimetres are shown to a GM who gives the scale of their map', async () => {
  const tracker = await openTracker(`${CREW_CHECK}\nhouse-rules: { map-scale: 30 km }`);
  await tracker.shows('vitals', /1,500 km\s+50 cm on the map/);
});

test('on a phone, a step played by hand ends with its heading on the screen', async () => {
  const tracker = await openTracker(CREW_CHECK.replace('hands: 4', 'hands: 25'), { width: 360, height: 640 });
  await tracker.button('Step by step').click();
  await tracker.button('Next').click();
  await tracker.logs('Roll the rest');
  const { y } = (await tracker.root.locator('.voyage-result-head').boundingBox())!;
  expect([y > 0, y < 600]).toEqual([true, true]);
});

test('a field that takes a sign or a space does not get the number pad', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.menu("GM's word");
  expect(await tracker.field('Hull').getAttribute('inputmode')).toBeNull();
  await tracker.button('Cancel').click();
  await tracker.button('Step by step').click();
  expect(await tracker.root.locator('.voyage-answer input').getAttribute('inputmode')).toBe('text');
  await tracker.enter('');
  expect(await tracker.root.locator('.voyage-check input').first().getAttribute('inputmode')).toBe('numeric');
});

test('five fast clicks give five days, even on a slow disk', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.app.slowNextWrite(400);
  await tracker.button('Resolve day').click({ clickCount: 5 });
  await tracker.reads('Day', '5');
  expect((await tracker.entries()).map(({ day }) => day)).toEqual([0, 1, 2, 3, 4, 5]);
});

test.for([
  { width: 900, height: 700, mode: 'live' },
  { width: 360, height: 700, mode: 'live' },
  { width: 900, height: 1400, mode: 'reading' },
] as const)('the primary button stays under the pointer at $width px in $mode mode', async (options) => {
  const tracker = await openTracker(CREW_CHECK, options);
  const button = tracker.button('Resolve day');
  const start = await button.boundingBox();
  for (let day = 1; day <= 7; day++) {
    await tracker.logs(button);
    await tracker.reads('Day', String(day));
    await expect.poll(async () => Math.abs((await button.boundingBox())!.y - start!.y)).toBeLessThan(1);
    expect(await button.boundingBox()).toMatchObject({ x: start!.x, width: start!.width, height: start!.height });
  }
});

test('undo and redo keep two panes in step, and reopening shows the same', async () => {
  const tracker = await openTracker(CREW_CHECK, { width: 1500 });
  const other = new TrackerPage(tracker.app, await tracker.app.split({ mode: 'reading' }));
  await tracker.logs('Resolve day');
  await other.logs('Resolve day');
  await tracker.reads('Day', '2');
  const second = await tracker.text('result');

  await tracker.logs('Undo');
  await other.reads('Day', '1');
  await other.logs('Redo');
  await tracker.shows('result', second);

  const shown = await tracker.text('frame');
  await tracker.app.restart();
  await tracker.shows('frame', shown);
});

test('a failed write says so, and shows no day that was not saved', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.app.failNextWrite('The disk is full');
  await tracker.button('Resolve day').click();
  expect(await tracker.root.getByRole('alert').innerText()).toContain('The disk is full');
  await tracker.reads('Day', '0');

  await tracker.logs('Resolve day');
  await tracker.reads('Day', '1');
  expect(await tracker.root.getByRole('alert').count()).toBe(0);
});

test('a mistake shows its line, cause and fix in place of the tracker', async () => {
  const block = CREW_CHECK.replace('captain', 'captian');
  const tracker = await openTracker(block);
  await tracker.shows('error', /Block, line 9\s+- \{ name: Mira, role: captian.*Did you mean captain\?/s);
  expect(await tracker.button('Resolve day').count()).toBe(0);
  expect(await tracker.app.read()).toBe(noteWith(block));

  await tracker.app.replace('captian', 'captain');
  await tracker.shows('status', 'Planned');
});

test('a repair of the log is shown first, and made only when confirmed', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.logs('Resolve day');
  const sound = await tracker.app.read();
  const doubled = sound.replace(/^ {6}- n: 2\n(?: {8}.*\n)+/m, '$&$&');
  await tracker.app.write('Voyage.md', doubled);

  await tracker.root.locator('.voyage-repairs button').first().click();
  expect(await tracker.text('repairs .voyage-quote')).toContain('Day 1, in Voyage');
  expect(await tracker.app.read()).toBe(doubled);

  await tracker.logs('Confirm');
  await tracker.reads('Day', '1');
  expect(await tracker.app.read()).toBe(sound);
});

test('the arithmetic is a click away, with typed rolls marked, and the result is read out', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.play('1 2 3', 20, 20, 20, 20);
  expect(await tracker.root.getByRole('status').textContent()).toMatch(/Day 1, Choppy seas, DC 8.*150 km made good/);
  expect(await tracker.text('workings')).toBe('');

  await tracker.button('Every roll').click();
  await tracker.shows('workings', 'DC 8 × 7 = 56');
  await tracker.shows('typed', /1 2 3 typed\s+20 typed/);
  expect(await tracker.text('typed')).not.toContain('Hand');
});

test('sail on sums up its quiet days, in one write that one undo takes back', async () => {
  const tracker = await openTracker(
    `${CREW_CHECK}\nhouse-rules: { weather-dice: 5, group-dc: 4 }\nevents:\n  - { day: 4, text: "A **bottle** bobs past." }`,
  );
  const { writes } = await tracker.app.diskCounts();
  await tracker.logs('Sail on');
  await tracker.shows('result', /Days 1–3 passed quietly: 450 km made good, 3 rations eaten\.\s+Day 4/);
  expect(await tracker.root.locator('.voyage-markdown strong').innerText()).toBe('bottle');
  expect((await tracker.app.diskCounts()).writes).toBe(writes + 1);

  await tracker.logs('Undo');
  await tracker.reads('Day', '0');
});

test('the crew shows modifiers and their source, and a duty for one is swapped', async () => {
  const tracker = await openTracker(
    CREW_CHECK.replace('{ name: Oru, role: navigator, bonus: +6 }', '{ name: "[[Oru]]", role: navigator }'),
    {
      files: { 'Oru.md': '---\nstats: [10, 10, 10, 18, 10, 10]\n---\n' },
    },
  );
  await tracker.app.command('Change duties');
  await expect.poll(() => tracker.focused()).toBe('Duty of Mira');
  await tracker.shows('crew', /Int \+4 · from Oru's note/);
  await tracker.shows('crew', /Wis \+2, perception \+2/);

  await tracker.field('Duty of Tam').selectOption('captain');
  await expect.poll(() => tracker.field('Duty of Mira').inputValue()).toBe('watch');
  await tracker.shows('role-help', /water vehicles/);

  await tracker.root.getByRole('link', { name: 'Oru' }).click();
  await expect.poll(() => tracker.app.activePath()).toBe('Oru.md');
});

test('picking a day shows the ship as it was, with a way back', async () => {
  const tracker = await openTracker(`${CREW_CHECK}\ndeparts: 1492-12-31`);
  await tracker.play(3, 20, 20, 20, 20);
  await tracker.play(3, 20, 20, 20, 20);
  await tracker.shows('vitals', /1 Jan.* 1493/);
  await tracker.button('Log').click();
  await tracker.root.getByRole('button', { name: /^Day 1 / }).click();
  await tracker.reads('Rations', '19 days');
  await tracker.shows('result', 'Day 1');

  await tracker.button('Back to the present').click();
  await tracker.reads('Rations', '18 days');
});

test("the players' view leaves out DCs, odds and the forecast, also step by step", async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.play(9, 20, 20, 20, 20);
  await tracker.menu("Players' view");
  await tracker.button('Log').click();
  await tracker.shows('result', /Awkward winds\s+Passed/);
  expect(await tracker.root.textContent()).not.toMatch(/DC|%|of 77|Every roll|Forecast/);

  await tracker.button('Step by step').click();
  await tracker.enter(1, 1, 1);
  await tracker.shows('running-total', /^\d+ so far/);
  expect(await tracker.root.textContent()).not.toMatch(/DC|Weather|passes|fails/);

  await tracker.button("Players' view").click();
  await tracker.shows('question', /DC \d+/);
});

test('printing gives the whole log and no buttons', async () => {
  const tracker = await openTracker(
    `${CREW_CHECK.replace('1500', '2400')}\nhouse-rules: { weather-dice: 5, group-dc: 4 }`,
  );
  await tracker.logs('Sail on');
  const printed = await tracker.app.print();
  expect(await printed.locator('.voyage-log-row').count()).toBe((await tracker.entries()).length);
  expect(await printed.locator('.voyage-root').locator('button, select, input').count()).toBe(0);
});

test('the log takes one line of the Properties panel', async () => {
  const tracker = await openTracker(CREW_CHECK);
  await tracker.logs('Resolve day');
  const height = async (key: string) =>
    (await tracker.app.page.locator(`[data-property-key="${key}"]`).boundingBox())!.height;
  expect(await height('voyage-log')).toBeLessThan(1.5 * (await height('voyage-day')));
});

test('a pop-out window plays a day by keyboard', async () => {
  const { app } = await openTracker(CREW_CHECK);
  const tracker = new TrackerPage(app, (await app.popOut()).locator('body'));
  await tracker.play(3, 20, 20, 20, 20);
  await tracker.reads('Day', '1');
  await expect.poll(() => tracker.focused()).toBe('Step by step');
});

test('the palette offers what can be done now, and does it', async () => {
  const tracker = await openTracker(CREW_CHECK);
  const offered = async () => (await tracker.app.commands()).join('\n');
  expect(await offered()).not.toMatch(/Undo|Roll afresh|Carry on|Roll the rest/);

  await tracker.app.command('Resolve day');
  await tracker.reads('Day', '1');
  for (const name of ['Undo', 'Roll afresh', 'Replay', 'Sail on', "GM's word", 'Add a note', 'Show log', 'anchor'])
    expect(await offered()).toContain(name);

  await tracker.app.command('Step by step');
  await expect.poll(() => tracker.focused()).toBe('Weather');
  await tracker.app.command('Roll the rest');
  await tracker.reads('Day', '2');
  await tracker.app.command('Show log');
  await tracker.shows('log', 'Day 2');
});

test('the chart and the spoken result follow each day, and a press that is dragged away logs nothing', async () => {
  const tracker = await openTracker(CREW_CHECK);
  const chart = () => tracker.root.locator('.voyage-chart').getAttribute('aria-label');
  await tracker.logs('Resolve day');
  await expect.poll(chart).toContain('on day 1');
  await expect
    .poll(() => tracker.root.locator('.voyage-screen-reader-only[role=status]').textContent())
    .toContain('Day 1');

  const { mouse } = tracker.app.page;
  const before = await tracker.app.read();
  await tracker.button('Sail on').hover();
  await mouse.down();
  await mouse.move(0, 0);
  await mouse.up();
  await tracker.app.settle();
  expect(await tracker.app.read()).toBe(before);
  await tracker.logs('Undo');
  await expect.poll(chart).toContain('planned');
});
