import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkContinuing, findBlocks, readBlockIdentity } from '../../../src/note/block';
import { blockKey } from '../../../src/note/block/block-keys';
import { type KeySchema, SILENT_CHECKER, acceptedKeys } from '../../../src/note/block/key-schema';
import { parseBlockYaml } from '../../../src/note/block/block-yaml';
import { pairsIn } from '../../../src/note/yaml/tree';
import { RULE_SETS } from '../../../src/rules';
import { notesIn } from '../../manual';
import { BASE, setupOf } from './reading';

const page = readFileSync('docs/block.md', 'utf8');
const rulePages = readdirSync('docs/rules').map((name) => readFileSync(`docs/rules/${name}`, 'utf8'));

const keysIn = (shape: KeySchema, under = ''): { under: string; name: string; key: KeySchema }[] =>
  acceptedKeys(shape.group ?? { keys: {} }).flatMap(([name, key]) => [{ under, name, key }, ...keysIn(key, name)]);

const documented = [...page.matchAll(/^\| (`[^|]*`) +\|/gm)].flatMap(([, cell = '']) =>
  cell.replaceAll('`', '').split(', '),
);

describe.each(RULE_SETS)('the keys of $id', (rules) => {
  const keys = keysIn(blockKey(rules));

  it('are all in the reference', () => {
    const isOnRulePage = (name: string): boolean => rulePages.some((text) => text.includes(`\`${name}`));
    const missing = keys.filter(
      ({ under, name }) => !documented.includes(name) && !(under === 'house-rules' && isOnRulePage(name)),
    );
    expect(missing.map(({ name }) => name)).toEqual([]);
  });

  it('have help, and accept their own samples', () => {
    const refusals: string[] = [];
    for (const { key } of keys) {
      expect(key.help).toMatch(/\.$/);
      for (const sample of key.samples)
        for (const { value } of pairsIn(parseBlockYaml(`key: ${sample}`).tree))
          key.read(value, { ...SILENT_CHECKER, report: (_, message) => void refusals.push(message) });
    }
    expect(refusals).toEqual([]);
  });
});

describe('the reference', () => {
  it('lists no key that does not exist', () => {
    const known = RULE_SETS.flatMap((rules) => keysIn(blockKey(rules)).map(({ name }) => name));
    expect(documented.filter((name) => !known.includes(name))).toEqual([]);
  });

  const files = notesIn(page);

  it.each(findBlocks(page))('has an example at line $line that reads', async ({ source }) => {
    const { continues, after } = readBlockIdentity(source);
    if (continues) return expect(checkContinuing(source)).toEqual([]);
    const { crew } = await setupOf(source, { ...files, 'Coast.png': '' }, after && (await setupOf(BASE)));
    expect(crew.flatMap(({ warning }) => warning ?? [])).toEqual([]);
  });
});
