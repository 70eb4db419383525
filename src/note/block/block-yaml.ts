// Reads YAML as a GM types it, in a block or a linked note, and explains its errors.
import { isNode, isScalar, visit } from 'yaml';
import { LIMITS } from '../../voyage/model/setup';
import { type Diagnostic, errorAt } from '../diagnostic';
import { createLocator, parseYaml, type YamlError } from '../yaml/parse';
import { type LineLocation, scalarNode, type YamlNode } from '../yaml/tree';
import { NESTS_TOO_DEEP, type Tabs, toStrictYaml } from './strict-yaml';

export interface BlockYaml {
  /** With errors, as much as could be made out. */
  readonly tree: YamlNode;
  readonly errors: Diagnostic[];
  readonly lastLineOf: (node: YamlNode) => number;
  readonly tabs: Tabs;
}

export const BLOCK_START: LineLocation = { place: 'block', line: 1 };

const MAX_DEPTH = 22;
const MISALIGNED =
  'This line does not fit with those around it. Line it up with its neighbours, as key: value or - item.';

/** Where an error began, and the GM's words for it. The library has no codes of their own for quotes and brackets. */
function explain({ code, message, offset, alias }: YamlError, yaml: string): [offset: number, message: string] {
  if (code === 'UNKNOWN_ALIAS')
    return [offset, `*${alias} repeats an &${alias} that is not above it. Put it in quotes.`];
  if (code === 'BAD_DQ_ESCAPE')
    return [offset, "A \\ in double quotes starts an escape. Write \\\\, or use 'single quotes'."];
  if (/closing .quote/.test(message)) {
    const quote = yaml.search(/(: |- )"[^"\n]*$/m);
    return [quote < 0 ? offset : quote, 'A quotation mark is never closed. Add the second one.'];
  }
  // A key under `ship: Wren` or `- Oru` is at fault, and not the value above it.
  const isNextLine =
    code === 'BLOCK_AS_IMPLICIT_KEY' ||
    (code === 'MULTILINE_IMPLICIT_KEY' && /^- \P{Ll}/u.test(yaml.slice(offset - 2)));
  return [
    isNextLine ? offset + (/^.*\n\s*/.exec(yaml.slice(offset))?.[0].length ?? 0) : offset,
    /flow/i.test(message) ? 'A comma or a bracket is missing or astray. Write { key: value, key: value }.' : MISALIGNED,
  ];
}

function parseWithTabs(source: string, start: LineLocation, tabs: Tabs): BlockYaml {
  const refuse = (line: number, message: string): BlockYaml => ({
    tree: scalarNode('', start),
    errors: [errorAt({ ...start, line: start.line + line - 1 }, message)],
    lastLineOf: () => start.line,
    tabs,
  });
  if (new TextEncoder().encode(source).length > LIMITS.blockBytes)
    return refuse(1, 'This is past the limit of 100 KB. Move long texts into notes, and link to them.');
  const yaml = toStrictYaml(source, tabs);
  if (typeof yaml !== 'string') return refuse(yaml.line, yaml.message);

  const locate = createLocator(yaml, start);
  const { root, errors, contents } = parseYaml(yaml, { locate, maxDepth: MAX_DEPTH, expandAliases: true });
  if (errors.some(({ code }) => code === 'TOO_BIG')) return refuse(1, NESTS_TOO_DEEP);
  const found = errors.map((error) => explain(error, yaml));
  if (errors.every(({ code }) => code === 'UNKNOWN_ALIAS'))
    visit(contents, {
      // YAML would fold a stray item or key into the text above it.
      Scalar(_, { type, range }) {
        const stray = type === 'PLAIN' && range ? yaml.slice(range[0], range[1]).search(/\n\s*(- |[\w-]+:)/) : -1;
        if (range && stray >= 0) found.push([range[0] + stray + 1, MISALIGNED]);
      },
      Pair(_, { key, value }) {
        const name = isScalar(key) ? key.source : '';
        const message = `"${name}" has no colon and value. If it is part of a name, put the name in quotes.`;
        if (!value && isNode(key)) found.push([key.range?.[0] ?? 0, message]);
      },
    });
  return {
    tree: root,
    tabs,
    errors: found.map(([offset, message]) => errorAt(locate(offset), message)),
    lastLineOf: ({ at, end }) => Math.max(at.line, locate(yaml.slice(0, end).trimEnd().length).line),
  };
}

/**
 * Some people type a tab for each level, and the editor inserts tabs that line up with spaces. So text with tabs is read
 * in the way that parses furthest, and then in the way that has fewer misfits.
 */
export function parseBlockYaml(
  source: string,
  start = BLOCK_START,
  countMisfits?: (tree: YamlNode) => number,
): BlockYaml {
  const byLevels = parseWithTabs(source, start, 'levels');
  if (!source.includes('\t')) return byLevels;
  const penaltyOf = ({ tree, errors: [error] }: BlockYaml): number =>
    error ? Number.MAX_SAFE_INTEGER - (error.line ?? 0) : (countMisfits?.(tree) ?? 0);
  const penalty = penaltyOf(byLevels);
  if (!penalty) return byLevels;
  const byStops = parseWithTabs(source, start, 'stops');
  return penaltyOf(byStops) < penalty ? byStops : byLevels;
}
