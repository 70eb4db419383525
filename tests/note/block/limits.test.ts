import { expect, it } from 'vitest';
import { times } from '../../times';
import { BASE, CREW, mistakesOf, setupOf } from './reading';

const legs = (count: number): string =>
  `${CREW}route:\n${times(count, (index) => `  - { to: Isle ${index}, distance: 10 }`)}`;

it('takes the most sailors and legs that it promises', async () => {
  const setup = await setupOf(`${legs(500)}\nhands: 199`);
  expect([setup.crew.length, setup.route.length]).toEqual([200, 500]);
});

it.each([
  ['a long block', `${BASE}# ${'é'.repeat(50_000)}`, /100 KB/],
  ['sailors', BASE + times(200, (index) => `  - Sailor ${index}`), /limit of 200 sailors/],
  ['sailors with hands', `${BASE}hands: 200`, /201 sailors.*limit of 200/],
  ['legs', legs(501), /limit of 500 legs/],
  ['dice', `${BASE}house-rules: { weather-dice: 1001d6 }`, /1,000 dice/],
  ['sides', `${BASE}house-rules: { weather-dice: d1001 }`, /1,000 sides/],
  ['brackets', `crew: ${'[ '.repeat(40_000)}`, /nests/],
  ['missing commas', `crew: [${'a: 1\n'.repeat(18_000)}]`, /nests/],
  ['dashes', '- '.repeat(40_000), /nests/],
  ['indents', times(400, (index) => `${' '.repeat(index)}a:`), /nests/],
  [
    'aliases',
    `a0: &a0 [x]\n${times(40, (index) => `a${index + 1}: &a${index + 1} [*a${index}, *a${index}]`)}`,
    /repeats/,
  ],
  ['an alias of itself', 'crew: &a [*a]', /repeats/],
])('refuses too much: %s', async (_, source, message) => {
  expect(await mistakesOf(source)).toEqual([expect.stringMatching(message)]);
});

it('stops listing mistakes at fifty', async () => {
  expect(await mistakesOf(times(5000, (index) => `key${index}: 1`))).toHaveLength(50);
});
