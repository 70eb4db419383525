import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLogs, renameLog, writeHeader, type NoteWithLogs } from '../../../src/note/log';
import type { Entry } from '../../../src/voyage/model/entry';
import { awkwardText, header, RUNS, unnumbered, usersNote } from './arbitraries';
import { bodyOf, day, opened, played, propertiesOf, rewritten, STYLES, usersProperties, yamlOf } from './notes';

const added = fc.array(unnumbered, { maxLength: 3 });
const numbered = (entries: readonly Omit<Entry, 'n'>[], first: number): Entry[] =>
  entries.map((entry, i) => ({ ...entry, n: first + i }));

test('any entry under any header reads back as it was written, and as plain YAML', () => {
  fc.assert(
    fc.property(header, added, fc.constantFrom('', '---\n{}\n---\n'), (head, entries, note) => {
      const { text } = played(opened(note), numbered(entries, 5), 0, head);
      expect(readLogs(text).parts).toStrictEqual([{ ...head, entries: numbered(entries, 5) }]);
      expect(propertiesOf(text)['voyage-name']).toBe(head.name);
    }),
    RUNS,
  );
}, 0);

test("writing and undoing change no byte of the user's", () => {
  const own = /(^|\n)voyage-log:[^]*/;
  fc.assert(
    fc.property(usersNote, header, added, fc.nat(3), (note, head, entries, drop) => {
      const first = played(opened(note), numbered(entries, 5), 0, head);
      for (const { text } of [first, played(first, [], Math.min(drop, entries.length), head)]) {
        expect(yamlOf(text).replace(own, '$1')).toBe(yamlOf(note));
        expect(usersProperties(text)).toEqual(usersProperties(note));
        expect(bodyOf(text)).toBe(bodyOf(note));
        expect(text.startsWith('\uFEFF')).toBe(note.startsWith('\uFEFF'));
        if (note.includes('\r\n')) expect(text).not.toMatch(/[^\r]\n/);
      }
    }),
    RUNS,
  );
}, 0);

const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      voyage: fc.nat(1),
      drop: fc.nat(2),
      add: fc.array(fc.oneof(unnumbered, fc.constant(day(9))), { maxLength: 3 }),
    }),
  },
  { weight: 2, arbitrary: fc.record({ style: fc.constantFrom(...Object.keys(STYLES)) }) },
  { weight: 1, arbitrary: fc.record({ voyage: fc.nat(1), name: awkwardText.filter((name) => name.length < 100) }) },
  { weight: 1, arbitrary: fc.record({ voyage: fc.nat(1), link: fc.constantFrom('Prep', 'Sessions/1, the start') }) },
);

test('over any history of writes and restyling, the warm logs are what a cold read gives', () => {
  fc.assert(
    fc.property(usersNote, fc.array(step, { minLength: 4, maxLength: 10 }), (start, steps) => {
      const voyages = ['Out', 'Home'].map((name) => ({
        name,
        id: name,
        rules: 'crew-check',
        seed: '007',
        entries: [] as Entry[],
      }));
      let note: NoteWithLogs = voyages.reduce((so, head) => played(so, [], 0, head), opened(start));
      for (const next of steps) {
        const before = note;
        if ('style' in next) {
          const text = rewritten(note.text, STYLES[next.style]!);
          // The library's printer mangles some texts, and what it writes is then another log.
          const [was, now] = [note.text, text].map((one) => JSON.stringify(meaningOf(one)));
          if (was !== now) continue;
          note = { text, logs: readLogs(text, note.logs) };
        } else {
          const voyage = voyages[next.voyage]!;
          if ('add' in next) {
            const drop = Math.min(next.drop, voyage.entries.length);
            const kept = voyage.entries.slice(0, voyage.entries.length - drop);
            const add = numbered(next.add, 5 + kept.length);
            note = played(note, add, drop, voyage);
            voyage.entries = [...kept, ...add];
          } else if ('link' in next) {
            const links = new Map([
              [next.link, 'Ships/Wren'],
              ['a: b', next.link],
            ]);
            Object.assign(voyage, { setupLink: next.link, follows: 'c1', links });
            note = writeHeader(note.text, note.logs, voyage);
          } else if (!voyages.some(({ name }) => name === next.name)) {
            note = renameLog(note.text, note.logs, voyage.name, next.name);
            voyage.name = next.name;
          }
          expect(usersProperties(note.text)).toEqual(usersProperties(before.text));
        }
        expect(note.logs).toEqual(readLogs(note.text));
        expect(note.logs.parts).toEqual(voyages);
        expect(bodyOf(note.text)).toBe(bodyOf(start));
      }
    }),
    RUNS,
  );
}, 0);

function meaningOf(text: string): unknown {
  try {
    return propertiesOf(text)['voyage-log'];
  } catch {
    return undefined;
  }
}
