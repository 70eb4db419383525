import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { printShipsLog } from '../../src/review/ships-log/ships-log';
import { outlookOf, resolve } from '../../src/voyage/engine/steps';
import { narrateEntry } from '../../src/voyage/narration/narrate-entry';
import { complaintOf, openCampaign } from '../campaign/campaign';

const frozen = (rules) => readFileSync(new URL(`format-1/${rules}.md`, import.meta.url), 'utf8');

/** The rules, the lines to replace, and what stands before the unlisted word. */
const CASES = [
  ['crew-check', 'weather', 'weather: '],
  ['crew-check', 'danger', 'danger: '],
  ['crew-check', 'prevented', 'prevented: Mira=2 '],
  ['crew-check', 'danger', 'duty: Mira='],
  ['crew-check', 'ill', 'ill: Mira=', ' for 90 days'],
  ['stations', 'point-of-sail', 'point-of-sail: '],
  ['stations', 'action', 'action: '],
  ['travel-dice', 'result', 'result: '],
  ['travel-dice', 'upshot', 'upshot: '],
];

test.each(
  CASES.flatMap(([rules, key, lead, rest = '']) =>
    ['ashfall', 'constructor'].map((word) => [rules, lead + word + rest, key, word]),
  ),
)('a %s log with "%s" is told, and plays on', async (rules, line, key, word) => {
  const text = frozen(rules).replace(new RegExp(`^( {6,})${key}: .*`, 'gm'), `$1${line}`);
  expect(text).not.toBe(frozen(rules));
  const campaign = await openCampaign({ 'Note.md': text });
  const tracker = await campaign.tracker('Note.md');
  expect(complaintOf(tracker)).toBeUndefined();
  const { voyage } = tracker.view;
  const told = JSON.stringify([
    voyage.entries.map((_, index) => narrateEntry(voyage, index)),
    printShipsLog({ name: 'Run', voyage, parts: [] }, {}, String),
    outlookOf(voyage),
  ]);
  expect(told).not.toMatch(/undefined|NaN|native code/);
  if (key !== 'danger' && key !== 'prevented') expect(told.toLowerCase()).toContain(word);
  await campaign.play('Note.md', resolve());
});
