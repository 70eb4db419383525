import { expect, test } from 'vitest';
import { LIFE_ABOARD, READY_MADE_RULES } from '../../src/ui/prep/ready-made';
import { carryOn } from '../../src/voyage/engine/corrections';
import { outlookOf, resolve } from '../../src/voyage/engine/steps';
import { chanceOf, forecastOf } from '../../src/voyage/forecast/forecast';
import { meanOf, percentileOf } from '../../src/voyage/forecast/tally';
import { isOver } from '../../src/voyage/model/entry';
import { after, step } from '../voyage/playing';
import { FAIR, IN_DAYS, legs, open } from '../voyage/tables/tables';

const NOTES = Object.fromEntries([...READY_MADE_RULES, LIFE_ABOARD].map(({ title, text }) => [title, text]));
const LIFE = 'events: [[Life aboard#Each day]]\nactions: [[Life aboard#Actions]]';

const SCENES = LIFE_ABOARD.text.split('\n').filter((line) => /^\| \d+ \| \*\*/.test(line));
const OFFICERS = ['captain', 'navigator', 'bosun', 'lookout'];

/** Fourteen days at the notes' pace: four along a coast to a port, and ten of open sea. */
const passage = (rules, roles = ['crew', 'crew', 'crew', 'crew']) => `rules: [[${rules}]]
route:
  - { to: Port, distance: 288 miles, region: Coast, port: true }
  - { to: Home, distance: 720 miles }
rations: 24
hands: 6
crew:
${roles.map((role, index) => `  - { name: Sailor ${'ABCD'[index]}, role: ${role}, bonus: +4 }`).join('\n')}`;

const BLOCKS = {
  'Plain sailing': passage('Plain sailing'),
  'Officers and crew': passage('Officers and crew', OFFICERS),
  'Old-school seas': passage('Old-school seas'),
  'Life aboard': `${passage('Plain sailing')}\n${LIFE}`,
};

function sailToTheEnd(voyage) {
  for (let steps = 0; steps < 100 && !isOver(voyage.state.status); steps++)
    voyage = after(voyage, voyage.state.status === 'halted' ? carryOn : resolve());
  return voyage;
}

const within = ([least, most]) => expect.toSatisfy((value) => value >= least && value <= most, `${least} to ${most}`);

test.each([
  ['Plain sailing', { days: [14, 18], damage: [20, 70], halted: [0, 0], choices: [0, 0] }],
  ['Officers and crew', { days: [14, 18], damage: [20, 70], halted: [0.02, 0.1], choices: [2, 5] }],
  ['Old-school seas', { days: [15, 20], damage: [15, 70], halted: [0.02, 0.12], choices: [2, 6] }],
  ['Life aboard', { days: [14, 18], damage: [20, 80], halted: [0, 0], choices: [2, 6] }],
])('%s is neither deadly nor empty', async (title, bounds) => {
  const voyage = await open(BLOCKS[title], NOTES);
  const ends = Array.from({ length: 10 }, (_, seed) => sailToTheEnd({ ...voyage, seed: `${seed}` }));
  const days = ends.map(({ entries }) => entries.filter(({ kind }) => kind === 'step'));
  const forecast = forecastOf(voyage, 2000);
  const figures = {
    arrived: ends.filter(({ state }) => state.status === 'arrived').length,
    choices: days.flat().filter(({ picked }) => picked).length / 10,
    unlikeDays: Math.min(...days.map((log) => new Set(log.map(({ title, aloud }) => `${title} ${aloud}`)).size)),
    days: meanOf(forecast.arrivals),
    lateDay: percentileOf(forecast.arrivals, 0.9),
    damage: meanOf(forecast.damage),
    wrecked: chanceOf(forecast, 'wrecked'),
    halted: chanceOf(forecast, 'halted'),
  };
  expect(figures).toEqual({
    arrived: 10,
    unlikeDays: within([6, 100]),
    lateDay: within([15, 24]),
    wrecked: within([0, 0.01]),
    ...Object.fromEntries(Object.entries(bounds).map(([name, range]) => [name, within(range)])),
  });
});

test.each([
  ['crew-check', FAIR],
  ['stations', legs()],
  ['travel-dice', IN_DAYS],
  ['a rule note', BLOCKS['Officers and crew']],
])('Life aboard plays under %s, and so does each action', async (_, block) => {
  const voyage = await open(`${block}\n${LIFE}`, NOTES);
  const actions = outlookOf(voyage).actions.filter((id) => id.startsWith('own:'));
  expect(actions).toEqual(expect.arrayContaining(['own:Climb to the masthead', 'own:Rest for a day']));
  for (const action of actions) expect(after(voyage, step({}, { action })).entries.at(-1).aloud).toBeTruthy();
  const told = ['a', 'b', 'c'].flatMap((seed) => sailToTheEnd({ ...voyage, seed }).entries);
  const scenes = SCENES.map((row) => /\*\*(.*?)\.\*\*/.exec(row)[1]);
  expect(
    scenes.some((scene) => told.some(({ title, aloud }) => title === scene || aloud?.includes(`**${scene}`))),
  ).toBe(true);
});

test('Life aboard has 64 scenes, and 24 of them have a choice', () => {
  expect([SCENES.length, SCENES.filter((row) => row.includes('`dice: [[#')).length]).toEqual([64, 24]);
});
