import { RULE_SETS } from '../../rules';
import type { RuleSet } from '../../voyage/model/rule-set';
import { formatList } from '../../text/format';
import { type Diagnostic, errorAt, warningAt } from '../diagnostic';
import { blockKey } from './block-keys';
import { type Checker, type GroupSchema, keyNamed, acceptedKeys } from './key-schema';

const MAX_ERRORS = 50;

type NestedGroup = readonly [under: string | undefined, group: GroupSchema];

const groupsIn = (group: GroupSchema, under?: string): NestedGroup[] => [
  [under, group],
  ...acceptedKeys(group).flatMap(([name, key]) => (key.group ? groupsIn(key.group, name) : [])),
];

export const groupsWithKey = (key: string, rules: RuleSet): NestedGroup[] =>
  groupsIn(blockKey(rules).group).filter(([, { keys }]) => keyNamed(keys, key));

function explainMisplacedKey(key: string, title: string, rules: RuleSet): string | undefined {
  const groups = groupsWithKey(key, rules);
  const others = RULE_SETS.filter((other) =>
    groupsWithKey(key, other).some(([, group]) => !groups.length || group.title === title),
  );
  if (others[0]) {
    const names = formatList(others.map(({ id }) => id));
    return `It is for ${names}, and this voyage uses ${rules.name}. Remove it, or write rules: ${others[0].id}.`;
  }
  const parents = groups.flatMap(([under]) => under ?? []);
  if (parents.length < groups.length) return 'It belongs at the start of a line, with no indent.';
  return parents.length ? `It belongs under ${formatList(parents, 'or')}: indent it there.` : undefined;
}

/** Adds a diagnostic once, up to as many as anyone would read. */
const addTo =
  (found: Diagnostic[], create: typeof errorAt): Checker['report'] =>
  (at, message, repairs) => {
    const isKnown = found.some(
      (known) => known.message === message && known.line === at.line && known.path === at.path,
    );
    if (!isKnown && found.length < MAX_ERRORS)
      found.push(create(at, message, at.place === 'block' ? repairs : undefined));
  };

export const createChecker = (rules: RuleSet, errors: Diagnostic[], warnings: Diagnostic[] = []): Checker => ({
  report: addTo(errors, errorAt),
  warn: addTo(warnings, warningAt),
  explainMisplacedKey: (key, title) => (errors.length < MAX_ERRORS ? explainMisplacedKey(key, title, rules) : ''),
});
