import { type Document, isMap, isScalar, parse, parseDocument, Scalar, stringify, visit } from 'yaml';
import { type LogHeader, readLogs, type Summary, writeChange, type NoteWithLogs } from '../../../src/note/log';
import type { Entry } from '../../../src/voyage/model/entry';

export const HEADER: LogHeader = { name: 'Gull Rock run', id: 'v7k2m9qd', rules: 'crew-check', seed: 'k3f9x2a7' };
export const SUMMARY: Summary = { name: HEADER.name, status: 'under way', day: 3, progress: 29 };

export const SET_UP: Entry = {
  n: 1,
  day: 0,
  kind: 'set-up',
  facts: {},
  outcome: {
    plan: {
      from: 'Port Sable',
      to: 'Gull Rock',
      ship: 'Sea Wren',
      hull: 300,
      rations: 20,
      route: [{ to: 'Gull Rock', km: 1500, heading: 90 }],
      crew: [
        ['Mira', 'captain'],
        ['Oru', 'navigator'],
      ],
    },
  },
};

/** Entry `n`, which is the day after entry `n - 1`. Another `dc` makes it another version of that day. */
export const day = (n: number, dc = 14): Entry => ({
  n,
  day: n - 1,
  kind: 'step',
  facts: { dc, checks: 'Mira=17; Oru=12' },
  outcome: { days: 1, position: { x: 150 * (n - 1), y: 0 }, rations: -1 },
  rolls: 'weather=2 3 3; check:Mira=12; check:Oru=6',
});

export const days = (first: number, last: number, dc?: number): Entry[] =>
  Array.from({ length: last - first + 1 }, (_, i) => day(first + i, dc));

export const opened = (text: string): NoteWithLogs => ({ text, logs: readLogs(text) });

export const played = ({ text, logs }: NoteWithLogs, add: readonly Entry[], drop = 0, header = HEADER): NoteWithLogs =>
  writeChange(text, logs, header, { drop, add }, { ...SUMMARY, name: header.name });

/** A note with the set-up and entries 2 to `last`. */
export const noteWith = (last: number, text = '---\ntags: [sea]\n---\n# Session\n'): string =>
  played(opened(text), [SET_UP, ...days(2, last)]).text;

export const entriesIn = (text: string): readonly Entry[] | undefined => readLogs(text).parts[0]?.entries;

export const lineOf = (text: string, words: string): number => text.slice(0, text.indexOf(words)).split('\n').length;

const FRONTMATTER = /^(\uFEFF?---\r?\n)((?:[^\n]*\n)*?)(---(?:\r?\n|$)[^]*)/;
const OWN_KEY = /^voyage-(name|status|day|progress|log)$/;

export const yamlOf = (text: string): string => FRONTMATTER.exec(text)?.[2] ?? '';

export const bodyOf = (text: string): string =>
  FRONTMATTER.exec(text)?.[3]?.replace(/^---\r?\n?/, '') ?? text.replace(/^\uFEFF/, '');

export const propertiesOf = (text: string): Record<string, unknown> => parse(yamlOf(text), { logLevel: 'error' });

export const rewritten = (text: string, change: (yaml: string) => string): string =>
  text.replace(FRONTMATTER, (_, before: string, yaml: string, after: string) => before + change(yaml) + after);

/** The text and the meaning of each of the user's properties, found without the code under test. */
export function usersProperties(text: string): unknown[] {
  const yaml = yamlOf(text);
  const { contents } = parseDocument(yaml);
  if (!isMap(contents)) return [];
  return contents.items
    .filter(({ key }) => !(isScalar(key) && OWN_KEY.test(String(key.value))))
    .map(({ key, value }) => {
      const values: unknown[] = [];
      visit(value, { Scalar: (_, node) => void values.push(node.value) });
      return [
        yaml.slice(key.range[0], key.range[1]).trim(),
        value && yaml.slice(value.range[0], value.range[1]).trim(),
        values,
      ];
    });
}

const restyled =
  (change: (document: Document) => void) =>
  (yaml: string): string => {
    const document = parseDocument(yaml);
    change(document);
    return document.toString({ lineWidth: 0 });
  };

/** The root is at depth 0, the log at 1, a part at 2, its entries at 3 and each entry at 4. */
const flowFrom = (depth: number): ((yaml: string) => string) =>
  restyled((document) =>
    visit(document, {
      Collection(_, node, path) {
        node.flow = path.filter((parent) => 'items' in parent).length >= depth;
      },
    }),
  );

const data = (yaml: string): unknown => parse(yaml, { logLevel: 'error', mapAsMap: true });

/** Ways to write the same frontmatter. */
export const STYLES: Readonly<Record<string, (yaml: string) => string>> = {
  "Obsidian's own": (yaml) => stringify(data(yaml), null, { nullStr: '', lineWidth: 0, aliasDuplicateObjects: false }),
  'a flow root': flowFrom(0),
  'a flow log': flowFrom(1),
  'a flow part': flowFrom(2),
  'a flow list of entries': flowFrom(3),
  'flow entries': flowFrom(4),
  'flow over many lines, with trailing commas': (yaml) =>
    stringify(data(yaml), {
      collectionStyle: 'flow',
      trailingComma: true,
      defaultStringType: 'QUOTE_DOUBLE',
      doubleQuotedAsJSON: true,
    }),
  'an indented root': (yaml) =>
    stringify(data(yaml), { blockQuote: false, lineWidth: 0 }).replace(/([^\n]+)/g, '   $1'),
  'unindented lists': (yaml) => stringify(data(yaml), { indentSeq: false, lineWidth: 0 }),
  'wide indents': (yaml) => stringify(data(yaml), { indent: 5, lineWidth: 0 }),
  'quoted keys': (yaml) => stringify(data(yaml), { defaultKeyType: 'QUOTE_SINGLE', lineWidth: 0 }),
  'comments and empty lines': restyled((document) =>
    visit(document, {
      Seq(_, node) {
        node.comment = ' after';
        for (const item of node.items)
          if (isMap(item)) Object.assign(item, { commentBefore: ' before', spaceBefore: true });
      },
    }),
  ),
  'blocks of text': restyled((document) =>
    visit(document, {
      Pair(_, { key, value }) {
        if (isScalar(key) && isScalar(value) && /^(rolls|text|voyage-status)$/.test(String(key.value)))
          value.type = Scalar.BLOCK_LITERAL;
      },
    }),
  ),
  'anchors and aliases': (yaml) =>
    stringify(data(yaml), { lineWidth: 0 })
      .split(/(?=\n {4}entries:)/)
      .map((part) => part.replace(/(\n {8}kind:) step(?=\n)/g, '$1 *step').replace('kind: *step', 'kind: &step step'))
      .join(''),
  'closing dots': (yaml) => `${stringify(data(yaml), { lineWidth: 0 })}...\n`,
};
