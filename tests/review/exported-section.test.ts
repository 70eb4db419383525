import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sectionName, findSection, writeSection } from '../../src/review/ships-log/exported-section';
import { voyageOf } from '../voyage/playing';
import { journalOf } from './voyages';

const prose = fc
  .array(fc.oneof(fc.string(), fc.constantFrom('\n', '\r\n', '<!-- ', ' -->', '$&')))
  .map((parts) => parts.join(''));

it('adds a copy, and later replaces it, without changing a character around it', () =>
  fc.assert(
    fc.property(prose, prose, prose, (before, added, contents) => {
      const first = writeSection(before, 'a', 'First');
      expect(first.startsWith(before)).toBe(true);
      const { from, to } = findSection(first, 'a')!;
      const second = writeSection(first + added, 'a', contents.replaceAll('\r', ''));
      const copy = findSection(second, 'a')!;
      expect(copy.isEdited).toBe(false);
      expect(second).toBe(first.slice(0, from) + copy.text + first.slice(to) + added);
    }),
    { seed: 1 },
  ));

it('notices an edit, but not a change of line ends', () => {
  const note = writeSection('Prep\n', 'a', 'We sailed.');
  expect(findSection(note.replace('sailed', 'rowed'), 'a')?.isEdited).toBe(true);
  expect(findSection(note.replaceAll('\n', '\r\n'), 'a')?.isEdited).toBe(false);
});

it("writes with the note's own line ends", () => {
  expect(writeSection('Prep\r\n', 'a', 'One\nTwo')).not.toMatch(/[^\r]\n/);
});

it.each([/<!-- Voyage.*\n/, /<!-- End.*\n/])('leaves a copy alone once its comment %s is gone', (comment) => {
  const note = `${writeSection('', 'a', 'Old').replace(comment, '')}My own words\n`;
  const twice = writeSection(writeSection(note, 'a', 'New'), 'a', 'Newer');
  expect(twice.startsWith(note)).toBe(true);
  expect(twice.match(/New/g)).toHaveLength(1);
});

it('keeps editions and voyages apart', () => {
  const source = journalOf(voyageOf({}));
  const names = [
    sectionName(source, {}),
    sectionName(source, { forPlayers: true }),
    sectionName(source, { recap: source.parts[0] }),
    sectionName({ ...source, name: 'Another' }, {}),
  ];
  expect(new Set(names).size).toBe(4);
  expect(sectionName(source, { withDice: true })).toBe(names[0]);
});
