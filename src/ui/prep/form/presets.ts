// What the form supplies where the GM has typed nothing.
import { blockKey } from '../../../note/block/block-keys';
import { DEFAULT_MAP_SCALE } from '../../../note/block/house-keys';
import type { KeySchema } from '../../../note/block/key-schema';
import { roleNamed } from '../../../note/block/sailor-keys';
import { parseNameOrLink } from '../../../note/markdown/links';
import { ownRules } from '../../../rules';
import { fromKm, type Unit } from '../../../text/quantities';
import type { RuleSet } from '../../../voyage/model/rule-set';
import { EXHAUSTION_RULES } from '../../../voyage/model/sailor';
import { DEFAULT_SPEED } from '../../../voyage/model/ship';
import type { Defaults } from '../defaults';
import { asGroup, asRows, asText, type FormGroup, type FormNode, isSameValue, schemaUnder, toRaw } from './form-values';

const DEFAULT_DAYS = 10;
const FIRST_BONUS = '+4';

/** The one sailor that a new form lists. Its `origin` tells it from those that the GM adds. */
export const FIRST_CREW = [{ origin: 0, value: { role: 'captain' } }];

const isLinked = (name: FormNode): boolean => !!parseNameOrLink(asText(name)).link;

export const roleOf = (rules: RuleSet, sailor: FormNode): string =>
  roleNamed(rules, asText(asGroup(sailor).role)) ?? rules.defaultRole;

/** Listing anyone would leave the crew of the voyage before ashore. */
export const withoutUnwantedCrew = (typed: FormGroup): FormGroup =>
  toRaw(typed.after) && isSameValue(typed.crew, FIRST_CREW) ? { ...typed, crew: [] } : typed;

/** A rule note's check fails if nobody holds its role, so an untouched crew becomes one sailor for each. */
export function withOfficers(typed: FormGroup, rules: RuleSet): FormGroup {
  const posts = rules.id === ownRules.id ? Object.keys(rules.roles).filter((role) => !ownRules.roles[role]) : [];
  if (!posts.length || !isSameValue(typed.crew, FIRST_CREW)) return typed;
  return { ...typed, crew: posts.map((role) => ({ value: { role, bonus: FIRST_BONUS } })) };
}

function onlyAccepted(node: FormNode, schema?: KeySchema, isRow = false): FormNode {
  if (typeof node !== 'object') return node;
  if (Array.isArray(node))
    return node.map((row) => ({ ...row, value: onlyAccepted(row.value, schemaUnder(schema, 0), true) }));
  return Object.fromEntries(
    Object.entries(node).flatMap(([key, value]) => {
      const inner = schemaUnder(schema, key);
      // An event may have a key for any store.
      return (inner ? !inner.absent : isRow) ? [[key, onlyAccepted(value, inner)]] : [];
    }),
  );
}

/**
 * A new voyage as its form shows it. What was typed for other rules is left out. A preset is left out wherever it would
 * override a linked note or the voyage before.
 */
export function withPresets(typed: FormGroup, rules: RuleSet, { type, units, exhaustion }: Defaults): FormGroup {
  const ship = asGroup(typed.ship);
  const crew = asRows(typed.crew).map(({ origin, value }) => {
    const sailor = asGroup(value);
    const bonus = origin === 0 && !rules.hasNoChecks && !isLinked(sailor.name) ? FIRST_BONUS : '';
    return { value: { bonus, ...sailor, role: sailor.role && roleOf(rules, sailor) } };
  });
  const presets = !toRaw(typed.after) && {
    rations: '20',
    supplies: 'd12',
    units: rules.keys.includes('distance') ? units : '',
    ...typed,
    ship: { type: isLinked(ship.name) ? '' : type, ...ship },
    'house-rules': {
      exhaustion: exhaustion === EXHAUSTION_RULES[0] ? '' : exhaustion,
      ...asGroup(typed['house-rules']),
    },
  };
  return asGroup(onlyAccepted({ rules: rules.id, ...(presets || typed), crew }, blockKey(rules)));
}

/** What an empty field of a new voyage's length stands for. Legs or days give the length in its place. */
export function defaultLength(values: FormGroup, rules: RuleSet, unit: Unit): Record<string, string> {
  if (!rules.keys.includes('distance')) return { days: `${DEFAULT_DAYS}` };
  const amount = fromKm(DEFAULT_DAYS * DEFAULT_SPEED, { unit, mapScale: DEFAULT_MAP_SCALE });
  return asRows(values.route).length || toRaw(values.days)
    ? {}
    : { distance: `${Number(amount.toPrecision(2))} ${unit}` };
}

/** Gives the unit to each distance that was typed in the form as a bare number. */
export function withUnit(node: FormNode, before: FormNode, unit: Unit, key = ''): FormNode {
  if (typeof node !== 'object')
    return key === 'distance' && node !== before && /\d\s*$/.test(node ?? '') ? `${node?.trim()} ${unit}` : node;
  if (Array.isArray(node))
    return node.map((row) => ({ ...row, value: withUnit(row.value, asRows(before)[row.origin ?? -1]?.value, unit) }));
  return Object.fromEntries(
    Object.entries(node).map(([name, value]) => [name, withUnit(value, asGroup(before)[name], unit, name)]),
  );
}

/** A sailor who was added without a name goes by their role. */
export const withSailorNames = (crew: FormNode, rules: RuleSet): FormNode =>
  asRows(crew).map((row) =>
    row.origin !== undefined || toRaw(asGroup(row.value).name)
      ? row
      : { value: { ...asGroup(row.value), name: rules.roles[roleOf(rules, row.value)]?.title } },
  );
