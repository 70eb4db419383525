import type { RuleSet } from '../voyage/model/rule-set';
import { crewCheck } from './crew-check';
import { ownRules } from './own';
import { stations } from './stations';
import { travelDice } from './travel-dice';

export { ownRules, rulesOfNote } from './own';

/** The built-in ones. The first is the default. */
export const RULE_SETS: readonly [RuleSet, ...RuleSet[]] = [crewCheck, stations, travelDice];

export const ruleSetOf = (id: string): RuleSet | undefined => [...RULE_SETS, ownRules].find((rules) => rules.id === id);
