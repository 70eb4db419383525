import { expect, it } from 'vitest';
import { makeNameSplitter } from '../../src/review/mentions';

it('finds whole names, the longest first, whatever signs they hold', () => {
  const split = makeNameSplitter(['Bel', 'Bel Vane', 'R. (2)']);
  expect(split('LaBel, Bella, Bel Vanessa, Bel Vane and R. (2).')).toEqual([
    'LaBel, Bella, ',
    'Bel',
    ' Vanessa, ',
    'Bel Vane',
    ' and ',
    'R. (2)',
    '.',
  ]);
});
