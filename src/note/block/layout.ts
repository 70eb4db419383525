// Finds a missing colon or dash, or a key in the wrong place, and says how to mend it.
import type { RuleSet } from '../../voyage/model/rule-set';
import { looseKey } from '../../text/keys';
import { type Diagnostic, errorAt } from '../diagnostic';
import { findLoosePair, isBlank, pairsIn, scalarNode, toRawValue, type YamlItem, type YamlNode } from '../yaml/tree';
import { blockKey, shipKey } from './block-keys';
import { BLOCK_START, type BlockYaml } from './block-yaml';
import { type KeySchema, keyNamed, keyUnder, SILENT_CHECKER } from './key-schema';
import { explainLine, splitAtMissingColon } from './mend-line';
import { linesRepair, sourceRepair } from './repairs';
import { setKey } from './set-key';
import { NAMING_KEYS, PROSE_KEYS, splitLine, withoutDashes } from './strict-yaml';

/** Whether a line that YAML took for more of the text under `key` was meant as a key of one of `groups`, or as an item. */
function isSwallowed(text: string, key: string, groups: readonly (KeySchema | undefined)[]): boolean {
  const { word, value } = splitAtMissingColon(text);
  const schema = groups.map((group) => keyUnder(group, word)).find(Boolean);
  if (PROSE_KEYS.test(key))
    return (
      /^[+\-−\d]/.test(value) &&
      !NAMING_KEYS.test(word) &&
      schema?.read(scalarNode(value, BLOCK_START), SILENT_CHECKER) !== undefined
    );
  if (!schema) return key === 'crew' && /^[\p{Lu}[]/u.test(word || text.trim());
  return !!value && !(NAMING_KEYS.test(word.toLowerCase()) && /^\p{Ll}/u.test(value));
}

/** A second sailor, leg or event that lacks its dash repeats the first key of the one above. */
function checkDashes(pairs: readonly YamlItem[], title: string, lastLine: number): Diagnostic | undefined {
  const starts = pairs.filter(({ key }) => looseKey(key) === looseKey(pairs[0]?.key ?? ''));
  const [first, second] = starts;
  if (!first || !second) return undefined;
  const addDashes = linesRepair('Add the dash', (lines) => {
    const { lead } = splitLine(lines[first.at.line - 1] ?? '');
    const hasDash = !!lead.trim();
    return lines.map((text, index) => {
      if (starts.some(({ at }) => at.line === index + 1))
        return `${lead}${hasDash ? '' : '- '}${text.slice(splitLine(text).lead.length)}`;
      return hasDash || index < first.at.line || index >= lastLine ? text : text.replace(/^\s*(?=\S)/, '$&  ');
    });
  });
  const message = `${second.key} is given twice, here and on line ${first.at.line}. If this line starts ${title} of its own, give it a dash.`;
  return errorAt(second.at, message, [addDashes]);
}

/** A dash before every key makes an item of each. */
function checkSpareDashes(items: readonly YamlItem[], schema?: KeySchema): Diagnostic | undefined {
  const onlyKeyOf = ({ value }: YamlItem): string | undefined => {
    const [pair, another] = value.kind === 'map' && !value.brackets ? value.items : [];
    return pair && !another && keyUnder(schema, pair.key) ? looseKey(pair.key) : undefined;
  };
  const keys = items.map(onlyKeyOf);
  let opener: string | undefined;
  const spare = items.filter((_, index) => {
    const key = keys[index];
    const isSpare = opener && key && key !== opener;
    if (!isSpare) opener = /^(name|to|day|leg|chance)$/.test(key ?? '') ? key : undefined;
    return isSpare;
  });
  const lineNumbers = new Set(spare.map(({ at }) => at.line));
  const removeDashes = linesRepair('Take out the dashes', (lines) =>
    lines.map((text, index) => {
      const { lead } = splitLine(text);
      return lineNumbers.has(index + 1) ? withoutDashes(lead) + text.slice(lead.length) : text;
    }),
  );
  const message = 'A dash starts a new item, but this line carries on the one above. Put a space in place of its dash.';
  return spare[0] && errorAt(spare[0].at, message, [removeDashes]);
}

/** `hull: 200` at the start of a line cannot simply be indented under `ship: Sea Wren`. */
function checkShipKeys(tree: YamlNode, block: KeySchema): Diagnostic | undefined {
  const ship = findLoosePair(tree, 'ship')?.value;
  const strays = pairsIn(tree).filter(
    ({ key, value }) => !keyUnder(block, key) && keyNamed(shipKey.group.keys, key) && !isBlank(value),
  );
  const [stray] = strays;
  if (!stray) return undefined;
  const move = (source: string): string =>
    strays.reduce(
      (text, { key, value }) => setKey(setKey(text, [key], undefined), ['ship', key], toRawValue(value)),
      source,
    );
  const isTaken = strays.some(({ key }) => ship && findLoosePair(ship, key));
  return errorAt(
    stray.at,
    `"${stray.key}" is a key of the ship. Write it like ship: { name: Sea Wren, ${stray.key}: … }.`,
    isTaken ? [] : [sourceRepair('Move it under ship', move)],
  );
}

/** The first thing wrong with how the block is laid out. Until it is mended, other messages would mislead. */
export function checkLayout(source: string, { tree, errors, lastLineOf }: BlockYaml, rules: RuleSet): Diagnostic[] {
  if (errors.length) return errors.map((error, index) => (!index && explainLine(source, error.line ?? 1)) || error);
  const lines = source.split('\n');
  const block = blockKey(rules);

  function check(node: YamlNode, key: string, schema?: KeySchema, parent?: KeySchema): Diagnostic | undefined {
    if (node.kind !== 'scalar') {
      if (node.brackets) return undefined;
      const title = node.kind === 'map' && schema?.isList && schema.group?.title;
      let error = title ? checkDashes(node.items, title, lastLineOf(node)) : undefined;
      if (node.kind === 'list' && schema?.isList) error = checkSpareDashes(node.items, schema);
      for (const item of node.items)
        error ??=
          node.kind === 'list'
            ? check(item.value, key, schema)
            : check(item.value, looseKey(item.key), keyUnder(schema, item.key), schema);
      return error;
    }
    if (node.isQuoted || node.isBlock || isBlank(node)) return undefined;
    const [first = '', ...below] = lines.slice(node.at.line - 1, lastLineOf(node));
    // As in `- name Mira`, but not `- Level Best`.
    const opensWithKey =
      /^\p{Ll}/u.test(node.text) && splitLine(first).key === undefined && isSwallowed(first, '', [schema]);
    const index = [opensWithKey, ...below.map((text) => isSwallowed(text, key, [schema, parent]))].indexOf(true);
    const line = node.at.line + index;
    if (index < 0) return undefined;
    const message = 'This line is read as more of the one above. Give it a dash or a key, or join the two lines.';
    return explainLine(source, line) ?? errorAt({ ...node.at, line }, message);
  }

  const error = check(tree, '', block) ?? checkShipKeys(tree, block);
  return error ? [error] : [];
}
