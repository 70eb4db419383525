import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { noteWith } from '../../campaign/campaign';
import { sail, temporaryFolder } from '../../disk';
import { times } from '../../times';
import { FAIR, grid, when } from './tables';

const NOTE = noteWith(`${FAIR}\nevents: [[Sea#Top]]`);

/** Each of the tables `T0` to the one before `T${levels}` calls the next so many times. */
const chain = (levels, calls, last = 'Gulls') =>
  times(levels, (i) => `## T${i}\n- ${i < levels - 1 ? `\`dice: [[#T${i + 1}]]\` `.repeat(calls) : last}`);

const top = (cell, rest = '') => `## Top\n${when(`always | ${cell}`)}\n\n${rest}`;
const calling = (rest) => top('`dice: [[#T0]]`', rest);

const PAST_LIMITS = [
  ['a table that calls itself', top('`dice: [[#Top]]`'), /calling itself: Top → Top/],
  ['2,000 levels', calling(chain(2000, 1)), /Top → T0 → .* 10 levels/],
  ['billions of rows', calling(chain(9, 30)), /T\d → .* 1,000 rows/],
  ['a table of 20,000 rows', `## Top\n${grid('When | What', ...Array(20_000).fill('always | Gulls'))}`, /20,000 rows/],
  ['a million dice', top('`dice: 999[[#T0]]`', chain(1, 0, '`gold: +1000d6`')), /Top → T0 .* 10,000 dice/],
  ['11,000 dice in a row', top('`gold: +1000d6` '.repeat(11)), /10,000 dice/],
  ['a megabyte of words', top('Gulls cry. '.repeat(100_000)), /100,000 bytes/],
  ['100,000 spans in a row', top('`hull: -1` '.repeat(100_000)), /1,000 code spans/],
  ['100,000 columns', top('| '.repeat(100_000)), /200 columns/],
  ['a huge amount', top('`gold: +1000000001`'), /1,000,000,000/],
  ['1,001 days', top('`days: +1001`'), /limit of 1,000/],
  ['1,001% speed', top('`speed: 1001%`'), /limit of 1,000/],
  ['a sum of 100,000 terms', top(`\`gold: +${'1 + '.repeat(100_000)}1\``), /limit of 500 characters/],
];

function sailWith(files) {
  const path = join(temporaryFolder({ 'Note.md': NOTE, ...files }), 'Note.md');
  return { ...sail(path, '--steps', '1'), text: readFileSync(path, 'utf8') };
}

test.each(PAST_LIMITS)('%s is refused under a small heap, with its line', (_, tables, words) => {
  const { status, stderr, text } = sailWith({ 'Sea.md': tables });
  expect(stderr).toMatch(words);
  expect(stderr).toMatch(/Sea\.md, line \d+/);
  expect([status, text]).toEqual([1, NOTE]);
});

test('what is rolled past a limit stops there', () => {
  const { stdout } = sailWith({ 'Sea.md': top('`gold: +gold * 1000000000 * hull` `days: +hull * hull`') });
  expect(JSON.parse(stdout)).toMatchObject({ day: 1001, stores: { gold: 1_000_000_000 } });
});
