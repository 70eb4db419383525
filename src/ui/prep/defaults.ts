import * as v from 'valibot';
import { RULE_SETS } from '../../rules';
import { UNITS } from '../../text/quantities';
import { EXHAUSTION_RULES } from '../../voyage/model/sailor';
import { SHIP_TYPES } from '../../voyage/model/ship';
import { capitalise } from '../../text/format';
import { keysOf } from '../../text/keys';

export interface SelectOption<Id extends string = string> {
  readonly id: Id;
  readonly title: string;
}

const optionsOf = <Id extends string>(ids: readonly Id[]): SelectOption<Id>[] =>
  ids.map((id) => ({ id, title: capitalise(id) }));

export const OPTIONS = {
  rules: RULE_SETS,
  units: optionsOf(keysOf(UNITS)),
  type: [...optionsOf(keysOf(SHIP_TYPES)), { id: '', title: 'No preset' }],
  exhaustion: optionsOf(EXHAUSTION_RULES),
};

const optionSchema = <Id extends string>(
  choices: readonly SelectOption<Id>[],
  otherwise: Id,
): v.GenericSchema<unknown, Id> => v.fallback(v.picklist(choices.map(({ id }) => id)), otherwise);

const defaultsSchema = v.object({
  rules: optionSchema(OPTIONS.rules, RULE_SETS[0].id),
  units: optionSchema(OPTIONS.units, 'km'),
  type: optionSchema(OPTIONS.type, 'sailing ship'),
  exhaustion: optionSchema(OPTIONS.exhaustion, EXHAUSTION_RULES[0]),
  fillsCrew: v.fallback(v.boolean(), true),
});

/** What a new voyage's form starts with. Nothing else reads them. */
export type Defaults = v.InferOutput<typeof defaultsSchema>;

/** Whatever is missing or unknown in the stored settings takes its usual value. */
export const readDefaults = (stored: unknown): Defaults => v.parse(defaultsSchema, Object.assign({}, stored));
