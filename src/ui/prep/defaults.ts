import * as v from 'valibot';
import { RULE_SETS } from '../../rules';
import { UNITS } from '../../text/quantities';
import { EXHAUSTION_RULES } from '../../voyage/model/sailor';
import { SHIP_TYPES } from '../../voyage/model/ship';
import { capitalise } from '../../text/format';
import { keysOf } from '../../text/keys';

export interface Choice<Id extends string = string> {
  readonly id: Id;
  readonly title: string;
}

export const choicesOf = <Id extends string>(ids: readonly Id[]): Choice<Id>[] =>
  ids.map((id) => ({ id, title: capitalise(id) }));

export const CHOICES = {
  rules: RULE_SETS,
  units: choicesOf(keysOf(UNITS)),
  type: [...choicesOf(keysOf(SHIP_TYPES)), { id: '', title: 'No preset' }],
  exhaustion: choicesOf(EXHAUSTION_RULES),
};

export const choice = <Id extends string>(
  choices: readonly Choice<Id>[],
  otherwise: Id,
): v.GenericSchema<unknown, Id> => v.fallback(v.picklist(choices.map(({ id }) => id)), otherwise);

const defaultsSchema = v.object({
  rules: choice(CHOICES.rules, RULE_SETS[0].id),
  units: choice(CHOICES.units, 'km'),
  type: choice(CHOICES.type, 'sailing ship'),
  exhaustion: choice(CHOICES.exhaustion, EXHAUSTION_RULES[0]),
  fillsCrew: v.fallback(v.boolean(), true),
});

/** What a new voyage's form starts with. Nothing else reads them. */
export type Defaults = v.InferOutput<typeof defaultsSchema>;

/** Whatever is missing or unknown in the stored settings takes its usual value. */
export const readDefaults = (stored: unknown): Defaults => v.parse(defaultsSchema, Object.assign({}, stored));
