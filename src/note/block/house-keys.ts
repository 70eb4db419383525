import { oneOf, type RawValue } from '../../voyage/model/fields';
import type { RuleSet } from '../../voyage/model/rule-set';
import { EXHAUSTION_RULES, type ExhaustionRule } from '../../voyage/model/sailor';
import { field, group, type KeySchema, keyNamed } from './key-schema';
import { pairsIn, isBlank, toRawValue } from '../yaml/tree';
import { kmPer } from './values';

export const DEFAULT_MAP_SCALE = 30;

const COMMON_KEYS = {
  exhaustion: field(oneOf(EXHAUSTION_RULES), "Which edition's exhaustion applies.", ...EXHAUSTION_RULES),
  'map-scale': field(
    kmPer(/^1 ?cm ?[=:] ?|\s?(\/|per|a)\s?cm$/i),
    'The distance that a centimetre on the map stands for.',
    `${DEFAULT_MAP_SCALE} km`,
  ),
};

export interface HouseRules {
  readonly exhaustion?: ExhaustionRule;
  readonly mapScale?: number;
  /** The rule set's own: checked here, but kept raw for it to read. */
  readonly own: Readonly<Record<string, RawValue>>;
}

export function houseKey({ house }: RuleSet): KeySchema<HouseRules> {
  const ownKeys = Object.fromEntries(
    Object.entries(house).map(([name, { help, samples, schema }]) => [name, field(schema, help, ...samples)]),
  );
  const all = group('house-rules', 'Changes to a ruling or a number.', { ...ownKeys, ...COMMON_KEYS });
  return {
    ...all,
    read(node, checker) {
      const values = all.read(node, checker);
      const own = pairsIn(node).flatMap(({ key, value }): [string, RawValue][] => {
        const name = keyNamed(ownKeys, key);
        return name && !isBlank(value) ? [[name, toRawValue(value)]] : [];
      });
      return { exhaustion: values?.exhaustion, mapScale: values?.['map-scale'], own: Object.fromEntries(own) };
    },
  };
}
