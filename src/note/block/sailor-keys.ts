import type * as v from 'valibot';
import { closestOption, oneOf, plainText, scalar, suggestOption, wholeNumber } from '../../voyage/model/fields';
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
import { parseTerm } from '../markdown/links';
import {
  bySchema,
  type Checker,
  field,
  group,
  listValues,
  key,
  listOf,
  namedValues,
  onlyIf,
  type ValueReader,
  type ValueOf,
} from './key-schema';
import { isBlank, type LineLocation, scalarNode, type YamlNode } from '../yaml/tree';
import { nameOrLink } from './values';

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
    const value = roleNamed(rules, parseTerm(text));
    return value
      ? { value }
      : `"${text}" is not a role in ${rules.id}. ${suggestOption(text, Object.keys(rules.roles))}`;
  });

/** A character note may list skills from any game, so there only a near miss is an error. */
function reportUnknownName(
  name: string,
  what: string,
  options: readonly string[],
  at: LineLocation,
  { report }: Checker,
): undefined {
  if (at.place === 'block' || closestOption(name, options) !== undefined)
    report(at, `"${name}" is not ${what}. ${suggestOption(name, options)}`);
}

const proficiency: ValueReader<string> = (node, checker) => {
  const typed = bySchema(nameOrLink)(node, checker)?.text;
  if (typed === undefined) return undefined;
  const name = canonicalName(parseTerm(typed));
  return PROFICIENCIES.includes(name) || isOtherProficiency(name)
    ? name
    : reportUnknownName(name, 'a skill, tool or class', PROFICIENCIES, node.at, checker);
};

/** Numbers by name. A name listed without one has nothing. */
const numbersBy =
  <Name extends string>(
    parseName: (typed: string) => Name | undefined,
    what: string,
    options: readonly string[],
    number: ValueReader<number>,
  ): ValueReader<Map<Name, number | undefined>> =>
  (node, checker) => {
    const numbers = new Map<Name, number | undefined>();
    for (const { key, at, value } of namedValues(node)) {
      const name = parseName(key);
      if (!name) reportUnknownName(key, what, options, at, checker);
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

const printedScore: ValueReader<number> = (node, checker) =>
  score(node.kind === 'scalar' ? scalarNode(withoutModifier(node.text), node.at) : node, checker);

const stats: ValueReader<Record<Ability, number>> = (typed, checker) => {
  const node: YamlNode =
    typed.kind === 'scalar' ? scalarNode(withoutModifier(typed.text).replace(/(\d)[\s/|]+/g, '$1,'), typed.at) : typed;
  const items = listValues(node);
  if (!items.length) return undefined;
  const isInOrder = items.every((item) => item.kind === 'scalar' && !/^\p{L}{3}.*\d/u.test(item.text));
  if (isInOrder && items.length !== ABILITIES.length)
    return checker.report(node.at, `stats takes six scores, not ${items.length}. Give ${formatList(ABILITIES)}.`);
  const byName = isInOrder ? undefined : numbersBy(abilityNamed, 'an ability', ABILITIES, printedScore)(node, checker);
  const scores = byName ? ABILITIES.map((name) => byName.get(name)) : items.map((item) => printedScore(item, checker));
  const missing = byName ? ABILITIES.filter((name) => byName.get(name) === undefined) : [];
  if (missing.length) return checker.report(node.at, `stats takes six scores. Add one for ${formatList(missing)}.`);
  const [str = 10, dex = 10, con = 10, int = 10, wis = 10, cha = 10] = scores;
  return { str, dex, con, int, wis, cha };
};

const saves: ValueReader<Map<Ability, number | undefined>> = numbersBy(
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
      name: field(nameOrLink, 'A name, or a link to a character note.'),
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
