import { Document, Scalar, type ToStringOptions, visit } from 'yaml';

export type ScalarValue = string | number | boolean;
export type Properties = ReadonlyMap<string, YamlData>;
export type YamlData = ScalarValue | null | Properties | readonly YamlData[];

/** Every value stays on its line, where no text of a user's can pass for a fence, a key or a conflict marker. */
const ONE_LINE_EACH: ToStringOptions = {
  lineWidth: 0,
  blockQuote: false,
  singleQuote: false,
  doubleQuotedAsJSON: true,
  nullStr: '',
};

/** What JSON leaves as it is, though YAML readers refuse it or take it for a line break. */
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

function print(data: YamlData, collectionStyle: 'block' | 'flow'): string {
  const yaml = new Document(data, { aliasDuplicateObjects: false });
  visit(yaml, {
    Scalar(_, node) {
      const text = String(node.value);
      if (text.includes('\n') || text.search(UNPRINTABLE) >= 0) node.type = Scalar.QUOTE_DOUBLE;
    },
    Collection(_, node) {
      node.flow = collectionStyle === 'flow';
    },
  });
  return yaml
    .toString(ONE_LINE_EACH)
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Whole lines in block style. */
export const printBlockStyle = (data: YamlData, column: number, lineBreak: string): string =>
  print(data, 'block').replace(/(.*)\n/g, `${' '.repeat(column)}$1${lineBreak}`);

/** The items of a map or a list on one line, without their brackets. */
export const printFlowStyle = (items: Properties | readonly YamlData[]): string =>
  print(items, 'flow')
    .replace(/\n */g, ' ')
    .replace(/^[[{] *| *[\]}] $/g, '');

/** A key or a value that reads the same in block and flow style. */
export const printScalar = (cell: ScalarValue): string => printFlowStyle([cell]);
