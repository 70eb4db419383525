// A block as the form holds it: the shape comes from the block's key schema, and every value is the text of a field.
import * as v from 'valibot';
import type { KeyPath } from '../../../note/block';
import { blockKey } from '../../../note/block/block-keys';
import { parseBlockYaml } from '../../../note/block/block-yaml';
import { type KeySchema, keyNamed, listValues } from '../../../note/block/key-schema';
import { parseBlock } from '../../../note/block/parse-block';
import { printFlow } from '../../../note/block/print';
import { NAMING_KEYS } from '../../../note/block/strict-yaml';
import { splitCommaList } from '../../../note/markdown/links';
import { isBlank, pairOf, pairsIn, textOf, toRawValue, type YamlItem, type YamlNode } from '../../../note/yaml/tree';
import { looseKey } from '../../../text/keys';
import type { RawValue } from '../../../voyage/model/fields';
import type { RuleSet } from '../../../voyage/model/rule-set';

/** A value that does not have its key's shape is held as text, so that it can be mended. */
export type FormNode = string | FormGroup | FormRow[] | undefined;

export interface FormGroup {
  readonly [key: string]: FormNode;
}

/** A leg, a sailor, an event or a store. */
export interface FormRow {
  /** Its place in the block's list. A row that was added has none. */
  readonly origin?: number;
  /** Of a store. */
  readonly name?: string;
  readonly value?: FormNode;
}

const formNodeSchema: v.GenericSchema<unknown, FormNode> = v.lazy(() =>
  v.union([
    v.optional(v.string()),
    v.array(v.object({ origin: v.optional(v.number()), name: v.optional(v.string()), value: formNodeSchema })),
    formGroupSchema,
  ]),
);
export const formGroupSchema: v.GenericSchema<unknown, FormGroup> = v.record(v.string(), formNodeSchema);

export const asText = (node: FormNode): string => (typeof node === 'string' ? node : '');
export const asRows = (node: FormNode): FormRow[] => (Array.isArray(node) ? node : []);
export const asGroup = (node: FormNode): FormGroup => (typeof node === 'object' && !Array.isArray(node) ? node : {});

export const hasRows = (schema?: KeySchema): boolean => !!(schema?.each ?? (schema?.isList && schema.group));

/** Also of a key that the rules do not take. A row has the schema of its list. */
export function schemaUnder(parent: KeySchema | undefined, step: KeyPath[number]): KeySchema | undefined {
  if (typeof step === 'number') return parent?.each ?? (parent && { ...parent, isList: false });
  return Object.entries(parent?.group?.keys ?? {}).find(([key]) => key === step)?.[1];
}

export const valueAt = (values: FormNode, path: KeyPath): FormNode =>
  path.reduce<FormNode>(
    (node, step) => (typeof step === 'number' ? asRows(node)[step]?.value : asGroup(node)[step]),
    values,
  );

export function updateAt(node: FormNode, [step, ...rest]: KeyPath, update: (old: FormNode) => FormNode): FormNode {
  if (step === undefined) return update(node);
  return typeof step === 'number'
    ? asRows(node).map((row, index) => (index === step ? { ...row, value: updateAt(row.value, rest, update) } : row))
    : { ...asGroup(node), [step]: updateAt(asGroup(node)[step], rest, update) };
}

/** A list of words is shown with commas, and any other list or map in brackets, as it can be typed in a block. */
function printField(node: YamlNode, schema?: KeySchema): string {
  if (node.kind === 'scalar') return node.text;
  const words = listValues(node).map(textOf);
  const isPlain = schema?.isList && words.every((word) => word && splitCommaList(word).length === 1);
  return isPlain ? words.join(', ') : printFlow(node);
}

