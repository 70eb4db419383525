import { closestOption, oneOf, plainText, suggestOption, wholeNumber } from '../../voyage/model/fields';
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
import { isBlank, type LineLocation, scalarNode, textOf, type YamlNode } from '../yaml/tree';
import { spellingRepairs } from './repairs';
import { nameOrLink } from './values';

const modifier = wholeNumber(-50, 50);
const abilityScore = wholeNumber(1, 30);
const abilityModifier = wholeNumber(-5, 10);
/** Nobody has six scores as low as this, but many have such modifiers. */
const LOW_SCORE = 5;

export const roleNamed = ({ roles }: RuleSet, typed: string): string | undefined => {
  const isTyped = (name: string): boolean => looseKey(name) === looseKey(typed);
  return (
    Object.keys(roles).find(isTyped) ??
    Object.entries(roles).find(([, { title, aliases = [] }]) => [title, ...aliases].some(isTyped))?.[0]
  );
};

const role =
  (rules: RuleSet): ValueReader<string> =>
  (node, checker) => {
    const text = bySchema(plainText)(node, checker);
    if (text === undefined) return undefined;
    const roles = Object.keys(rules.roles);
    return (
      roleNamed(rules, parseTerm(text)) ??
      checker.report(
        node.at,
        `"${text}" is not a role in ${rules.name}. ${suggestOption(text, roles)}`,
        spellingRepairs(node.at, text, closestOption(text, roles)),
      )
    );
  };

function reportUnknownName(
  name: string,
  what: string,
  options: readonly string[],
  at: LineLocation,
  { report }: Checker,
): undefined {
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

/** Reads each of the six as a score, or as a modifier if some have a sign and none is as high as a score. */
function scoreReaderFor(values: readonly YamlNode[]): ValueReader<number> {
  const texts = values.map((value) => withoutModifier(textOf(value) ?? '').trim());
  const isSigned = (text: string): boolean => /^([+\-−–]|0$)/.test(text);
  const areLow = texts.every((text) => isSigned(text) || parseInt(text) <= LOW_SCORE);
  return (node, checker) => {
    const text = withoutModifier(textOf(node) ?? '').trim();
    const typed = node.kind === 'scalar' ? scalarNode(text, node.at) : node;
    if (areLow && texts.some(isSigned)) {
      const bonus = bySchema(abilityModifier)(typed, checker);
      return bonus === undefined ? undefined : 10 + 2 * bonus;
    }
    return (areLow && text === textOf(node)?.trim()) || isSigned(text)
      ? checker.report(
          node.at,
          'stats could be scores or modifiers here. Write six scores such as 16, or six modifiers with their signs, such as +3.',
        )
      : bySchema(abilityScore)(typed, checker);
  };
}

const stats: ValueReader<Record<Ability, number>> = (typed, checker) => {
  const node: YamlNode =
    typed.kind === 'scalar' ? scalarNode(withoutModifier(typed.text).replace(/(\d)[\s/|]+/g, '$1,'), typed.at) : typed;
  const items = listValues(node);
  if (!items.length) return undefined;
  const isInOrder = items.every((item) => item.kind === 'scalar' && !/^\p{L}{3}.*\d/u.test(item.text));
  if (isInOrder && items.length !== ABILITIES.length)
    return checker.report(node.at, `stats takes six scores, not ${items.length}. Give ${formatList(ABILITIES)}.`);
  const printedScore = scoreReaderFor(isInOrder ? items : namedValues(node).map(({ value }) => value));
  const byName = isInOrder ? undefined : numbersBy(abilityNamed, 'an ability', ABILITIES, printedScore)(node, checker);
  const scores = byName ? ABILITIES.map((name) => byName.get(name)) : items.map((item) => printedScore(item, checker));
  const named = byName && namedValues(node).flatMap(({ key, value }) => (isBlank(value) ? [] : abilityNamed(key)));
  const missing = named ? ABILITIES.filter((name) => !named.includes(name)) : [];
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
        ...key(role(rules), `Their duty; ${rules.defaultRole} if left out.`, ...Object.keys(rules.roles)),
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
