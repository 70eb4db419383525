// The `check:` and `for:` spans of a table.
import { EDGES } from '../../dice/d20';
import { DASHES } from '../../text/dashes';
import { looseKey } from '../../text/keys';
import { suggestOption } from '../../voyage/model/fields';
import {
  type Ability,
  abilityNamed,
  canonicalName,
  isOtherProficiency,
  isSkill,
  PROFICIENCIES,
  SKILLS,
} from '../../voyage/model/proficiencies';
import type { Aptitude } from '../../voyage/model/sailor';
import type { CheckPart, People } from '../../voyage/model/tables';
import { roleNamed } from '../block/sailor-keys';
import { parseTerm } from '../markdown/links';
import { checkLength, readAmount, type TableContext, TableMistake } from './table-amounts';

const KEYWORDS = ['who', 'best', 'group', 'hands'] as const;
const TOOL_ABILITIES = ['dex', 'int', 'wis'] as const;

export const isEveryone = (typed: string): boolean => looseKey(typed) === 'everyone';

export const isPeopleKeyword = (typed: string): boolean =>
  isEveryone(typed) || KEYWORDS.some((word) => word === looseKey(typed));

export function readPeople(typed: string, { rules, crew }: TableContext): People {
  const text = parseTerm(typed);
  const type = isEveryone(text) ? 'group' : KEYWORDS.find((word) => word === looseKey(text));
  if (type) return { type };
  const role = roleNamed(rules, text);
  if (role) return { type: 'role', name: role };
  const sailor = crew.find(({ name }) => name === text) ?? crew.find(({ name }) => looseKey(name) === looseKey(text));
  if (sailor) return { type: 'name', name: sailor.name };
  const names = crew.flatMap(({ name, hand }) => (hand ? [] : name));
  const options = [...Object.keys(rules.roles), ...names, ...KEYWORDS, 'everyone'];
  throw new TableMistake(
    `"${text}" is neither a role in ${rules.name} nor one of the crew. ${suggestOption(text, options)}`,
  );
}

/** A skill or a tool, in each spelling that the crew has of it. */
function readProficiency(typed: string, { crew }: Pick<TableContext, 'crew'>): string[] {
  const name = canonicalName(typed);
  const spellings = crew.flatMap(({ proficient }) => proficient.filter((one) => looseKey(one) === looseKey(name)));
  if (PROFICIENCIES.includes(name) || isOtherProficiency(name) || spellings.length)
    return [...new Set([name, ...spellings])];
  throw new TableMistake(
    `"${typed.trim()}" is not a skill, a tool, an ability or a save. ${suggestOption(typed, PROFICIENCIES)}`,
  );
}

function readWay(typed: string, context: Pick<TableContext, 'crew'>): Aptitude | Ability {
  const [, first = '', save, inBrackets] =
    /^(.*?)(?:( save| saving throw)| check| ?\((.*)\))?$/i.exec(typed.trim()) ?? [];
  const ability = abilityNamed(first);
  if (ability && save) return ability;
  if (ability)
    return {
      abilities: [ability],
      proficiencies: inBrackets?.split(/ or |,/).flatMap((one) => readProficiency(one, context)) ?? [],
    };
  const proficiencies = readProficiency(save || inBrackets ? typed : first, context);
  const skill = proficiencies.find(isSkill);
  return { abilities: skill ? [SKILLS[skill]] : TOOL_ABILITIES, proficiencies };
}

const splitWays = (typed: string): string[] => typed.split(/(?:,? or |,)(?![^(]*\))/i);

/** What a role rolls: the best of these ways. */
export function readRoleCheck(typed: string, context: Pick<TableContext, 'crew'>): Aptitude | undefined {
  checkLength(typed);
  return splitWays(typed).reduceRight<Aptitude | undefined>((or, text) => {
    const way = readWay(text, context);
    if (typeof way !== 'string') return { ...way, or };
    throw new TableMistake("A role's own check cannot be a save. Write an ability, a skill or a tool.");
  }, undefined);
}

/** Reads `WHO, WHAT, DC 15`. A check by `everyone` is one by `who`, which the caller plays for each of them. */
export function readCheck(typed: string, context: TableContext): { check: CheckPart; forEveryone: boolean } {
  checkLength(typed);
  const edgeWords = /,? ?\bwith ((?:dis)?advantage)\b/i;
  const spaced = typed.replace(/\s+/g, ' ');
  const edge = EDGES.find((one) => one === edgeWords.exec(spaced)?.[1]?.toLowerCase()) ?? 'flat';
  const [, who, what = '', dc] =
    /^([^,]+?)(?:,(.*?))??,? ?\bDC ?(.+)$/i.exec(spaced.replace(edgeWords, '').trim()) ?? [];
  if (who === undefined || dc === undefined)
    throw new TableMistake(
      `"${spaced.trim()}" is not a check. Write who, what and the DC, like check: navigator, Survival, DC 15.`,
    );
  const signed = what.replace(DASHES, '-');
  const split = signed.search(/[+-]|$/);
  const title = signed.slice(0, split).trim();
  const forEveryone = isEveryone(who);
  const check: CheckPart = {
    type: 'check',
    by: forEveryone ? { type: 'who' } : readPeople(who, context),
    title,
    ways: title ? splitWays(title).map((way) => readWay(way, context)) : [],
    roles: context.rules.roles,
    bonus: split < signed.length ? readAmount(signed.slice(split), context) : undefined,
    edge,
    dc: readAmount(dc, context),
  };
  return { check, forEveryone };
}
