import fc from 'fast-check';
import { expect, it } from 'vitest';
import { copyName, findCopy, withCopy } from '../../src/review/ships-log/copy';
import { voyageOf } from '../voyage/playing';
import { journalOf } from './voyages';

const prose = fc
  .array(fc.oneof(fc.string(), fc.constantFrom('\n', '\r\n', '<!-- ', ' -->', '$&')))
  .map((parts) => parts.join(''));

it('adds a copy, and later replaces it, without changing a character around it', () =>
  fc.assert(
    fc.property(prose, prose, prose, (before, added, contents) => {
      const first = withCopy(before, 'a', 'First');
      expect(first.startsWith(before)).toBe(true);
      const { from, to } = findCopy(first, 'a')!;
      const second = withCopy(first + added, 'a', contents.replaceAll('\r', ''));
      const copy = findCopy(second, 'a')!;
      expect(copy.isEdited).toBe(false);
      expect(second).toBe(first.slice(0, from) + copy.text + first.slice(to) + added);
    }),
    { seed: 1 },
  ));

it('notices an edit, but not a change of line ends', () => {
  const note = withCopy('Prep\n', 'a', 'We sailed.');
  expect(findCopy(note.replace('sailed', 'rowed'), 'a')?.isEdited).toBe(true);
  expect(findCopy(note.replaceAll('\n', '\r\n'), 'a')?.isEdited).toBe(false);
});

it("writes with the note's own line ends", () => {
  expect(withCopy('Prep\r\n', 'a', 'One\nTwo')).not.toMatch(/[^\r]\n/);
});

it.each([/<!-- Voyage.*\n/, /<!-- End.*\n/])('leaves a copy alone once its comment %s is gone', (comment) => {
  const note = `${withCopy('', 'a', 'Old').replace(comment, '')}My own words\n`;
  const twice = withCopy(withCopy(note, 'a', 'New'), 'a', 'Newer');
  expect(twice.startsWith(note)).toBe(true);
  expect(twice.match(/New/g)).toHaveLength(1);
});

it('keeps editions and voyages apart', () => {
  const journal = journalOf(voyageOf({}));
  const names = [
    copyName(journal, {}),
    copyName(journal, { forPlayers: true }),
    copyName(journal, { recap: journal.parts[0] }),
    copyName({ ...journal, name: 'Another' }, {}),
  ];
  expect(new Set(names).size).toBe(4);
  expect(copyName(journal, { withDice: true })).toBe(names[0]);
});
