import { RULE_SETS, ruleSetOf } from '../../rules';
import type { RuleSet } from '../../voyage/model/rule-set';
import { type Diagnostic, errorAt } from '../diagnostic';
import { splitLink } from '../markdown/links';
import { HEADING_KEYS, rulesKey } from './schema';
import { type Checker, type Key, keyNamed, QUIET } from './shapes';
import { branchesOf, branchNamed, isBlank, parseTree, type Tree } from './tree';

export interface VoyageLink {
  /** The note; empty for the same note. */
  readonly link: string;
  /** Which of its voyages, from `[[Note#Voyage name]]`. */
  readonly voyage?: string;
  readonly line: number;
}

/** What a block says of which voyage it is. */
export interface BlockIdentity {
  readonly empty: boolean;
  readonly name?: string;
  readonly continues?: VoyageLink;
  readonly after?: VoyageLink;
}

export function valueIn<Value>(tree: Tree, name: string, key: Key<Value>, checker: Checker = QUIET): Value | undefined {
  const value = branchNamed(tree, name)?.value;
  return value && !isBlank(value) ? key.read(value, checker) : undefined;
}

/** A top-level key, even of a block that is broken elsewhere: its voyage stays the same one while the GM types. */
function looseValueIn<Value>(source: string, name: string, key: Key<Value>, tree?: Tree): Value | undefined {
  if (tree) return valueIn(tree, name, key);
  const lines = source.split('\n');
  const index = lines.findIndex((line) => new RegExp(`^${name}\\s*:`, 'i').test(line));
  return valueIn(parseTree(lines[index] ?? '', { place: 'block', line: index + 1 }).tree, name, key);
}

/** The rules that a block names, even while it is being typed. */
export const rulesIn = (source: string): RuleSet =>
  ruleSetOf(looseValueIn(source, 'rules', rulesKey) ?? '') ?? RULE_SETS[0];

export function readBlockIdentity(source: string): BlockIdentity {
  const { tree, mistakes } = parseTree(source);
  const whole = mistakes.length ? undefined : tree;
  const reference = (name: 'continues' | 'after'): VoyageLink | undefined => {
    const placed = looseValueIn(source, name, HEADING_KEYS[name], whole);
    if (!placed) return undefined;
    const { note, part } = splitLink(placed.link);
    return { link: note, voyage: part || undefined, line: placed.at.line };
  };
  return {
    empty: !mistakes.length && isBlank(tree),
    name: looseValueIn(source, 'name', HEADING_KEYS.name, whole)?.text,
    continues: reference('continues'),
    after: reference('after'),
  };
}

/** What is wrong with a block that `continues` a voyage, whose set-up stays in its first note. */
export function checkContinuing(source: string): Diagnostic[] {
  const { tree, mistakes } = parseTree(source);
  if (mistakes.length) return mistakes;
  const checker: Checker = { ...QUIET, report: (at, message) => void mistakes.push(errorAt(at, message)) };
  const seen = new Set<string>();
  for (const { key, at, value } of branchesOf(tree)) {
    const name = keyNamed(HEADING_KEYS, key);
    if (!name || name === 'after')
      checker.report(
        at,
        `A block with continues takes only a name besides. Remove "${key}" here, and change it in the block that set the voyage up.`,
      );
    else if (seen.has(name)) checker.report(at, `${name} is given twice. Keep one.`);
    else if (!isBlank(value)) HEADING_KEYS[name].read(value, checker);
    seen.add(name ?? '');
  }
  return mistakes;
}
