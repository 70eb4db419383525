import { looseKey } from './words';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

/** Each skill with the ability it is usually rolled with. */
export const SKILLS = {
  acrobatics: 'dex',
  'animal handling': 'wis',
  arcana: 'int',
  athletics: 'str',
  deception: 'cha',
  history: 'int',
  insight: 'wis',
  intimidation: 'cha',
  investigation: 'int',
  medicine: 'wis',
  nature: 'int',
  perception: 'wis',
  performance: 'cha',
  persuasion: 'cha',
  religion: 'int',
  'sleight of hand': 'dex',
  stealth: 'dex',
  survival: 'wis',
} as const satisfies Record<string, Ability>;
export type Skill = keyof typeof SKILLS;

export const isSkill = (name: string): name is Skill => Object.hasOwn(SKILLS, name);

/** The tools, vehicles and classes that some rule asks about, with how their loose keys are spelled. */
export const TOOLS = {
  'water vehicles': /^(watervehicles?|vehicles?water|watercraft|seavehicles?)$/,
  "carpenter's tools": /^carpent(ers?|ry)(tools?|kit)?$/,
  "smith's tools": /^(black)?smith(s|ing)?(tools?|kit)?$/,
  "navigator's tools": /^navigat(ors?|ion)(tools?|kit)?$/,
  "cartographer's tools": /^cartograph(ers?|y)(tools?|kit|supplies)?$/,
  "cook's utensils": /^cook(s|ing)?(utensils?|tools?|kit|supplies)?$/,
  "brewer's supplies": /^brew(ers?|ing)(supplies|tools?|kit)?$/,
  'herbalism kit': /^herbalis(m|ts?)(kit|tools?|supplies)?$/,
  "alchemist's supplies": /^alchem(ists?|y)(supplies|tools?|kit)?$/,
  "calligrapher's supplies": /^calligraph(ers?|y)(supplies|tools?|kit)?$/,
  "sailor's tools": /^sail(ors?|ing)(tools?|kit)$/,
  cleric: /^cleric$/,
  druid: /^druid$/,
} as const;
export type Proficiency = Skill | keyof typeof TOOLS;

/** The rules' own name for a skill, tool or class, however it was typed; other names come back as they are. */
export function canonicalName(typed: string): string {
  const key = looseKey(typed);
  return (
    Object.keys(SKILLS).find((skill) => looseKey(skill) === key) ??
    Object.entries(TOOLS).find(([, spelling]) => spelling.test(key))?.[0] ??
    typed
  );
}
