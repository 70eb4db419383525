import { expect, it } from 'vitest';
import {
  compassPoint,
  parseDistance,
  parseHeading,
  parseQuantity,
  printDistance,
  toKm,
} from '../../src/text/quantities';

it.each([
  ['1500', 1500],
  ['1,500', 1500],
  ['1 500', 1500],
  ['1\u202F500', 1500],
  ["1'500", 1500],
  ['1,500.5', 1500.5],
  ['1.500,5', 1500.5],
  ['1.500.000', 1_500_000],
  ['1,50,000', 150_000],
  ['1,5', 1.5],
  ['0,500', 0.5],
  ['.5', 0.5],
  ['+ 5', 5],
  ['−1', -1],
  ['–1', -1],
  ['１２', 12],
])('reads %s as %d', (text, amount) => {
  expect(parseQuantity(text)).toEqual({ amount, unit: '' });
});

it.each(['', 'ten', '1.500', '1,2,3', '1 5', '1e3', '10²', '1½', '3-5', '5+', '5-', '20?', '9'.repeat(400)])(
  'refuses %j',
  (text) => {
    expect(parseQuantity(text)).toContain(`"${text}"`);
  },
);

it.each([
  ['10', 10],
  ['10 Kilometres', 10],
  ['10mi', 16.09344],
  ['10 nautical miles', 18.52],
  ['1 league', 4.828032],
  ['2 cm on the map', 60],
])('measures %s', (text, km) => {
  const distance = parseDistance(text);
  expect(typeof distance === 'string' ? distance : toKm(distance, 30)).toBeCloseTo(km);
});

it.each(['10 m', '-3 km', '1.5k'])('takes %s for no distance', (text) => {
  expect(parseDistance(text)).toContain(`"${text}"`);
});

it('speaks the unit of the scale', () => {
  expect(printDistance(1609.344, { unit: 'miles', mapScale: 30 })).toBe('1,000 mi');
  expect(printDistance(135, { unit: 'cm', mapScale: 30 })).toBe('4.5 cm');
});

it.each([
  ['nw', 315],
  ['West-north-west', 292.5],
  ['from the south', 180],
  ['easterly', 90],
  ['360°', 0],
  ['22,5 degrees', 22.5],
])('heads %s', (text, degrees) => {
  expect(parseHeading(text)).toBe(degrees);
});

it('knows no heading past the compass', () => {
  expect([parseHeading('361'), parseHeading('NS')]).toEqual([expect.any(String), expect.any(String)]);
  expect(compassPoint(359)).toBe('N');
});
