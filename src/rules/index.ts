import type { RuleSet } from '../voyage/model/rule-set';
import { crewCheck } from './crew-check';
import { stations } from './stations';
import { travelDice } from './travel-dice';

/** The first is the default. */
export const RULE_SETS: readonly [RuleSet, ...RuleSet[]] = [crewCheck, stations, travelDice];

export const ruleSetOf = (id: string): RuleSet | undefined => RULE_SETS.find((rules) => rules.id === id);