function parseField(text: string, key: string, schema?: KeySchema): RawValue {
  const parsed = /^[{[]/.test(text) && (schema?.isList || !NAMING_KEYS.test(key)) && parseBlockYaml(text);
  if (parsed && !parsed.errors.length && parsed.tree.kind !== 'scalar') return toRawValue(parsed.tree);
  return schema?.isList ? splitCommaList(text) : text;
}

const rowsIn = (node: YamlNode, schema?: KeySchema): readonly YamlItem[] =>
  schema?.itemsIn?.(node) ?? listValues(node).map((item) => pairOf('', item));

function properKey(typed: string, schema?: KeySchema): string {
  const keys = schema?.group?.keys ?? {};
  return Object.keys(keys).find((key) => looseKey(key) === looseKey(typed)) ?? keyNamed(keys, typed) ?? typed;
}

function readNode(typed: YamlNode, schema?: KeySchema): FormNode {
  if (hasRows(schema))
    return rowsIn(typed, schema).map(({ key, value }, origin) => ({
      origin,
      name: schema?.each && key.trim(),
      value: readNode(value, schemaUnder(schema, origin)),
    }));
  const node = schema?.expand?.(typed) ?? typed;
  if (!schema?.group) return printField(node, schema);
  const { short } = schema.group;
  if (node.kind === 'scalar' && short) return { [short]: node.text };
  if (node.kind !== 'map' && !isBlank(node)) return printField(node);
  const group = new Map<string, FormNode>();
  for (const { key, value } of pairsIn(node)) {
    const name = properKey(key, schema);
    if (!group.has(name)) group.set(name, readNode(value, schemaUnder(schema, name)));
  }
  return Object.fromEntries(group);
}

/** Nothing if the block cannot be parsed as keys with values. */
export function readForm(source: string, rules: RuleSet): FormGroup | undefined {
  const { tree, errors } = parseBlock(source);
  const values = errors.length ? undefined : readNode(tree, blockKey(rules));
  return typeof values === 'object' ? asGroup(values) : undefined;
}

/** What is written for a value, with its keys in the schema's order. Nothing if it is empty. */
export function toRaw(node: FormNode, schema?: KeySchema, key = ''): RawValue | undefined {
  if (typeof node !== 'object') return node?.trim() ? parseField(node.trim(), key, schema) : undefined;
  if (Array.isArray(node)) {
    const rows = node.flatMap(({ name = '', value }): [string, RawValue][] => {
      const raw = toRaw(value, schemaUnder(schema, 0), key);
      return raw || name.trim() ? [[name.trim(), raw ?? '']] : [];
    });
    if (!rows.length) return undefined;
    return schema?.each ? Object.fromEntries(rows) : rows.map(([, raw]) => raw);
  }
  const pairs = [...new Set([...Object.keys(schema?.group?.keys ?? {}), ...Object.keys(node)])].flatMap(
    (name): [string, RawValue][] => {
      const raw = toRaw(node[name], schemaUnder(schema, name), name);
      return raw ? [[name, raw]] : [];
    },
  );
  const [first, second] = pairs;
  return first && (!second && first[0] === schema?.group?.short ? first[1] : Object.fromEntries(pairs));
}

export const isSameValue = (a: FormNode, b: FormNode, schema?: KeySchema): boolean =>
  JSON.stringify(toRaw(a, schema)) === JSON.stringify(toRaw(b, schema));

/** The field behind a line of the block that `value` was written as. Keys that share a line answer to their group. */
export function pathOfLine(line: number, node: YamlNode, value: FormNode, schema?: KeySchema): KeyPath {
  const items = hasRows(schema) ? rowsIn(node, schema) : schema?.group ? pairsIn(node) : [];
  const index = items.findLastIndex(({ at }) => at.line <= line);
  const item = items[index];
  if (!item || items[index - 1]?.at.line === item.at.line) return [];
  // An empty row is in the block only if it was there before.
  const written = asRows(value).flatMap((row, at) => (toRaw([row], schema) || row.origin !== undefined ? at : []));
  const step = hasRows(schema) ? written[index] : properKey(item.key, schema);
  return step === undefined
    ? []
    : [step, ...pathOfLine(line, item.value, valueAt(value, [step]), schemaUnder(schema, step))];
}
