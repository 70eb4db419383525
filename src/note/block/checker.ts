import { RULE_SETS } from '../../rules';
import type { RuleSet } from '../../voyage/rule-set';
import { listed } from '../../voyage/words';
import type { Mistake } from '../mistake';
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
  const takers = RULE_SETS.filter((other) => homesOf(key, other).some(([, group]) => group.title === title));
  const [home] = homesOf(key, rules);
  const [taker] = takers.length || home ? takers : RULE_SETS.filter((other) => homesOf(key, other).length);
  if (taker) {
    const names = listed((takers.length ? takers : [taker]).map(({ id }) => id));
    return `It is for ${names}, and this voyage uses ${rules.id}. Remove it, or write rules: ${taker.id}.`;
  }
  if (!home) return undefined;
  const [under] = home;
  return under ? `It belongs under ${under}: indent it there.` : 'It belongs at the start of a line, with no indent.';
}

/** A checker that adds to `mistakes`, each once, up to as many as anyone would read. */
export const checkerFor = (rules: RuleSet, mistakes: Mistake[]): Checker => ({
  report(at, message) {
    const isKnown = mistakes.some(
      (known) => known.message === message && known.line === at.line && known.path === at.path,
    );
    if (!isKnown && mistakes.length < MAX_MISTAKES) mistakes.push({ ...at, message });
  },
  homeOf: (key, title) => (mistakes.length < MAX_MISTAKES ? homeOf(key, title, rules) : ''),
});
