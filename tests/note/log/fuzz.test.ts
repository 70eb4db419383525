import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLogs, type NoteWithLogs } from '../../../src/note/log';
import { awkwardText, RUNS, usersNote } from './arbitraries';
import { bodyOf, day, HEADER, noteWith, played, rewritten, STYLES, usersProperties } from './notes';

const SCRAPS = [
  '- ',
  ': ',
  ' #',
  '\n',
  '\n  ',
  '\n      ',
  '  ',
  '[',
  ']',
  '{',
  '}',
  ',',
  '&a ',
  '*a',
  '|+\n',
  '? ',
  '!!set ',
  '7',
];

const damage = fc.record({
  how: fc.constantFrom('type', 'type', 'delete', 'drop lines', 'copy lines', 'end line'),
  at: fc.nat(),
  length: fc.integer({ min: 1, max: 12 }),
  typed: fc.oneof(fc.constantFrom(...SCRAPS), awkwardText),
});
type Damage = typeof damage extends fc.Arbitrary<infer Value> ? Value : never;

function damaged(text: string, { how, at, length, typed }: Damage): string {
  const pieces = how === 'type' || how === 'delete' ? text.split('') : text.split('\n').map((line) => `${line}\n`);
  const i = at % (pieces.length || 1);
  if (how === 'type') pieces.splice(i, 0, typed);
  else if (how === 'end line') pieces[i] = `${pieces[i]?.trimEnd()}${typed}\n`;
  else if (how === 'copy lines') pieces.splice(i, 0, ...pieces.slice(i, i + length));
  else pieces.splice(i, length);
  return pieces.join('');
}

const wordsIn = (text: string) => text.match(/\w+/g)?.sort();

/** Faults hold functions, which never compare as equal. */
const comparable = ({ logs }: NoteWithLogs): unknown => ({
  ...logs,
  faults: logs.faults.map(({ repairs, ...fault }) => ({ ...fault, repairs: repairs.map(({ preview }) => preview) })),
});

test("a damaged note is explained or played on, and the user's text never changes", () => {
  fc.assert(
    fc.property(
      usersNote,
      fc.option(fc.constantFrom(...Object.values(STYLES))),
      fc.array(damage, { minLength: 1, maxLength: 2 }),
      fc.nat(4),
      (start, style, damages, undone) => {
        const sound = rewritten(noteWith(4, start), style ?? String);
        const text = damages.reduce(damaged, sound);
        const note = { text, logs: readLogs(text, readLogs(sound)) };
        expect(comparable(note)).toEqual(comparable({ text, logs: readLogs(text) }));

        const { faults, parts } = note.logs;
        for (const { repairs, ...mistake } of faults) {
          expect(mistake.line).toBeLessThanOrEqual(text.split('\n').length);
          expect(mistake.message).not.toMatch(/undefined|Cannot read|call stack|read whole/);
          for (const { preview, edits } of repairs) {
            const repaired = edits[0].apply(text);
            // A repair with no preview only moves properties, or mends their fences.
            if (preview) expect(bodyOf(repaired)).toBe(bodyOf(text));
            else expect(wordsIn(repaired)).toEqual(wordsIn(text));
          }
        }
        const part = parts.find(({ name }) => name === HEADER.name) ?? { ...HEADER, entries: [] };
        const drop = Math.min(undone, part.entries.length);
        const kept = part.entries.slice(0, part.entries.length - drop);
        const entry = day((kept.at(-1)?.n ?? 4) + 1);
        const fault = faults.find(({ voyage = HEADER.name }) => voyage === HEADER.name);
        if (fault) {
          expect(() => played(note, [entry], drop, part)).toThrow(fault.message);
          return;
        }
        const after = played(note, [entry], drop, part);
        expect(comparable(after)).toEqual(comparable({ text: after.text, logs: readLogs(after.text) }));
        expect(after.logs.parts.find(({ name }) => name === HEADER.name)?.entries).toEqual([...kept, entry]);
        expect(usersProperties(after.text)).toEqual(usersProperties(text));
        expect(bodyOf(after.text)).toBe(bodyOf(text));
      },
    ),
    { ...RUNS, numRuns: RUNS.numRuns * 3 },
  );
}, 0);

test('any text at all as frontmatter is read or explained', () => {
  const unit = fc.constantFrom(...SCRAPS, 'a', 'voyage-log:', 'voyage-day:', 'format: 1', '"', '...', '\t', '\r');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 10 }), (yaml) => {
      const text = `---\n${yaml}\n---\nbody`;
      const logs = readLogs(text);
      fc.pre(!logs.faults.length);
      let after: NoteWithLogs;
      try {
        after = played({ text, logs }, [day(5)]);
      } catch (refusal) {
        // The library overlooks a tag or anchor on nothing, and rubbish after an explicit key, until something follows it.
        expect(yaml).toMatch(/\? |!!set|&a/);
        expect(String(refusal)).toContain('That would change other parts');
        return;
      }
      expect(readLogs(after.text).parts[0]?.entries).toEqual([day(5)]);
      expect(usersProperties(after.text)).toEqual(usersProperties(text));
    }),
    RUNS,
  );
}, 0);
