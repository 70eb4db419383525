import * as v from 'valibot';
import { DEFAULT_MAP_SCALE, houseKey } from '../../../note/block/house-keys';
import { roleNamed } from '../../../note/block/sailor-keys';
import { type KeySchema, acceptedKeys } from '../../../note/block/key-schema';
import { parseBlockYaml } from '../../../note/block/block-yaml';
import { toRawValue } from '../../../note/yaml/tree';
import { RULE_SETS, ruleSetOf } from '../../../rules';
import type { RawValue } from '../../../voyage/model/fields';
import { fromKm } from '../../../text/quantities';
import type { OptionalKey, RuleSet } from '../../../voyage/model/rule-set';
import { EXHAUSTION_RULES } from '../../../voyage/model/sailor';
import { DEFAULT_SPEED } from '../../../voyage/model/ship';
import { optionSchema, OPTIONS, type Defaults } from '../defaults';

const fieldTexts = v.record(v.string(), v.optional(v.string()));

export const formValuesSchema = v.object({
  units: optionSchema(OPTIONS.units, 'km'),
  /** By the block's keys. */
  keys: fieldTexts,
  house: fieldTexts,
  route: v.array(fieldTexts),
  crew: v.array(fieldTexts),
});

/** The form as it is typed. It keeps what the chosen rules do not take, in case the GM switches back. */
export type FormValues = v.InferOutput<typeof formValuesSchema>;
export type FormRow = FormValues['keys'];

export const DEFAULT_DAYS = 10;

export const initialValues = ({ rules, units, type, exhaustion, fillsCrew }: Defaults): FormValues => ({
  units,
  keys: { rules, type, rations: '20', supplies: 'd12', hands: fillsCrew ? '' : '0' },
  house: exhaustion === EXHAUSTION_RULES[0] ? {} : { exhaustion },
  route: [],
  crew: [{ role: 'captain', bonus: '+4' }],
});

export const rulesOf = ({ keys }: FormValues): RuleSet => ruleSetOf(keys.rules ?? '') ?? RULE_SETS[0];

export const roleOf = (rules: RuleSet, { role = '' }: FormRow): string => roleNamed(rules, role) ?? rules.defaultRole;

export const houseKeysOf = (rules: RuleSet): [string, KeySchema][] =>
  acceptedKeys(houseKey(rules).group ?? { keys: {} });

export const defaultDistance = ({ units }: FormValues): string =>
  `${Number(fromKm(DEFAULT_DAYS * DEFAULT_SPEED, { unit: units, mapScale: DEFAULT_MAP_SCALE }).toPrecision(2))} ${units}`;

/** The keys that have a value, or nothing if none has. */
function omitEmpty(values: Readonly<Record<string, RawValue | undefined>>): RawValue | undefined {
  const entries = Object.entries(values).flatMap(([key, value]): [string, RawValue][] => {
    const kept = typeof value === 'string' ? value.trim() : value;
    return kept ? [[key, kept]] : [];
  });
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** Some keys take a map or a list, typed in brackets as it is in a block. */
function parseFieldValue(text = ''): RawValue {
  const parsed = /^\s*[{[]/.test(text) && parseBlockYaml(text);
  return parsed && !parsed.errors.length ? toRawValue(parsed.tree) : text;
}

/** The values of the block. An empty field stands for what it shows in grey. */
export function blockOf(values: FormValues, name: string, hands: string): RawValue {
  const { keys, units, house, route, crew } = values;
  const rules = rulesOf(values);
  const ifTaken = (key: OptionalKey, value: RawValue | undefined): RawValue | undefined =>
    rules.keys.includes(key) ? value : undefined;
  // In a block, a bare number would be km.
  const withUnit = (text = ''): string => (/\d\s*$/.test(text) ? `${text.trim()} ${units}` : text.trim());
  const legs = route.map(
    (leg) => omitEmpty({ to: leg.to, distance: withUnit(leg.distance), heading: leg.heading }) ?? {},
  );
  const sailors = crew.map((row) => {
    const role = roleOf(rules, row);
    return omitEmpty({ name: row.name?.trim() || rules.roles[role]?.title, role, bonus: row.bonus }) ?? {};
  });
  return (
    omitEmpty({
      name,
      rules: rules.id,
      from: keys.from,
      to: keys.to,
      ...(legs.length
        ? { route: ifTaken('route', legs) }
        : { distance: ifTaken('distance', withUnit(keys.distance) || defaultDistance(values)) }),
      days: ifTaken('days', keys.days?.trim() || `${DEFAULT_DAYS}`),
      wind: ifTaken('wind', parseFieldValue(keys.wind)),
      map: ifTaken('route', keys.map),
      ship: keys.type ? omitEmpty({ name: keys.ship, type: keys.type }) : keys.ship,
      rations: ifTaken('rations', keys.rations),
      supplies: ifTaken('supplies', keys.supplies),
      crew: sailors.length ? sailors : undefined,
      hands,
      'house-rules': omitEmpty(
        Object.fromEntries(houseKeysOf(rules).map(([key]) => [key, parseFieldValue(house[key])])),
      ),
    }) ?? {}
  );
}
