import { type KeyPath, renameKey, reorderList, setKey } from '../../../note/block';
import { blockKey } from '../../../note/block/block-keys';
import type { KeySchema } from '../../../note/block/key-schema';
import type { RuleSet } from '../../../voyage/model/rule-set';
import {
  asGroup,
  type FormGroup,
  type FormNode,
  type FormRow,
  isSameValue,
  readForm,
  schemaUnder,
  toRaw,
} from './form-values';

/** The block with these values, which began as `readForm` gave them. Only the lines of those that differ are changed. */
export function writeForm(source: string, values: FormGroup, rules: RuleSet): string {
  const block = blockKey(rules);

  function write(text: string, path: KeyPath, before: FormNode, after: FormNode, schema?: KeySchema): string {
    if (isSameValue(before, after, schema)) return text;
    const raw = toRaw(after, schema, `${path.at(-1)}`);
    const whole = setKey(text, path, raw);
    if (!raw || typeof before !== 'object' || typeof after !== 'object') return whole;
    const inParts =
      Array.isArray(before) && Array.isArray(after)
        ? writeRows(text, `${path[0]}`, before, after, schema)
        : writeGroup(text, path, asGroup(before), asGroup(after), schema);
    // What is written in short, such as `Oru, navigator, +6`, has no parts to change one by one.
    return isSameValue(readForm(inParts, rules), readForm(whole, rules), block) ? inParts : whole;
  }

  function writeGroup(text: string, path: KeyPath, before: FormGroup, after: FormGroup, schema?: KeySchema): string {
    const keys = [...new Set(Object.keys({ ...schema?.group?.keys, ...before, ...after }))];
    const isEmptied = (key: string): number => Number(!toRaw(after[key]));
    // A group goes with its last key, so keys are removed only once the others are in.
    return keys
      .sort((a, b) => isEmptied(a) - isEmptied(b))
      .reduce((now, key) => write(now, [...path, key], before[key], after[key], schemaUnder(schema, key)), text);
  }

  function writeRows(text: string, key: string, before: FormRow[], after: FormRow[], schema?: KeySchema): string {
    const rowSchema = schemaUnder(schema, 0);
    const isFilled = (row?: FormRow): boolean => !!row && !!toRaw([row], schema);
    const pathOf = ({ name }: FormRow, index: number): KeyPath => [key, schema?.each ? (name ?? '').trim() : index];
    const places: number[] = [];
    let count = before.length;
    for (const row of after) {
      const { origin = -1, name = '', value } = row;
      const old = before[origin];
      if (old && (isFilled(row) || !isFilled(old))) {
        if (old.name && old.name !== name.trim()) text = renameKey(text, [key, old.name], name.trim());
        text = write(text, pathOf(row, origin), old.value, value, rowSchema);
        places.push(origin);
      } else if (isFilled(row)) {
        text = setKey(text, pathOf(row, count), toRaw(value, rowSchema, key) ?? '');
        places.push(count++);
      }
    }
    for (const [index, old] of [...before.entries()].reverse())
      if (!places.includes(index)) text = setKey(text, pathOf(old, index), undefined);
    const sorted = places.toSorted((a, b) => a - b);
    return reorderList(
      text,
      key,
      places.map((place) => sorted.indexOf(place)),
    );
  }

  return writeGroup(source, [], readForm(source, rules) ?? {}, values, block);
}
