import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkContinuing, findBlocks, readBlockIdentity } from '../../../src/note/block';
import { findFences } from '../../../src/note/markdown/fences';
import { bodyLines } from '../../../src/note/markdown/note-lines';
import { blockKey } from '../../../src/note/block/block-keys';
import { type KeySchema, SILENT_CHECKER, acceptedKeys } from '../../../src/note/block/key-schema';
import { parseBlockYaml } from '../../../src/note/block/block-yaml';
import { pairsIn } from '../../../src/note/yaml/tree';
import { RULE_SETS } from '../../../src/rules';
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

  // An example of a linked note stands under a line that ends with its file name.
  const pageLines = page.split('\n');
  const files = Object.fromEntries(
    findFences(bodyLines(page)).flatMap(({ source, line }) => {
      const name = /`([^`]+\.md)`:$/.exec(pageLines[line - 4] ?? '')?.[1];
      return name ? [[name, source]] : [];
    }),
  );

  it.each(findBlocks(page))('has an example at line $line that reads', async ({ source }) => {
    const { continues, after } = readBlockIdentity(source);
    if (continues) return expect(checkContinuing(source)).toEqual([]);
    const { crew } = await setupOf(source, { ...files, 'Coast.png': '' }, after && (await setupOf(BASE)));
    expect(crew.flatMap(({ warning }) => warning ?? [])).toEqual([]);
  });
});
