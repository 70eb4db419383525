import { looseKey } from '../../../text/keys';
import { parseBlockYaml } from '../../block/block-yaml';
import { splitLine } from '../../block/strict-yaml';
import { type LineLocation, pairOf, pairsIn, scalarNode, textOf, type YamlItem, type YamlNode } from '../../yaml/tree';
import { type LabelledValue, toPlainText } from './labelled-value';

/** Each property is parsed alone, so that a broken one harms no other. It is then kept as the text that it is. */
export function parseProperties(
  yaml: string,
  start: LineLocation,
  isWanted = (key: string): boolean => key !== 'voyage-log',
): YamlItem[] {
  const properties: { key: string; line: number; lines: string[] }[] = [];
  const all = yaml.split(/\r\n?|\n/);
  const margin = Math.max(0, all.find((text) => text.trim())?.search(/\S/) ?? 0);
  for (const [index, indented] of all.entries()) {
    const text = indented.slice(Math.min(margin, indented.search(/\S|$/)));
    const key = /^[^\s-]/.test(text) ? splitLine(text).key : undefined;
    if (key === undefined) properties.at(-1)?.lines.push(text);
    else properties.push({ key, line: start.line + index, lines: [text] });
  }
  // What has an anchor may be used by the properties below it.
  const anchors: string[] = [];
  return properties
    .filter(({ key }) => isWanted(key))
    .map(({ key, line, lines }) => {
      const source = lines.join('\n').trimEnd();
      const above = /: \*\w/.test(source) ? anchors : [];
      const { tree, errors } = parseBlockYaml([...above, source].join('\n'), { ...start, line: line - above.length });
      const pair = errors.length ? undefined : pairsIn(tree).at(-1);
      if (pair && /^[^:]*: &\w/.test(source)) anchors.push(...lines);
      return pair ?? pairOf(key, scalarNode(source.slice(source.indexOf(':') + 1), { ...start, line }));
    });
}

/** The keys by which an item of a list says what it is about, as in `{ name: Perception, desc: +4 }`. */
const NAMING_KEYS = ['target', 'name', 'label', 'skill', 'ability'];

export function flattenYaml(pairs: readonly YamlItem[], outer: readonly string[] = []): LabelledValue[] {
  return pairs.flatMap(({ key, value, at }) => flattenNode(value, [...outer, toPlainText(key)], at.line));
}

function flattenNode(node: YamlNode, labels: readonly string[], line: number): LabelledValue[] {
  if (node.kind === 'map') return flattenYaml(node.items, labels);
  const items = node.kind === 'scalar' ? [node] : node.items.map(({ value }) => value);
  const texts = items.flatMap((item) => {
    if (item.kind === 'scalar') return [item.text];
    return item.kind === 'list' ? [item.items.map(({ value }) => textOf(value)).join(' ')] : [];
  });
  const text = texts.map(toPlainText).filter(Boolean).join(', ');
  const rows = items.flatMap((item) => (item.kind === 'map' ? flattenRow(item.items, labels) : []));
  return text ? [{ labels, headings: [], text, line, isProperty: true }, ...rows] : rows;
}

function flattenRow(pairs: readonly YamlItem[], labels: readonly string[]): LabelledValue[] {
  const find = (name: string): YamlItem | undefined => pairs.find(({ key }) => looseKey(key) === name);
  const naming = NAMING_KEYS.map(find).find((pair) => textOf(pair?.value));
  if (!naming) return flattenYaml(pairs, labels);
  const name = toPlainText(textOf(naming.value) ?? '');
  const others = pairs.filter(({ key }) => !NAMING_KEYS.includes(looseKey(key)));
  if (!others.length) return flattenNode(naming.value, labels, naming.at.line);
  const label = naming === find('target') ? `target ${name} ${textOf(find('modifies')?.value) ?? ''}` : name;
  return flattenYaml(others, [...labels, label]);
}
