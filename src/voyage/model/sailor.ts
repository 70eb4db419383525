import { type D20, edgeOf } from '../../dice/d20';
import { type Ability, isSkill, SKILLS, type Skill } from './proficiencies';
import type { Sheet } from './sheet';
import { capitalise, formatSigned } from '../../text/format';

/** A person as the block and their note describe them. What play changes is in `SailorState`. */
export interface Sailor {
  readonly name: string;
  readonly link?: string;
  /** A key of the rule set's `roles`. */
  readonly role: string;
  /** One of the block's `hands`, who roll for themselves. */
  readonly hand: boolean;
  readonly bonus?: number;
  readonly stats?: Readonly<Record<Ability, number>>;
  /** Canonical names. */
  readonly proficient: readonly string[];
  readonly skills: Readonly<Partial<Record<Skill, number>>>;
  readonly saves: Readonly<Partial<Record<Ability, number>>>;
  readonly proficiency: number;
  readonly action?: string;
  /** Where the modifier in their own role came from, if not from the block alone: "Mira's note". */
  readonly source?: string;
  readonly sheet?: Sheet;
}

export const makeHand = (number: number, role: string): Sailor => ({
  name: `Hand ${number}`,
  role,
  hand: true,
  stats: { str: 14, dex: 12, con: 12, int: 10, wis: 10, cha: 10 },
  proficient: [],
  skills: {},
  saves: {},
  proficiency: 2,
});

export const makeRecruit = (name: string, role: string, bonus: number): Sailor => ({
  ...makeHand(0, role),
  name,
  hand: false,
  stats: undefined,
  bonus,
});

/** The log knows hands only by their names. */
export const isHand = (name: string): boolean => /^Hand \d+$/.test(name);

/** What a check may be made with. */
export interface Aptitude {
  readonly abilities: readonly Ability[];
  /** Canonical names. */
  readonly proficiencies: readonly string[];
  /** Another way to make it, if that is better. */
  readonly or?: Aptitude;
}

export const ATHLETICS: Aptitude = { abilities: ['str'], proficiencies: ['athletics'] };

export interface Modifier {
  readonly value: number;
  /** The sum in words: "Wis +2, perception +2". */
  readonly why: string;
}

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

export const proficiencyOf = ({ proficiency, level }: { proficiency?: number; level?: number }): number | undefined =>
  proficiency ?? (level === undefined ? undefined : Math.max(2, Math.ceil(level / 4) + 1));

function abilityModifier({ stats }: Sailor, ability: Ability): Modifier {
  const value = stats ? modifierOf(stats[ability]) : 0;
  return { value, why: `${capitalise(ability)} ${formatSigned(value)}` };
}

/** The best way the sailor has to make a check outside their role. */
export function checkModifier(sailor: Sailor, { abilities, proficiencies, or }: Aptitude): Modifier {
  const ways = abilities.flatMap((ability): Modifier[] => {
    const base = abilityModifier(sailor, ability);
    const trained = proficiencies.flatMap((name): Modifier[] => {
      const total = isSkill(name) ? sailor.skills[name] : undefined;
      if (total !== undefined && isSkill(name) && SKILLS[name] === ability)
        return [{ value: total, why: `${name} ${formatSigned(total)}` }];
      if (total === undefined && !sailor.proficient.includes(name)) return [];
      return [
        { value: base.value + sailor.proficiency, why: `${base.why}, ${name} ${formatSigned(sailor.proficiency)}` },
      ];
    });
    return trained.length ? trained : [base];
  });
  if (or) ways.push(checkModifier(sailor, or));
  const [best] = ways.sort((a, b) => b.value - a.value);
  return best ?? { value: 0, why: '+0' };
}

export function roleModifier(sailor: Sailor, role: string, aptitude: Aptitude): Modifier {
  const { bonus } = sailor;
  if (bonus !== undefined && (role === sailor.role || !sailor.stats))
    return { value: bonus, why: `bonus ${formatSigned(bonus)}` };
  return checkModifier(sailor, aptitude);
}

export function saveModifier(sailor: Sailor, ability: Ability): Modifier {
  const value = sailor.saves[ability];
  return value === undefined
    ? abilityModifier(sailor, ability)
    : { value, why: `${capitalise(ability)} save ${formatSigned(value)}` };
}

export const EXHAUSTION_RULES = ['2014', '2024', 'none'] as const;
export type ExhaustionRule = (typeof EXHAUSTION_RULES)[number];
export const DEADLY_EXHAUSTION = 6;

export function withExhaustion(
  { value, why }: Modifier,
  roll: 'check' | 'save',
  rule: ExhaustionRule,
  level: number,
  advantage = false,
): D20 {
  const penalty = rule === '2024' ? 2 * level : 0;
  return {
    modifier: value - penalty,
    why: penalty ? `${why}, exhaustion ${formatSigned(-penalty)}` : why,
    edge: edgeOf(advantage, rule === '2014' && level >= (roll === 'check' ? 1 : 3)),
  };
}
