import { ownRules, RULE_SETS, ruleSetOf } from '../../rules';
import type { RuleSet } from '../../voyage/model/rule-set';
import { type Diagnostic, errorAt } from '../diagnostic';
import { splitLink } from '../markdown/links';
import { IDENTITY_KEYS, rulesKey } from './block-keys';
import { type Checker, type KeySchema, keyNamed, SILENT_CHECKER, type ValueOf } from './key-schema';
import { parseBlockYaml } from './block-yaml';
import { pairsIn, findLoosePair, isBlank, type YamlNode } from '../yaml/tree';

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

export function readValue<Value>(
  tree: YamlNode,
  name: string,
  key: KeySchema<Value>,
  checker: Checker = SILENT_CHECKER,
): Value | undefined {
  const value = findLoosePair(tree, name)?.value;
  return value && !isBlank(value) ? key.read(value, checker) : undefined;
}

/** A top-level key, even of a block that is broken elsewhere: its voyage stays the same one while the GM types. */
function readValueLeniently<Value>(
  source: string,
  name: string,
  key: KeySchema<Value>,
  tree?: YamlNode,
): Value | undefined {
  if (tree) return readValue(tree, name, key);
  const lines = source.split('\n');
  const index = lines.findIndex((line) => new RegExp(`^${name}\\s*:`, 'i').test(line));
  return readValue(parseBlockYaml(lines[index] ?? '', { place: 'block', line: index + 1 }).tree, name, key);
}

export const rulesNamedIn = (source: string): ValueOf<typeof rulesKey> | undefined =>
  readValueLeniently(source, 'rules', rulesKey);

/** The rules that a block names, even while it is being typed. A rule note is not read, so its roles are missing. */
export function rulesIn(source: string): RuleSet {
  const named = rulesNamedIn(source) ?? '';
  return typeof named === 'string' ? (ruleSetOf(named) ?? RULE_SETS[0]) : ownRules;
}

export function readBlockIdentity(source: string): BlockIdentity {
  const { tree, errors } = parseBlockYaml(source);
  const whole = errors.length ? undefined : tree;
  const reference = (name: 'continues' | 'after'): VoyageLink | undefined => {
    const placed = readValueLeniently(source, name, IDENTITY_KEYS[name], whole);
    if (!placed) return undefined;
    const { note, part } = splitLink(placed.link);
    return { link: note, voyage: part || undefined, line: placed.at.line };
  };
  return {
    empty: !errors.length && isBlank(tree),
    name: readValueLeniently(source, 'name', IDENTITY_KEYS.name, whole)?.text,
    continues: reference('continues'),
    after: reference('after'),
  };
}

/** What is wrong with a block that `continues` a voyage, whose set-up stays in its first note. */
export function checkContinuing(source: string): Diagnostic[] {
  const { tree, errors } = parseBlockYaml(source);
  if (errors.length) return errors;
  const checker: Checker = { ...SILENT_CHECKER, report: (at, message) => void errors.push(errorAt(at, message)) };
  const seen = new Set<string>();
  for (const { key, at, value } of pairsIn(tree)) {
    const name = keyNamed(IDENTITY_KEYS, key);
    if (!name || name === 'after')
      checker.report(
        at,
        `A block with continues takes only a name besides. Remove "${key}" here, and change it in the block that set the voyage up.`,
      );
    else if (seen.has(name)) checker.report(at, `${name} is given twice. Keep one.`);
    else if (!isBlank(value)) IDENTITY_KEYS[name].read(value, checker);
    seen.add(name ?? '');
  }
  return errors;
}
