import type { RuleSet } from '../voyage/rule-set';
import { crewCheck } from './crew-check';

/** The first is the default. */
export const RULE_SETS: readonly [RuleSet, ...RuleSet[]] = [crewCheck];

export const ruleSetOf = (id: string): RuleSet | undefined => RULE_SETS.find((rules) => rules.id === id);
