import type * as v from 'valibot';
import { oneOf, plainText, scalar, suggestOption, wholeNumber } from '../../voyage/model/fields';
import {
  ABILITIES,
  type Ability,
  abilityNamed,
  canonicalName,
  isOtherProficiency,
  isSkill,
  PROFICIENCIES,
  SKILLS,
  type Skill,
} from '../../voyage/model/proficiencies';
import type { RuleSet } from '../../voyage/model/rule-set';
import { formatList } from '../../text/format';
import { looseKey } from '../../text/keys';
import { termIn } from '../markdown/links';
import {
  bySchema,
  type Checker,
  field,
  group,
  itemsOf,
  key,
  listOf,
  namedValues,
  onlyIf,
  type Read,
  type ValueOf,
} from './shapes';
import { isBlank, type Place, textTree, type Tree } from './tree';
import { named } from './values';

const modifier = wholeNumber(-50, 50);
const score = bySchema(wholeNumber(1, 30));

export const roleNamed = ({ roles }: RuleSet, typed: string): string | undefined => {
  const isTyped = (name: string): boolean => looseKey(name) === looseKey(typed);
  return (
    Object.keys(roles).find(isTyped) ??
    Object.entries(roles).find(([, { title, aliases = [] }]) => [title, ...aliases].some(isTyped))?.[0]
  );
};

const role = (rules: RuleSet): v.GenericSchema<unknown, string> =>
  scalar((text) => {
    const value = roleNamed(rules, termIn(text));
    return value
      ? { value }
      : `"${text}" is not a role in ${rules.id}. ${suggestOption(text, Object.keys(rules.roles))}`;
  });

/** A character note may list skills from any game, so there only a near miss is a mistake. */
function unknownName(
  name: string,
  what: string,
  options: readonly string[],
  at: Place,
  { report }: Checker,
): undefined {
  const fix = suggestOption(name, options);
  if (at.place === 'block' || fix.endsWith('?')) report(at, `"${name}" is not ${what}. ${fix}`);
}

const proficiency: Read<string> = (tree, checker) => {
  const typed = bySchema(named)(tree, checker)?.text;
  if (typed === undefined) return undefined;
  const name = canonicalName(termIn(typed));
  return PROFICIENCIES.includes(name) || isOtherProficiency(name)
    ? name
    : unknownName(name, 'a skill, tool or class', PROFICIENCIES, tree.at, checker);
};

/** Numbers by name. A name listed without one has nothing. */
const numbersBy =
  <Name extends string>(
    nameOf: (typed: string) => Name | undefined,
    what: string,
    options: readonly string[],
    number: Read<number>,
  ): Read<Map<Name, number | undefined>> =>
  (tree, checker) => {
    const numbers = new Map<Name, number | undefined>();
    for (const { key, at, value } of namedValues(tree)) {
      const name = nameOf(key);
      if (!name) unknownName(key, what, options, at, checker);
      else if (numbers.has(name)) checker.report(at, `${name} is given twice. Keep one.`);
      else numbers.set(name, isBlank(value) ? undefined : number(value, checker));
    }
    return numbers;
  };

function skillNamed(typed: string): Skill | undefined {
  const name = canonicalName(typed);
  return isSkill(name) ? name : undefined;
}

/** A stat block prints the modifier after the score: `16 (+3)`. */
const withoutModifier = (text: string): string => text.replace(/\(\s*[+\-−–]?\d+\s*\)/g, '');

const printedScore: Read<number> = (tree, checker) =>
  score('text' in tree ? textTree(withoutModifier(tree.text), tree.at) : tree, checker);

const stats: Read<Record<Ability, number>> = (typed, checker) => {
  const tree: Tree =
    'text' in typed ? textTree(withoutModifier(typed.text).replace(/(\d)[\s/|]+/g, '$1,'), typed.at) : typed;
  const items = itemsOf(tree);
  if (!items.length) return undefined;
  const isInOrder = items.every((item) => 'text' in item && !/^\p{L}{3}.*\d/u.test(item.text));
  if (isInOrder && items.length !== ABILITIES.length)
    return checker.report(tree.at, `stats takes six scores, not ${items.length}. Give ${formatList(ABILITIES)}.`);
  const byName = isInOrder ? undefined : numbersBy(abilityNamed, 'an ability', ABILITIES, printedScore)(tree, checker);
  const scores = byName ? ABILITIES.map((name) => byName.get(name)) : items.map((item) => printedScore(item, checker));
  const missing = byName ? ABILITIES.filter((name) => byName.get(name) === undefined) : [];
  if (missing.length) return checker.report(tree.at, `stats takes six scores. Add one for ${formatList(missing)}.`);
  const [str = 10, dex = 10, con = 10, int = 10, wis = 10, cha = 10] = scores;
  return { str, dex, con, int, wis, cha };
};

const saves: Read<Map<Ability, number | undefined>> = numbersBy(
  abilityNamed,
  'an ability',
  ABILITIES,
  bySchema(modifier),
);

export const sailorKey = (rules: RuleSet) =>
  group(
    'a sailor',
    'The people aboard: each a link to a character note, or a name with a role and numbers.',
    {
      name: field(named, 'A name, or a link to a character note.'),
      role: {
        ...field(role(rules), `Their duty; ${rules.defaultRole} if left out.`, ...Object.keys(rules.roles)),
        sampleHelp: Object.fromEntries(Object.entries(rules.roles).map(([id, { help }]) => [id, help])),
      },
      bonus: field(modifier, 'Their modifier in their own role.', '+5'),
      stats: key(stats, 'Six scores, Strength to Charisma.', '[10, 10, 10, 10, 10, 10]'),
      proficient: {
        ...listOf(key(proficiency, 'Their skills, tools and class.', ...PROFICIENCIES), 200, 'proficiencies'),
        aliases: ['proficiencies'],
      },
      skills: {
        ...key(
          numbersBy(skillNamed, 'a skill', Object.keys(SKILLS), bySchema(modifier)),
          'Skill totals, which replace the sum.',
          '{ perception: +4 }',
        ),
        aliases: ['skillsaves'],
      },
      saves: key(saves, 'Saving throw totals.', '{ con: +4 }'),
      proficiency: { ...field(wholeNumber(0, 20), 'Their proficiency bonus.', '+2'), aliases: ['proficiencybonus'] },
      level: field(wholeNumber(0, 30, /^(st|nd|rd|th)(level)?$/), 'Sets the proficiency bonus.', '5'),
      action: onlyIf(
        !!rules.sailorActions,
        field(
          rules.sailorActions ? oneOf(rules.sailorActions) : plainText,
          'What they do at their station.',
          ...(rules.sailorActions ?? []),
        ),
      ),
    },
    'name',
  );

export type SailorValues = ValueOf<ReturnType<typeof sailorKey>>;
