import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENTRY_KEYS, readLogs, writeChange } from '../../../src/note/log';
import { RULE_SETS } from '../../../src/rules';
import { recoverEveryone } from '../../../src/voyage/engine/corrections';
import { resolve } from '../../../src/voyage/engine/steps';
import { applyChange, openVoyage } from '../../../src/voyage/model/voyage';
import { hands, leg, sailor, voyageOf } from '../../voyage/playing';
import { HEADER, opened, played } from './notes';

const page = readFileSync('docs/format.md', 'utf8');

test("the format page's example is what the plugin writes", () => {
  const text = `---\n${/```yaml\n([^]*?)```/.exec(page)?.[1]}---\n`;
  const part = readLogs(text).parts[0]!;
  const summary = { name: part.name, status: 'under way', day: 1, progress: 8 } as const;
  expect(writeChange('', readLogs(''), part, { drop: 0, add: part.entries }, summary).text).toBe(text);
});

test('the format page explains every key of an entry', () => {
  expect([...ENTRY_KEYS].filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
});

test.each(RULE_SETS)('voyages under $id reopen to the states that were played', (rules) => {
  const header = { ...HEADER, rules: rules.id };
  for (const seed of ['a', 'b', 'c', 'd', 'e']) {
    let voyage = voyageOf({
      rules: rules.id,
      seed,
      crew: [
        sailor('Mira; "Red"', rules.defaultRole),
        sailor('__proto__', rules.defaultRole),
        ...hands(4, rules.handRole),
      ],
      ...(rules.keys.includes('route') ? { route: [leg(400), leg(700, { heading: 20 }), leg(900)] } : { days: 20 }),
      ...(rules.keys.includes('supplies') ? { supplies: 'd12' } : { rations: 20 }),
    });
    let note = opened('');
    for (let i = 0; i < 20; i++) {
      const change = [recoverEveryone, resolve()].map((move) => move(voyage)).find((one) => typeof one !== 'string');
      if (!change) break;
      voyage = applyChange(voyage, change);
      note = played(note, change.add, 0, header);
    }
    expect(voyage.entries.length).toBeGreaterThan(1);
    expect(openVoyage({ ...voyage, entries: readLogs(note.text).parts[0]!.entries }).states).toEqual(voyage.states);
  }
});
