import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sail, temporaryFolder } from '../disk';
import { BLOCK, noteWith, propertiesOf } from './campaign';

test('sail picks among continued voyages by their names, and never guesses', { timeout: 120_000 }, () => {
  const folder = temporaryFolder({
    'A.md': noteWith(BLOCK),
    'B.md': noteWith(BLOCK.replace('Gull Rock run', 'Home run')),
    'Session.md': noteWith('continues: [[A]]', 'continues: [[B]]'),
  });
  const session = join(folder, 'Session.md');
  const step = (...options) => sail(session, '--steps', '1', ...options);

  expect(step()).toMatchObject({ status: 1, stderr: expect.stringContaining('"Gull Rock run", "Home run"') });
  expect(step('--voyage', 'home run').status).toBe(0);
  expect(Object.keys(propertiesOf(readFileSync(session, 'utf8'))['voyage-log'])).toEqual(['Home run']);
});

const statesIn = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('sail --script plays the example in the docs', () => {
  const [, example] = /such as `(\[.*\])`/.exec(readFileSync('docs/contributing.md', 'utf8'));
  const block = BLOCK.replace('hands: 9', '  - { name: Tam, role: watch, bonus: +12 }\nhands: 9');
  const folder = temporaryFolder({ 'Tam.md': noteWith(block), 'No Tam.md': noteWith(BLOCK), 'steps.json': example });
  const play = (note) => sail(join(folder, note), '--script', join(folder, 'steps.json'));

  // 4 + 4 + 4 + 2 is a gale, in which the ship makes 90% of 150 km.
  expect(statesIn(play('Tam.md').stdout)).toMatchObject([{ status: 'under way', day: 1, left: 1365, rations: 19 }]);
  const { entries } = propertiesOf(readFileSync(join(folder, 'Tam.md'), 'utf8'))['voyage-log']['Gull Rock run'];
  expect(entries.at(-1).rolls).toMatch(/^weather=4 4 4 typed;.*check:Mira/);
  expect(entries.at(-1).rolls).not.toContain('check:Tam');

  expect(play('No Tam.md')).toMatchObject({ status: 1, stderr: 'The script names "Tam", who is not in the crew.\n' });
});

test('sail --undo goes back through the same states to the start, and no further', () => {
  const path = join(temporaryFolder({ 'Note.md': noteWith(BLOCK) }), 'Note.md');
  const [first, second] = statesIn(sail(path, '--steps', '3').stdout);
  expect(statesIn(sail(path, '--undo', '2').stdout)).toEqual([second, first]);
  expect(propertiesOf(readFileSync(path, 'utf8'))['voyage-day']).toBe(1);

  const { status, stdout, stderr } = sail(path, '--undo', '2');
  expect([status, stderr]).toEqual([1, 'There is nothing to undo.\n']);
  expect(statesIn(stdout)).toMatchObject([{ status: 'planned', day: 0, left: 1500 }]);
});

test("sail gives the GM's word as typed, and prints the date, the words and the warnings", { timeout: 120_000 }, () => {
  const block = `${BLOCK.replace('name: Oru', 'name: "[[Oru]]"')}
departs: 3 May 1720
events: [{ day: 1, text: "\`dice: 1d1+2\` whales." }]`;
  const folder = temporaryFolder({
    'Note.md': noteWith(block),
    'steps.json': JSON.stringify([{}, { word: { days: 2, hull: '-45', rations: 0, reason: 'Pirates' } }]),
    'bad.json': JSON.stringify([{ word: { hull: 'lots' } }]),
    'unknown.json': JSON.stringify([{ word: { days: 1, hul: '-1' } }]),
  });
  const play = (script) => sail(join(folder, 'Note.md'), '--script', join(folder, script));

  const [day, word] = statesIn(play('steps.json').stdout);
  expect(day).toMatchObject({ date: '3 May 1720', text: expect.stringContaining('3 whales.') });
  expect(day.warnings).toEqual([expect.stringContaining('Oru')]);
  expect(word).toMatchObject({ day: 3, date: '5 May 1720', hull: day.hull - 45, rations: 0 });
  expect(word.text).toContain('Pirates.');
  expect(word.warnings.at(-1)).toContain('The rations have run out.');

  expect(play('bad.json')).toMatchObject({ status: 1, stderr: expect.stringContaining('hull: "lots"') });
  expect(play('unknown.json')).toMatchObject({ status: 1, stderr: expect.stringContaining('hul') });
});

test('sail --setup prints what the linked notes give, and their warnings', () => {
  const folder = temporaryFolder({
    'Voyage.md': noteWith('distance: 900\nship: [[Heron]]\ncrew: [{ name: [[Tam]], role: captain }]'),
    'Tam.md': 'Str 10, Dex 14, Con 12, Int 10, Wis 16, Cha 8\nSaves: Con +4, Luck +1',
    'Heron.md': 'Hit points: 500\nTravel pace: 4 mph',
  });
  expect(JSON.parse(sail(join(folder, 'Voyage.md'), '--setup').stdout)).toEqual({
    ship: { hull: 500, speed: 154.5 },
    crew: { Tam: { modifier: 3, con: 4 } },
    warnings: [expect.stringMatching(/^Tam.md, line 2: "Saves Luck: \+1"/)],
  });
});

test('sail changes course and makes a port call', () => {
  const course = { to: 'Isle', distance: '100 km', heading: 'N', then: 'stop' };
  const port = { days: 2, trades: [{ way: 'buy', store: 'rations', amount: 5 }] };
  const steps = JSON.stringify([{ port }, { course }, { course: { to: 'Gull Rock' } }, { course: { skip: 'Isle' } }]);
  const folder = temporaryFolder({ 'A.md': noteWith(BLOCK), 'steps.json': steps });
  const { stdout, stderr } = sail(join(folder, 'A.md'), '--script', join(folder, 'steps.json'));
  expect(statesIn(stdout)).toMatchObject([{ day: 2, rations: 25 }, { left: 100 }, { left: 1500 }]);
  expect(stderr).toContain('No stop ahead is called "Isle".');
});
