import { RULE_SETS } from '../../rules';
import type { RuleSet } from '../../voyage/model/rule-set';
import { formatList } from '../../text/format';
import { type Diagnostic, errorAt } from '../diagnostic';
import { blockKey } from './schema';
import { type Checker, type GroupShape, keyNamed, takenKeys } from './shapes';

const MAX_MISTAKES = 50;

type Home = readonly [under: string | undefined, group: GroupShape];

const groupsIn = (group: GroupShape, under?: string): Home[] => [
  [under, group],
  ...takenKeys(group).flatMap(([name, key]) => (key.group ? groupsIn(key.group, name) : [])),
];

const homesOf = (key: string, rules: RuleSet): Home[] =>
  groupsIn(blockKey(rules).group).filter(([, { keys }]) => keyNamed(keys, key));

function homeOf(key: string, title: string, rules: RuleSet): string | undefined {
  const homes = homesOf(key, rules);
  const others = RULE_SETS.filter((other) =>
    homesOf(key, other).some(([, group]) => !homes.length || group.title === title),
  );
  if (others[0]) {
    const names = formatList(others.map(({ id }) => id));
    return `It is for ${names}, and this voyage uses ${rules.id}. Remove it, or write rules: ${others[0].id}.`;
  }
  const parents = homes.flatMap(([under]) => under ?? []);
  if (parents.length < homes.length) return 'It belongs at the start of a line, with no indent.';
  return parents.length ? `It belongs under ${formatList(parents, 'or')}: indent it there.` : undefined;
}

/** A checker that adds to `mistakes`, each once, up to as many as anyone would read. */
export const checkerFor = (rules: RuleSet, mistakes: Diagnostic[]): Checker => ({
  report(at, message) {
    const isKnown = mistakes.some(
      (known) => known.message === message && known.line === at.line && known.path === at.path,
    );
    if (!isKnown && mistakes.length < MAX_MISTAKES) mistakes.push(errorAt(at, message));
  },
  homeOf: (key, title) => (mistakes.length < MAX_MISTAKES ? homeOf(key, title, rules) : ''),
});
